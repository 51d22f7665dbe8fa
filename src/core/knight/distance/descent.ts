/**
 * All the shortest routes of a journey at once. A route is shortest exactly when each of its moves
 * brings the piece one move nearer to the end. Every square but the end has such a move, so a walk
 * that follows them meets no dead end.
 */
import { type Board, isFree } from "../board/board.js";
import { isBlocked } from "../board/holes.js";
import { lowestMove } from "../board/move-table.js";
import { afterMove, oppositeMove, type Piece } from "../board/piece.js";
import type { Square } from "../board/square.js";
import type { CoreLimits } from "../limits.js";
import { type Rule, ruleOfMoves } from "../route/rule.js";
import { searchOutwards } from "./breadth-first.js";
import { hugeSearch } from "./huge.js";
import { hasFormula, type Journey, type Measure } from "./journey.js";
import { plainDistance } from "./plain.js";
import { WallWatch } from "./wall-watch.js";

const NO_ROUTE: Measure = () => null;

/**
 * The fewest moves to the journey's end, found without holding the board. They are exact on its
 * shortest routes, and null on a square that is not free.
 */
export function measureToEnd({ board, from, to }: Journey, limits: CoreLimits): Measure {
  if (isBlocked(board, to)) return NO_ROUTE;
  const measure: Measure = hasFormula(board)
    ? (square) => plainDistance(board, square, to)
    : (hugeSearch(board, limits).measureTowards(to, from) ?? NO_ROUTE);
  return (square) => (isFree(board, square) ? measure(square) : null);
}

/** The same, by breadth-first search. */
export function searchFromEnd(
  board: Board,
  { from, to }: Journey,
  isCutOff = new WallWatch(board, from, [to]).isCutOff,
): Measure {
  if (isBlocked(board, to)) return NO_ROUTE;
  return searchOutwards(board, to, { x: from.x, y: from.y, width: 1, height: 1 }, isCutOff);
}

/** The set of moves that lead nearer, from a square that is `remaining` moves from the end. */
export function nearerMoves(
  piece: Piece,
  movesLeft: Measure,
  square: Square,
  remaining: number,
): number {
  let nearer = 0;
  for (const move of piece.moves) {
    if (movesLeft(afterMove(piece, square, move)) === remaining - 1) nearer |= 1 << move;
  }
  return nearer;
}

/** The first `limit` shortest routes, in the dictionary order of their move digits. */
export function firstRules(
  { board: { piece }, from }: Journey,
  movesLeft: Measure,
  limit: number,
): Rule[] {
  const distance = movesLeft(from);
  if (distance === null) return [];
  const rules: Rule[] = [];
  const played = new Uint8Array(distance);
  const untried = new Uint8Array(distance + 1);
  let square = from;
  let depth = 0;
  untried[0] = nearerMoves(piece, movesLeft, from, distance);
  while (rules.length < limit) {
    if (depth === distance) rules.push(ruleOfMoves(piece, played));
    if (untried[depth] !== 0) {
      played[depth] = lowestMove(untried[depth]);
      untried[depth] &= untried[depth] - 1;
      square = afterMove(piece, square, played[depth++]);
      untried[depth] = nearerMoves(piece, movesLeft, square, distance - depth);
    } else if (depth > 0) {
      square = afterMove(piece, square, oppositeMove(played[--depth]));
    } else {
      break;
    }
  }
  return rules;
}
