/**
 * All the shortest routes of a journey at once. A route is shortest exactly when each of its moves
 * brings the knight one move nearer to the end. Every square but the end has such a move, so a walk
 * that follows them meets no dead end.
 */
import { type Board, indexOfSquare, isFree, isPlain } from "../board/board.js";
import { isBlocked } from "../board/holes.js";
import { lowestMove } from "../board/move-table.js";
import { afterMove, oppositeMove } from "../board/moves.js";
import type { Square } from "../board/square.js";
import type { CoreLimits } from "../limits.js";
import { type Rule, ruleOfMoves } from "../route/rule.js";
import { searchOutwards } from "./breadth-first.js";
import type { Journey, Measure } from "./journey.js";
import { plainDistance } from "./plain.js";
import { SparseSearch } from "./sparse/sparse-search.js";
import { workspaceOf } from "./workspace.js";

export interface Descent {
  readonly from: Square;
  /** The fewest moves from `from` to the end. */
  readonly distance: number;
  /** The set of moves that lead nearer, from a square that is `remaining` moves from the end. */
  nearerMoves(square: Square, remaining: number): number;
}

/** The fewest moves to the journey's end, exact on its shortest routes, without holding the board. */
export function measureToEnd({ board, from, to }: Journey, limits: CoreLimits): Measure {
  if (isPlain(board)) return (square) => plainDistance(board, square, to);
  if (isBlocked(board, to)) return () => null;
  return new SparseSearch(board, limits.monitor).measureTowards(to, from) ?? (() => null);
}

/** Null when no route exists. */
export function measuredDescent({ board, from }: Journey, movesLeft: Measure): Descent | null {
  const distance = movesLeft(from);
  if (distance === null) return null;
  function nearerMoves(square: Square, remaining: number): number {
    let nearer = 0;
    for (let move = 0; move < 8; move++) {
      const next = afterMove(square, move);
      if (isFree(board, next) && movesLeft(next) === remaining - 1) nearer |= 1 << move;
    }
    return nearer;
  }
  return { from, distance, nearerMoves };
}

/** Null when no route exists. */
export function searchedDescent(board: Board, { from, to }: Journey): Descent | null {
  if (isBlocked(board, to)) return null;
  const distanceAt = searchOutwards(board, to, { x: from.x, y: from.y, width: 1, height: 1 });
  const distance = distanceAt(indexOfSquare(board, from));
  if (distance === null) return null;
  const { legal, offsets } = workspaceOf(board);
  function nearerMoves(square: Square, remaining: number): number {
    const index = indexOfSquare(board, square);
    let nearer = 0;
    for (let moves = legal[index]; moves !== 0; moves &= moves - 1) {
      const move = lowestMove(moves);
      if (distanceAt(index + offsets[move]) === remaining - 1) nearer |= 1 << move;
    }
    return nearer;
  }
  return { from, distance, nearerMoves };
}

/** The first `limit` shortest routes, in the dictionary order of their move digits. */
export function firstRules({ from, distance, nearerMoves }: Descent, limit: number): Rule[] {
  const rules: Rule[] = [];
  const played = new Uint8Array(distance);
  const untried = new Uint8Array(distance + 1);
  let square = from;
  let depth = 0;
  untried[0] = nearerMoves(from, distance);
  while (rules.length < limit) {
    if (depth === distance) rules.push(ruleOfMoves(played));
    if (untried[depth] !== 0) {
      played[depth] = lowestMove(untried[depth]);
      untried[depth] &= untried[depth] - 1;
      square = afterMove(square, played[depth++]);
      untried[depth] = nearerMoves(square, distance - depth);
    } else if (depth > 0) {
      square = afterMove(square, oppositeMove(played[--depth]));
    } else {
      break;
    }
  }
  return rules;
}
