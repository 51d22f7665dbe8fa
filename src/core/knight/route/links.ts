// A drawing as the moves that meet at each square: a byte a square, with a bit for each move.
import { area, type BareBoard, indexOfSquare } from "../board/board.js";
import { lowestMove } from "../board/move-table.js";
import { moveByOffset, oppositeMove } from "../board/piece.js";
import type { Square } from "../board/square.js";
import type { Route } from "./route.js";
import { moveAt, type Rule, ruleOfMoves } from "./rule.js";

/** Adds the move from a square, or takes it away if it is there. Returns where it leads. */
export function toggleLink(
  links: Uint8Array,
  { width, piece }: BareBoard,
  square: number,
  move: number,
): number {
  const other = square + piece.dy[move] * width + piece.dx[move];
  links[square] ^= 1 << move;
  links[other] ^= 1 << oppositeMove(move);
  return other;
}

/** Adds the move between two squares to a drawing, which may have it already. */
export function addLink(links: Uint8Array, board: BareBoard, from: Square, to: Square): void {
  const move = moveByOffset(board.piece, to.x - from.x, to.y - from.y);
  links[indexOfSquare(board, from)] |= 1 << move;
  links[indexOfSquare(board, to)] |= 1 << oppositeMove(move);
}

export function linksOf(board: BareBoard, { start, rule }: Route): Uint8Array {
  const links = new Uint8Array(area(board));
  let square = indexOfSquare(board, start);
  const play = ({ parts, digits }: Rule): void => {
    parts.forEach(play);
    for (let i = 0; i < digits.length; i++)
      square = toggleLink(links, board, square, moveAt(digits, i));
  };
  play(rule);
  return links;
}

/** The moves that follow the links from a square, to their end or to just short of that square. */
export function follow(
  links: Uint8Array,
  { width, piece }: BareBoard,
  start: number,
  firstMove?: number,
): number[] {
  const moves: number[] = [];
  let onward = firstMove === undefined ? links[start] : 1 << firstMove;
  for (let square = start; onward !== 0; ) {
    const move = lowestMove(onward);
    square += piece.dy[move] * width + piece.dx[move];
    if (square === start) break;
    moves.push(move);
    onward = links[square] & ~(1 << oppositeMove(move));
  }
  return moves;
}

export function routeOfLinks(
  board: BareBoard,
  links: Uint8Array,
  start: Square,
  firstMove?: number,
): Route {
  return {
    start,
    rule: ruleOfMoves(board.piece, follow(links, board, indexOfSquare(board, start), firstMove)),
  };
}
