// Tours of rectangles with both sides 6 or more. A panel is cut across its longer side into two
// panels that the colours again allow, until they are small enough to search. Cuts are placed so
// that panels recur, and each distinct panel is solved once, so the work grows with the logarithm
// of the board. docs/internals/rectangles.md shows why this cannot get stuck.

import { KNIGHT } from "../../board/piece.js";
import { type Square, sameSquare } from "../../board/square.js";
import { createRandom } from "../../random.js";
import { ruleSplitter, type Split } from "../../route/edit.js";
import { type Route, squareAt } from "../../route/route.js";
import { joinRules, type Rule, ruleOfMoves } from "../../route/rule.js";
import { stepAt } from "../../route/window.js";
import { type Cut, type Cutter, cutPanel } from "./cut.js";
import { type ConstructionRequest, chooseEnds } from "./ends.js";
import { minus, moveBetween, type Panel, type Side } from "./panel.js";
import { TileSearch } from "./tile.js";

type Solve = (panel: Panel) => Rule;

/** The result depends on the request alone: nothing is remembered from one call to the next. */
export function constructTour(request: ConstructionRequest): Route {
  const random = createRandom(request.seed);
  const whole = chooseEnds(request, random);
  return { start: whole.start, rule: panelSolver(random)(whole) };
}

/** Tours any panels, each distinct one once. */
export function panelSolver(random: () => number, cutOf: Cutter = cutPanel): Solve {
  const tiles = new TileSearch(random);
  const split = ruleSplitter();
  const solved = new Map<string, Rule>();

  function solve(panel: Panel): Rule {
    const { width, height, start, end } = panel;
    const key = `${width} ${height} ${start.x} ${start.y} ${end.x} ${end.y}`;
    let rule = solved.get(key);
    if (!rule) {
      const cut = cutOf(panel);
      rule = cut
        ? joinSides(panel, cut, solve, split)
        : ruleOfMoves(KNIGHT, tiles.findMoves(panel));
      solved.set(key, rule);
    }
    return rule;
  }

  return solve;
}

function joinSides(
  { start, end }: Panel,
  { near, far, gates }: Cut,
  solve: Solve,
  split: Split,
): Rule {
  const tour = ({ width, height, offset }: Side, first: Square, last: Square): Rule =>
    solve({ width, height, start: minus(first, offset), end: minus(last, offset) });
  if (gates.length === 1) {
    const [[exit, entry]] = gates;
    return joinRules([
      tour(near, start, exit),
      moveBetween(KNIGHT, exit, entry),
      tour(far, entry, end),
    ]);
  }
  const host = { start, rule: tour(near, start, end) };
  const [[corner], [neighbour]] = gates;
  const cornerStep = stepAt(host, corner) as number;
  const cornerIsFirst = sameSquare(squareAt(host, cornerStep + 1), neighbour);
  const [[from, entry], [to, exit]] = cornerIsFirst ? gates : gates.toReversed();
  const [before, after] = split(host.rule, cornerStep - (cornerIsFirst ? 1 : 2));
  return joinRules([
    before,
    moveBetween(KNIGHT, from, entry),
    tour(far, entry, exit),
    moveBetween(KNIGHT, exit, to),
    after,
  ]);
}
