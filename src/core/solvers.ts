// Requests for tours, and finding, listing and judging them.
export { setClock } from "./knight/clock.js";
export { type NextMove, nextMoves, nextSquares } from "./knight/explore/next-moves.js";
export { pageOfTours } from "./knight/explore/pages.js";
export { readAllToursRequest, readNextMovesRequest } from "./knight/explore/read-request.js";
export type { Position } from "./knight/explore/tour-list.js";
export { Monitor, type MonitorOptions } from "./knight/monitor.js";
export {
  readTimeLimit,
  readTourBoard,
  readTourRequest,
  readTourTerms,
} from "./knight/problem/read-request.js";
export type { CountRequest, TourRequest, TourTerms } from "./knight/problem/request.js";
export { transformTerms } from "./knight/problem/transform.js";
export { constructTour } from "./knight/solvers/divide/divide.js";
export { solveTour } from "./knight/solvers/solve.js";
export { unless } from "./knight/stop.js";
