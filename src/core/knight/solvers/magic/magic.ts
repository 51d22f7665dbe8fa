// A magic tour: grown where that is possible, and otherwise by a complete search.
import { area, squareOfIndex, squaresOfIndices } from "../../board/board.js";
import type { Square } from "../../board/square.js";
import { MAX_CLUED_SQUARES, type Puzzle } from "../../clues/clue.js";
import { MagicCandidates } from "../../clues/line-sums.js";
import { puzzleOfTerms } from "../../clues/of-terms.js";
import { ClueSearch } from "../../clues/search.js";
import type { Monitor } from "../../monitor.js";
import type { Problem } from "../../problem/problem.js";
import { EXHAUSTED } from "../../proofs/proof.js";
import { createRandom, shuffle } from "../../random.js";
import { routeThrough } from "../../route/play.js";
import type { Solution } from "../solution.js";
import { canGrow, growMagic } from "./grow.js";

/** The work that each start gets in the first round. */
const WORK_PER_SQUARE = 1000;

export function findMagic({ terms, seed }: Problem, monitor: Monitor): Solution {
  const puzzle = puzzleOfTerms(terms);
  const { board, clues } = puzzle;
  const random = createRandom(seed);
  const grown = canGrow(board) ? growMagic(puzzle, random, monitor) : undefined;
  if (grown) return routeThrough(board.piece, grown);
  if (area(board) > MAX_CLUED_SQUARES) return { stuckAt: clues[0]?.square ?? { x: 1, y: 1 } };
  const found = searchWithSums(puzzle, random, monitor);
  return found ? routeThrough(board.piece, found) : EXHAUSTED;
}

/**
 * The sums rule nothing out until some square has its number. So without a clue, each start in one
 * quarter of the board is a search of its own: mirrors give the others. The searches take turns, with
 * twice the work each round.
 */
function searchWithSums(
  puzzle: Puzzle,
  random: () => number,
  monitor: Monitor,
): Square[] | undefined {
  const { board, clues } = puzzle;
  const starts = Array.from({ length: area(board) }, (_, index) => squareOfIndex(board, index))
    .filter(({ x, y }) => 2 * x <= board.width + 1 && 2 * y <= board.height + 1)
    .map((square) => ({ ...puzzle, clues: [{ step: 1, square }] }));
  const open = new Set(clues.length > 0 ? [puzzle] : shuffle(starts, random));
  for (let work = WORK_PER_SQUARE * area(board); open.size > 0; work *= 2) {
    for (const each of open) {
      const first = monitor.ration(work, () =>
        new ClueSearch(new MagicCandidates(each, monitor), random).tours().next(),
      );
      if (first === "out of ration") continue;
      if (!first.done) return squaresOfIndices(board, first.value);
      open.delete(each);
    }
  }
  return undefined;
}
