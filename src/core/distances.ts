// Fewest moves, shortest routes and maps.
export { countShortestRoutes, listShortestRoutes } from "./knight/distance/count.js";
export { boardToSearch, type Journey, readJourney } from "./knight/distance/journey.js";
export { mapOfDistances, readMapRequest } from "./knight/distance/map.js";
export { fewestMovesForPairs } from "./knight/distance/pairs.js";
export { fewestMoves, shortestRoute } from "./knight/distance/shortest.js";
export type { VisitInput } from "./knight/input.js";
export { findVisit, readVisit } from "./knight/visit/visit.js";
