/**
 * Reads a puzzle's grid. A tour's moves show which reading of its text is right, but a puzzle has none
 * to show. So every reading is listed, and one is taken only if no other is left. The highest number
 * may bear out what is written, by being the last step, but never adds a line or takes a clue away.
 */
import { badInput } from "../../../common/refusal.js";
import { area, indexOfSquare, rectangle } from "../../board/board.js";
import { boardOfMask, holeMask, isBlocked } from "../../board/holes.js";
import { moveByOffset } from "../../board/piece.js";
import { describeSquare, type Square } from "../../board/square.js";
import type { Clue } from "../../clues/clue.js";
import { checkTakesClues } from "../../clues/read-clues.js";
import { type Unlabelled, withoutAxes } from "./axes.js";
import { type Cell, cellsOf, HOLE, tablesOf } from "./cells.js";
import { meaningsOf } from "./marks.js";
import type { Grid, Known, Reading } from "./reading.js";
import {
  checkIsGrid,
  doubtAbout,
  faultOf,
  whyAmbiguous,
  whyShapeless,
  whyTooHigh,
  whyUnproved,
} from "./refusals.js";
import { type Shape, shapesOf } from "./shapes.js";

export function readGrid(text: string, known: Known): Grid {
  const all = tablesOf(text).flatMap(withoutAxes);
  const faults = all.map(faultOf);
  const tables = all.filter((_, i) => !faults[i]);
  if (tables.length === 0) throw badInput(faults[0] as string);
  const shaped = tables.flatMap((table) => readingsOf(table, known));
  if (shaped.length === 0) throw badInput(whyShapeless(tables[0], known));
  const isSized = known.board !== undefined || known.size !== undefined;
  const possible = shaped.filter(({ highest, free }) => highest <= free);
  if (possible.length === 0) throw badInput(whyTooHigh(shaped[0], isSized));

  const hasShape = ({ shape, table }: Reading): boolean =>
    isSized || (shape.isEvident && !table.doubt);
  const proved = possible.filter(({ highest, free }) => highest === free);
  const found =
    proved.length > 0
      ? proved
      : possible.filter((one) => hasShape(one) && hasSureMarks(one, known));
  const [reading = possible[0]] = found;
  if (found.length === 0)
    throw badInput(hasSureMarks(reading, known) ? whyUnproved(reading) : doubtAbout(reading.marks));

  // Only a last step shows that numbers along an edge are labels, and only if no move joins them.
  const mayBeClues = proved.length === 0 || moveByOffset(known.piece, 1, 0) >= 0;
  const fuller = possible.filter(({ table }) => table.labels.length < reading.table.labels.length);
  const grid = gridOf(reading, known);
  const other = [...(mayBeClues ? fuller : []), ...found.slice(1)].find(
    (rival) => keyOf(gridOf(rival, known)) !== keyOf(grid),
  );
  if (other) throw badInput(whyAmbiguous(reading, other));
  checkIsGrid(grid, isSized);
  return grid;
}

function readingsOf(table: Unlabelled, { board, size }: Known): Reading[] {
  const cells = cellsOf(table);
  const highest = Math.max(0, ...cells.filter((cell) => typeof cell === "number"));
  const sizes = board ? [board] : size && [size, { width: size.height, height: size.width }];
  return meaningsOf(table, highest).flatMap((meaning) => {
    const holes = cells.filter((cell) => cell === HOLE || cell === meaning.hole).length;
    return shapesOf(table, meaning.hole, sizes).map((shape) => ({
      ...meaning,
      table,
      shape,
      highest,
      free: area(shape) - holes,
    }));
  });
}

/** Whether no mark that is read as a square may be a hole, since any other stands on the holes of `board`. */
function hasSureMarks({ marks, hole, shape }: Reading, { board }: Known): boolean {
  if (marks.length === 0) return true;
  if (!board || hole !== HOLE) return false;
  const free = squaresOf(shape).filter(([, square]) => !isBlocked(board, square));
  return (
    marks.filter((mark) => free.some(([cell]) => cell === mark)).length < Math.min(2, marks.length)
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

function gridOf({ shape, hole }: Reading, { board, piece }: Known): Grid {
  checkTakesClues(rectangle(shape.width, shape.height));
  const mask = board ? holeMask(board).slice() : new Uint8Array(area(shape));
  const clues: Clue[] = [];
  for (const [cell, square] of squaresOf(shape)) {
    if (cell === HOLE || cell === hole) mask[indexOfSquare(shape, square)] = 1;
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
