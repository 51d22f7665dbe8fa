// The library's long calls as promises, each run in a worker. Everything exported here is a promise
// to its users: docs/reference/library.md lists it.
export { Refusal } from "./common/refusal.js";
export type * from "./library/types.js";
export {
  allTours,
  countTours,
  findTour,
  makePuzzle,
  nextMoves,
  solvePuzzle,
  traceSummary,
} from "./library/worker/calls.js";
