/**
 * Takes clues away from a puzzle, one by one, keeping each that its rules cannot do without.
 *
 * A clue is judged beside those kept before it and all that come after it. Neighbours in the order
 * share nearly all of those, so the list is halved again and again, and what a half has in common is
 * deduced once (Junker's QuickXplain, 2004).
 */
import { indexOfSquare } from "../board/board.js";
import type { Difficulty } from "../input.js";
import type { Monitor } from "../monitor.js";
import { Candidates } from "./candidates.js";
import type { Clue, Puzzle } from "./clue.js";
import { ClueSearch } from "./search.js";

/** A HARD puzzle keeps a clue if this much work does not show that no other tour comes without it. */
const RATION = 60_000;

/** Those of `spare` that a puzzle needs besides its own clues. All together have to give a whole tour. */
export function neededClues(
  puzzle: Puzzle,
  spare: readonly Clue[],
  difficulty: Difficulty,
  monitor: Monitor,
): Clue[] {
  const candidates = new Candidates(puzzle, difficulty, monitor);
  const search = new ClueSearch(candidates);

  function isImplied({ square, step }: Clue): boolean {
    const mark = candidates.mark();
    candidates.forbid(indexOfSquare(puzzle.board, square), step - 1);
    return search.refutes(mark, RATION);
  }

  candidates.settle();
  return fewestOf(
    candidates,
    spare,
    (isAlive) => isAlive && candidates.steps.undecided === 0,
    (clue) => difficulty === "HARD" && isImplied(clue),
  );
}

/** Those of some clues that settled candidates need for `isEnough`, which all together satisfy. */
export function fewestOf(
  candidates: Candidates,
  all: readonly Clue[],
  isEnough: (isAlive: boolean) => boolean,
  isSpare: (clue: Clue) => boolean = () => false,
): Clue[] {
  function neededBeside(given: readonly Clue[], clues: readonly Clue[]): Clue[] {
    const mark = candidates.mark();
    for (const clue of given) candidates.give(clue);
    const needed = isEnough(candidates.settle()) ? [] : neededOf(clues);
    candidates.undoTo(mark);
    return needed;
  }

  function neededOf(clues: readonly Clue[]): Clue[] {
    if (clues.length <= 1) return clues.filter((clue) => !isSpare(clue));
    const [early, late] = [clues.slice(0, clues.length >> 1), clues.slice(clues.length >> 1)];
    const kept = neededBeside(late, early);
    return [...kept, ...neededBeside(kept, late)];
  }

  return neededBeside([], all);
}
