// For each square, the steps that it may still have, as a row of bits. Steps count from 0 here.
// Every removal is logged, to be undone.
import { area, type Board, freeSquareCount } from "../board/board.js";
import { holeMask } from "../board/holes.js";

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

export class StepSets {
  readonly stepCount: number;
  /** The words of a row. An empty word lies on either side, so that a row can be shifted. */
  readonly words: number;
  readonly stride: number;
  readonly bits: Int32Array;
  /** How many steps each square has left, and how many squares each step. */
  readonly stepsLeft: Int32Array;
  readonly squaresLeft: Int32Array;
  /** For each step, the exclusive or of its squares: the square itself, once only one is left. */
  readonly squareOf: Int32Array;
  /** The squares that have come down to one step, and the steps to one square. The reader empties these. */
  readonly loneSquares: number[] = [];
  readonly loneSteps: number[] = [];
  /** How many squares have several steps left. */
  undecided: number;
  /** The length of the log: `undoTo` takes an earlier value. */
  mark = 0;
  /** A place in `bits`, and then the bits that it lost. */
  private log = new Int32Array(1024);

  constructor(board: Board) {
    const count = freeSquareCount(board);
    this.stepCount = count;
    this.words = Math.ceil(count / 32);
    this.stride = this.words + 1;
    this.bits = new Int32Array(area(board) * this.stride + 1);
    this.stepsLeft = new Int32Array(area(board));
    const row = new Int32Array(this.words).map(
      (_, word) => 2 ** Math.min(32, count - 32 * word) - 1,
    );
    let everySquare = 0;
    holeMask(board).forEach((isHole, square) => {
      if (isHole) return;
      this.bits.set(row, this.rowOf(square));
      this.stepsLeft[square] = count;
      everySquare ^= square;
    });
    this.squaresLeft = new Int32Array(count).fill(count);
    this.squareOf = new Int32Array(count).fill(everySquare);
    this.undecided = count > 1 ? count : 0;
  }

  /** Where a square's row begins in `bits`. */
  rowOf(square: number): number {
    return square * this.stride + 1;
  }

  has(square: number, step: number): boolean {
    return ((this.bits[this.rowOf(square) + (step >> 5)] >>> (step & 31)) & 1) === 1;
  }

  /** For a square that has a step left. */
  lowestStep(square: number): number {
    const row = this.rowOf(square);
    let word = 0;
    while (this.bits[row + word] === 0) word++;
    return 32 * word + lowestBit(this.bits[row + word]);
  }

  /** Likewise. */
  highestStep(square: number): number {
    const row = this.rowOf(square);
    let word = this.words - 1;
    while (this.bits[row + word] === 0) word--;
    return 32 * word + 31 - Math.clz32(this.bits[row + word]);
  }

  /** Takes away steps that a square has. False if that leaves it, or one of them, with nothing. */
  remove(square: number, word: number, steps: number): boolean {
    const { squaresLeft, squareOf } = this;
    if (this.mark === this.log.length) {
      const longer = new Int32Array(2 * this.mark);
      longer.set(this.log);
      this.log = longer;
    }
    const place = this.rowOf(square) + word;
    this.log[this.mark++] = place;
    this.log[this.mark++] = steps;
    this.bits[place] ^= steps;
    let isAlive = true;
    for (let rest = steps; rest !== 0; rest &= rest - 1) {
      const step = 32 * word + lowestBit(rest);
      squareOf[step] ^= square;
      if (--squaresLeft[step] === 1) this.loneSteps.push(step);
      else if (squaresLeft[step] === 0) isAlive = false;
      if (--this.stepsLeft[square] !== 1) continue;
      this.undecided--;
      this.loneSquares.push(square);
    }
    return isAlive && this.stepsLeft[square] > 0;
  }

  undoTo(mark: number): void {
    const { squaresLeft, squareOf, stepsLeft, log, stride } = this;
    while (this.mark > mark) {
      const steps = log[--this.mark];
      const place = log[--this.mark];
      const square = (place / stride) | 0;
      const firstStep = 32 * (place - this.rowOf(square));
      this.bits[place] |= steps;
      for (let rest = steps; rest !== 0; rest &= rest - 1) {
        const step = firstStep + lowestBit(rest);
        squaresLeft[step]++;
        squareOf[step] ^= square;
        if (++stepsLeft[square] === 2) this.undecided++;
      }
    }
    this.loneSquares.length = 0;
    this.loneSteps.length = 0;
  }
}
