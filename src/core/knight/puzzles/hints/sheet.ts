/**
 * A puzzle as a player has it: numbers that are written in, and can be rubbed out again.
 *
 * Nothing follows from them here but what one look shows. The rules EASY, when they place nothing,
 * treat each gap between two written numbers by itself, and keep every number that a route over empty
 * squares through that gap has. So each thing that they find is a fact about the routes of one gap,
 * or about all the routes through one square, and can be said as one.
 */
import { area, type Board, indexOfSquare, squareOfIndex } from "../../board/board.js";
import { freeNeighbours } from "../../board/neighbours.js";
import { Candidates } from "../../clues/candidates.js";
import type { Puzzle } from "../../clues/clue.js";
import type { Monitor } from "../../monitor.js";

/** A number on a square. As in `Candidates`, the square is an index and steps count from 0. */
export interface Entry {
  readonly step: number;
  readonly square: number;
}

/** The written numbers on either side of a missing one. An open tour's end has none beyond it. */
export interface Gap {
  readonly from?: Entry;
  readonly to?: Entry;
  /** The moves from one to the other, or to the tour's end. */
  readonly moves: number;
}

const NONE = -1;

export class Sheet {
  readonly board: Board;
  readonly stepCount: number;
  readonly isLoop: boolean;
  readonly candidates: Candidates;
  /** What is written, or −1. */
  private readonly squareOf: Int32Array;
  private readonly stepOn: Int32Array;
  private readonly written: Entry[] = [];

  /** For a puzzle that has a solution. */
  constructor(puzzle: Puzzle, monitor: Monitor) {
    this.board = puzzle.board;
    this.candidates = new Candidates(puzzle, "EASY", monitor);
    this.candidates.settle(false);
    this.stepCount = this.candidates.steps.stepCount;
    this.isLoop = puzzle.closed && this.stepCount > 2;
    this.squareOf = new Int32Array(this.stepCount).fill(NONE);
    this.stepOn = new Int32Array(area(this.board)).fill(NONE);
    for (const { step, square } of puzzle.clues) {
      const index = indexOfSquare(this.board, square);
      [this.squareOf[step - 1], this.stepOn[index]] = [index, step - 1];
    }
  }

  /** False if that makes the puzzle impossible at one look. */
  write(entry: Entry): boolean {
    const { step, square } = entry;
    [this.squareOf[step], this.stepOn[square]] = [square, step];
    this.written.push(entry);
    this.candidates.give({ step: step + 1, square: squareOfIndex(this.board, square) });
    return this.candidates.settle(false);
  }

  /** Rubs out afterwards whatever `trial` writes. */
  inPencil<Result>(trial: () => Result): Result {
    const [mark, length] = [this.candidates.mark(), this.written.length];
    try {
      return trial();
    } finally {
      this.candidates.undoTo(mark);
      for (const { step, square } of this.written.splice(length))
        this.squareOf[step] = this.stepOn[square] = NONE;
    }
  }

  entryOn(square: number): Entry | undefined {
    return this.stepOn[square] === NONE ? undefined : { step: this.stepOn[square], square };
  }

  entryOf(step: number): Entry | undefined {
    return this.squareOf[step] >= 0 ? { step, square: this.squareOf[step] } : undefined;
  }

  /** The steps just before and after, in that order. An open tour's end has only one. */
  stepsBeside(step: number): number[] {
    const { stepCount, isLoop } = this;
    return [step - 1, step + 1]
      .map((other) => (isLoop ? (other + stepCount) % stepCount : other))
      .filter((other) => other >= 0 && other < stepCount);
  }

  neighboursOf(square: number): number[] {
    const { board } = this;
    return freeNeighbours(board, squareOfIndex(board, square)).map((next) =>
      indexOfSquare(board, next),
    );
  }

  /** For a step that is not written. */
  gapOf(step: number): Gap {
    const { stepCount, isLoop } = this;
    const seek = (way: number): [Entry | undefined, number] => {
      for (let moves = 1; moves <= stepCount; moves++) {
        const other = step + way * moves;
        if (!isLoop && (other < 0 || other >= stepCount)) return [undefined, moves - 1];
        const entry = this.entryOf((other + stepCount) % stepCount);
        if (entry) return [entry, moves];
      }
      return [undefined, stepCount];
    };
    const [[from, back], [to, on]] = [seek(-1), seek(1)];
    return { from, to, moves: back + on };
  }

  /** Whether an entry is the only place for its number, or the only number for its square. */
  isForced({ step, square }: Entry): boolean {
    const { steps } = this.candidates;
    return (
      steps.has(square, step) && (steps.squaresLeft[step] === 1 || steps.stepsLeft[square] === 1)
    );
  }

  /** The entries that are forced and not yet written. */
  forcedEntries(): Entry[] {
    const { steps, monitor } = this.candidates;
    monitor.charge(this.stepOn.length / 8);
    const forced: Entry[] = [];
    for (const [step, left] of steps.squaresLeft.entries()) {
      if (left === 1 && this.squareOf[step] === NONE)
        forced.push({ step, square: steps.squareOf[step] });
    }
    for (const [square, left] of steps.stepsLeft.entries()) {
      if (left !== 1) continue;
      const step = steps.lowestStep(square);
      if (steps.squaresLeft[step] > 1) forced.push({ step, square });
    }
    return forced;
  }

  /** The options of each number and each square that has from 2 to `most`, the fewest first. */
  *choices(most: number): Generator<Entry[]> {
    const { steps, monitor } = this.candidates;
    const [numbers, squares] = [[...this.squareOf.keys()], [...this.stepOn.keys()]];
    const allowed = (options: Entry[]): Entry[] => {
      monitor.charge(options.length / 4);
      return options.filter(({ step, square }) => steps.has(square, step));
    };
    for (let count = 2; count <= most; count++) {
      for (const step of numbers)
        if (steps.squaresLeft[step] === count)
          yield allowed(squares.map((square) => ({ step, square })));
      for (const square of squares)
        if (steps.stepsLeft[square] === count)
          yield allowed(numbers.map((step) => ({ step, square })));
    }
  }
}
