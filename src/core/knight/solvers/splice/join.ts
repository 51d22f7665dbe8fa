// Joins a loop to a route beside it. If the route moves from p to p', the loop from q' to q, and
// both p to q and q' to p' are moves, then the route can leave at p, go round the loop, and be back at p'.
import { area, indexOfSquare, isOnBoard, squareOfIndex } from "../../board/board.js";
import { afterMove, isMove, type Piece } from "../../board/piece.js";
import type { Square } from "../../board/square.js";
import type { Monitor } from "../../monitor.js";
import { sliceRule } from "../../route/edit.js";
import { reversed } from "../../route/reorder.js";
import { type Route, routeEnd } from "../../route/route.js";
import { joinRules } from "../../route/rule.js";
import { stepsInWindow, type Window } from "../../route/window.js";
import { moveBetween } from "../divide/panel.js";
import type { Cut } from "./cut.js";
import type { Plan } from "./plan.js";

/** A move of a route: its step before the move, and its two squares. */
interface Leg {
  readonly step: number;
  readonly from: Square;
  readonly to: Square;
}

/** One route through the squares of both, with the host's ends. Null if no two moves pair up. */
export function spliceLoop(
  host: Route,
  loop: Route,
  cut: Cut,
  { piece, blockSide }: Plan,
  monitor: Monitor,
): Route | null {
  const window = windowOn(cut, piece.reach, 2 * blockSide);
  monitor.charge(area(window));
  const hostLegs = legsIn(host, window, monitor);
  const loopLegs = legsIn(loop, window, monitor);
  const pair = (legs: readonly Leg[]): [Leg, Leg] | null => {
    const arrivingAt = new Map(legs.map((leg) => [indexOfSquare(window, leg.to), leg]));
    for (const given of hostLegs) {
      for (const move of piece.moves) {
        const entry = afterMove(piece, given.from, move);
        const taken = isOnBoard(window, entry) && arrivingAt.get(indexOfSquare(window, entry));
        if (taken && isMove(piece, taken.from, given.to)) return [given, taken];
      }
    }
    return null;
  };
  const forward = pair(loopLegs);
  if (forward) return detour(piece, host, loop, forward);
  // The wazir's moves never cross, so its loop has to turn the same way as the host.
  const backward = pair(
    loopLegs.map(({ step, from, to }) => ({
      step: loop.rule.moves + 1 - step,
      from: to,
      to: from,
    })),
  );
  return backward && detour(piece, host, reversed(loop), backward);
}

/** The squares within a move of the cut, along its first stretch. */
function windowOn({ near, far }: Cut, reach: number, length: number): Window {
  const x = near.offset.x + far.offset.x;
  const y = near.offset.y + far.offset.y;
  return x > 0
    ? { x: x + 1 - reach, y: 1, width: 2 * reach, height: Math.min(length, near.height) }
    : { x: 1, y: y + 1 - reach, width: Math.min(length, near.width), height: 2 * reach };
}

/** The moves that lie wholly in a window, in its coordinates. */
function legsIn(route: Route, window: Window, monitor: Monitor): Leg[] {
  const squares = new Map<number, Square>();
  stepsInWindow(route, window, monitor).forEach((step, index) => {
    if (step > 0) squares.set(step, squareOfIndex(window, index));
  });
  const legs: Leg[] = [];
  for (const [step, from] of squares) {
    const to = squares.get(step + 1);
    if (to) legs.push({ step, from, to });
  }
  return legs;
}

function detour(piece: Piece, host: Route, loop: Route, [given, taken]: [Leg, Leg]): Route {
  const rule = joinRules([
    sliceRule(host.rule, 0, given.step - 1),
    moveBetween(piece, given.from, taken.to),
    sliceRule(loop.rule, taken.step),
    moveBetween(piece, routeEnd(loop), loop.start),
    sliceRule(loop.rule, 0, taken.step - 1),
    moveBetween(piece, taken.from, given.to),
    sliceRule(host.rule, given.step),
  ]);
  return { start: host.start, rule };
}
