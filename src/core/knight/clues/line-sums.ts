/**
 * One more rule, for magic tours: a square's step has to leave the rest of its row, and of its column,
 * a sum that lies between the least and the most that their own steps allow.
 */
import type { Monitor } from "../monitor.js";
import { Candidates } from "./candidates.js";
import type { Puzzle } from "./clue.js";

/** For a board without holes. */
export class MagicCandidates extends Candidates {
  constructor(puzzle: Puzzle, monitor: Monitor) {
    super(puzzle, "HARD", monitor);
  }

  override settle(): boolean {
    const { steps, board } = this;
    const { width, height } = board;
    while (super.settle()) {
      const before = steps.mark;
      this.monitor.charge((steps.stepCount * steps.words) / 2);
      for (let row = 0; row < height; row++) this.bound(row * width, 1, width);
      for (let column = 0; column < width; column++) this.bound(column, width, height);
      if (steps.mark === before && this.failedAt < 0) return true;
    }
    return false;
  }

  private bound(first: number, stride: number, length: number): void {
    if (this.failedAt >= 0) return;
    const { steps } = this;
    const end = first + stride * length;
    const sum = (length * (steps.stepCount - 1)) / 2;
    // How far the line may rise above its least, and fall below its most.
    let [rise, fall] = [sum, -sum];
    for (let square = first; square < end; square += stride) {
      rise -= steps.lowestStep(square);
      fall += steps.highestStep(square);
    }
    for (let square = first; square < end && this.failedAt < 0; square += stride)
      this.confine(square, steps.highestStep(square) - fall, steps.lowestStep(square) + rise);
  }
}
