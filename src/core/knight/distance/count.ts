/**
 * Counting and listing shortest routes. The routes to a square are the sum of those to the squares
 * one move before it, so the count advances a layer at a time and holds only two layers. It visits
 * no square that is not on a shortest route.
 */

import { limitExceeded } from "../../common/refusal.js";
import { numeral } from "../../common/words.js";
import { area, isInfinite } from "../board/board.js";
import { lowestMove } from "../board/move-table.js";
import { afterMove, isKnight } from "../board/piece.js";
import { describeSquare, type Square } from "../board/square.js";
import { type CoreLimits, DEFAULT_CORE_LIMITS } from "../limits.js";
import type { Route } from "../route/route.js";
import { firstRules, measureToEnd, nearerMoves, searchFromEnd } from "./descent.js";
import { boardToSearch, type Journey, type Measure } from "./journey.js";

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
  const { from } = journey;
  const { piece } = journey.board;
  const movesLeft = measureWithinLimit(journey, limits, MOVES_PER_ADDITION);
  const distance = movesLeft(from);
  if (distance === null) return 0n;
  const span = spanOf(journey, distance);
  let layer: Tally[] = [{ square: from, routes: 1n }];
  for (let remaining = distance; remaining > 0; remaining--) {
    const nextLayer = new Map<number, Tally>();
    for (const { square, routes } of layer) {
      for (
        let moves = nearerMoves(piece, movesLeft, square, remaining);
        moves !== 0;
        moves &= moves - 1
      ) {
        const next = afterMove(piece, square, lowestMove(moves));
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
  const rules = firstRules(journey, measureWithinLimit(journey, limits, Infinity), limit);
  return rules.map((rule) => ({ start: journey.from, rule }));
}

/** Pays for a pass over the squares of all shortest routes, once for each `movesPerPass`. */
function measureWithinLimit(journey: Journey, limits: CoreLimits, movesPerPass: number): Measure {
  const { board, from, to } = journey;
  const searched = boardToSearch(board, limits);
  if (searched) {
    limits.monitor?.charge(area(searched));
    const movesLeft = searchFromEnd(searched, journey);
    const passes = Math.ceil((movesLeft(from) ?? 0) / movesPerPass);
    if (passes > 1) limits.monitor?.charge(area(searched) * (passes - 1));
    return movesLeft;
  }
  const movesLeft = measureToEnd(journey, limits);
  const distance = movesLeft(from);
  if (distance === null) return movesLeft;
  if (distance > MAX_COUNTED_MOVES) {
    throw limitExceeded(
      `The routes from ${describeSquare(from)} to ${describeSquare(to)} take ${numeral(distance)} moves, too many to count or list: choose squares at most ${numeral(MAX_COUNTED_MOVES)} moves apart, or ask for one route.`,
    );
  }
  // Another piece's measure pays for the squares as it finds them.
  if (!isKnight(board.piece)) return movesLeft;
  const span = spanOf(journey, distance);
  limits.monitor?.charge(
    isInfinite(board) ? span * span : Math.min(span, board.width) * Math.min(span, board.height),
  );
  return movesLeft;
}

/** The side of a square box that holds every route of this many moves between two given ends. */
function spanOf({ board }: Journey, distance: number): number {
  return board.piece.reach * distance + 1;
}
