import type { Square } from "../board/square.js";
import { moveAt, type Rule } from "./rule.js";

/** A rule placed on the board. Step 1 is the start, and step k follows k − 1 moves. */
export interface Route {
  readonly start: Square;
  readonly rule: Rule;
}

/** How many squares the route lands on, the start included. */
export function routeLength(route: Route): number {
  return route.rule.moves + 1;
}

export function routeEnd({ start, rule }: Route): Square {
  return { x: start.x + rule.dx, y: start.y + rule.dy };
}

/** The square at a step from 1 to the route's length. */
export function squareAt(route: Route, step: number): Square {
  const [square] = squaresFrom(route, step, 1);
  if (!square || step < 1) throw new RangeError(`The route has no step ${step}.`);
  return square;
}

/** Up to `limit` squares in order, from a step of 1 or more. It stops at the route's end. */
export function squaresFrom(route: Route, fromStep: number, limit: number): Square[] {
  const squares: Square[] = fromStep === 1 && limit > 0 ? [route.start] : [];
  let { x, y } = route.start;
  let step = 1;

  function play(rule: Rule): void {
    if (squares.length >= limit) return;
    if (step + rule.moves < fromStep) {
      step += rule.moves;
      x += rule.dx;
      y += rule.dy;
      return;
    }
    for (const part of rule.parts) play(part);
    for (let i = 0; i < rule.digits.length && squares.length < limit; i++) {
      const move = moveAt(rule.digits, i);
      x += rule.piece.dx[move];
      y += rule.piece.dy[move];
      if (++step >= fromStep) squares.push({ x, y });
    }
  }

  play(route.rule);
  return squares;
}
