/**
 * A small board that shows which squares of a huge one are cut off from each other.
 *
 * A knight can get everywhere within a band of four or more empty lines, if they are at least three
 * squares long, and cannot jump over it. So a wider band can shrink to four lines, and every route
 * still has its like. Leaving a hole out only adds routes, so squares that have no route on the
 * small board have none on the real one.
 */
import {
  type AnyBoard,
  indexOfSquare,
  isInfinite,
  rectangle,
  type Size,
} from "../../board/board.js";
import { withHoles } from "../../board/holes.js";
import type { Square } from "../../board/square.js";
import type { Monitor } from "../../monitor.js";
import { BreadthFirstSearch } from "../breadth-first.js";
import { holesNear } from "./near.js";

const BAND = 4;
/** Two holes next to one square are at most this far apart. */
const WALL_GAP = 4;

export class ShrunkBoard implements Size {
  readonly width: number;
  readonly height: number;
  private readonly walls: readonly Square[];
  private readonly columns: Axis;
  private readonly rows: Axis;

  constructor(board: AnyBoard, holes: readonly Square[]) {
    const { width, height } = isInfinite(board) ? { width: Infinity, height: Infinity } : board;
    // A hole on its own is part of no wall, unless it has an edge on each side.
    const isNarrow = Math.min(width, height) <= 2 * BAND;
    this.walls = isNarrow ? holes : holesNear(holes, holes, WALL_GAP);
    this.columns = shrunkAxis(
      this.walls.map(({ x }) => x),
      width,
    );
    this.rows = shrunkAxis(
      this.walls.map(({ y }) => y),
      height,
    );
    this.width = this.columns.length;
    this.height = this.rows.length;
  }

  /** A test that is true only for squares that have no route from a free square. */
  cutOffFrom(origin: Square, monitor: Monitor): (square: Square) => boolean {
    const { width, height, columns, rows } = this;
    monitor.charge(width * height);
    const shrink = ({ x, y }: Square): Square => ({ x: columns.shrink(x), y: rows.shrink(y) });
    const search = new BreadthFirstSearch(
      withHoles(rectangle(width, height), this.walls.map(shrink)),
    );
    search.run(
      indexOfSquare(this, shrink(origin)),
      Int32Array.from({ length: width * height }, (_, index) => index),
    );
    return (square) => search.distanceAt(indexOfSquare(this, shrink(square))) === null;
  }
}

interface Axis {
  readonly length: number;
  shrink(line: number): number;
}

/** `blocked` are the rows or columns with a hole in them. */
function shrunkAxis(blocked: readonly number[], side: number): Axis {
  // The lines just outside the board count as blocked.
  const marks = [side === Infinity ? -Infinity : 0, ...new Set(blocked), side + 1];
  marks.sort((a, b) => a - b);
  const shrunk = [0];
  for (let i = 1; i < marks.length; i++) {
    shrunk.push(shrunk[i - 1] + Math.min(marks[i] - marks[i - 1], BAND + 1));
  }
  function shrink(line: number): number {
    let before = 0;
    for (let after = marks.length - 1; after - before > 1; ) {
      const middle = (before + after) >>> 1;
      if (marks[middle] <= line) before = middle;
      else after = middle;
    }
    // A move reaches two lines into a band, so the two at each side stay apart.
    const toNext = marks[before + 1] - line;
    if (toNext <= 2) return shrunk[before + 1] - toNext;
    return shrunk[before] + Math.min(line - marks[before], 2);
  }
  return { length: shrunk[marks.length - 1] - 1, shrink };
}
