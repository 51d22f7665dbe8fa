import { afterMove } from "../knight/board/moves.js";
import { sameSquare } from "../knight/board/square.js";
import { writeFormula } from "../knight/route/formula.js";
import { type Route, squaresFrom } from "../knight/route/route.js";
import type { MonitorOptions } from "../knight/tour/monitor.js";
import type { TourRequest } from "../knight/tour/request.js";
import { solveTour } from "../knight/tour/solve.js";
import { findTourFault } from "../knight/tour/verify.js";

export type VerifiedAnswer =
  | { readonly outcome: "FOUND"; readonly route: Route; readonly formula: string }
  | { readonly outcome: "IMPOSSIBLE" | "UNDECIDED"; readonly reason: string };

/** Solves a request, and checks any tour against it. A tour that fails is a bug, and throws. */
export function solveAndVerify(request: TourRequest, options: MonitorOptions): VerifiedAnswer {
  const answer = solveTour(request, options);
  if (answer.outcome === "impossible") return { outcome: "IMPOSSIBLE", reason: answer.reason };
  if (answer.outcome === "undecided") return { outcome: "UNDECIDED", reason: answer.reason };
  const { route } = answer;
  const formula = writeFormula(route.rule);
  const fault = findTourFault({ ...request, start: route.start, formula });
  if (fault) throw new Error(`The verifier rejected a tour. ${fault}`);
  if (!beginsAsAsked(route, request)) throw new Error("A tour left its start or its prefix.");
  return { outcome: "FOUND", route, formula };
}

function beginsAsAsked(route: Route, { start, prefix }: TourRequest): boolean {
  if (start && !sameSquare(start, route.start)) return false;
  if (!prefix) return true;
  const squares = squaresFrom(route, 1, prefix.length + 1);
  return prefix.every((move, i) => sameSquare(afterMove(squares[i], move), squares[i + 1]));
}
