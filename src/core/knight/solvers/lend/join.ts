// The tour of a region from those of its two sides.

import { rectangle } from "../../board/board.js";
import { neighboursOf } from "../../board/neighbours.js";
import { KNIGHT } from "../../board/piece.js";
import { gapBetween, type Square, sameSquare } from "../../board/square.js";
import type { Split } from "../../route/edit.js";
import { type Route, squaresFrom } from "../../route/route.js";
import { joinRules } from "../../route/rule.js";
import { stepAt } from "../../route/window.js";
import { minus, moveBetween, plus } from "../divide/panel.js";
import type { Division, Part } from "./cut.js";
import { contains, type End, hasFailed, type Region, signOf, type Toured } from "./region.js";

type Solve = (region: Region) => Toured;
type SolvePart = (part: Part, start: End, end: End) => Toured;

/** Squares here are in the region's coordinates. */
export function joinSides(region: Region, division: Division, solve: Solve, split: Split): Toured {
  const solvePart: SolvePart = ({ width, height, holes, extras, spared, offset }, first, last) => {
    const [start, end] = [first, last].map((one): End => {
      const own = minus(one, offset);
      return one.isLoose ? { ...own, isLoose: true } : own;
    });
    const toured = solve({ width, height, holes, extras, spared, start, end });
    return hasFailed(toured)
      ? { ...toured, spot: plus(toured.spot, offset) }
      : { start: plus(toured.start, offset), rule: toured.rule };
  };
  const join = division.exitSign === null ? makeDetour : cross;
  return join(region, division, solvePart, split) ?? { spot: division.seam[0], retries: 0 };
}

/** The ends are on different sides: tour one side, cross by one move, and tour the other. */
function cross(
  { start, end }: Region,
  { near, far, seam, exitSign }: Division,
  solve: SolvePart,
): Toured | null {
  function* gates(): Generator<Choice<Square[]>> {
    for (const exit of seam.filter((square) => signOf(square) === exitSign)) {
      for (const entry of landingsIn(far, exit)) {
        yield [[exit, entry], crowding(near, exit, start) + crowding(far, entry, end)];
      }
    }
  }
  const gate = leastCrowded(gates());
  if (!gate) return null;
  const [exit, entry] = gate;
  const first = solve(near, start, exit);
  if (hasFailed(first)) return first;
  const second = solve(far, entry, end);
  if (hasFailed(second)) return second;
  return {
    start: first.start,
    rule: joinRules([first.rule, moveBetween(KNIGHT, exit, entry), second.rule]),
  };
}

/** Both ends are on the near side: a move of its tour beside the cut gives way to a tour of the other. */
function makeDetour(
  { start, end }: Region,
  { near, far, seam }: Division,
  solve: SolvePart,
  split: Split,
): Toured | null {
  const host = solve(near, start, end);
  if (hasFailed(host)) return host;
  const detour = leastCrowded(detoursFrom(host, seam, far));
  if (!detour) return null;
  const { step, from, entry, exit, to } = detour;
  const guest = solve(far, entry, exit);
  if (hasFailed(guest)) return guest;
  const [before, after] = split(host.rule, step - 1);
  const rule = joinRules([
    before,
    moveBetween(KNIGHT, from, entry),
    guest.rule,
    moveBetween(KNIGHT, exit, to),
    after,
  ]);
  return { start: host.start, rule };
}

interface Detour extends Record<"from" | "entry" | "exit" | "to", Square> {
  /** The host's step on `from`. */
  readonly step: number;
}

function* detoursFrom(host: Route, seam: readonly Square[], far: Part): Generator<Choice<Detour>> {
  for (const square of seam) {
    const stepOnSeam = stepAt(host, square);
    if (stepOnSeam === null) continue;
    const first = Math.max(1, stepOnSeam - 1);
    const squares = squaresFrom(host, first, stepOnSeam + 2 - first);
    for (const [i, to] of squares.slice(1).entries()) {
      const from = squares[i];
      for (const entry of landingsIn(far, from)) {
        for (const exit of landingsIn(far, to)) {
          yield [
            { step: first + i, from, entry, exit, to },
            crowding(far, entry) + crowding(far, exit),
          ];
        }
      }
    }
  }
}

/** The squares of a part's rectangle that are a move from a square outside it. */
function landingsIn(part: Part, from: Square): Square[] {
  return neighboursOf(rectangle(part.width, part.height, KNIGHT), minus(from, part.offset)).map(
    (own) => plus(own, part.offset),
  );
}

/** How many holes and extras are close to a square that would be an end. Infinite if it cannot be. */
function crowding(part: Part, square: Square, otherEnd?: Square): number {
  const own = minus(square, part.offset);
  if (!contains(part, own) || (otherEnd && sameSquare(square, otherEnd)))
    return Number.POSITIVE_INFINITY;
  const isClose = (other: Square): boolean => gapBetween(own, other) <= 2;
  return part.holes.filter(isClose).length + part.extras.filter(isClose).length;
}

type Choice<Value> = readonly [value: Value, crowding: number];

function leastCrowded<Value>(choices: Iterable<Choice<Value>>): Value | undefined {
  let [best, least]: Choice<Value | undefined> = [undefined, Number.POSITIVE_INFINITY];
  for (const choice of choices) {
    if (choice[1] < least) [best, least] = choice;
    if (least === 0) break;
  }
  return best;
}
