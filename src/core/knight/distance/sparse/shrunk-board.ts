/**
 * A small board that shows which squares of a huge one are cut off from each other.
 *
 * A knight can get everywhere within a band of four or more empty lines, if they are at least three
 * squares long, and cannot jump over it. So a wider band can shrink to four lines, and every route
 * still has its like. Leaving a hole out only adds routes, so squares that have no route on the
 * small board have none on the real one.
 */
import { type AnyBoard, area, isInfinite, rectangle } from "../../board/board.js";
import { withHoles } from "../../board/holes.js";
import type { Square } from "../../board/square.js";
import type { Monitor } from "../../monitor.js";
import { largestThat } from "../bisect.js";
import { searchOutwards } from "../breadth-first.js";
import { holesNear } from "./near.js";

const BAND = 4;
/** Two holes next to one square are at most this far apart. */
const WALL_GAP = 4;

/**
 * A test that is true only for squares that have no route from a free square. There is none if the
 * small board would have more than `mostSquares`.
 */
export function cutOffTest(
  board: AnyBoard,
  holes: readonly Square[],
  origin: Square,
  mostSquares: number,
  monitor: Monitor,
): ((square: Square) => boolean) | undefined {
  const { width, height } = isInfinite(board) ? { width: Infinity, height: Infinity } : board;
  // A hole on its own is part of no wall, unless it has an edge on each side.
  const isNarrow = Math.min(width, height) <= 2 * BAND;
  const walls = isNarrow ? holes : holesNear(holes, holes, WALL_GAP);
  const columns = shrunkAxis(walls, "x", width);
  const rows = shrunkAxis(walls, "y", height);
  const empty = rectangle(columns.length, rows.length);
  if (area(empty) > mostSquares) return undefined;
  monitor.charge(area(empty));
  const shrink = ({ x, y }: Square): Square => ({ x: columns.shrink(x), y: rows.shrink(y) });
  const small = withHoles(empty, walls.map(shrink));
  const distanceTo = searchOutwards(small, shrink(origin), { x: 1, y: 1, ...empty });
  return (square) => distanceTo(shrink(square)) === null;
}

interface Axis {
  readonly length: number;
  shrink(line: number): number;
}

function shrunkAxis(walls: readonly Square[], axis: keyof Square, side: number): Axis {
  const blocked = new Set(walls.map((wall) => wall[axis]));
  // The lines just outside the board count as blocked.
  const marks = [side === Infinity ? -Infinity : 0, ...blocked, side + 1];
  marks.sort((a, b) => a - b);
  const shrunk = [0];
  for (let i = 1; i < marks.length; i++) {
    shrunk.push(shrunk[i - 1] + Math.min(marks[i] - marks[i - 1], BAND + 1));
  }
  function shrink(line: number): number {
    const before = largestThat((i) => marks[i] <= line, 0, marks.length - 2);
    // A move reaches two lines into a band, so the two at each side stay apart.
    const toNext = marks[before + 1] - line;
    if (toNext <= 2) return shrunk[before + 1] - toNext;
    return shrunk[before] + Math.min(line - marks[before], 2);
  }
  return { length: shrunk[marks.length - 1] - 1, shrink };
}
