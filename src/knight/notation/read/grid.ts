// Reads a block as a table of step numbers, top row first.

import { counted, numeral } from "../../../common/words.js";
import { area, type Board, describeSize, type Size, squareOfIndex } from "../../board/board.js";
import { boardOfMask, holeMask } from "../../board/holes.js";
import { isKnightMove } from "../../board/moves.js";
import { describeSquare } from "../../board/square.js";
import type { Squares } from "../numbering.js";
import type { Block, Candidate, Reading, Source, TourProblem } from "./reading.js";
import { isMoveAt, likelyWidths, REMEDY } from "./reading.js";
import type { Row } from "./table.js";
import { aligned, EMPTY, LAYOUTS, rowsOf, withoutFrame, withoutIdleLines } from "./table.js";
import { CLOSE, LINE_END, MARK, mention, NAME, NUMBER, RULE, WORD } from "./tokens.js";

/** Cells by the index of their square. */
interface Grid extends Size {
  readonly cells: Int32Array;
}

/** Each step's square, or 0 where its number is missing. `twice` is the first that is repeated. */
type Placed = Squares &
  Record<"start" | "steps" | "distinct" | "highest" | "twice" | "holes", number>;

/** A cell without a number. No number of nine digits is this low. */
const HOLE = -2e9;

export function* gridsOf(source: Source, block: Block): Generator<Candidate[]> {
  const { kinds } = source;
  const present = kinds.subarray(block.first, block.last + 1);
  if (!present.includes(NUMBER)) return;
  const layouts = present.includes(CLOSE) ? LAYOUTS : LAYOUTS.slice(1);
  let plain = "";
  for (const layout of layouts) {
    const written = rowsOf(source, block, layout);
    const shape = `${written.length} ${written.reduce((sum, row) => sum + row.length, 0)}`;
    if (written.length === 0 || (layout === "labelled lines" && shape === plain)) continue;
    plain = shape;
    const rows = withoutFrame(source, written);
    const tight = withoutIdleLines(source, rows);
    if (tight) yield* tilings(source, tight, false);
    yield* tilings(source, rows, true);
    const isRagged = layout !== "brackets" && rows.length > 1;
    const columns = isRagged ? aligned(source, rows) : undefined;
    if (columns?.some((row) => row.includes(EMPTY))) yield* tilings(source, columns, false);
  }
  const cells: Row = [];
  for (let token = block.first; token <= block.last; token++) {
    if (kinds[token] === NUMBER || kinds[token] === MARK) cells.push(token);
  }
  yield* folded(source, cells);
  // With a cell a line, whatever comes before it is a label, as in "board[0][1] = 14".
  const lineEnders = cells.filter((cell) => kinds[cell + 1] === LINE_END);
  if (lineEnders.length < cells.length) yield* folded(source, lineEnders);
}

/** A flat list of cells, cut into rows at the widths that its moves show. */
function* folded(source: Source, cells: Row): Generator<Candidate[]> {
  const { kinds, values, given } = source;
  const places = new Int32Array(cells.length + 1).fill(-1);
  for (const [place, cell] of cells.entries())
    if (kinds[cell] === NUMBER) places[values[cell]] = place;
  const inOrder = places.filter((place) => place >= 0);
  for (const width of likelyWidths(inOrder, given)) {
    if (cells.length % width === 0) yield* tilings(source, chunks(cells, width), false);
  }
}

function chunks<T>(list: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(list.length / size) }, (_, i) =>
    list.slice(i * size, (i + 1) * size),
  );
}

/** The table as one grid and, if it has each number several times, as that many across or down. */
function* tilings(source: Source, rows: Row[], isClear: boolean): Generator<Candidate[]> {
  const whole = candidate(source, rows, isClear);
  if (!whole) return;
  yield [whole];
  const count = Math.round(whole.steps / whole.distinct);
  if (count < 2 || whole.distinct < 6) return;
  const width = Math.ceil(rows[0].length / count);
  const beside = width > 1 ? chunks(rows[0], width) : [];
  const across = beside.map((_, i) => rows.map((row) => row.slice(i * width, (i + 1) * width)));
  for (const tiles of [chunks(rows, Math.ceil(rows.length / count)), across]) {
    if (tiles.length !== count) continue;
    // Among many tiles, one shows whether they are tours at all.
    if (count > 8 && 3 * (candidate(source, tiles[0], false)?.moves ?? 0) < whole.distinct)
      continue;
    const found = tiles.flatMap((tile) => candidate(source, tile, false) ?? []);
    if (found.length === count) yield found;
  }
}

function candidate(source: Source, table: Row[], isClear: boolean): Candidate | undefined {
  const { kinds, values, lines, given } = source;
  const isFilled = (cell: number): boolean => kinds[cell] === NUMBER || kinds[cell] === MARK;
  const numbered = table.filter((row) => row.some((cell) => kinds[cell] === NUMBER));
  if (numbered.length === 0) return undefined;
  // Columns at the sides that are empty or hold words are margins, unless the board has them.
  const keepsSides = numbered.every(
    (row) => row.length === given?.width && !row.some((cell) => kinds[cell] === WORD),
  );
  const left = keepsSides
    ? 0
    : numbered.reduce((least, row) => Math.min(least, row.findIndex(isFilled)), 1e9);
  const reach = (row: Row): number => (keepsSides ? row.length : row.findLastIndex(isFilled) + 1);
  const widest = numbered.reduce((a, b) => (reach(b) > reach(a) ? b : a));
  const width = reach(widest) - left;
  const rows = table.filter(
    (row) => row.length >= left + width || row.some((cell) => kinds[cell] === NUMBER),
  );
  const lineOf = (row: Row): string => numeral(lines[row.find(isFilled) ?? 0]);
  if (width * rows.length > 16 * table.reduce((sum, row) => sum + row.length, 4)) return undefined;

  let doubt: string | undefined;
  const cells = new Int32Array(width * rows.length).fill(HOLE);
  for (const [i, row] of rows.entries()) {
    for (let x = 0; x < width; x++) {
      const cell = row[left + x];
      if (kinds[cell] === NUMBER) cells[(rows.length - 1 - i) * width + x] = values[cell];
      else if (kinds[cell] === WORD || kinds[cell] === NAME)
        doubt ??= `${mention(source, cell)}, which is not a whole number: ${REMEDY}.`;
    }
  }
  const short = rows.find((row) => row.length < left + width);
  doubt ??=
    short &&
    `Line ${lineOf(short)} has a row of ${counted(short.length - left, "cell")} where line ${lineOf(widest)} has one of ${width}: give every row the same number, with "#" for a hole.`;
  const first = rows[0].find(isFilled) ?? 0;
  const last = rows[rows.length - 1].findLast(isFilled) ?? 0;
  let grid: Grid = { width, height: rows.length, cells };
  let placed = placeNumbers(grid);
  const spaced = withEmptyRows(grid, placed, (y) => {
    const [above, below] = [y, y - 1].map((row) => rows[rows.length - 1 - row].find(isFilled) ?? 0);
    const rules = kinds.subarray(above, below).filter((kind) => kind === RULE).length;
    return lines[below] - lines[above] > 1 + rules;
  });
  if (spaced !== grid) [grid, placed] = [spaced, placeNumbers(spaced)];
  const { xs, ys, steps, distinct, highest, holes } = placed;
  if (steps > 1 && Math.min(width, grid.height) === 1) return undefined;
  let [moves, gaps] = [0, 0];
  for (let i = 1; i <= highest; i++) {
    if (xs[i] !== 0 && xs[i - 1] === 0) gaps++;
    else if (xs[i] !== 0 && isMoveAt(placed, i - 1, i)) moves++;
  }
  if (gaps > 2 && (steps === distinct || !isClear))
    doubt ??= `The grid from line ${lineOf(rows[0])} lacks many of its numbers, so it may be a piece of one: check that all its rows are there, with nothing between them.`;
  // Numbers that have run together spoil any grid whose layout or moves do not show its shape.
  const isTooHigh = (cell: number): boolean =>
    kinds[cell] === NUMBER && values[cell] > 2 * area(grid);
  const joined =
    (short || moves === 0 || (gaps > 0 && !isClear)) &&
    rows.find((row) => row.some(isTooHigh))?.find(isTooHigh);
  if (typeof joined === "number")
    doubt = `${mention(source, joined)}, which is too high for a step: put a space between numbers.`;
  // Only the moves can show that gaps were meant as holes, and not lost in copying.
  const isGuess = !isClear && rows.some((row) => row.includes(EMPTY));
  // A text that begins with its first cell may have lost that line's indent too.
  const mostSlips = source.offsets[first] === 0 ? 0 : 4;
  if (isGuess && (gaps > 0 || steps - 1 - moves > mostSlips)) return undefined;
  const isComplete = distinct === steps && steps === highest + 1 && steps + holes === area(grid);
  const coverage = distinct / area(grid);
  const tally = { steps, distinct, moves, jumps: steps - moves, coverage, isComplete };
  const isShown = isClear || (isGuess && moves === steps - 1);
  const read: Candidate["read"] = () => {
    const at = new Int32Array(steps);
    for (const row of rows)
      for (const cell of row) if (kinds[cell] === NUMBER) at[values[cell] - placed.start] = cell;
    return { ...readGrid(grid, placed, given), at, partners: at };
  };
  return { kind: "grid", xs, ys, first, last, ...tally, isClear: isShown, doubt, read };
}

/** Makes a blank line below row `y` a row of holes, where more moves then cross it legally. */
function withEmptyRows(
  grid: Grid,
  { xs, ys, highest }: Placed,
  hasBlankBelow: (y: number) => boolean,
): Grid {
  const votes = new Int32Array(grid.height + 1);
  for (let i = 1; i <= highest; i++) {
    if (xs[i] === 0 || xs[i - 1] === 0) continue;
    const dx = Math.abs(xs[i] - xs[i - 1]);
    const dy = Math.abs(ys[i] - ys[i - 1]);
    const low = Math.min(ys[i], ys[i - 1]);
    if (dx * dy === 1) votes[low]++;
    else if (dx * dy === 2) for (let y = low; y < low + dy; y++) votes[y]--;
  }
  const added = new Set([...votes.keys()].filter((y) => votes[y] > 0 && hasBlankBelow(y)));
  if (added.size === 0) return grid;
  const { width } = grid;
  const cells = new Int32Array(width * (grid.height + added.size)).fill(HOLE);
  for (let y = 0, row = 0; y < grid.height; y++, row++) {
    if (added.has(y)) row++;
    cells.set(grid.cells.subarray(y * width, (y + 1) * width), row * width);
  }
  return { width, height: grid.height + added.size, cells };
}

function placeNumbers(grid: Grid): Placed {
  const { cells, width, height } = grid;
  // A 0 is the first step if it is the only one and a knight can go on from it.
  const [zero, one] = [cells.indexOf(0), cells.indexOf(1)];
  const goesOn =
    one < 0 ||
    cells.includes(-1) ||
    isKnightMove(squareOfIndex(grid, zero), squareOfIndex(grid, one));
  const start = zero >= 0 && zero === cells.lastIndexOf(0) && goesOn ? 0 : 1;
  const [xs, ys] = [0, 1].map(() => new Int32Array(cells.length + 1));
  let [steps, distinct, highest, holes, twice] = [0, 0, 0, 0, cells.length];
  for (let y = 1, index = 0; y <= height; y++) {
    for (let x = 1; x <= width; x++, index++) {
      const place = cells[index] - start;
      if (cells[index] === HOLE) holes++;
      if (place < 0) continue;
      steps++;
      if (place < cells.length && xs[place] !== 0) twice = Math.min(twice, place);
      else distinct++;
      if (place >= cells.length) continue;
      highest = Math.max(highest, place);
      xs[place] = x;
      ys[place] = y;
    }
  }
  return { xs, ys, start, steps, distinct, highest, twice, holes };
}

/** The squares in the order of their numbers, up to the first that is missing or written twice. */
function readGrid(written: Grid, placed: Placed, given: Board | undefined): Reading {
  const numbering = { form: `a grid numbered from ${placed.start}`, firstNumber: placed.start };
  const grid = given ? fitted(written, given) : written;
  if (!grid) {
    const message = `The grid is ${describeSize(written)}, but the board is ${describeSize(given ?? written)}.`;
    const none = new Int32Array();
    return { ...numbering, board: given as Board, xs: none, ys: none, cutShort: { message } };
  }
  const { cells } = grid;
  const { xs, ys, start, steps, twice } = grid === written ? placed : placeNumbers(grid);
  const length = Math.min(xs.indexOf(0), twice);
  const [number, step] = [start + length, length + 1];
  let cutShort: TourProblem | undefined;
  if (xs[length] !== 0) {
    const [twin, square] = [cells.indexOf(number), cells.lastIndexOf(number)].map((index) =>
      squareOfIndex(grid, index),
    );
    const places = `${describeSquare(twin)} and ${describeSquare(square)}`;
    cutShort = { message: `The number ${number} is on both ${places}.`, step, square, twin };
  } else if (length === 0) {
    cutShort = { message: `The number ${number} is missing, so the tour has no start.`, step };
  } else if (length < steps) {
    const square = { x: xs[length - 1], y: ys[length - 1] };
    const message = `The number ${number} is missing: the route stops at ${number - 1}, on ${describeSquare(square)}.`;
    cutShort = { message, step, square };
  }
  const board = given ?? boardOfMask(grid, new Uint8Array(cells.map((cell) => +(cell === HOLE))));
  return { ...numbering, board, xs: xs.subarray(0, length), ys: ys.subarray(0, length), cutShort };
}

/** The grid on the board. It may leave out edges of the board that are all holes. */
function fitted(grid: Grid, board: Board): Grid | undefined {
  const { width, height } = board;
  if (grid.width === width && grid.height === height) return grid;
  let [left, right, bottom, top] = [width, 0, height, 0];
  for (const [index, isHole] of holeMask(board).entries()) {
    const [x, y] = [index % width, Math.floor(index / width)];
    if (!isHole)
      [left, right, bottom, top] = [Math.min(left, x), Math.max(right, x), Math.min(bottom, y), y];
  }
  if (grid.width === width) left = 0;
  else if (grid.width !== right - left + 1) return undefined;
  if (grid.height === height) bottom = 0;
  else if (grid.height !== top - bottom + 1) return undefined;
  const cells = new Int32Array(width * height).fill(HOLE);
  for (let y = 0; y < grid.height; y++) {
    const row = grid.cells.subarray(y * grid.width, (y + 1) * grid.width);
    cells.set(row, (bottom + y) * width + left);
  }
  return { width, height, cells };
}
