import { rectangle } from "../../src/core/knight/board/board.js";
import { readSquare } from "../../src/core/knight/board/square.js";
import { problemOf } from "../../src/core/knight/problem/problem.js";
import { findProof } from "../../src/core/knight/proofs/provers.js";
import { explain } from "../../src/core/knight/proofs/wording/explain.js";
import { routeLength, squaresFrom } from "../../src/core/knight/route/route.js";
import { solveTour } from "../../src/core/knight/solvers/solve.js";
import { isTourFor } from "./brute-force.js";

/** A request on a plain board, unless `board` is given. Ends may be written in any form. */
export function tourRequest(width, height, { start, end, ...rest } = {}) {
  return {
    board: rectangle(width, height),
    closed: false,
    strategy: "AUTO",
    seed: 0,
    start: start && readSquare(start, "start"),
    end: end && readSquare(end, "end"),
    ...rest,
  };
}

/** The sentence for the first proof that applies before any solver runs, or null. */
export function findReason(request) {
  const proof = findProof(problemOf(request));
  return proof && explain(proof, request);
}

/** The squares of the solver's tour, or null for "IMPOSSIBLE". Throws on anything else. */
export function decide(request) {
  const answer = solveTour(request, { timeLimitSeconds: 60 });
  if (answer.outcome === "IMPOSSIBLE") return null;
  if (answer.outcome === "UNDECIDED") throw new Error(`Undecided: ${JSON.stringify(request)}`);
  const tour = squaresFrom(answer.route, 1, routeLength(answer.route));
  if (!isTourFor(request, tour)) throw new Error(`Not a tour: ${JSON.stringify(request)}`);
  return tour;
}
