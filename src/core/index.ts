// The library. Everything exported here is a promise to its users: docs/reference/library.md lists
// it.
export { Refusal } from "./common/refusal.js";
export {
  countShortestPaths,
  distanceChart,
  distanceMap,
  minMoves,
  minMovesForPairs,
  pairBatch,
  shortestPath,
  walkShortestPath,
} from "./library/distances.js";
export { allTours, checkFormat, findTour, searchTours } from "./library/finding.js";
export { drawVerdict, sameTours } from "./library/grading.js";
export { makePuzzle, solvePuzzle } from "./library/puzzle.js";
export { countTours, nextMoves } from "./library/solving.js";
export { traceSearch, traceSummary } from "./library/traces.js";
export type * from "./library/types.js";
export { shortestVisit, walkShortestVisit } from "./library/visits.js";
export { checkTour, loadTour, tourChecker } from "./library/written-tours.js";
