/**
 * What follows from some clues: the steps that each square may still have, and the moves that are
 * chosen or ruled out. Squares are indices, and steps count from 0.
 *
 * EASY: a square may have a step only if two different neighbours may have the one before and the
 * one after. A square with one step left takes it from the others, and a step with one square left
 * goes there.
 *
 * MEDIUM: a move between squares with no consecutive steps is ruled out, the rules of `WalkLinks`
 * apply, and a chosen move makes the steps of its squares consecutive.
 *
 * HARD, which serves a search: a move also needs another to go on by, and is chosen if its square
 * can have no step without it.
 *
 * No rule discards a tour, and more clues never make a rule find less. So the order of the clues and
 * of the rules does not affect the result.
 */
import { area, type Board, indexOfSquare, squareOfIndex } from "../board/board.js";
import { colouringOf, hasFirstColour } from "../board/colouring.js";
import { lowestMove } from "../board/move-table.js";
import type { Difficulty } from "../input.js";
import type { Monitor } from "../monitor.js";
import { WalkLinks } from "../solvers/search/walk-links.js";
import type { Clue, Puzzle } from "./clue.js";
import { StepSets } from "./step-sets.js";

/** A settled state, to go back to. */
export interface Mark {
  readonly steps: number;
  readonly links: number;
}

const EVEN_STEPS = 0x55555555;
const NOWHERE = -1;

export class Candidates {
  readonly board: Board;
  readonly steps: StepSets;
  readonly links: WalkLinks;
  /** The square at which a contradiction showed, or −1 while there is none. */
  failedAt = NOWHERE;
  private readonly isLoop: boolean;
  /** A ring of the squares that have to be looked at again. */
  private readonly queue: Int32Array;
  private readonly isQueued: Uint8Array;
  private head = 0;
  private queued = 0;
  /** How much of the links' log has been followed up. */
  private linksSeen = 0;
  /** In one word of a row: the steps that each move's target may come just before, and just after. */
  private readonly before = new Int32Array(8);
  private readonly after = new Int32Array(8);

  /** For a board with a free square. Nothing is deduced until `settle`. */
  constructor(
    { board, closed, clues }: Puzzle,
    private readonly rules: Difficulty,
    readonly monitor: Monitor,
  ) {
    this.board = board;
    this.steps = new StepSets(board);
    this.links = new WalkLinks(board);
    monitor.charge((area(board) * this.steps.stride) / 8);
    // The one move between two squares closes their tour too. A lone square has no such move.
    this.isLoop = closed && this.steps.stepCount > 2;
    if (closed && this.steps.stepCount === 1) this.fail(0);
    this.queue = new Int32Array(area(board));
    this.isQueued = new Uint8Array(area(board));
    for (const [square, left] of this.steps.stepsLeft.entries()) if (left > 0) this.review(square);
    const mayEnd = (square: number): boolean =>
      this.steps.has(square, 0) || this.steps.has(square, this.steps.stepCount - 1);
    if (rules !== "EASY" && !this.links.begin([], mayEnd, !this.isLoop)) this.fail(0);
    for (const clue of clues) this.give(clue);
  }

  give({ step, square }: Clue): void {
    const index = indexOfSquare(this.board, square);
    if (this.steps.has(index, (step - 1) ^ 1)) this.alternate(index, step - 1);
    this.place(index, step - 1);
    this.takeFromOthers(index, step - 1);
  }

  place(square: number, step: number): void {
    if (!this.steps.has(square, step)) this.fail(square);
    if (this.steps.stepsLeft[square] === 1) return;
    for (let word = 0; word < this.steps.words; word++) {
      this.keep(square, word, word === step >> 5 ? 1 << (step & 31) : 0);
    }
    this.review(square);
  }

  forbid(square: number, step: number): void {
    if (this.keep(square, step >> 5, ~(1 << (step & 31)))) this.review(square);
  }

  /** Leaves a square only the steps from `least` to `most`. */
  confine(square: number, least: number, most: number): void {
    const from = (step: number): number => (step <= 0 ? -1 : step < 32 ? -1 << step : 0);
    for (let word = 0; word < this.steps.words; word++) {
      const kept = from(least - 32 * word) & ~from(most + 1 - 32 * word);
      if (this.keep(square, word, kept)) this.review(square);
    }
  }

  /** For a move that is open, or was when the state was last settled. */
  decide(square: number, move: number, isChosen: boolean): void {
    const { links } = this;
    const isOpen = ((links.open[square] >> move) & 1) === 1;
    const holds = isOpen
      ? links.decide(square, move, isChosen)
      : ((links.chosen[square] >> move) & 1) === Number(isChosen);
    if (!holds) this.fail(square);
  }

  /**
   * Draws every consequence. False on a contradiction, which the caller has to undo. Without
   * `isPlacing`, nothing is made of a square with one step left or a step with one square.
   */
  settle(isPlacing = true): boolean {
    const { steps, links, queue } = this;
    while (this.failedAt === NOWHERE) {
      if (isPlacing && steps.loneSquares.length > 0) {
        const square = steps.loneSquares.pop() as number;
        this.takeFromOthers(square, steps.lowestStep(square));
      } else if (isPlacing && steps.loneSteps.length > 0) {
        const step = steps.loneSteps.pop() as number;
        this.place(steps.squareOf[step], step);
      } else if (this.linksSeen < links.mark) {
        this.review(links.squareOfEntry(this.linksSeen));
        this.review(links.targetOfEntry(this.linksSeen++));
      } else if (this.queued > 0) {
        const square = queue[this.head];
        if (++this.head === queue.length) this.head = 0;
        this.queued--;
        this.isQueued[square] = 0;
        this.revise(square);
      } else return true;
    }
    return false;
  }

  mark(): Mark {
    return { steps: this.steps.mark, links: this.links.mark };
  }

  undoTo(mark: Mark): void {
    this.steps.undoTo(mark.steps);
    this.links.undoTo(mark.links);
    this.linksSeen = mark.links;
    this.failedAt = NOWHERE;
    this.queued = 0;
    this.isQueued.fill(0);
  }

  private fail(square: number): void {
    if (this.failedAt === NOWHERE) this.failedAt = square;
  }

  private review(square: number): void {
    if (this.isQueued[square] === 1) return;
    this.isQueued[square] = 1;
    const place = this.head + this.queued++;
    this.queue[place < this.queue.length ? place : place - this.queue.length] = square;
  }

  /** Leaves a square only these of the steps in one word. True if it had others. */
  private keep(square: number, word: number, kept: number): boolean {
    const { steps, links } = this;
    const lost = steps.bits[steps.rowOf(square) + word] & ~kept;
    if (lost === 0) return false;
    if (!steps.remove(square, word, lost)) this.fail(square);
    for (let moves = links.open[square] | links.chosen[square]; moves !== 0; moves &= moves - 1) {
      this.review(square + links.offsets[lowestMove(moves)]);
    }
    return true;
  }

  private takeFromOthers(square: number, step: number): void {
    const { squaresLeft, stepsLeft } = this.steps;
    if (squaresLeft[step] <= 1) return;
    this.monitor.charge(stepsLeft.length / 16);
    for (let other = 0; squaresLeft[step] > 1; other++) {
      if (other !== square) this.forbid(other, step);
    }
  }

  /** Where moves change colour, the rules would find each square's parity too, but a step a round. */
  private alternate(square: number, step: number): void {
    const { board, steps } = this;
    const colouring = colouringOf(board.piece);
    if (!colouring) return;
    this.monitor.charge((area(board) * steps.stepCount) / 16);
    const colourOf = (index: number): boolean =>
      hasFirstColour(colouring, squareOfIndex(board, index));
    const hasEvenSteps = colourOf(square) === (step % 2 === 0);
    for (let other = 0; other < area(board); other++) {
      const kept = colourOf(other) === hasEvenSteps ? EVEN_STEPS : ~EVEN_STEPS;
      for (let word = 0; word < steps.words; word++) this.keep(other, word, kept);
    }
  }

  /** Applies the rules at one square, to 32 steps at a time. */
  private revise(square: number): void {
    const { steps, links, before, after, rules } = this;
    const [open, chosen] = [links.open[square], links.chosen[square]];
    const lastWord = steps.words - 1;
    const lastStep = 1 << ((steps.stepCount - 1) & 31);
    // The open moves that some step can use, and those that every step needs.
    let usable = 0;
    let needed = rules === "HARD" && chosen === 0 ? open : 0;
    for (let word = 0; word <= lastWord; word++) {
      const own = steps.bits[steps.rowOf(square) + word];
      if (own === 0) continue;
      this.monitor.count(2);
      this.lookAround(square, word, open | chosen);
      // The steps that can be reached by one move or more, and by two or more, and likewise left.
      // A path's first step needs no move in, and its last no move out.
      let entered = !this.isLoop && word === 0 ? 1 : 0;
      let left = !this.isLoop && word === lastWord ? lastStep : 0;
      let [enteredTwice, leftTwice, kept] = [0, 0, entered & left];
      for (let moves = open; moves !== 0; moves &= moves - 1) {
        const move = lowestMove(moves);
        kept |= (before[move] & left) | (after[move] & entered);
        enteredTwice |= entered & before[move];
        leftTwice |= left & after[move];
        entered |= before[move];
        left |= after[move];
      }
      // A chosen move is one of the square's two, so each other move has to go with it.
      for (let moves = chosen; moves !== 0; moves &= moves - 1) {
        const move = lowestMove(moves);
        kept = (before[move] & left) | (after[move] & entered);
        entered = enteredTwice = before[move];
        left = leftTwice = after[move];
      }
      kept &= own;
      for (let moves = rules === "EASY" ? 0 : open; moves !== 0; moves &= moves - 1) {
        const move = lowestMove(moves);
        const otherwiseEntered = enteredTwice | (entered & ~before[move]);
        const otherwiseLeft = leftTwice | (left & ~after[move]);
        const served =
          rules === "HARD"
            ? (before[move] & otherwiseLeft) | (after[move] & otherwiseEntered)
            : before[move] | after[move];
        if ((kept & served) !== 0) usable |= 1 << move;
        if ((kept & otherwiseEntered & otherwiseLeft) !== 0) needed &= ~(1 << move);
      }
      this.keep(square, word, kept);
    }
    this.monitor.charge(1);
    if (rules !== "EASY") this.decideAt(square, open & ~usable, needed);
  }

  private decideAt(square: number, ruledOut: number, chosen: number): void {
    for (
      let moves = ruledOut | chosen;
      moves !== 0 && this.failedAt === NOWHERE;
      moves &= moves - 1
    ) {
      const move = lowestMove(moves);
      this.decide(square, move, ((chosen >> move) & 1) === 1);
    }
    // It may no longer be an end.
    if (this.failedAt === NOWHERE && !this.links.reconsider(square)) this.fail(square);
  }

  /** Fills `before` and `after` for some moves. In a loop, the first step comes after the last. */
  private lookAround(square: number, word: number, moves: number): void {
    const { steps, before, after, isLoop } = this;
    const { bits, words } = steps;
    const lastBit = (steps.stepCount - 1) & 31;
    for (let rest = moves; rest !== 0; rest &= rest - 1) {
      const move = lowestMove(rest);
      const row = steps.rowOf(square + this.links.offsets[move]);
      const theirs = bits[row + word];
      before[move] = (theirs << 1) | (bits[row + word - 1] >>> 31);
      after[move] = (theirs >>> 1) | (bits[row + word + 1] << 31);
      if (isLoop && word === 0) before[move] |= (bits[row + words - 1] >>> lastBit) & 1;
      if (isLoop && word === words - 1) after[move] |= (bits[row] & 1) << lastBit;
    }
  }
}
