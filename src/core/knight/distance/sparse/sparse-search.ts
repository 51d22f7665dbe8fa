/**
 * The knight's exact distances among a few holes, on a board of any size.
 *
 * Distances that heed only some of the holes are lower bounds. They are exact if each free square
 * on the way to a target has a free neighbour that is one move nearer, for those neighbours make a
 * route. Only a square next to an unheeded hole can lack one, so that takes a look round each hole.
 *
 * The first try heeds none and is the plain formula, which scattered holes seldom upset. Each
 * further try is a sweep that also heeds the nearest holes which failed the check, and others round
 * them. A sweep allows more and more lag, until each target is reached or shown to be cut off.
 */
import { type AnyBoard, isFree, isInfinite, sidesOf } from "../../board/board.js";
import { holeSquares, isBlocked } from "../../board/holes.js";
import { afterMove, KNIGHT } from "../../board/piece.js";
import type { Square } from "../../board/square.js";
import { Monitor } from "../../monitor.js";
import type { Measure, Targets } from "../journey.js";
import { plainDistance } from "../plain.js";
import { directionOf, Heading } from "./heading.js";
import { SearchTooLong, Sweep } from "./leaping-sweep.js";
import { holesNear } from "./near.js";
import { cutOffTest } from "./shrunk-board.js";

/** Enough for a detour of two moves on any heading. */
const FIRST_LAG = 16;
const MAX_LAG = 2 ** 14;
/** Each try heeds this many times more of the holes that failed, and looks as much farther round them. */
const REACH_FACTOR = 8;
const MAX_SHRUNK_SQUARES = 4_000_000;
/** A shrunk board is searched once it has no more squares than this many times the lag squared. */
const SHRUNK_SQUARES_PER_LAG = 256;

const WORK_PER_HOLE = 1;
const WORK_PER_HOLE_ON_THE_WAY = 8;
const WORK_PER_TARGET = 2;
const WORK_PER_SECTOR = 40;

/** The targets in one direction, as indexes into all of them and into their answers. */
interface Sector {
  readonly origin: Square;
  readonly direction: number;
  readonly indexes: readonly number[];
  readonly targets: Targets;
  readonly answers: (number | null)[];
}

export class SparseSearch {
  private readonly holes: readonly Square[];

  constructor(
    private readonly board: AnyBoard,
    private readonly monitor: Monitor = new Monitor(),
  ) {
    this.holes = holeSquares(board);
  }

  /** The fewest moves from a free square to each target, in order. */
  distances(origin: Square, targets: Targets): (number | null)[] {
    this.monitor.charge(targets.length * WORK_PER_TARGET);
    const answers = new Array<number | null>(targets.length).fill(null);
    const directions: number[][] = [];
    for (let index = 0; index < targets.length; index++) {
      const target = targets.at(index) as Square;
      if (!this.mayReach(origin, target)) continue;
      const direction = directionOf(origin, target);
      directions[direction] ??= [];
      directions[direction].push(index);
    }
    directions.forEach((indexes, direction) => {
      this.settle({ origin, direction, indexes, targets, answers });
    });
    return answers;
  }

  /**
   * The fewest moves from a free square, or null if the target has no route. They are exact on
   * every shortest route to the target. Elsewhere they may be too few, or null.
   */
  measureTowards(origin: Square, target: Square): Measure | null {
    if (!this.mayReach(origin, target)) return null;
    const answers: (number | null)[] = [null];
    const direction = directionOf(origin, target);
    const measure = this.settle({ origin, direction, indexes: [0], targets: [target], answers });
    return answers[0] === null ? null : measure;
  }

  private mayReach(origin: Square, target: Square): boolean {
    return !isBlocked(this.board, target) && plainDistance(this.board, origin, target) !== null;
  }

  /** Fills in a sector's answers. */
  private settle(sector: Sector): Measure {
    const { board } = this;
    this.monitor.charge(WORK_PER_SECTOR);
    const plain: Measure = (square) => plainDistance(board, sector.origin, square);
    if (!isInfinite(board) && sidesOf(board).short <= 2) return this.settleStrip(sector, plain);

    this.fill(sector, plain);
    let measure = plain;
    let lag = FIRST_LAG;
    const heeded = new Set<Square>();
    for (let reach = REACH_FACTOR; ; reach *= REACH_FACTOR) {
      const unheeded =
        heeded.size > 0 ? this.holes.filter((hole) => !heeded.has(hole)) : this.holes;
      const failed = this.holesThatMatter(sector, measure, unheeded);
      if (failed.length === 0) return measure;
      this.monitor.charge(unheeded.length * WORK_PER_HOLE_ON_THE_WAY);
      // A detour round the nearest often misses the rest, as when they all lie on one line.
      const movesTo = (hole: Square): number => plain(hole) as number;
      const nearest = failed.sort((a, b) => movesTo(a) - movesTo(b)).slice(0, reach);
      for (const hole of nearest.concat(holesNear(unheeded, nearest, reach))) heeded.add(hole);
      [measure, lag] = this.sweep(sector, [...heeded], lag);
    }
  }

  /** On a strip two wide a knight has one way to go, and the first hole on it is the end. */
  private settleStrip(sector: Sector, plain: Measure): Measure {
    const { origin, indexes, targets, answers } = sector;
    this.monitor.charge(this.holes.length * WORK_PER_HOLE);
    const sideOf = ({ x, y }: Square): "ahead" | "behind" =>
      x + y > origin.x + origin.y ? "ahead" : "behind";
    const ends = { ahead: Infinity, behind: Infinity };
    for (const hole of this.holes) {
      ends[sideOf(hole)] = Math.min(ends[sideOf(hole)], plain(hole) ?? Infinity);
    }
    for (const index of indexes) {
      const target = targets.at(index) as Square;
      const moves = plain(target) as number;
      if (moves < ends[sideOf(target)]) answers[index] = moves;
    }
    return plain;
  }

  /** Stops and gives false at the first target that has no distance and is not excused. */
  private fill(
    { indexes, targets, answers }: Sector,
    measure: Measure,
    isExcused: (target: Square) => boolean = () => false,
  ): boolean {
    this.monitor.charge(indexes.length * WORK_PER_TARGET);
    return indexes.every((index) => {
      const target = targets.at(index) as Square;
      const isCutOff = isExcused(target);
      answers[index] = isCutOff ? null : measure(target);
      return isCutOff || answers[index] !== null;
    });
  }

  /** Fills in the answers as if there were only these holes, and gives the lag that it took. */
  private sweep(sector: Sector, holes: readonly Square[], firstLag: number): [Measure, number] {
    const { board, monitor } = this;
    const heading = new Heading(sector.origin, sector.direction);
    let isCutOff: ((target: Square) => boolean) | undefined;
    for (let lag = firstLag; lag <= MAX_LAG; lag *= 2) {
      const sweep = new Sweep(board, holes, heading, lag, monitor);
      const measure: Measure = (square) => sweep.distanceTo(square);
      if (this.fill(sector, measure, isCutOff)) return [measure, lag];
      if (isCutOff) continue;
      const mostSquares = Math.min(SHRUNK_SQUARES_PER_LAG * lag ** 2, MAX_SHRUNK_SQUARES);
      isCutOff = cutOffTest(board, holes, sector.origin, mostSquares, monitor);
      if (isCutOff && this.fill(sector, measure, isCutOff)) return [measure, lag];
    }
    throw new SearchTooLong(sector.origin);
  }

  /** The holes that are the only way to some square which may be on the way to a target. */
  private holesThatMatter(sector: Sector, measure: Measure, holes: readonly Square[]): Square[] {
    const { board, monitor } = this;
    const movesToSpare = spareMovesOf(sector);
    const isFreeAt = (square: Square, moves: number): boolean =>
      isFree(board, square) && measure(square) === moves;
    const isStranded = (square: Square, moves: number): boolean =>
      moves <= movesToSpare(square) &&
      isFreeAt(square, moves) &&
      !MOVES.some((move) => isFreeAt(afterMove(KNIGHT, square, move), moves - 1));

    monitor.charge(holes.length * WORK_PER_HOLE);
    return holes.filter((hole) => {
      const most = movesToSpare(hole);
      if ((plainDistance(board, sector.origin, hole) ?? Infinity) > most) return false;
      monitor.charge(WORK_PER_HOLE_ON_THE_WAY);
      const moves = measure(hole);
      return (
        moves !== null && MOVES.some((move) => isStranded(afterMove(KNIGHT, hole, move), moves + 1))
      );
    });
  }
}

const MOVES = [0, 1, 2, 3, 4, 5, 6, 7];

/** The most moves after which a shortest route to some target may be on a square. */
function spareMovesOf({ indexes, targets, answers }: Sector): (square: Square) => number {
  let [left, right, bottom, top, longest] = [Infinity, -Infinity, Infinity, -Infinity, -Infinity];
  for (const index of indexes) {
    const moves = answers[index];
    if (moves === null) continue;
    const { x, y } = targets.at(index) as Square;
    left = Math.min(left, x);
    right = Math.max(right, x);
    bottom = Math.min(bottom, y);
    top = Math.max(top, y);
    longest = Math.max(longest, moves);
  }
  return ({ x, y }) => {
    const dx = Math.max(left - x, 0, x - right);
    const dy = Math.max(bottom - y, 0, y - top);
    return longest - Math.ceil(Math.max(dx / 2, dy / 2, (dx + dy) / 3));
  };
}
