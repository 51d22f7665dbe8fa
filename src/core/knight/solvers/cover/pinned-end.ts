/**
 * Merging with a free end fixed by guesswork. In a long corridor the end may have to lie far from
 * where a cover leaves it, and no shake brings it there. It then usually belongs on a square with
 * few moves, such as a corner. A guess that fails proves nothing, so only tours come of this.
 */
import { area, squareOfIndex } from "../../board/board.js";
import { MOVE_COUNT, moveTable } from "../../board/move-table.js";
import { MAX_MOVES } from "../../board/piece.js";
import { type Square, sameSquare } from "../../board/square.js";
import type { Monitor } from "../../monitor.js";
import { type Moves, type Problem, withEnds } from "../../problem/problem.js";
import { coloursOf, suitsEnd } from "../../proofs/colours.js";
import { isProof } from "../solution.js";
import { coverAndMerge } from "./cover-and-merge.js";

/** The guesses share one unit of effort, as a good one needs little. */
const GUESSES_PER_EFFORT = 4;

export function mergeWithPinnedEnd(
  problem: Problem,
  monitor: Monitor,
  effort: number,
): Moves | "gave up" {
  const { board, isLoop, start, end } = problem;
  if (isLoop || (start && end)) return "gave up";
  monitor.charge(area(board));
  let guesses = effort * GUESSES_PER_EFFORT;
  for (const guess of likelyEnds(problem)) {
    const pinned = start ? withEnds(problem, start, guess) : withEnds(problem, guess, end);
    const result = coverAndMerge(pinned, monitor, 1 / GUESSES_PER_EFFORT);
    if (result !== "gave up" && !isProof(result)) return result;
    if (--guesses === 0) break;
  }
  return "gave up";
}

/** The squares whose colour suits a free end, those with the fewest moves first. */
function* likelyEnds({ board, ends: [given] }: Problem): Generator<Square> {
  const { legal } = moveTable(board);
  const colours = coloursOf(board);
  for (let moves = 1; moves <= MAX_MOVES; moves++) {
    for (let index = 0; index < legal.length; index++) {
      if (MOVE_COUNT[legal[index]] !== moves) continue;
      const square = squareOfIndex(board, index);
      if (!(given && sameSquare(square, given)) && suitsEnd(colours, square, given)) yield square;
    }
  }
}
