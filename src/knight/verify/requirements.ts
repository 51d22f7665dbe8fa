// What a teacher may ask of a tour, beyond its being one.

import { type Board, freeSquareCount } from "../board/board.js";
import { readFreeSquare, readSquareOn } from "../board/read-square.js";
import { describeSquare, readSquare, type Square, sameSquare } from "../board/square.js";
import type { BoardInput, CheckOptions } from "../input.js";
import type { CoreLimits } from "../limits.js";
import { checkNumbering } from "../notation/numbering.js";
import { readTourBoard } from "../problem/read-request.js";
import { type Route, routeEnd } from "../route/route.js";

interface Judged {
  readonly board: Board;
  readonly route: Route | null;
  readonly valid: boolean;
  readonly closed: boolean;
}

const ENDS = ["start", "end"] as const;

/** The board that tours have to cover, if one is given. Refuses terms that no tour could meet. */
export function readRequiredBoard(
  input: BoardInput | null | undefined,
  limits: CoreLimits,
  options: CheckOptions,
): Board | undefined {
  checkNumbering(options.numbering ?? {});
  const { start, end } = options;
  const board = input ? readTourBoard(input, limits, [start, "start"], [end, "end"]) : undefined;
  for (const field of ENDS.filter((field) => options[field] != null)) {
    if (board) readFreeSquare(board, options[field], field);
    else readSquare(options[field], field);
  }
  return board;
}

/** The first requirement that a valid tour misses. A square that is off its board is refused. */
export function missedRequirement(
  { board, route, valid, closed }: Judged,
  options: CheckOptions,
): { message: string; step: number; square: Square } | undefined {
  if (!valid || !route) return undefined;
  const [start, end] = ENDS.map((field) =>
    options[field] == null ? undefined : readSquareOn(board, options[field], field),
  );
  const [first, last] = [route.start, routeEnd(route)];
  const [from, to] = [first, last].map((square) => describeSquare(square));
  if (start && !sameSquare(start, first)) {
    const message = `The tour starts on ${from}, and has to start on ${describeSquare(start)}.`;
    return { message, step: 1, square: first };
  }
  const atEnd = { step: freeSquareCount(board), square: last };
  if (end && !sameSquare(end, last)) {
    return {
      message: `The tour ends on ${to}, and has to end on ${describeSquare(end)}.`,
      ...atEnd,
    };
  }
  if (!options.closed || closed) return undefined;
  const message = `The tour has to be closed, but its last square, ${to}, is not a knight's move from its first, ${from}.`;
  return { message, ...atEnd };
}
