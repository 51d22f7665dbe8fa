/**
 * The style NUMBERS. A tour loses its numbers in random order, for as long as the rules of the
 * difficulty still finish. If easier rules finish too, another tour is tried.
 *
 * The complete search rests on more clues never making a rule find less. Where some clues are too
 * easy, it finds a few of them that are too easy by themselves, and leaves out each of those in turn.
 */
import type { NoResult } from "../answer.js";
import { describeShape, squaresOfIndices } from "../board/board.js";
import { aPiece } from "../board/piece.js";
import type { Square } from "../board/square.js";
import { Candidates } from "../clues/candidates.js";
import type { Clue, Puzzle } from "../clues/clue.js";
import { ClueSearch } from "../clues/search.js";
import { neededClues } from "../clues/thin.js";
import { DIFFICULTIES } from "../input.js";
import type { Monitor } from "../monitor.js";
import { shuffle } from "../random.js";
import { routeLength, squaresFrom } from "../route/route.js";
import { cluesOf, isSolvedBy } from "./grade.js";
import { type Made, type Pausing, takeTurns } from "./making.js";
import { randomTour } from "./random-tour.js";
import type { PuzzleRequest } from "./read-request.js";

/** A step of the complete search costs less than a try, and is sure to end on a small board. */
const STEPS_PER_TURN = 8;

export function makeNumbers(
  request: PuzzleRequest,
  random: () => number,
  monitor: Monitor,
): Made | NoResult {
  const { board, closed, difficulty, route } = request;
  const easier = DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) - 1];
  const given = route && squaresFrom(route, 1, routeLength(route));
  const showing = (...lists: (readonly Clue[])[]): Puzzle => ({
    board,
    closed,
    clues: lists.flat().sort((a, b) => a.step - b.step),
  });

  /** A tour's first and last numbers, and the others in random order. */
  function endsAndRest(solution: readonly Square[]): [Clue[], Clue[]] {
    const clues = cluesOf(solution);
    const rest = clues.splice(1, clues.length - 2);
    return [clues, shuffle(rest, random)];
  }

  function thinned(solution: readonly Square[], shown: Clue[], spare: Clue[]): Made | null {
    const puzzle = showing(shown, neededClues(showing(shown), spare, difficulty, monitor));
    return easier && isSolvedBy(easier, puzzle, monitor) ? null : { puzzle, difficulty, solution };
  }

  function tryLuck(): Made | NoResult | null {
    monitor.charge(64);
    if (given) return thinned(given, ...endsAndRest(given));
    const tour = randomTour(request, random, monitor);
    return tour.outcome === "FOUND" ? thinned(tour.squares, ...endsAndRest(tour.squares)) : tour;
  }

  /** Tries every puzzle that has all of `shown`, and some of `spare`. */
  function* tryClues(
    solution: readonly Square[],
    shown: Clue[],
    spare: Clue[],
  ): Pausing<Made | null> {
    yield;
    const puzzle = showing(shown, spare);
    if (!isSolvedBy(easier, puzzle, monitor)) {
      return isSolvedBy(difficulty, puzzle, monitor) ? { puzzle, difficulty, solution } : null;
    }
    const tooEasy = neededClues(showing(shown), spare, easier, monitor);
    const others = spare.filter((clue) => !tooEasy.includes(clue));
    for (let left = 0; left < tooEasy.length; left++) {
      const kept = [...shown, ...tooEasy.slice(0, left)];
      const made = yield* tryClues(solution, kept, [...tooEasy.slice(left + 1), ...others]);
      if (made) return made;
    }
    return null;
  }

  function* everyTour(): Generator<readonly Square[]> {
    if (given) return yield given;
    for (const tour of new ClueSearch(new Candidates(showing(), "HARD", monitor)).tours()) {
      yield squaresOfIndices(board, tour);
    }
  }

  function* tryEverything(): Pausing<Made | NoResult> {
    for (const solution of everyTour()) {
      const [ends, rest] = endsAndRest(solution);
      const made = yield* tryClues(solution, ends, rest);
      if (!made) continue;
      const shown = rest.filter((clue) => made.puzzle.clues.includes(clue));
      return thinned(solution, ends, shown) ?? made;
    }
    return { outcome: "IMPOSSIBLE", reason: noneReason(request) };
  }

  return takeTurns(tryLuck, tryEverything(), STEPS_PER_TURN, monitor);
}

function noneReason({ board, closed, difficulty, route }: PuzzleRequest): string {
  const [source, remedy] = route
    ? ["This tour has", "another tour"]
    : [
        `${closed ? "Closed tours" : "Tours"} of ${describeShape(board)} by ${aPiece(board.piece)} have`,
        "a larger board",
      ];
  return `${source} no ${difficulty} puzzle. With the first and the last number shown, every choice of the others is easier or has several solutions: use another \`difficulty\`, or ${remedy}.`;
}
