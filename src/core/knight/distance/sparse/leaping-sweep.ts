/**
 * Breadth-first search in one direction, at a cost that does not depend on how far it goes.
 *
 * A route's lag is how many levels it is behind one that gains the most with every move. No move
 * lessens it, so a search that drops all routes past some lag is exact for each square that it does
 * reach. Its front is then a few lines, each holding a few runs of squares, however wide it grows.
 *
 * While those lines pass a hole, the front advances a move at a time. Up to the next hole it leaps:
 * with nothing in the way, n moves turn each square into an octagon. That holds on any board with
 * both sides 3 or more, once n is past the short routes which plain.ts lists as exceptions.
 */
import { Refusal } from "../../../common/refusal.js";
import type { AnyBoard } from "../../board/board.js";
import { describeSquare, type Square } from "../../board/square.js";
import type { Monitor } from "../../monitor.js";
import { largestThat } from "../bisect.js";
import { plainDistance } from "../plain.js";
import type { Heading } from "./heading.js";
import { clip, NO_RUNS, nearest, type Runs, subtract, unite } from "./runs.js";

/** No exception to the octagon takes more moves than this. */
const LONGEST_EXCEPTION = 5;
const WORK_PER_LINE = 24;
const WORK_PER_LOOK = 1;
/** A sweep keeps the lines that it makes, and this many take about 100 MB. */
const MAX_LINES = 40_000_000 / WORK_PER_LINE;

export class SearchTooLong extends Refusal {
  constructor(origin: Square) {
    super(
      "LIMIT_EXCEEDED",
      `Finding the fewest moves to or from ${describeSquare(origin)} takes too long a search, as the routes make long detours and pass many blocked squares: block fewer squares, or use a smaller board.`,
    );
  }
}

/** All the squares first reached after `moves`, and perhaps some that are an even number nearer. */
interface Front {
  readonly moves: number;
  /** The lag of the first line. Each further line lags by one more `spacing`. */
  readonly lag: number;
  readonly lines: readonly Runs[];
}

/** It answers for all numbers of moves after the stage before it, up to `until`. */
interface Stage {
  readonly until: number;
  /** The front at `until`, or else the one from which a leap began. */
  readonly front: Front;
}

export class Sweep {
  /** The holes of each level, under twice the level, plus 1 for those an odd number of moves away. */
  private readonly holes = new Map<number, Runs>();
  /** The levels of the holes that the front has not left behind, the lowest last. */
  private readonly levelsAhead: number[];
  private readonly stages: Stage[];
  private front: Front = { moves: 0, lag: 0, lines: [[0, 0]] };
  private previous: Front = { moves: -1, lag: 0, lines: [] };
  private linesMade = 0;

  constructor(
    private readonly board: AnyBoard,
    holes: readonly Square[],
    private readonly heading: Heading,
    private readonly mostLag: number,
    private readonly monitor: Monitor,
  ) {
    this.payForLines(holes.length);
    for (const hole of holes) {
      const key = 2 * heading.levelOf(hole) + Number(heading.isOdd(hole));
      const place = heading.placeOf(hole);
      this.holes.set(key, unite(this.holes.get(key) ?? NO_RUNS, [place, place], 0, 0));
    }
    this.levelsAhead = holes.map((hole) => heading.levelOf(hole)).sort((a, b) => b - a);
    this.stages = [{ until: 0, front: this.front }];
  }

  /** The fewest moves to a square of the board. Null if every route lags too far, or there is none. */
  distanceTo(square: Square): number | null {
    const { heading, stages } = this;
    const level = heading.levelOf(square);
    const place = heading.placeOf(square);
    const most = Math.floor((level + this.mostLag) / heading.gain);
    const parity = Number(heading.isOdd(square));
    const fewestFrom = (least: number): number => least + ((least ^ parity) & 1);

    let moves = fewestFrom(Math.max(0, Math.ceil(level / heading.gain)));
    // The stage for that many moves, or the last if the search is not that far.
    const first = largestThat((stage) => stages[stage - 1].until < moves, 0, stages.length - 1);
    for (let stage = first; moves <= most; stage++) {
      if (stage === stages.length) this.advance();
      const { until, front } = stages[stage];
      if (until < moves) continue;
      this.monitor.charge(WORK_PER_LOOK);
      if (front.moves === until) {
        const runs = this.lineAt(front, level);
        if (runs.length > 0 && nearest(runs, place) === place) return moves;
      } else {
        const fewest = this.leapTo(square, front, Math.min(until, most));
        if (fewest !== null) return fewest;
      }
      moves = fewestFrom(until + 1);
    }
    return null;
  }

  private payForLines(count: number): void {
    this.linesMade += count;
    if (this.linesMade > MAX_LINES) throw new SearchTooLong(this.heading.origin);
    this.monitor.charge(count * WORK_PER_LINE);
  }

  private lineAt({ moves, lag, lines }: Front, level: number): Runs {
    const line = (moves * this.heading.gain - lag - level) / this.heading.spacing;
    return line >= 0 && line < lines.length ? lines[line] : NO_RUNS;
  }

  /** The fewest moves to a square by way of a front and with nothing blocked, if `most` are enough. */
  private leapTo(square: Square, { moves, lag, lines }: Front, most: number): number | null {
    const { board, heading } = this;
    const target = heading.levelOf(square);
    const place = heading.placeOf(square);
    let fewest = most + 1;
    let level = moves * heading.gain - lag;
    let line = 0;
    for (; line < lines.length; line++, level -= heading.spacing) {
      if (target - level > (fewest - 1 - moves) * heading.gain) break;
      if (lines[line].length === 0) continue;
      const start = heading.squareAt(level, nearest(lines[line], place));
      fewest = Math.min(fewest, moves + (plainDistance(board, start, square) ?? Infinity));
    }
    this.monitor.charge(line * WORK_PER_LOOK);
    return fewest <= most ? fewest : null;
  }

  private advance(): void {
    const { front, heading, levelsAhead, mostLag, stages } = this;
    if (front.lines.length === 0) {
      stages.push({ until: Infinity, front });
      return;
    }
    const rear = front.moves * heading.gain - mostLag;
    while ((levelsAhead.at(-1) ?? Infinity) < rear) levelsAhead.pop();
    const until = Math.floor(((levelsAhead.at(-1) ?? Infinity) - 1) / heading.gain);
    if (until - front.moves <= mostLag + LONGEST_EXCEPTION) {
      this.step();
      return;
    }
    for (let i = 0; i < LONGEST_EXCEPTION; i++) this.step();
    stages.push({ until, front });
    if (until === Infinity) return;
    this.previous = this.leap(front, until - 1);
    this.front = this.leap(front, until);
  }

  private step(): void {
    const { front, previous, heading } = this;
    const moves = front.moves + 1;
    const lineCount = Math.min(
      front.lines.length + (2 * heading.gain) / heading.spacing,
      this.linesFrom(front.lag),
    );
    this.payForLines(lineCount);
    const lines: Runs[] = [];
    for (let line = 0; line < lineCount; line++) {
      let runs = NO_RUNS;
      for (const { loss, shift } of heading.moves) {
        const source = line - loss / heading.spacing;
        if (source < 0 || source >= front.lines.length) continue;
        runs = unite(runs, front.lines[source], shift, shift);
      }
      const level = moves * heading.gain - front.lag - line * heading.spacing;
      // Every move changes colour, so a neighbour of the front is either new or one move nearer.
      runs = subtract(runs, this.lineAt(previous, level));
      lines.push(subtract(runs, this.holes.get(2 * level + (moves & 1)) ?? NO_RUNS));
    }
    this.previous = front;
    this.front = this.onBoard({ moves, lag: front.lag, lines });
    this.stages.push({ until: moves, front: this.front });
  }

  /**
   * Where n moves lead from a front, for an n above the most lag. Those that lag by d more reach
   * n + d places to either side, so each line is the one before it made wider, and its own runs.
   */
  private leap({ moves: start, lag, lines: sources }: Front, moves: number): Front {
    const { spacing } = this.heading;
    const lineCount = this.linesFrom(lag);
    this.payForLines(lineCount);
    const lines: Runs[] = [];
    for (let line = 0, runs = NO_RUNS; line < lineCount; line++) {
      runs = unite(NO_RUNS, runs, -spacing, spacing);
      runs = unite(runs, sources[line] ?? NO_RUNS, start - moves, moves - start);
      lines.push(runs);
    }
    return this.onBoard({ moves, lag, lines });
  }

  private linesFrom(lag: number): number {
    return Math.floor((this.mostLag - lag) / this.heading.spacing) + 1;
  }

  /** Drops the squares that are off the board, and then the empty lines at either end. */
  private onBoard({ moves, lag, lines }: Front): Front {
    const { board, heading } = this;
    const clipped = lines.map((runs, line) => {
      if (runs.length === 0) return NO_RUNS;
      const level = moves * heading.gain - lag - line * heading.spacing;
      const [low, high] = heading.placesOn(board, level);
      return clip(runs, low, high);
    });
    const first = clipped.findIndex((runs) => runs.length > 0);
    const last = clipped.findLastIndex((runs) => runs.length > 0);
    if (first < 0) return { moves, lag, lines: [] };
    return { moves, lag: lag + first * heading.spacing, lines: clipped.slice(first, last + 1) };
  }
}
