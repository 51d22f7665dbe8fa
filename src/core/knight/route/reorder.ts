// The same drawing, travelled from another square or the other way, or turned with its board.
import type { BareBoard } from "../board/board.js";
import { moveByOffset, oppositeMove } from "../board/piece.js";
import { type Square, sameSquare } from "../board/square.js";
import { type Transform, transformMove, transformSquare } from "../board/transforms.js";
import { sliceRule } from "./edit.js";
import { mapRule } from "./map.js";
import { type Route, routeEnd, routeLength, squareAt } from "./route.js";
import { joinRules, ruleOfMoves } from "./rule.js";
import { stepAt } from "./window.js";

const OPPOSITES = Array.from({ length: 8 }, (_, move) => oppositeMove(move));

export function reversed(route: Route): Route {
  return { start: routeEnd(route), rule: mapRule(route.rule, OPPOSITES, true) };
}

/** The route as it lies on the turned or mirrored board, and perhaps played backwards. */
export function imageOf(
  route: Route,
  board: BareBoard,
  transform: Transform,
  reverses: boolean,
): Route {
  const moves = OPPOSITES.map((opposite, move) =>
    transformMove(board.piece, transform, reverses ? opposite : move),
  );
  return {
    start: transformSquare(transform, board, reverses ? routeEnd(route) : route.start),
    rule: mapRule(route.rule, moves, reverses),
  };
}

/** For a drawing that allows these ends: a loop, or a path that already has them. */
export function withEndsAt(route: Route, start?: Square, end?: Square): Route {
  const fits = (one: Route): boolean =>
    (!start || sameSquare(start, one.start)) && (!end || sameSquare(end, routeEnd(one)));
  if (fits(route)) return route;
  if (closingMove(route) < 0) return reversed(route);
  const before = start
    ? (stepAt(route, start) as number) - 1
    : (stepAt(route, end as Square) as number) % routeLength(route);
  const turned = readFrom(route, before);
  return fits(turned) ? turned : reversed(readFrom(route, before + 1));
}

/** A loop, begun this many steps later: from none to one whole round. */
export function readFrom(loop: Route, skipped: number): Route {
  if (skipped === 0) return loop;
  const { start, rule } = loop;
  const round = joinRules([rule, ruleOfMoves(rule.piece, [closingMove(loop)])]);
  const twice = joinRules([round, round]);
  return {
    start: squareAt({ start, rule: twice }, skipped + 1),
    rule: sliceRule(twice, skipped, skipped + rule.moves),
  };
}

function closingMove({ rule }: Route): number {
  return moveByOffset(rule.piece, -rule.dx, -rule.dy);
}
