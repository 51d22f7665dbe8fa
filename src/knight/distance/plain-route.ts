/**
 * A shortest route on a board with nothing blocked, as a formula.
 *
 * The route is a few legs, each a pair of moves played over and over: one move twice makes a line,
 * and two different ones a zigzag, which fits the narrowest board. A leg is allowed when it stays on
 * the board and the distance left falls by its length, so the result is shortest by construction.
 * What holds for a leg holds for each beginning of it, so bisection finds the longest. Nearly all of
 * a long route is made of two kinds of move, which is why the longest legs soon use it up.
 */
import { INFINITE, isOnBoard } from "../board/board.js";
import { afterMove, moveByOffset } from "../board/moves.js";
import type { Square } from "../board/square.js";
import { repeatRule } from "../route/edit.js";
import { routeEnd } from "../route/route.js";
import { joinRules, type Rule, ruleOfMoves } from "../route/rule.js";
import type { Journey } from "./journey.js";
import { plainDistance } from "./plain.js";

/** Null when no route exists. */
export function plainRule({ board, from, to }: Journey): Rule | null {
  let remaining = plainDistance(board, from, to);
  if (remaining === null) return null;
  const legs: Rule[] = [];
  let start = from;
  while (remaining >= 2) {
    const leg = longestLeg({ board, from: start, to }, remaining);
    legs.push(leg);
    start = routeEnd({ start, rule: leg });
    remaining -= leg.moves;
  }
  if (remaining === 1) legs.push(ruleOfMoves([moveByOffset(to.x - start.x, to.y - start.y)]));
  return joinRules(legs);
}

function longestLeg({ board, from, to }: Journey, distance: number): Rule {
  const isOnCourse = (square: Square, movesMade: number): boolean =>
    (board === INFINITE || isOnBoard(board, square)) &&
    plainDistance(board, square, to) === distance - movesMade;

  let bestPair: number[] = [];
  let bestTimes = 0;
  for (let first = 0; first < 8; first++) {
    const middle = afterMove(from, first);
    if (!isOnCourse(middle, 1)) continue;
    for (let second = 0; second < 8; second++) {
      const end = afterMove(middle, second);
      const shifted = ({ x, y }: Square, times: number): Square => ({
        x: x + (end.x - from.x) * times,
        y: y + (end.y - from.y) * times,
      });
      // A rectangle is convex: if the first and last repeats are on it, so are those between.
      const fits = (times: number): boolean =>
        isOnCourse(shifted(middle, times - 1), 2 * times - 1) &&
        isOnCourse(shifted(from, times), 2 * times);
      if (!fits(bestTimes + 1)) continue;
      bestPair = [first, second];
      bestTimes = largestThat(fits, bestTimes + 1, Math.floor(distance / 2));
    }
  }
  return repeatRule(ruleOfMoves(bestPair), bestTimes);
}

/** The largest number from `low` to `high` that passes a test, which `low` is known to pass. */
function largestThat(passes: (value: number) => boolean, low: number, high: number): number {
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (passes(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
