import { type BareBoard, isOnBoard } from "../board/board.js";
import { neighboursOf } from "../board/neighbours.js";
import type { Piece } from "../board/piece.js";
import { isMove, moveByOffset } from "../board/piece.js";
import { type Square, sameSquare } from "../board/square.js";
import type { Route } from "./route.js";
import { ruleOfMoves } from "./rule.js";

/** Where a piece that has played these squares may go next. */
export function legalSquares(
  board: BareBoard,
  blocked: readonly Square[],
  played: readonly Square[],
): Square[] {
  const from = played.at(-1);
  if (!from) return [];
  const taken = [...blocked, ...played];
  return neighboursOf(board, from).filter(
    (square) => !taken.some((other) => sameSquare(square, other)),
  );
}

/** The longest beginning of a list of squares that the piece may play. */
export function legalBeginning(
  board: BareBoard,
  blocked: readonly Square[],
  squares: readonly Square[],
): Square[] {
  const keyOf = ({ x, y }: Square): string => `${x},${y}`;
  const taken = new Set(blocked.map(keyOf));
  const played: Square[] = [];
  for (const square of squares) {
    const from = played.at(-1);
    if (!isOnBoard(board, square) || taken.has(keyOf(square))) break;
    if (from && !isMove(board.piece, from, square)) break;
    taken.add(keyOf(square));
    played.push(square);
  }
  return played;
}

/** The moves between squares that are each a move from the one before. */
export function movesThrough(piece: Piece, squares: readonly Square[]): number[] {
  return squares
    .slice(1)
    .map(({ x, y }, i) => moveByOffset(piece, x - squares[i].x, y - squares[i].y));
}

/** The route through one or more such squares. */
export function routeThrough(piece: Piece, squares: readonly Square[]): Route {
  return { start: squares[0], rule: ruleOfMoves(piece, movesThrough(piece, squares)) };
}
