import { counted, inSeconds } from "../../common/words.js";
import type { TourAnswer } from "../answer.js";
import { sameSquare } from "../board/square.js";
import { Monitor, type MonitorOptions } from "../monitor.js";
import { createRandom } from "../random.js";
import { routeThrough } from "../route/play.js";
import { unless } from "../stop.js";
import { type VerifiedRoute, verified } from "../verify/verified.js";
import type { GradedPuzzle } from "./grade.js";
import type { Made } from "./making.js";
import { makeNumbers } from "./numbers.js";
import { countPlainly } from "./plain-count.js";
import type { PuzzleRequest } from "./read-request.js";
import { makeShape } from "./shape.js";

export type PuzzleMaking = TourAnswer<GradedPuzzle & VerifiedRoute>;

/** The work that the second opinion may take, by the time that making such a puzzle is allowed. */
const CHECKING_RATION = { EASY: 200_000, MEDIUM: 200_000, HARD: 1_500_000 };

/**
 * A puzzle with exactly one solution, a proof that there is none, or UNDECIDED at the time limit. The
 * clock decides only when to give up, never which puzzle is made.
 */
export function makePuzzle(request: PuzzleRequest, options: MonitorOptions): PuzzleMaking {
  const monitor = new Monitor(options);
  const random = createRandom(request.seed);
  let largest = 0;
  const made = unless("out of time", () =>
    request.style === "NUMBERS"
      ? makeNumbers(request, random, monitor)
      : makeShape(request, random, monitor, (squares) => {
          largest = squares;
        }),
  );
  if (made === "out of time" || ("outcome" in made && made.outcome === "UNDECIDED")) {
    return { outcome: "UNDECIDED", reason: outOfTimeReason(request, options, largest) };
  }
  if ("outcome" in made) return made;
  // A puzzle that is ready is worth its brief check, however late it is.
  monitor.allow(Number.POSITIVE_INFINITY);
  return { outcome: "FOUND", ...confirmed(made, monitor) };
}

/** A puzzle that fails is a bug, and throws. */
function confirmed({ solution, ...graded }: Made, monitor: Monitor): GradedPuzzle & VerifiedRoute {
  const { puzzle, difficulty } = graded;
  const { board, closed, clues } = puzzle;
  if (!clues.every(({ step, square }) => sameSquare(square, solution[step - 1]))) {
    throw new Error("A puzzle's solution misses one of its clues.");
  }
  const tours = monitor.ration(CHECKING_RATION[difficulty], () => countPlainly(puzzle, monitor));
  if (tours !== 1 && tours !== "out of ration") {
    throw new Error(`A plain search found ${counted(tours, "solution")} of a puzzle.`);
  }
  return { ...graded, ...verified(routeThrough(board.piece, solution), { board, closed }) };
}

function outOfTimeReason(
  { style, difficulty }: PuzzleRequest,
  { timeLimitSeconds }: MonitorOptions,
  largest: number,
): string {
  const reached = largest > 0 ? ` Its largest had ${counted(largest, "square")}.` : "";
  const [wanted, remedy] =
    style === "SHAPE"
      ? ["shape", "fewer `squares`"]
      : [`${difficulty} puzzle`, "another `difficulty`"];
  return `The search reached its time limit of ${inSeconds(timeLimitSeconds)} with no ${wanted}, and no proof that there is none.${reached} Try ${remedy}, another board or a larger \`timeLimitSeconds\`.`;
}
