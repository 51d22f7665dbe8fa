import { badInput, limitExceeded, type Refusal } from "../../common/refusal.js";
import { listed, numeral } from "../../common/words.js";
import { area, type Board, describeShape, freeSquareCount, isPlain } from "../board/board.js";
import { aPiece, isKnight } from "../board/piece.js";
import { checkSearchSize, describeArea } from "../board/search-size.js";
import { MAX_CLUED_SQUARES } from "../clues/clue.js";
import type { CoreLimits } from "../limits.js";
import { isResumed } from "../problem/prefix.js";
import type { Problem } from "../problem/problem.js";
import type { TourRequest } from "../problem/request.js";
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
  if (terms.magic && !isPlain(terms.board)) names.push("blocked squares");
  const isSupportedPair = (terms.symmetry && minimize) || (terms.magic && terms.clues);
  if (names.length > (isSupportedPair ? 2 : 1)) {
    throw badInput(`No solver supports ${listed(names)} together: leave one out.`);
  }
}

/** Names what no solver supports on so large a board, and the way out. */
export function unsupported(problem: Problem): Refusal {
  const { board, symmetry, magic } = problem.terms;
  if (magic) {
    return limitExceeded(
      `${describeArea(board)}, and \`magic\` on more than ${numeral(MAX_CLUED_SQUARES)} needs the knight, and sides that are multiples of 4 and at least 8: use such a board, or a smaller one.`,
    );
  }
  const names = namesOf(problem);
  const company = problem.minimize ? [] : [obstacleOn(board)];
  const most = numeral(symmetry ? MAX_SYMMETRIC_SEARCH : MAX_MINIMIZED);
  const spare = isKnight(board.piece) || problem.minimize ? "one" : "`symmetry`";
  return limitExceeded(
    `No solver supports ${[...names, ...company].join(" with ")} on more than ${most} free squares, and ${describeShape(board)} has ${numeral(freeSquareCount(board))}: use a smaller board, or leave ${symmetry ? spare : "it"} out.`,
  );
}

/** Why the constructions for symmetric tours do not apply. */
function obstacleOn(board: Board): string {
  if (!isKnight(board.piece)) return aPiece(board.piece);
  return isPlain(board) ? "this `start` or `end`" : "blocked squares";
}

/** Refuses a request that only a search can answer, if its board is too large to hold in memory. */
export function checkSearchable({ board, strategy, magic }: TourRequest, limits: CoreLimits): void {
  const most = limits.MAX_SEARCH_SQUARES;
  if (strategy === "AUTO" && !isKnight(board.piece) && area(board) > most) {
    const cause = isPlain(board) ? "`prefix`" : "blocked squares";
    throw limitExceeded(
      `${describeArea(board)}, and with ${aPiece(board.piece)} and ${cause} it may have ${numeral(most)} at most: use a smaller board or the knight, or do without ${cause}.`,
    );
  }
  checkSearchSize(board, limits, magic ? "`magic`" : `the strategy ${strategy}`);
}
