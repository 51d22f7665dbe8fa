// Reads a block as a table of step numbers, top row first.

import { badInput } from "../../../common/refusal.js";
import { counted, numeral } from "../../../common/words.js";
import { area, describeSize, type Size, sidesOf, squareOfIndex } from "../../board/board.js";
import { boardOfMask, holeCount } from "../../board/holes.js";
import { isMove, type Piece } from "../../board/piece.js";
import { describeSquare } from "../../board/square.js";
import type { Squares } from "../numbering.js";
import { ofKind } from "./census.js";
import { framings } from "./near-moves.js";
import type { Block, Candidate, Reading, Source, TourProblem, Written } from "./reading.js";
import { isMoveAt, likelyWidths, lowest, REMEDY, squareOf } from "./reading.js";
import type { Row } from "./table.js";
import { aligned, EMPTY, LAYOUTS, rowsOf, withBlankRows, withoutFrame } from "./table.js";
import { CLOSE, LINE_END, MARK, mention, NAME, NUMBER, WORD } from "./tokens.js";

/** `cells` go by the index of their square, and `xs` and `ys` by step, with 0 for a missing one. */
interface Grid extends Size, Squares, Record<Tally, number> {
  readonly cells: Int32Array;
}

/** `twice` is the first step that is repeated. */
type Tally = "start" | "steps" | "distinct" | "highest" | "twice" | "holes";

/** A cell without a number. No number of nine digits is this low. */
const HOLE = -2e9;
/** If this lies between each two numbers, as in "3 - 6 - 9", its marks are no holes. */
const SPACER = /\n|^ *(?:[-*#·•]|\|\|) *$/;

export function* gridsOf(source: Source, block: Block): Generator<Candidate[]> {
  const { kinds, text, offsets, ends } = source;
  const present = kinds.subarray(block.first, block.last + 1);
  const layouts = present.includes(CLOSE) ? LAYOUTS : LAYOUTS.slice(1);
  let plain = "";
  for (const layout of layouts) {
    const written = rowsOf(source, block, layout);
    const shape = `${written.length} ${written.reduce((sum, row) => sum + row.length, 0)}`;
    if (written.length === 0 || (layout === "labelled lines" && shape === plain)) continue;
    plain = shape;
    for (const framing of framings(source, written)) {
      const rows = withoutFrame(source, framing);
      yield* tilings(source, rows, true);
      const columns = layout === "brackets" ? undefined : aligned(source, rows);
      if (columns?.some((row) => row.includes(EMPTY))) yield* tilings(source, columns, false);
      const spaced = withBlankRows(source, columns ?? rows);
      if (spaced.length > rows.length) yield* tilings(source, spaced, false);
    }
  }
  const cells = Array.from(ofKind(source, block, NUMBER, MARK));
  yield* folded(source, cells);
  const numbers = cells.filter((cell) => kinds[cell] === NUMBER);
  const isSpaced = (cell: number, i: number): boolean =>
    i === 0 || SPACER.test(text.slice(ends[numbers[i - 1]], offsets[cell]));
  if (numbers.length < cells.length && numbers.every(isSpaced)) yield* folded(source, numbers);
  // With a cell a line, whatever comes before it is a label, as in "board[0][1] = 14".
  const lineEnders = cells.filter((cell) => kinds[cell + 1] === LINE_END);
  if (lineEnders.length < cells.length) yield* folded(source, lineEnders);
}

/** A flat list of cells, cut into rows at the widths that its moves show. */
function* folded(source: Source, cells: Row): Generator<Candidate[]> {
  const { kinds, values } = source;
  const places = new Int32Array(cells.length + 1).fill(-1);
  for (const [place, cell] of cells.entries())
    if (kinds[cell] === NUMBER) places[values[cell]] = place;
  const inOrder = places.filter((place) => place >= 0);
  for (const width of likelyWidths(inOrder, source)) {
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
    const found = tiles.flatMap((tile) => candidate(source, tile, false) ?? []);
    if (found.length === count) yield found;
  }
}

function candidate(source: Source, table: Row[], isClear: boolean): Candidate | undefined {
  const { kinds, values, lines, given, piece } = source;
  const isFilled = (cell: number): boolean => kinds[cell] === NUMBER || kinds[cell] === MARK;
  const numbered = table.filter((row) => row.some((cell) => kinds[cell] === NUMBER));
  if (numbered.length === 0) return undefined;
  // Columns at the sides that are empty or hold words are margins, unless the board has them.
  const keepsSides = numbered.every(
    (row) => row.length === given?.width && !row.some((cell) => kinds[cell] === WORD),
  );
  const left = keepsSides ? 0 : lowest(Int32Array.from(numbered, (row) => row.findIndex(isFilled)));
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
  const grid = placeNumbers(piece, { width, height: rows.length }, cells);
  const { xs, ys, steps, distinct, highest, holes } = grid;
  let [moves, gaps] = [0, 0];
  for (let i = 1; i <= highest; i++) {
    if (xs[i] !== 0 && xs[i - 1] === 0) gaps++;
    else if (xs[i] !== 0 && isMoveAt(piece, grid, i - 1, i)) moves++;
  }
  // Any numbers that count up would pass for a wazir's tour of one line, so that takes a board.
  const mayBeLine = given && sidesOf(given).short === 1 && piece.leaps[0][0] === 0;
  if (steps > 1 && Math.min(width, rows.length) === 1 && !mayBeLine) return undefined;
  if (gaps > 2 && (steps === distinct || !isClear))
    doubt ??= `The grid from line ${lineOf(rows[0])} lacks many of its numbers, so it may be a piece of one: check that all its rows are there, with nothing between them.`;
  // Numbers that have run together spoil any grid whose layout or moves do not show its shape.
  const isTooHigh = (cell: number): boolean =>
    kinds[cell] === NUMBER && values[cell] > 2 * area(grid);
  const isShapeless = short || moves === 0 || (gaps > 0 && !isClear);
  const joined = isShapeless && rows.find((row) => row.some(isTooHigh))?.find(isTooHigh);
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
      for (const cell of row) if (kinds[cell] === NUMBER) at[values[cell] - grid.start] = cell;
    return { ...readGrid(grid, source), at, partners: at };
  };
  return { kind: "grid", xs, ys, first, last, ...tally, isClear: isShown, doubt, read };
}

function placeNumbers(piece: Piece, size: Size, cells: Int32Array): Grid {
  // A 0 is the first step if it is the only one and the piece can go on from it.
  const [zero, one] = [cells.indexOf(0), cells.indexOf(1)];
  const goesOn =
    one < 0 ||
    cells.includes(-1) ||
    isMove(piece, squareOfIndex(size, zero), squareOfIndex(size, one));
  const start = zero >= 0 && zero === cells.lastIndexOf(0) && goesOn ? 0 : 1;
  const [xs, ys] = [0, 1].map(() => new Int32Array(cells.length + 1));
  let [steps, distinct, highest, holes, twice] = [0, 0, 0, 0, cells.length];
  for (let index = 0; index < cells.length; index++) {
    const place = cells[index] - start;
    if (cells[index] === HOLE) holes++;
    if (place < 0) continue;
    steps++;
    if (place < cells.length && xs[place] !== 0) twice = Math.min(twice, place);
    else distinct++;
    if (place >= cells.length) continue;
    highest = Math.max(highest, place);
    ({ x: xs[place], y: ys[place] } = squareOfIndex(size, index));
  }
  return { ...size, cells, xs, ys, start, steps, distinct, highest, twice, holes };
}

/** The squares in the order of their numbers, up to the first that is missing or written twice. */
function readGrid(grid: Grid, { given, piece }: Source): Reading {
  const { cells, xs, ys, start, steps, twice } = grid;
  const board =
    given ?? boardOfMask({ ...grid, piece }, new Uint8Array(cells.map((cell) => +(cell === HOLE))));
  const fits = grid.width === board.width && grid.height === board.height;
  const length = fits ? Math.min(xs.indexOf(0), twice) : 0;
  const [number, step] = [start + length, length + 1];
  let cutShort: TourProblem | undefined;
  if (!fits) {
    const message = `The grid is ${describeSize(grid)}, but the board is ${describeSize(board)}`;
    // It may be a right tour that leaves out blocked edges, or has a border.
    if (steps === area(board) - holeCount(board) && area(grid) !== area(board))
      throw badInput(`${message}: write a cell for each square and no other, with "#" for a hole.`);
    cutShort = { message: `${message}.` };
  } else if (xs[length] !== 0) {
    const square = squareOf(grid, length);
    const twin = squareOfIndex(grid, cells.indexOf(number));
    const places = `${describeSquare(twin)} and ${describeSquare(square)}`;
    cutShort = { message: `The number ${number} is on both ${places}.`, step, square, twin };
  } else if (length === 0) {
    cutShort = { message: `The number ${number} is missing, so the tour has no start.`, step };
  } else if (length < steps) {
    const square = squareOf(grid, length - 1);
    const message = `The number ${number} is missing: the route stops at ${number - 1}, on ${describeSquare(square)}.`;
    cutShort = { message, step, square };
  }
  const squares = { xs: xs.subarray(0, length), ys: ys.subarray(0, length) };
  const uncut = cutShort && fits ? () => numberedSquares(grid) : undefined;
  const form = `a grid numbered from ${start}`;
  return { form, firstNumber: start, board, ...squares, cutShort, uncut };
}

function numberedSquares(grid: Grid): Written {
  const { cells, start } = grid;
  const places = Int32Array.from(cells.keys())
    .filter((index) => cells[index] >= start)
    .sort((a, b) => cells[a] - cells[b]);
  return {
    xs: places.map((index) => squareOfIndex(grid, index).x),
    ys: places.map((index) => squareOfIndex(grid, index).y),
    steps: places.map((index) => cells[index] - start + 1),
  };
}
