// Where to cut a region in two. Each side has to have the colours that its part of the tour needs,
// so one side lends the other some squares beside the cut. Everything here is written for a cut
// between two columns; for one between rows, the region is transposed first.
import { isOnBoard } from "../../board/board.js";
import { afterMove, KNIGHT } from "../../board/piece.js";
import { gapBetween, type Square, transposed } from "../../board/square.js";
import { MIN_SIDE, minus, type Side } from "../divide/panel.js";
import { type Box, type Region, type Shape, signOf, surplusOf, transposedShape } from "./region.js";

export type Part = Shape & Side;

export interface Cut {
  /** 0 for a cut that can hardly cause trouble, and more the likelier that is. */
  readonly cost: number;
  divide(): Division;
}

export interface Division {
  /** The side with the start, and the other. */
  readonly near: Part;
  readonly far: Part;
  /** Some of the near side's squares beside the cut, in the region's coordinates, the best first. */
  readonly seam: readonly Square[];
  /** The colour from which the tour crosses to its end, or null if both ends are on the near side. */
  readonly exitSign: number | null;
}

/** Parts have this side times a power of two where they can, so that they recur. */
const UNIT = 12;
/** The farthest that a cut moves from its preferred place: past a line of 1,000 knight's moves. */
const MOST_SHIFT = 4096;
/**
 * The rows between squares that the left side lends, and then the right side, and the rows left
 * clear at either end of the cut. A later cut fits freely only between squares of the first kind.
 */
const SPACINGS = [
  { steps: [UNIT], margin: 5, cost: 0 },
  { steps: [4], margin: 3, cost: 1 },
  { steps: [2, 4], margin: 2, cost: 3 },
];
/** Only holes and extras this close to a cut can matter to it. */
const NEARBY = 6;
/** A cut beside a clump or a wall can leave a blind alley that no count of moves shows. */
const COST_OF_CLUMP = 4;
/** A cut along a thin region leaves thinner ones, with no room to lend. */
const COST_OF_SLIVERS = 4;
/** The tour crosses within this many rows of either end of a cut. */
const SEAM_ROWS = 8;

/** The cuts that could work, those that keep the parts regular first. */
export function* cutsOf(region: Region): Generator<Cut> {
  const { width, height, start, end } = region;
  for (const isTransposed of width >= height ? [false, true] : [true, false]) {
    const turned = isTransposed
      ? { ...transposedShape(region), start: transposed(start), end: transposed(end) }
      : region;
    const extraCost = turned.height > 2 * turned.width ? COST_OF_SLIVERS : 0;
    for (const columns of placesAcross(turned.width)) {
      const cut = cutAfter(turned, columns);
      if (!cut) continue;
      const divide = isTransposed ? () => transposedDivision(cut.divide()) : cut.divide;
      yield { cost: cut.cost + extraCost, divide };
    }
  }
}

function* placesAcross(width: number): Generator<number> {
  let preferred = UNIT;
  while (3 * preferred <= width) preferred *= 2;
  const least = Math.max(MIN_SIDE, width / 8);
  for (
    let shift = 0;
    shift <= Math.min(width, MOST_SHIFT);
    shift += 2 * Math.ceil((shift + 1) / 8)
  ) {
    for (const columns of shift === 0 ? [preferred] : [preferred + shift, preferred - shift]) {
      if (columns >= least && width - columns >= least) yield columns;
    }
  }
}

function cutAfter(region: Region, columns: number): Cut | null {
  const { start, end, spared } = region;
  if (spared.some(([low, high]) => low.x <= columns && columns < high.x)) return null;
  const isNearby = ({ x }: Square): boolean => x > columns - NEARBY && x <= columns + NEARBY;
  const nearby = {
    ...region,
    holes: region.holes.filter(isNearby),
    extras: region.extras.filter(isNearby),
  };
  const trouble = troubleAt(nearby, columns);
  if (trouble === Number.POSITIVE_INFINITY) return null;

  // A path has half the sum of its ends' signs as its surplus, and a detour has none.
  const endsOnLeft = [start, end].filter(({ x }) => x <= columns);
  const excess =
    surplusOf(region, columns) - endsOnLeft.reduce((sum, one) => sum + signOf(one) / 2, 0);
  const gateSign = endsOnLeft.length === 1 ? Math.sign(excess) : 0;
  const owed = excess - gateSign / 2;
  const taken = [...nearby.holes, ...nearby.extras, start, end];
  for (const spacing of SPACINGS) {
    const lent = squaresToLend(region.height, columns, owed, spacing, taken);
    if (lent)
      return {
        cost: spacing.cost + trouble,
        divide: () => divide(region, columns, lent, gateSign),
      };
  }
  return null;
}

/** Squares beside the cut whose change of sides takes `owed` from the left side's surplus. */
function squaresToLend(
  height: number,
  columns: number,
  owed: number,
  { steps, margin }: (typeof SPACINGS)[number],
  taken: readonly Square[],
): Square[] | null {
  const lent: Square[] = [];
  const first = margin + (signOf({ x: columns, y: margin + 1 }) === Math.sign(owed) ? 1 : 2);
  for (const [side, step] of steps.entries()) {
    for (let y = first; y <= height - margin && lent.length < Math.abs(owed); y += step) {
      const square = { x: columns + side, y };
      if (taken.every((other) => gapBetween(square, other) > Math.min(margin, 3)))
        lent.push(square);
    }
  }
  return lent.length < Math.abs(owed) ? null : lent;
}

/** What a cut does to the squares that holes have already robbed of moves, and to extras. */
function troubleAt(shape: Shape, columns: number): number {
  const { holes, extras } = shape;
  const isClumped = (hole: Square): boolean =>
    holes.filter((other) => gapBetween(hole, other) <= 2).length > 2;
  if (holes.length + extras.length === 0) return 0;
  const keyOf = ({ x, y }: Square): number => 4 * NEARBY * y + x - columns;
  const marked = new Set([...holes, ...extras].map(keyOf));
  const neighbours = (square: Square): Square[] =>
    Array.from({ length: 8 }, (_, move) => afterMove(KNIGHT, square, move)).filter(
      (next) => isOnBoard(shape, next) !== marked.has(keyOf(next)),
    );
  let trouble = 0;
  for (const square of [...holes.flatMap(neighbours), ...extras]) {
    if (square.x < columns - 1 || square.x > columns + 2) continue;
    const moves = neighbours(square).filter(({ x }) => x <= columns === square.x <= columns).length;
    if (moves < 2) return Number.POSITIVE_INFINITY;
    if (moves === 2) trouble = 1;
  }
  return trouble + (holes.some(isClumped) ? COST_OF_CLUMP : 0);
}

function divide(
  region: Region,
  columns: number,
  lent: readonly Square[],
  gateSign: number,
): Division {
  const { width, height, holes, extras, spared, start } = region;
  const offset = { x: columns, y: 0 };
  const onLeft = (squares: readonly Square[]): Square[] => squares.filter(({ x }) => x <= columns);
  const onRight = (squares: readonly Square[]): Square[] => squares.filter(({ x }) => x > columns);
  const moved = (squares: Square[]): Square[] => squares.map((square) => minus(square, offset));
  const left = {
    width: columns,
    height,
    holes: onLeft([...holes, ...lent]),
    extras: [...onLeft(extras), ...onRight(lent)],
    spared: spared.filter(([low]) => low.x <= columns),
    offset: { x: 0, y: 0 },
  };
  const right = {
    width: width - columns,
    height,
    holes: moved(onRight([...holes, ...lent])),
    extras: moved([...onRight(extras), ...onLeft(lent)]),
    spared: spared
      .filter(([low]) => low.x > columns)
      .map(([low, high]): Box => [minus(low, offset), minus(high, offset)]),
    offset,
  };
  const [near, far, x, sign] =
    start.x <= columns ? [left, right, columns, gateSign] : [right, left, columns + 1, -gateSign];
  const seam: Square[] = [];
  for (let y = 1; y <= Math.min(height, SEAM_ROWS); y++) seam.push({ x, y });
  for (let y = height; y > Math.max(height - SEAM_ROWS, SEAM_ROWS); y--) seam.push({ x, y });
  return { near, far, seam, exitSign: sign === 0 ? null : sign };
}

function transposedDivision({ near, far, seam, exitSign }: Division): Division {
  const turn = (part: Part): Part => ({
    ...transposedShape(part),
    offset: transposed(part.offset),
  });
  return { near: turn(near), far: turn(far), seam: seam.map(transposed), exitSign };
}
