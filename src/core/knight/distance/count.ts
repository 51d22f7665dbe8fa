/**
 * Counting and listing shortest routes. The routes to a square are the sum of those to the squares
 * one move before it, so the count advances a layer at a time and holds only two layers. It visits
 * no square that is not on a shortest route.
 */

import { limitExceeded } from "../../common/refusal.js";
import { numeral } from "../../common/words.js";
import { area, isInfinite } from "../board/board.js";
import { lowestMove } from "../board/move-table.js";
import { afterMove } from "../board/moves.js";
import { describeSquare, type Square } from "../board/square.js";
import { type CoreLimits, DEFAULT_CORE_LIMITS } from "../limits.js";
import type { Route } from "../route/route.js";
import {
  type Descent,
  firstRules,
  measuredDescent,
  measureToEnd,
  searchedDescent,
} from "./descent.js";
import { boardToSearch, type Journey } from "./journey.js";

/** The longest routes counted or listed without holding the board. Crossing 1000×1000 takes 666. */
const MAX_COUNTED_MOVES = 1000;
/** A count's digits grow with its route: for each this many moves, adding costs a square's visit again. */
const MOVES_PER_ADDITION = 20_000;

/** A square, with the number of shortest routes from the start to it. */
interface Tally {
  readonly square: Square;
  routes: bigint;
}

export function countShortestRoutes(
  journey: Journey,
  limits: CoreLimits = DEFAULT_CORE_LIMITS,
): bigint {
  const descent = descentWithinLimit(journey, limits, MOVES_PER_ADDITION);
  if (!descent) return 0n;
  const { from, distance, nearerMoves } = descent;
  const span = spanOf(distance);
  let layer: Tally[] = [{ square: from, routes: 1n }];
  for (let remaining = distance; remaining > 0; remaining--) {
    const nextLayer = new Map<number, Tally>();
    for (const { square, routes } of layer) {
      for (let moves = nearerMoves(square, remaining); moves !== 0; moves &= moves - 1) {
        const next = afterMove(square, lowestMove(moves));
        const key = (next.y - from.y) * span + next.x - from.x;
        const tally = nextLayer.get(key);
        if (tally) tally.routes += routes;
        else nextLayer.set(key, { square: next, routes });
      }
    }
    layer = [...nextLayer.values()];
  }
  return layer[0].routes;
}

/** The first `limit` shortest routes, in the dictionary order of their move digits. */
export function listShortestRoutes(
  journey: Journey,
  limit: number,
  limits: CoreLimits = DEFAULT_CORE_LIMITS,
): Route[] {
  const descent = descentWithinLimit(journey, limits, Infinity);
  return descent ? firstRules(descent, limit).map((rule) => ({ start: journey.from, rule })) : [];
}

/** Pays for a pass over the squares of all shortest routes, once for each `movesPerPass`. */
function descentWithinLimit(
  journey: Journey,
  limits: CoreLimits,
  movesPerPass: number,
): Descent | null {
  const { board, from, to } = journey;
  const searched = boardToSearch(board, limits);
  if (searched) {
    limits.monitor?.charge(area(searched));
    const descent = searchedDescent(searched, journey);
    const passes = Math.ceil((descent?.distance ?? 0) / movesPerPass);
    if (passes > 1) limits.monitor?.charge(area(searched) * (passes - 1));
    return descent;
  }
  const descent = measuredDescent(journey, measureToEnd(journey, limits));
  if (!descent) return null;
  if (descent.distance > MAX_COUNTED_MOVES) {
    throw limitExceeded(
      `The routes from ${describeSquare(from)} to ${describeSquare(to)} take ${numeral(descent.distance)} moves, too many to count or list: choose squares at most ${numeral(MAX_COUNTED_MOVES)} moves apart, or ask for one route.`,
    );
  }
  const span = spanOf(descent.distance);
  limits.monitor?.charge(
    isInfinite(board) ? span * span : Math.min(span, board.width) * Math.min(span, board.height),
  );
  return descent;
}

/** The side of a square box that holds every route of this many moves between two given ends. */
function spanOf(distance: number): number {
  return 2 * distance + 1;
}
