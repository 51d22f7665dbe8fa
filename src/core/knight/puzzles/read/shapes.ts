/**
 * The grids that a table may stand for. Empty rows and columns at its edges may be squares or margins,
 * a spreadsheet leaves out the last ones, and a blank line may be a row.
 */
import { area, type Size } from "../../board/board.js";
import { MAX_CLUED_SQUARES } from "../../clues/clue.js";
import type { Unlabelled } from "./axes.js";
import { type Cell, HOLE, isWritten } from "./cells.js";

type Cells = readonly (readonly Cell[])[];

export interface Shape extends Size {
  /** The smallest rectangle that holds all that is written, top row first. */
  readonly core: Cells;
  /** The empty rows above that, and the empty columns to its left. */
  readonly top: number;
  readonly left: number;
  /** Whether the text shows this shape by itself, with no size or highest number to go by. */
  readonly isEvident: boolean;
}

interface Layout {
  readonly table: Unlabelled;
  /** With every cell that the table has. */
  readonly whole: Shape;
  readonly inner: Size;
  /** Whether the core has no empty cell. */
  readonly isFull: boolean;
  /** Whether it has marks for squares too, so that empty cells can only be margins. */
  readonly isMarked: boolean;
}

type Fits = (size: Size) => boolean;

/** More than enough to show that a table is ambiguous. */
const MOST_PLACEMENTS = 20;

/** The simplest shapes of a size that fits. If there are several, the table is ambiguous. */
export function shapesOf(table: Unlabelled, fits: Fits): Shape[] {
  const layouts = withBlankLines(table).map((rows) => layoutOf(table, rows));
  const { counted } = table;
  const fitsAxes: Fits = (size) =>
    (counted.width ?? size.width) === size.width &&
    (counted.height ?? size.height) === size.height &&
    fits(size);
  for (const shapes of [asWritten, withoutMargins, withLostLines]) {
    const found = layouts.flatMap((layout) => shapes(layout, fitsAxes));
    if (found.length === 0) continue;
    return layouts.length === 1 ? found : found.map((shape) => ({ ...shape, isEvident: false }));
  }
  return [];
}

/** The rows as they are, and with a row for each blank line, unless all are spaced alike. */
function withBlankLines({ rows }: Unlabelled): Cells[] {
  const plain = rows.map(({ cells }) => cells);
  const spacing = rows.length > 2 ? Math.min(...rows.slice(1).map(({ blanks }) => blanks)) : 0;
  const spaced = rows.flatMap(({ cells, blanks }, i) => [
    ...Array<Cell[]>(i === 0 ? 0 : blanks - spacing).fill([]),
    cells,
  ]);
  return spaced.length > plain.length ? [plain, spaced] : [plain];
}

function layoutOf(table: Unlabelled, rows: Cells): Layout {
  const isInked = (cells: readonly Cell[]): boolean => cells.some(isWritten);
  const [top, inked] = [rows.findIndex(isInked), rows.filter(isInked)];
  const left = Math.min(...inked.map((cells) => cells.findIndex(isWritten)));
  const right = Math.max(...inked.map((cells) => cells.findLastIndex(isWritten)));
  const core = rows
    .slice(top, rows.findLastIndex(isInked) + 1)
    .map((cells) => cells.slice(left, right + 1));
  const inner = { width: right + 1 - left, height: core.length };
  const written = core.flat().filter(isWritten);
  const isFull = written.length === area(inner);
  const width = Math.max(...rows.map((cells) => cells.length));
  return {
    table,
    whole: { core, top, left, width, height: rows.length, isEvident: false },
    inner,
    isFull,
    isMarked: isFull && written.some((cell) => typeof cell === "string" && cell !== HOLE),
  };
}

function asWritten(layout: Layout, fits: Fits): Shape[] {
  const { table, whole, inner, isFull, isMarked } = layout;
  if (isMarked && fits(inner)) return [{ ...whole, ...inner, top: 0, left: 0, isEvident: true }];
  if (!fits(whole) || (mayBeMargin(layout) && whole.height === whole.top + inner.height)) return [];
  const isEvident =
    table.form === "framed" ||
    (isFull && area(whole) === area(inner)) ||
    Object.keys(table.counted).length === 2;
  return [{ ...whole, isEvident }];
}

/** An empty row under a title may be a margin, which makes up for a last row that is lost. */
function mayBeMargin({ table: { form, rows, counted }, whole }: Layout): boolean {
  return form === "sheet" && whole.top > 0 && rows[0].line > 1 && !counted.height;
}

/** Where there is a margin, any of the empty lines may be one, and last lines may be lost as well. */
function withoutMargins(layout: Layout, fits: Fits): Shape[] {
  const { table, whole } = layout;
  const shapes = placements(layout, fits);
  const within = shapes.filter((shape) => isWithin(shape, whole));
  // A frame has no margin, but a Markdown table may have an empty heading.
  if (table.form === "framed")
    return within.filter(
      ({ width, height, top }) =>
        width === whole.width && height - top === whole.height - whole.top,
    );
  const hasMargin = ({ top, left }: Shape): boolean =>
    mayBeMargin(layout) || top < whole.top || left < whole.left;
  return within.some(hasMargin) ? shapes : within;
}

/** A sheet that has no margin is whole from its first cell, so only its size is in doubt. */
function withLostLines(layout: Layout, fits: Fits): Shape[] {
  const { table, whole, isMarked } = layout;
  if (isMarked || table.form === "framed") return [];
  const isAnchored = table.form === "sheet" && table.rows[0].blanks === 0 && !mayBeMargin(layout);
  const hasAll: Fits = (size) =>
    size.width >= whole.width && size.height >= whole.height && fits(size);
  const anchored = isAnchored ? placements(layout, hasAll, whole) : [];
  return anchored.length > 0 ? anchored : placements(layout, fits);
}

function isWithin({ top, left, width, height }: Shape, whole: Shape): boolean {
  const hasNoMore =
    height - top <= whole.height - whole.top && width - left <= whole.width - whole.left;
  return hasNoMore && top <= whole.top && left <= whole.left;
}

/** Each size that fits, with the core at each place that the empty lines before it allow. */
function placements(
  { table, whole, inner }: Layout,
  fits: Fits,
  least = { top: 0, left: 0 },
): Shape[] {
  const { form, rows } = table;
  // Spaces do not show how many squares lie above or to the left of what is written.
  const [above, beside] =
    form === "aligned" ? [Infinity, Infinity] : [whole.top + rows[0].blanks, whole.left];
  const shapes: Shape[] = [];
  for (let { width } = inner; width * inner.height <= MAX_CLUED_SQUARES; width++) {
    for (let { height } = inner; width * height <= MAX_CLUED_SQUARES; height++) {
      if (!fits({ width, height })) continue;
      for (let top = Math.min(above, height - inner.height); top >= least.top; top--) {
        for (let left = Math.min(beside, width - inner.width); left >= least.left; left--) {
          const shape = { ...whole, width, height, top, left };
          if (form === "sheet" || form === "aligned" || isWithin(shape, whole)) shapes.push(shape);
          if (shapes.length === MOST_PLACEMENTS) return shapes;
        }
      }
    }
  }
  return shapes;
}
