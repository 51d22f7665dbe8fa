// What a teacher may ask of a tour, beyond its being one.

import { badInput, Refusal } from "../../common/refusal.js";
import { numeral, quote } from "../../common/words.js";
import { type Board, freeSquareCount } from "../board/board.js";
import { aPiece } from "../board/piece.js";
import { readPiece } from "../board/read-piece.js";
import { readFreeSquare, readSquareOn } from "../board/read-square.js";
import { describeSquare, readSquare, type Square, sameSquare } from "../board/square.js";
import { readClues } from "../clues/read-clues.js";
import type { BoardInput, CheckOptions } from "../input.js";
import type { CoreLimits } from "../limits.js";
import { checkNumbering } from "../notation/numbering.js";
import { readTourBoard } from "../problem/read-request.js";
import { type Route, routeEnd, squareAt } from "../route/route.js";

interface Judged {
  readonly board: Board;
  readonly route: Route | null;
  readonly valid: boolean;
  readonly closed: boolean;
}

const ENDS = ["start", "end"] as const;

/** Each square that the options name, with its field. */
function requiredSquares(options: CheckOptions): (readonly [unknown, string])[] {
  return [
    ...ENDS.map((field) => [options[field], field] as const).filter(([value]) => value != null),
    ...(options.clues ?? []).map(({ square }, i) => [square, `clues[${i}]`] as const),
  ];
}

/** A board with nothing but a piece leaves its shape to the text. */
function isOnlyPiece({ piece, ...shape }: BoardInput): boolean {
  return piece != null && Object.values(shape).every((field) => field == null || field === false);
}

/** The board that tours have to cover, if one is given. Refuses terms that no tour could meet. */
export function readRequiredBoard(
  input: BoardInput | null | undefined,
  limits: CoreLimits,
  options: CheckOptions,
): Board | undefined {
  checkNumbering(options.numbering ?? {});
  const { start, end } = options;
  readPiece(input?.piece);
  const board =
    input && !isOnlyPiece(input)
      ? readTourBoard(input, limits, [start, "start"], [end, "end"])
      : undefined;
  const { base, rowFirst, fromTop } = options.numbering ?? {};
  for (const [value, field] of requiredSquares(options)) {
    if (Array.isArray(value) && (base === 0 || rowFirst || fromTop)) {
      throw badInput(
        `${quote(value)} in \`${field}\` is ambiguous, as a numbering applies only to the text: write the square's name, such as "a1" for the bottom left.`,
      );
    }
    if (board) readFreeSquare(board, value, field);
    else readSquare(value, field);
  }
  if (board) readClues(board, options.clues ?? []);
  return board;
}

/** Whether a route is a tour that misses no requirement. It refuses nothing. */
export function passes(judged: Judged, options: CheckOptions): boolean {
  try {
    return judged.valid && !missedRequirement(judged, options);
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** The first requirement that a valid tour misses. A square that is off its board is refused. */
export function missedRequirement(
  { board, route, valid, closed }: Judged,
  options: CheckOptions,
  isGrid = false,
): { message: string; step: number; square: Square; isUnclosed?: true } | undefined {
  if (!valid || !route) return undefined;
  const [start, end] = ENDS.map((field) =>
    options[field] == null ? undefined : readSquareOn(board, options[field], field),
  );
  const clues = readClues(board, options.clues ?? []);
  const [first, last] = [route.start, routeEnd(route)];
  const [from, to] = [first, last].map((square) => describeSquare(square));
  // Programs print row 0 at the top, and their authors may take its first cell for a1.
  const note = (wanted: Square, { x, y }: Square): string =>
    isGrid && sameSquare(wanted, { x, y: board.height + 1 - y })
      ? " A grid's bottom left cell is a1."
      : "";
  if (start && !sameSquare(start, first)) {
    const message = `The tour starts on ${from}, and has to start on ${describeSquare(start)}.${note(start, first)}`;
    return { message, step: 1, square: first };
  }
  for (const { step, square: wanted } of clues) {
    const square = squareAt(route, step);
    if (sameSquare(square, wanted)) continue;
    const message = `Step ${numeral(step)} is on ${describeSquare(square)}, and has to be on ${describeSquare(wanted)}.${note(wanted, square)}`;
    return { message, step, square };
  }
  const atEnd = { step: freeSquareCount(board), square: last };
  if (end && !sameSquare(end, last)) {
    return {
      message: `The tour ends on ${to}, and has to end on ${describeSquare(end)}.${note(end, last)}`,
      ...atEnd,
    };
  }
  if (!options.closed || closed) return undefined;
  const message = `The tour has to be closed, but its last square, ${to}, is not ${aPiece(board.piece)}'s move from its first, ${from}.`;
  return { message, ...atEnd, isUnclosed: true };
}
