import type { TourAnswer } from "../answer.js";
import { afterMove, samePiece } from "../board/piece.js";
import { sameSquare } from "../board/square.js";
import type { TourRequest, TourTerms } from "../problem/request.js";
import { writeFormula } from "../route/formula.js";
import { type Route, routeEnd, squareAt, squaresFrom } from "../route/route.js";
import { type SolveOptions, solveTour } from "../solvers/solve.js";
import { findTourFault } from "./verify.js";

/** A route that has passed the verifier, with the very text that was checked. */
export interface VerifiedRoute {
  readonly route: Route;
  readonly formula: string;
}

/** Solves a request, and checks any tour against it. */
export function solveAndVerify(
  request: TourRequest,
  options: SolveOptions,
): TourAnswer<VerifiedRoute> {
  const answer = solveTour(request, options);
  return answer.outcome === "FOUND"
    ? { outcome: "FOUND", ...verified(answer.route, request) }
    : answer;
}

/** Checks a route against what was asked for. One that fails is a bug, and throws. */
export function verified(route: Route, terms: TourTerms): VerifiedRoute {
  const formula = writeFormula(route.rule);
  // With no end asked for, the verifier confirms the one that will be reported.
  const fault = findTourFault({
    formula,
    ...terms,
    start: route.start,
    end: terms.end ?? routeEnd(route),
  });
  if (fault) throw new Error(`The verifier rejected a tour. ${fault}`);
  if (route.rule.moves > 0 && !samePiece(route.rule.piece, terms.board.piece))
    throw new Error("A tour has the moves of another piece.");
  if (!beginsAsAsked(route, terms)) throw new Error("A tour left its start or its prefix.");
  if (terms.clues?.some(({ step, square }) => !sameSquare(squareAt(route, step), square)))
    throw new Error("A tour missed a clue.");
  return { route, formula };
}

function beginsAsAsked(route: Route, { board, start, prefix }: TourTerms): boolean {
  if (start && !sameSquare(start, route.start)) return false;
  if (!prefix) return true;
  const squares = squaresFrom(route, 1, prefix.length + 1);
  return prefix.every((move, i) =>
    sameSquare(afterMove(board.piece, squares[i], move), squares[i + 1]),
  );
}
