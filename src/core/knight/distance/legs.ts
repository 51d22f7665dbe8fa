/**
 * A shortest route as a formula, on any board whose distances are known without a search.
 *
 * The route is a few legs, each a pair of moves played over and over: one move twice makes a line,
 * and two different ones a zigzag, which fits the narrowest board. A leg is allowed when it stays on
 * free squares and the distance left falls by its length, so the result is shortest by construction.
 * What holds for a leg holds for each beginning of it, so bisection finds the longest. Nearly all of
 * a long route is made of two kinds of move, which is why the longest legs soon use it up.
 */
import type { AnyBoard } from "../board/board.js";
import { forEachHole, holeCount } from "../board/holes.js";
import { afterMove, moveByOffset } from "../board/piece.js";
import type { Square } from "../board/square.js";
import type { Monitor } from "../monitor.js";
import { repeatRule } from "../route/edit.js";
import { routeEnd } from "../route/route.js";
import { joinRules, type Rule, ruleOfMoves } from "../route/rule.js";
import { largestThat } from "./bisect.js";
import type { Journey, Measure } from "./journey.js";

const WORK_PER_ROUTE = 1000;
const WORK_PER_LEG_AMONG_HOLES = 300;

/** `movesLeft` is the journey's `measureToEnd`. Null when no route exists. */
export function ruleOfLegs(
  { board, from, to }: Journey,
  movesLeft: Measure,
  monitor?: Monitor,
): Rule | null {
  monitor?.charge(WORK_PER_ROUTE);
  let remaining = movesLeft(from);
  if (remaining === null) return null;
  const { piece } = board;
  const holes = holeCount(board);
  const legs: Rule[] = [];
  let start = from;
  while (remaining >= 2) {
    if (holes > 0) monitor?.charge(WORK_PER_LEG_AMONG_HOLES + holes);
    const leg = longestLeg(board, start, movesLeft, remaining);
    legs.push(leg);
    start = routeEnd({ start, rule: leg });
    remaining -= leg.moves;
  }
  if (remaining === 1)
    legs.push(ruleOfMoves(piece, [moveByOffset(piece, to.x - start.x, to.y - start.y)]));
  return joinRules(legs);
}

function longestLeg(board: AnyBoard, from: Square, movesLeft: Measure, distance: number): Rule {
  const { piece } = board;
  const isOnCourse = (square: Square, movesMade: number): boolean =>
    movesLeft(square) === distance - movesMade;

  let bestPair: number[] = [];
  let bestTimes = 0;
  for (const first of piece.moves) {
    const middle = afterMove(piece, from, first);
    if (!isOnCourse(middle, 1)) continue;
    for (const second of piece.moves) {
      const end = afterMove(piece, middle, second);
      const shifted = ({ x, y }: Square, times: number): Square => ({
        x: x + (end.x - from.x) * times,
        y: y + (end.y - from.y) * times,
      });
      // A rectangle is convex: if the first and last repeats are on it, so are those between.
      const fits = (times: number): boolean =>
        isOnCourse(shifted(middle, times - 1), 2 * times - 1) &&
        isOnCourse(shifted(from, times), 2 * times);
      if (!fits(bestTimes + 1)) continue;
      const most = Math.min(Math.floor(distance / 2), timesBeforeHole(board, from, middle, end));
      if (most <= bestTimes) continue;
      bestPair = [first, second];
      bestTimes = largestThat(fits, bestTimes + 1, most);
    }
  }
  return repeatRule(ruleOfMoves(piece, bestPair), bestTimes);
}

/** How often the two moves from `from` by `middle` to `end` can be played without landing on a hole. */
export function timesBeforeHole(
  board: AnyBoard,
  from: Square,
  middle: Square,
  end: Square,
): number {
  const dx = end.x - from.x;
  const dy = end.y - from.y;
  let most = Infinity;
  const stopAt = (gapX: number, gapY: number): void => {
    if (gapX * dy !== gapY * dx) return;
    const times = dx === 0 ? gapY / dy : gapX / dx;
    if (times >= 0 && Number.isInteger(times)) most = Math.min(most, times);
  };
  forEachHole(board, (x, y) => {
    stopAt(x - middle.x, y - middle.y);
    stopAt(x - end.x, y - end.y);
  });
  return most;
}
