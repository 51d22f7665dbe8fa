// A king and a wazir move to the next square, so numbers make their moves by chance, and a line of
// their tour may count 1, 2, 3 as an axis does. For them the layout has to say more than the moves.
import { hasNearMoves } from "../../board/piece.js";
import type { Census } from "./census.js";
import { type Candidate, isPerfect, LEAST_MOVES, type Source } from "./reading.js";
import type { Row } from "./table.js";
import { NUMBER } from "./tokens.js";

/** Names of squares make no moves by chance. */
export function trustsLayout({ piece }: Source, { mayBeNames }: Census): boolean {
  return hasNearMoves(piece) && !mayBeNames;
}

/** The table without each choice of the edges that may be axes. */
export function framings({ kinds, values, piece }: Source, whole: Row[]): Row[][] {
  if (!hasNearMoves(piece)) return [whole];
  const isNumber = (cell: number): boolean => kinds[cell] === NUMBER;
  const times = new Map<number, number>();
  for (const cell of whole.flat().filter(isNumber))
    times.set(values[cell], 1 + (times.get(values[cell]) ?? 0));
  const isAxis = (cells: Row): boolean =>
    cells.length > 1 &&
    cells.every((cell) => values[cell] === 0 || times.get(values[cell]) !== 1) &&
    [1, -1].some((step) => cells.every((cell, i) => values[cell] === values[cells[0]] + i * step));
  const edges: ((rows: Row[]) => [edge: Row, rest: Row[]])[] = [
    (rows) => [rows[0].filter(isNumber), rows.slice(1)],
    (rows) => [rows[rows.length - 1].filter(isNumber), rows.slice(0, -1)],
    (rows) => [
      rows.map((row) => row[row.findIndex(isNumber)]),
      rows.map((row) => row.slice(row.findIndex(isNumber) + 1)),
    ],
    (rows) => [
      rows.map((row) => row[row.findLastIndex(isNumber)]),
      rows.map((row) => row.slice(0, row.findLastIndex(isNumber))),
    ],
  ];
  let tables = [whole];
  for (const split of edges) {
    tables = tables.flatMap((rows) => {
      const [edge, rest] = split(rows);
      return rows.length > 1 && isAxis(edge) ? [rows, rest] : [rows];
    });
  }
  return tables;
}

/** Whether the numbers are laid out as a grid, and nearly all differ as a grid's do. */
export function isFullGrid({ kind, isClear, steps, distinct, coverage }: Candidate): boolean {
  return (
    kind === "grid" && isClear && steps > LEAST_MOVES && distinct >= 0.75 * steps && coverage >= 0.5
  );
}

/**
 * If a block looks like a full grid, only its readings as one count. Where none of those is a tour,
 * and a list of all its numbers is, it could be either.
 */
export function preferringGrids({ lines }: Source, readings: Candidate[][]): Candidate[][] {
  const grids = readings.filter((reading) =>
    reading.every(({ kind, isClear }) => kind === "grid" && isClear),
  );
  const full = grids.flat().find(isFullGrid);
  if (!full) return readings;
  const isRival = (one: Candidate): boolean => isPerfect(one) && one.steps >= full.steps;
  if (grids.flat().some(isPerfect) || !readings.flat().some(isRival)) return grids;
  const doubt = `The numbers from line ${lines[full.first]} are ambiguous: they are no tour as a grid, but are one as a list. Correct the grid, or write the list on one line.`;
  return [[{ ...full, doubt }]];
}
