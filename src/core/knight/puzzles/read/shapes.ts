/**
 * The grids that a table may stand for. Empty rows and columns at its edges may be squares or margins,
 * a spreadsheet leaves out the last ones, and a blank line may be a row.
 */
import { area, type Size } from "../../board/board.js";
import type { Unlabelled } from "./axes.js";
import { type Cell, HOLE, isWritten, type Table, widthOf } from "./cells.js";

type Cells = readonly (readonly Cell[])[];

export interface Shape extends Size {
  /** The smallest rectangle that holds all that is written, top row first. */
  readonly core: Cells;
  /** The empty rows above that, and the empty columns to its left. */
  readonly top: number;
  readonly left: number;
  /** Whether the text shows this shape by itself, with no size or last step to bear it out. */
  readonly isEvident: boolean;
}

/** The rows or the columns of a table. */
interface Lines {
  readonly all: number;
  /** Those of the core, and the empty ones before it. */
  readonly inner: number;
  readonly before: number;
  /** How many more may have been before it. */
  readonly unseen: number;
}

const sizeOf = (rows: Cells): Size => ({ width: widthOf(rows), height: rows.length });

export const writtenSize = ({ rows }: Table): Size => sizeOf(rows.map(({ cells }) => cells));

function coreOf(rows: Cells): Pick<Shape, "core" | "top" | "left"> {
  const isInked = (cells: readonly Cell[]): boolean => cells.some(isWritten);
  const [top, inked] = [rows.findIndex(isInked), rows.filter(isInked)];
  const left = Math.min(...inked.map((cells) => cells.findIndex(isWritten)));
  const right = Math.max(...inked.map((cells) => cells.findLastIndex(isWritten)));
  const core = rows
    .slice(top, rows.findLastIndex(isInked) + 1)
    .map((cells) => cells.slice(left, right + 1));
  return { core, top, left };
}

/** Whether no cell is empty, margins apart. */
export function isFull(rows: Cells): boolean {
  const { core } = coreOf(rows);
  return core.flat().filter(isWritten).length === area(sizeOf(core));
}

/** Its shapes of the sizes that are known, or else of the size that is written. */
export function shapesOf(
  table: Unlabelled,
  hole: Cell,
  sizes: readonly Size[] | undefined,
): Shape[] {
  const { form, counted } = table;
  const rows = table.rows.map(({ cells }) => cells);
  const gaps = table.rows.map(({ blanks }, i) => (i === 0 ? 0 : blanks));
  const spacing = rows.length > 2 ? Math.min(...gaps.slice(1)) : 0;
  const isEven = gaps.every((gap) => gap <= spacing);
  const fits = ({ width, height }: Size): boolean =>
    (counted.width ?? width) === width && (counted.height ?? height) === height;
  const only = (shape: Shape): Shape[] =>
    fits(shape) &&
    (sizes ?? [shape]).some(({ width, height }) => width === shape.width && height === shape.height)
      ? [shape]
      : [];

  const [written, placed] = [sizeOf(rows), coreOf(rows)];
  const inner = sizeOf(placed.core);
  const isSquareMark = (cell: Cell): boolean =>
    typeof cell === "string" && cell !== HOLE && cell !== hole;
  const isMarked = isFull(rows) && placed.core.flat().some(isSquareMark);
  if (isMarked) return only({ ...inner, core: placed.core, top: 0, left: 0, isEvident: isEven });
  if (form === "framed" || form === "spaced" || Object.keys(counted).length === 2)
    return only({ ...written, ...placed, isEvident: isEven });

  // Blank lines may be nothing, or rows, or rows where there are more of them than usual.
  const layouts = [...new Set([Infinity, spacing, 0])]
    .map((usual) =>
      rows.flatMap((cells, i) => [...Array<Cell[]>(Math.max(0, gaps[i] - usual)).fill([]), cells]),
    )
    .filter((layout, i, all) => layout.length !== all[i - 1]?.length);
  const isEvident = layouts.length === 1 && isFull(rows) && area(inner) === area(written);
  return (sizes ?? layouts.map(sizeOf)).filter(fits).flatMap((size) => {
    const whole = layouts.filter(({ length }) => length === size.height);
    return (whole.length > 0 ? whole : layouts)
      .flatMap((layout) => placements(table, layout, size))
      .map((shape) => ({ ...shape, isEvident }));
  });
}

/** The core at the first and last places that it may have on a board of some size. */
function placements(
  table: Unlabelled,
  rows: Cells,
  { width, height }: Size,
): Omit<Shape, "isEvident">[] {
  const { form, counted, mayBeTrimmed } = table;
  const { core, top, left } = coreOf(rows);
  const isTrimmed = mayBeTrimmed && !counted.width && !counted.height;
  if (isTrimmed && rows[0].length < width) return [];
  // A cell for each square and no other is what a whole grid looks like, empty edges included.
  const isWhole = rows.length === height && rows.every((cells) => cells.length === width);
  if (isWhole && form !== "aligned") return [{ width, height, core, top, left }];
  // Spaces do not show how many squares lie above or to the left of what is written.
  const beside = form === "aligned" ? Infinity : 0;
  const above = isTrimmed ? Infinity : beside + table.rows[0].blanks;
  const tops = offsets(height, {
    all: rows.length,
    inner: core.length,
    before: top,
    unseen: above,
  });
  const lefts = offsets(width, {
    all: widthOf(rows),
    inner: widthOf(core),
    before: left,
    unseen: beside,
  });
  return tops.flatMap((top) => lefts.map((left) => ({ width, height, core, top, left })));
}

/** The least and the most empty lines that may come before the core, on a side of some length. */
function offsets(side: number, { all, inner, before, unseen }: Lines): number[] {
  if (side < inner) return [];
  // An empty last line shows that none was left out, for a margin to make up for.
  if (side === all && before + inner < all) return [before];
  return [...new Set([0, Math.min(before + unseen, side - inner)])];
}
