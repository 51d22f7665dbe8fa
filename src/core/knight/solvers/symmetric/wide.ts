// Symmetric knight's tours of rectangles with two long sides. One or two rectangles that meet the centre
// are toured, with ends near it, and the rest is turned or mirrored copies of those moves.

import type { BareBoard } from "../../board/board.js";
import { area, type Size } from "../../board/board.js";
import { neighboursOf } from "../../board/neighbours.js";
import { KNIGHT, moveByOffset } from "../../board/piece.js";
import { isDark, type Square, sameSquare } from "../../board/square.js";
import { type Transform, transformSquare } from "../../board/transforms.js";
import type { Problem } from "../../problem/problem.js";
import { type Plan, plansOf } from "../../proofs/symmetry.js";
import { createRandom } from "../../random.js";
import { mapRule } from "../../route/map.js";
import { imageOf, withEndsAt } from "../../route/reorder.js";
import { type Route, routeEnd } from "../../route/route.js";
import { joinRules, ruleOfMoves } from "../../route/rule.js";
import type { Window } from "../../route/window.js";
import { cutIntoStrips } from "../divide/cut.js";
import { panelSolver } from "../divide/divide.js";

/** With sides this long, every part has sides of 6 or more, and only the colours limit its ends. */
export const WIDE_SIDE = 13;

/** A rectangle with the ends of its tour. */
interface Leg extends Window {
  readonly start: Square;
  readonly end: Square;
}

export function buildSymmetric({ terms, seed }: Problem): Route {
  const { board, start, end } = terms;
  const [plan] = plansOf(terms);
  const { transform } = plan;
  const toured = (legs: Leg[]): Route => chain(legs.map((leg) => tourOf(leg, seed)));
  const centre = { x: (board.width + 1) / 2, y: (board.height + 1) / 2 };
  let routes: Route[];
  if (!plan.reverses) {
    routes = [toured([shiftedLeg(board, transform)])];
    while (routes.length < (transform.transposes ? 4 : 2)) {
      routes.push(imageOf(routes[routes.length - 1], board, transform, false));
    }
  } else {
    const half = toured(plan.isLoop ? quadrantLegs(board, plan) : bladeLegs(board, start ?? end));
    const middle = plan.isLoop ? [] : [{ start: centre, rule: ruleOfMoves(KNIGHT, []) }];
    routes = [half, ...middle, imageOf(half, board, transform, true)];
  }
  return withEndsAt(chain(routes), start, end);
}

/** A half or a quadrant, whose last square is a move from the image of its first. */
function shiftedLeg(board: BareBoard, transform: Transform): Leg {
  const { width, height } = board;
  const halvesWidth = transform.transposes || (transform.signX < 0 && width % 2 === 0);
  const halvesHeight = transform.transposes || !halvesWidth;
  const part = {
    x: 1,
    y: 1,
    width: halvesWidth ? width / 2 : width,
    height: halvesHeight ? height / 2 : height,
  };
  const legs = nearCentre(board).flatMap((start) =>
    neighboursOf(board, transformSquare(transform, board, start)).map((end) => ({
      ...part,
      start,
      end,
    })),
  );
  return legs.find(hasTour) as Leg;
}

/** Two quadrants side by side, one of them with the middle line, from one central move to the other. */
function quadrantLegs(board: BareBoard, { pivotMoves }: Plan): Leg[] {
  const [left, bottom] = [board.width >> 1, board.height >> 1];
  const first = { x: 1, y: 1, width: board.width - left, height: board.height - bottom };
  const second =
    board.width % 2 === 0
      ? { x: left + 1, y: 1, width: left, height: bottom }
      : { x: 1, y: bottom + 1, width: left, height: bottom };
  const [start, end] = [first, second].map(
    (part) => pivotMoves.flat().find((square) => contains(part, square)) as Square,
  );
  return linked(board, first, second, start, [end]);
}

/** Two of the four blades of a pinwheel round the centre square, ending a move from that square. */
function bladeLegs(board: BareBoard, given: Square | undefined): Leg[] {
  const [a, b] = [board.width >> 1, board.height >> 1];
  const blades = [
    { x: 1, y: 1, width: a + 1, height: b },
    { x: a + 2, y: 1, width: a, height: b + 1 },
    { x: a + 1, y: b + 2, width: a + 1, height: b },
    { x: 1, y: b + 1, width: a, height: b + 1 },
  ];
  const start = given ?? { x: 1, y: 1 };
  const first = blades.findIndex((blade) => contains(blade, start));
  return linked(
    board,
    blades[first],
    blades[(first + 1) % 4],
    start,
    neighboursOf(board, { x: a + 1, y: b + 1 }),
  );
}

function linked(
  board: BareBoard,
  first: Window,
  second: Window,
  start: Square,
  ends: Square[],
): Leg[] {
  const pairs = nearCentre(board).flatMap((exit) =>
    neighboursOf(board, exit).flatMap((entry) =>
      ends.map((end) => [
        { ...first, start, end: exit },
        { ...second, start: entry, end },
      ]),
    ),
  );
  return pairs.find((legs) => legs.every(hasTour)) as Leg[];
}

function nearCentre({ width, height }: Size): Square[] {
  return Array.from({ length: 49 }, (_, i) => ({
    x: (width >> 1) - 2 + (i % 7),
    y: (height >> 1) - 2 + Math.floor(i / 7),
  }));
}

function contains({ x, y, width, height }: Window, square: Square): boolean {
  return square.x >= x && square.x < x + width && square.y >= y && square.y < y + height;
}

function hasTour(leg: Leg): boolean {
  const { start, end } = leg;
  if (!contains(leg, start) || !contains(leg, end) || sameSquare(start, end)) return false;
  return area(leg) % 2 === 0
    ? isDark(start) !== isDark(end)
    : isDark(start) === isDark(leg) && isDark(end) === isDark(leg);
}

function tourOf(leg: Leg, seed: number): Route {
  const [start, end] = [leg.start, leg.end].map(({ x, y }) => ({
    x: x - leg.x + 1,
    y: y - leg.y + 1,
  }));
  const rule = panelSolver(createRandom(seed), cutIntoStrips)({ ...leg, start, end });
  // Its equal parts are merged once here, and not for each image.
  return { start: leg.start, rule: mapRule(rule, [0, 1, 2, 3, 4, 5, 6, 7], false) };
}

/** Routes one after another, each beginning a move from where the last one ends. */
function chain(routes: Route[]): Route {
  const rules = routes.flatMap(({ start, rule }, i) => {
    if (i === 0) return [rule];
    const from = routeEnd(routes[i - 1]);
    return [ruleOfMoves(KNIGHT, [moveByOffset(KNIGHT, start.x - from.x, start.y - from.y)]), rule];
  });
  return { start: routes[0].start, rule: joinRules(rules) };
}
