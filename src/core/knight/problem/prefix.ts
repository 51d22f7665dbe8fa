/** A partly played tour, restated as an open tour of the squares that it has not used. */
import { area, type Board, freeSquareCount, indexOfSquare } from "../board/board.js";
import { boardOfMask, holeMask, withHoles } from "../board/holes.js";
import { afterMove } from "../board/piece.js";
import type { Square } from "../board/square.js";
import type { TourTerms } from "./request.js";

/** Sorting one square in among the holes takes as long as a pass over this many. */
const SQUARES_PER_SORTED_MOVE = 100;

export type ResumedTerms = TourTerms & { readonly start: Square; readonly prefix: Uint8Array };

/** Whether any move has been played. A prefix of no moves is only a start. */
export function isResumed(terms: TourTerms): terms is ResumedTerms {
  return terms.prefix !== undefined && terms.prefix.length > 0;
}

/** How many free squares the prefix has not visited. */
export function squaresLeft({ board, prefix }: ResumedTerms): number {
  return freeSquareCount(board) - prefix.length - 1;
}

/** Where the piece stands after the prefix. */
export function lastPlayed({
  board,
  start,
  prefix,
}: Pick<ResumedTerms, "board" | "start" | "prefix">): Square {
  let { x, y } = start;
  for (const move of prefix) {
    x += board.piece.dx[move];
    y += board.piece.dy[move];
  }
  return { x, y };
}

/**
 * What is still to solve. It means something only if the prefix has not used `end`. A closed tour
 * with a free end becomes a route back to its first square, which stays free.
 */
export function remainderOf(terms: ResumedTerms): TourTerms {
  const { board, closed, start, end, prefix } = terms;
  const returnsHome = closed && !end;
  const left = returnsHome
    ? withPlayed(board, afterMove(board.piece, start, prefix[0]), prefix.subarray(1))
    : withPlayed(board, start, prefix);
  return { board: left, closed: false, start: lastPlayed(terms), end: returnsHome ? start : end };
}

/** The board with each square blocked that the moves leave. */
function withPlayed(board: Board, start: Square, moves: Uint8Array): Board {
  let square = start;
  const leave = (move: number): Square => {
    const left = square;
    square = afterMove(board.piece, square, move);
    return left;
  };
  if (area(board) > SQUARES_PER_SORTED_MOVE * moves.length) {
    return withHoles(board, Array.from(moves, leave));
  }
  const mask = holeMask(board);
  for (const move of moves) mask[indexOfSquare(board, leave(move))] = 1;
  return boardOfMask(board, mask);
}
