// What a seed does to a tour once it is found, so that no method's habits decide which is given.
import { area } from "../board/board.js";
import type { Problem } from "../problem/problem.js";
import { createRandom } from "../random.js";
import type { Route } from "../route/route.js";
import { rework } from "./anneal/rework.js";
import { randomImage } from "./images.js";

const MAX_SHUFFLED = 1024;
const STEPS_PER_SQUARE = 40;
/** The solver has drawn on the seed's own stream, and the choice of image must not depend on its tour. */
const IMAGE_STREAM = 0x5bd1e995;

/** Seed 0, the default, keeps the tour that is quickest to find, and BACKTRACKING the first in its order. */
export function seeded(problem: Problem, route: Route): Route {
  const { terms, seed, constraints } = problem;
  if (seed === 0 || constraints.includes("BACKTRACKING")) return route;
  const isArbitrary = constraints.every((name) => name === "symmetry");
  const tour =
    isArbitrary && area(problem.board) <= MAX_SHUFFLED ? shuffled(problem, route) : route;
  return randomImage(terms, tour, createRandom(seed ^ IMAGE_STREAM));
}

/** A walk that costs nothing spreads seeds over tours that are not images of each other. */
function shuffled(problem: Problem, route: Route): Route {
  return rework(problem, route, {}, (worm, vertices) =>
    worm.walk(STEPS_PER_SQUARE * vertices, 1, true),
  );
}
