import { badInput, limitExceeded, type Refusal } from "../../common/refusal.js";
import { listed, numeral } from "../../common/words.js";
import { describeShape, freeSquareCount, isPlain } from "../board/board.js";
import { isResumed } from "../problem/prefix.js";
import type { Problem } from "../problem/problem.js";
import { MAX_MINIMIZED } from "./anneal/minimize.js";
import { MAX_SYMMETRIC_SEARCH } from "./symmetric/symmetric.js";

function namesOf({ constraints }: Problem): string[] {
  return constraints.map((name) => (/^[A-Z]/.test(name) ? `the strategy ${name}` : `\`${name}\``));
}

/** Refuses what no solver supports on any board. */
export function checkCombination(problem: Problem): void {
  const { terms, minimize } = problem;
  const names = namesOf(problem);
  if (terms.symmetry && isResumed(terms)) names.push("`prefix`");
  const isSymmetricMinimum = names.length === 2 && terms.symmetry && minimize;
  if (names.length > 1 && !isSymmetricMinimum) {
    throw badInput(`No solver supports ${listed(names)} together: leave one out.`);
  }
}

/** Names what no solver supports on so large a board, and the way out. */
export function unsupported(problem: Problem): Refusal {
  const { board, symmetry } = problem.terms;
  const names = namesOf(problem);
  const company = problem.minimize
    ? []
    : [isPlain(board) ? "this `start` or `end`" : "blocked squares"];
  const most = numeral(symmetry ? MAX_SYMMETRIC_SEARCH : MAX_MINIMIZED);
  return limitExceeded(
    `No solver supports ${[...names, ...company].join(" with ")} on more than ${most} free squares, and ${describeShape(board)} has ${numeral(freeSquareCount(board))}: use a smaller board, or leave ${symmetry ? "one" : "it"} out.`,
  );
}
