// What runs in a route thread: the searches for distances on large boards.
import { countShortestRoutes, listShortestRoutes } from "../knight/distance/count.js";
import { distanceGrid } from "../knight/distance/map.js";
import { fewestMoves, shortestRoute } from "../knight/distance/shortest.js";

export const ROUTE_SEARCHES = {
  fewestMoves,
  shortestRoute,
  countShortestRoutes,
  listShortestRoutes,
  distanceGrid,
} as const;

export type RouteSearches = typeof ROUTE_SEARCHES;

export interface RouteTask {
  readonly name: keyof RouteSearches;
  readonly args: unknown[];
}

export default function search({ name, args }: RouteTask): unknown {
  return Reflect.apply(ROUTE_SEARCHES[name], undefined, args);
}
