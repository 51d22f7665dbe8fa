import { KNIGHT } from "../../board/piece.js";
import type { Monitor } from "../../monitor.js";
import type { Problem } from "../../problem/problem.js";
import { EXHAUSTED } from "../../proofs/proof.js";
import type { SearchResult } from "../solution.js";
import { possibleStarts } from "./starts.js";
import { Walk } from "./walk.js";

/** The moves by their target's place in a diagram: upper rows first, left to right. */
export const READING_ORDER = Uint8Array.from(KNIGHT.dx.keys()).sort(
  (a, b) => KNIGHT.dy[b] - KNIGHT.dy[a] || KNIGHT.dx[a] - KNIGHT.dx[b],
);

export function firstInReadingOrder(_square: number, moves: number): number {
  let place = 0;
  while ((moves & (1 << READING_ORDER[place])) === 0) place++;
  return READING_ORDER[place];
}

/** The tour that plain backtracking would reach first: pruning skips only branches with none. */
export function searchInReadingOrder(problem: Problem, monitor: Monitor): SearchResult {
  const walk = new Walk(problem, monitor);
  for (const start of possibleStarts(problem)) {
    walk.begin(start);
    const result = walk.run(firstInReadingOrder);
    if (result === "found") return { start, moves: walk.moves };
  }
  return EXHAUSTED;
}
