/**
 * Reads a puzzle's grid. A tour's moves show which reading of its text is right, but a puzzle has none
 * to show. So every reading is listed, and one is taken only if the text, the size that is given or the
 * highest number leaves no other.
 */
import { badInput } from "../../../common/refusal.js";
import { area, indexOfSquare, isPlain, rectangle, type Size } from "../../board/board.js";
import { boardOfMask, holeMask, isBlocked } from "../../board/holes.js";
import { moveByOffset, type Piece } from "../../board/piece.js";
import { describeSquare, type Square } from "../../board/square.js";
import type { Clue } from "../../clues/clue.js";
import { checkTakesClues } from "../../clues/read-clues.js";
import { type Unlabelled, withoutAxes } from "./axes.js";
import { type Cell, cellsOf, HOLE, type Table, tablesOf } from "./cells.js";
import {
  type Grid,
  isKnown,
  type Known,
  type Meaning,
  type Reading,
  writtenSize,
} from "./reading.js";
import { checkIsGrid, doubtAbout, faultOf, whyAmbiguous, whyUnread } from "./refusals.js";
import { type Shape, shapesOf } from "./shapes.js";

const MOST_DOUBTFUL = 3;
const MOST_LOST_LINES = 3;
export function readGrid(text: string, known: Known): Grid {
  const tables = tablesOf(text).flatMap((table) => labelled(table, known.piece));
  const faults = tables.map(faultOf);
  const meanings = tables.filter((_, i) => !faults[i]).flatMap(meaningsOf);
  if (meanings.length === 0) throw badInput(faults[0] as string);

  const readings = (fits: (size: Size, meaning: Meaning) => boolean): Reading[] =>
    meanings.flatMap((meaning) =>
      shapesOf(meaning.table, (size) => hasKnownSize(size, known) && fits(size, meaning))
        .map((shape) => ({ ...meaning, shape }))
        .filter((reading) => hasKnownHoles(reading, known)),
    );
  const spare = (size: Size, { holeCount, highest }: Meaning): number =>
    area(size) - holeCount - highest;
  const isSized = known.board !== undefined || known.size !== undefined;
  const roomy = (): Reading[] => readings((size, meaning) => spare(size, meaning) >= 0);
  let found = readings((size, meaning) => spare(size, meaning) === 0);
  if (!isSized && found.every(isFarFetched)) found = [];
  if (found.length === 0) found = roomy().filter(({ shape }) => isSized || shape.isEvident);
  if (found.length === 0)
    throw badInput(whyUnread(roomy(), readings(() => true)[0], meanings[0], known));

  const grid = gridOf(found[0], known);
  const other = found.slice(1).find((reading) => keyOf(gridOf(reading, known)) !== keyOf(grid));
  if (other) throw badInput(whyAmbiguous(found[0], other, grid, gridOf(other, known)));
  checkIsGrid(grid, isSized);
  return grid;
}

/** Whether a highest number is more likely a slip, or no last step, than a sign of so different a shape. */
function isFarFetched({ table, shape }: Reading): boolean {
  const { width, height } = writtenSize(table);
  const lost = Math.max(0, shape.width - width) + Math.max(0, shape.height - height);
  const isSquare = shape.width === width && shape.height === width;
  return lost > MOST_LOST_LINES || (2 * area(shape) <= width * height && !isSquare);
}

/** Numbers along an edge are labels for certain if they are written twice, or no move joins them. */
function labelled(table: Table, piece: Piece): Unlabelled[] {
  const [whole, bare] = withoutAxes(table);
  if (!bare) return [whole];
  const numbers = [
    ...bare.labels,
    ...cellsOf(bare).filter((cell) => bare.labels.includes(cell as number)),
  ];
  const mayBeClues = moveByOffset(piece, 1, 0) >= 0 && new Set(numbers).size === numbers.length;
  return mayBeClues ? [whole, bare] : [bare];
}

function meaningsOf(table: Unlabelled): Meaning[] {
  const cells = cellsOf(table);
  const doubtful = [...new Set(cells.filter((cell) => !isKnown(cell)))];
  if (doubtful.length > MOST_DOUBTFUL) throw badInput(doubtAbout(doubtful));
  const highest = cells.reduce(
    (most: number, cell) => (typeof cell === "number" ? Math.max(most, cell) : most),
    0,
  );
  return Array.from({ length: 2 ** doubtful.length }, (_, choice) => {
    const holes = [HOLE, ...doubtful.filter((_, i) => (choice >> i) & 1)];
    return {
      table,
      holes,
      highest,
      holeCount: cells.filter((cell) => holes.includes(cell)).length,
    };
  });
}

function hasKnownSize({ width, height }: Size, { board, size }: Known): boolean {
  if (board) return board.width === width && board.height === height;
  return !size || (area(size) === width * height && [width, height].includes(size.width));
}

/** On a board that has holes, a doubtful mark is a hole if it stands on them. */
function hasKnownHoles({ shape, holes }: Reading, { board }: Known): boolean {
  if (!board || isPlain(board)) return true;
  return squaresOf(shape).every(
    ([cell, square]) => isKnown(cell) || holes.includes(cell) === isBlocked(board, square),
  );
}

function squaresOf({ core, top, left, height }: Shape): [Cell, Square][] {
  return core.flatMap((cells, row) =>
    cells.map((cell, column): [Cell, Square] => [
      cell,
      { x: left + column + 1, y: height - top - row },
    ]),
  );
}

function gridOf({ shape, holes }: Reading, { board, piece }: Known): Grid {
  checkTakesClues(rectangle(shape.width, shape.height));
  const mask = board ? holeMask(board).slice() : new Uint8Array(area(shape));
  const clues: Clue[] = [];
  for (const [cell, square] of squaresOf(shape)) {
    if (holes.includes(cell)) mask[indexOfSquare(shape, square)] = 1;
    if (typeof cell !== "number") continue;
    if (board && isBlocked(board, square)) {
      throw badInput(
        `The grid has ${cell} on ${describeSquare(square)}, which is a hole of \`board\`: correct one of them.`,
      );
    }
    clues.push({ step: cell, square });
  }
  return { board: boardOfMask({ width: shape.width, height: shape.height, piece }, mask), clues };
}

function keyOf({ board, clues }: Grid): string {
  return JSON.stringify([board.width, holeMask(board).join(""), clues]);
}
