import {
  makePuzzle,
  type PuzzleRequest,
  type PuzzleRequestInput,
  readPuzzleRequest,
} from "../../core/puzzles.js";
import {
  movesThrough,
  type Route,
  routeLength,
  ruleOfDigits,
  squaresFrom,
} from "../../core/routes.js";
import type { TourTerms } from "../../core/solvers.js";
import { packSteps, type StoredPuzzle } from "../../store/puzzles.js";
import { type PackedTour, packTour } from "../../store/tour-record.js";
import type { JobKind } from "./kind.js";

export interface PuzzleJob {
  input: PuzzleRequestInput;
  /** A given solution is kept as a prefix that covers the board. */
  request: Omit<PuzzleRequest, "route"> & Pick<TourTerms, "start" | "prefix">;
  found: { outcome: "FOUND"; tour: PackedTour; puzzle: StoredPuzzle };
  result: { tourId: string; puzzle: StoredPuzzle };
  interim: never;
}

export const puzzle: JobKind<PuzzleJob> = {
  read(input, limits) {
    const { route, ...request } = readPuzzleRequest(input, limits);
    return route ? { ...request, start: route.start, prefix: movesOf(route) } : request;
  },
  longLane: "search",
  run({ start, prefix, ...request }, options) {
    const digits = prefix?.join("") ?? "";
    const route = start && { start, rule: ruleOfDigits(request.board.piece, digits) };
    const answer = makePuzzle({ ...request, route }, options);
    if (answer.outcome !== "FOUND") return answer;
    const { outcome, difficulty } = answer;
    const { board, clues } = answer.puzzle;
    return {
      outcome,
      tour: packTour(answer, { board, strategy: route ? null : "AUTO" }, options),
      puzzle: { steps: packSteps(clues.map(({ step }) => step)), difficulty },
    };
  },
  save: ({ tour, puzzle }, { claim, store }) => store.tours.addFound(claim, tour, { puzzle }),
};

function movesOf(route: Route): Uint8Array {
  const squares = squaresFrom(route, 1, routeLength(route));
  return Uint8Array.from(movesThrough(route.rule.piece, squares));
}
