// The same drawing, travelled from another square or the other way.
import { moveByOffset, oppositeMove } from "../board/piece.js";
import { type Square, sameSquare } from "../board/square.js";
import { sliceRule } from "./edit.js";
import { mapRule } from "./map.js";
import { type Route, routeEnd, routeLength, squareAt } from "./route.js";
import { joinRules, ruleOfMoves } from "./rule.js";
import { stepAt } from "./window.js";

const OPPOSITES = Array.from({ length: 8 }, (_, move) => oppositeMove(move));

export function reversed(route: Route): Route {
  return { start: routeEnd(route), rule: mapRule(route.rule, OPPOSITES, true) };
}

/** For a drawing that allows these ends: a loop, or a path that already has them. */
export function withEndsAt(route: Route, start?: Square, end?: Square): Route {
  const fits = (one: Route): boolean =>
    (!start || sameSquare(start, one.start)) && (!end || sameSquare(end, routeEnd(one)));
  const { rule } = route;
  const closing = moveByOffset(rule.piece, -rule.dx, -rule.dy);
  if (fits(route)) return route;
  if (closing < 0) return reversed(route);
  const before = start
    ? (stepAt(route, start) as number) - 1
    : (stepAt(route, end as Square) as number) % routeLength(route);
  const loop = joinRules([rule, ruleOfMoves(rule.piece, [closing])]);
  const twice = joinRules([loop, loop]);
  const from = (skipped: number): Route => ({
    start: squareAt({ start: route.start, rule: twice }, skipped + 1),
    rule: sliceRule(twice, skipped, skipped + rule.moves),
  });
  const turned = from(before);
  return fits(turned) ? turned : reversed(from(before + 1));
}
