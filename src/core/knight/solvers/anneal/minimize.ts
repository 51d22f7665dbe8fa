// Few crossings or turns, by annealing: the worm walks while the temperature falls, several times
// over, and the best tour that it met is the answer. Work is counted, so the clock only cuts it short.

import type { Measure } from "../../input.js";
import type { Monitor } from "../../monitor.js";
import type { Problem } from "../../problem/problem.js";
import type { Route } from "../../route/route.js";
import { crossersOf } from "../../stats/crossers.js";
import { tourStats } from "../../stats/stats.js";
import { unless } from "../../stop.js";
import { tourWithLines } from "./lines.js";
import { rework } from "./rework.js";

export const MAX_MINIMIZED = 40_000;

/** The knight's. A move that more lines cross changes the crossings by more, and needs more heat. */
const TEMPERATURES: Record<Measure, readonly [hot: number, cold: number]> = {
  CROSSINGS: [0.8, 0.3],
  TURNS: [0.5, 0.2],
};
/** For each unit of effort. Small boards need fewer, and no board gets more than the most. */
const STEPS_PER_PAIR_OF_VERTICES = 500;
const MOST_STEPS = 10_000_000;
const STEPS_AT_A_TIME = 20_000;
/**
 * Round fixed lines, the border is a ring. Count the moves across a cut through it, +1 from a dark
 * square and −1 from a light one: no local change alters that sum, and a wrong one costs a crossing
 * or so for each square of the perimeter. It changes only when an end goes right round. So a run with
 * lines begins hotter, with its ends let loose, for this share of its steps.
 */
const UNWINDING = { share: 0.25, heat: 1.4 };

/** Improves on `route`, which meets the problem's terms. */
export function minimized(
  problem: Problem,
  route: Route,
  { measure, effort }: NonNullable<Problem["minimize"]>,
  monitor: Monitor,
): Route {
  const { board } = problem.terms;
  const crossers = measure === "CROSSINGS" ? crossersOf(board.piece) : undefined;
  if (crossers?.most === 0) return route;
  const lined = problem.terms.symmetry ? undefined : tourWithLines(problem, monitor);
  const [hot, cold] = TEMPERATURES[measure].map((heat) => heat * (crossers?.tangle ?? 1));
  const frozen = lined?.frozen;
  const best = rework(problem, lined?.route ?? route, { measure, frozen }, (worm, vertices) => {
    const steps = effort * Math.min(MOST_STEPS, STEPS_PER_PAIR_OF_VERTICES * vertices ** 2);
    // Cooling more slowly than this gains less than cooling again.
    const coolings = Math.ceil(steps / vertices ** 3);
    const batch = Math.min(STEPS_AT_A_TIME, Math.ceil(steps / coolings / 20));
    const loose = lined ? UNWINDING.share * steps : 0;
    unless("out of time", () => {
      for (let done = 0; done < steps; done += batch) {
        monitor.charge(batch);
        const cooled = ((coolings * (done - loose)) / (steps - loose)) % 1;
        worm.isTethered = done >= loose;
        const temperature = worm.isTethered
          ? hot + (cold - hot) * cooled
          : hot * (UNWINDING.heat + ((1 - UNWINDING.heat) * done) / loose);
        worm.walk(batch, temperature, false);
        monitor.progress.reached(done / steps);
      }
    });
  });
  // Annealing never ends worse than it began, but a tour with lines may begin worse than this one.
  const costOf = (tour: Route): number =>
    tourStats(board, tour)[measure === "TURNS" ? "turns" : "crossings"] ?? 0;
  return lined && costOf(route) < costOf(best) ? route : best;
}
