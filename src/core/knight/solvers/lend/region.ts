import { area, isOnBoard, type Size } from "../../board/board.js";
import { isDark, type Square, sameSquare, transposed } from "../../board/square.js";
import type { Route } from "../../route/route.js";

/** A rectangle less some holes, and with some extra squares just outside it, in its own coordinates. */
export interface Shape extends Size {
  readonly holes: readonly Square[];
  readonly extras: readonly Square[];
  /** Boxes that no cut may cross, so that each lies whole in a leaf. */
  readonly spared: readonly Box[];
}

export type Box = readonly [lowest: Square, highest: Square];

/** A loose end stands for any square of its colour nearby. */
export interface End extends Square {
  readonly isLoose?: boolean;
}

/** A shape to be toured between two squares of its rectangle, whose colours allow it. */
export interface Region extends Shape {
  readonly start: End;
  readonly end: End;
}

/** No tour was found, after this many second tries. `spot` is where the trouble seems to be. */
export interface Failure {
  readonly spot: Square;
  readonly retries: number;
  /** The longer side of a leaf round `spot` that was too small for the colours to even out in. */
  readonly crampedSide?: number;
}

export type Toured = Route | Failure;

export function hasFailed(toured: Toured): toured is Failure {
  return "spot" in toured;
}

/** 1 for a dark square and −1 for a light one. */
export function signOf(square: Square): number {
  return isDark(square) ? 1 : -1;
}

/** How many more dark squares than light ones it has in its first few columns, and left of them. */
export function surplusOf(
  { height, width, holes, extras }: Shape,
  columns = Number.POSITIVE_INFINITY,
): number {
  let surplus = area({ width: Math.min(width, columns), height }) % 2;
  for (const hole of holes) if (hole.x <= columns) surplus -= signOf(hole);
  for (const extra of extras) if (extra.x <= columns) surplus += signOf(extra);
  return surplus;
}

export function contains(shape: Shape, square: Square): boolean {
  const isSame = (other: Square): boolean => sameSquare(square, other);
  return isOnBoard(shape, square) ? !shape.holes.some(isSame) : shape.extras.some(isSame);
}

export function transposedShape({ width, height, holes, extras, spared }: Shape): Shape {
  return {
    width: height,
    height: width,
    holes: holes.map(transposed),
    extras: extras.map(transposed),
    spared: spared.map(([low, high]) => [transposed(low), transposed(high)]),
  };
}

/** Equal for equal regions. */
export function keyOf({ width, height, holes, extras, spared, start, end }: Region): string {
  const name = ({ x, y, isLoose }: End): string => `${x},${y}${isLoose ? "~" : ""}`;
  const others = [...holes, ...extras].map(name).sort();
  return `${width} ${height} ${name(start)} ${name(end)} ${others.join(" ")};${spared.flat().map(name)}`;
}
