// Constructions and searches favour a few tours. A walk that costs nothing spreads seeds over all.
import { area } from "../../board/board.js";
import type { Problem } from "../../problem/problem.js";
import type { Route } from "../../route/route.js";
import { rework } from "./rework.js";

const MAX_SHUFFLED = 1024;
const STEPS_PER_SQUARE = 40;

/** Seed 0, the default, keeps the tour that is quickest to find. */
export function shuffled(problem: Problem, route: Route): Route {
  if (problem.seed === 0 || area(problem.board) > MAX_SHUFFLED) return route;
  return rework(problem, route, {}, (worm, vertices) =>
    worm.walk(STEPS_PER_SQUARE * vertices, 1, true),
  );
}
