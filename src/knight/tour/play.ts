import { isOnBoard, type Size } from "../board/board.js";
import { afterMove, moveByOffset } from "../board/moves.js";
import { type Square, sameSquare } from "../board/square.js";
import type { Route } from "../route/route.js";
import { ruleOfMoves } from "../route/rule.js";

/** Where a knight that has played these squares may go next. */
export function legalSquares(
  board: Size,
  blocked: readonly Square[],
  played: readonly Square[],
): Square[] {
  const from = played.at(-1);
  if (!from) return [];
  const taken = [...blocked, ...played];
  return Array.from({ length: 8 }, (_, move) => afterMove(from, move)).filter(
    (square) => isOnBoard(board, square) && !taken.some((other) => sameSquare(square, other)),
  );
}

/** The longest beginning of a list of squares that a knight may play. */
export function legalBeginning(
  board: Size,
  blocked: readonly Square[],
  squares: readonly Square[],
): Square[] {
  const played: Square[] = [];
  for (const square of squares) {
    const isHere = (other: Square): boolean => sameSquare(other, square);
    const isLegal =
      played.length === 0
        ? isOnBoard(board, square) && !blocked.some(isHere)
        : legalSquares(board, blocked, played).some(isHere);
    if (!isLegal) break;
    played.push(square);
  }
  return played;
}

/** The route through one or more squares, each a knight's move from the one before. */
export function routeThrough(squares: readonly Square[]): Route {
  const moves = squares
    .slice(1)
    .map(({ x, y }, i) => moveByOffset(x - squares[i].x, y - squares[i].y));
  return { start: squares[0], rule: ruleOfMoves(moves) };
}
