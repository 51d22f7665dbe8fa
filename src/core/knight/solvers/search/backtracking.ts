import type { Piece } from "../../board/piece.js";
import type { Monitor } from "../../monitor.js";
import type { Problem } from "../../problem/problem.js";
import { EXHAUSTED } from "../../proofs/proof.js";
import type { SearchResult } from "../solution.js";
import { possibleStarts } from "./starts.js";
import { type MovePicker, Walk } from "./walk.js";

/** The moves by their target's place in a diagram: upper rows first, left to right. */
export function readingOrder({ moves, dx, dy }: Piece): number[] {
  return [...moves].sort((a, b) => dy[b] - dy[a] || dx[a] - dx[b]);
}

/** Picks the first of the moves in this order. */
export function firstIn(order: readonly number[]): MovePicker {
  return (_square, moves) => {
    let place = 0;
    while ((moves & (1 << order[place])) === 0) place++;
    return order[place];
  };
}

/** The tour that plain backtracking would reach first: pruning skips only branches with none. */
export function searchInReadingOrder(problem: Problem, monitor: Monitor): SearchResult {
  const walk = new Walk(problem, monitor);
  const pick = firstIn(readingOrder(problem.board.piece));
  for (const start of possibleStarts(problem)) {
    walk.begin(start);
    const result = walk.run(pick);
    if (result === "found") return { start, moves: walk.moves };
  }
  return EXHAUSTED;
}
