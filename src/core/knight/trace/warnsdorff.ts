// Warnsdorff's plain rule: always the square with the fewest onward moves, even none, and of equals
// the first in order. It never goes back.
import { lowestMove, MOVE_COUNT } from "../board/move-table.js";
import { MAX_MOVES } from "../board/piece.js";
import { openMoves } from "./grid.js";
import { TextbookSearch, type TraceChoice } from "./search.js";

export class Warnsdorff extends TextbookSearch {
  protected begin(): void {
    this.work(0);
  }

  protected work(events: number): void {
    const { cells } = this;
    const { free, steps } = this.grid;
    const goal = this.depth + events;
    let { depth } = this;
    let cell = cells[depth];
    let moves = openMoves(free, steps, cell);
    while (moves !== 0 && depth < goal) {
      let fewest = MAX_MOVES;
      const from = cell;
      for (let left = moves; left !== 0; left &= left - 1) {
        const choice = from + steps[lowestMove(left)];
        const onward = onwardFrom(free, steps, choice);
        if (MOVE_COUNT[onward] >= fewest) continue;
        fewest = MOVE_COUNT[onward];
        cell = choice;
        moves = onward;
      }
      cells[++depth] = cell;
      free[cell] = 0;
    }
    this.advances = this.depth = depth;
    if (moves !== 0) return;
    this.ending = depth === this.fullDepth && this.mayEndOn(cell) ? "FOUND" : "STUCK";
  }

  override choices(): TraceChoice[] {
    const { free, steps } = this.grid;
    const choices: TraceChoice[] = [];
    for (const step of steps) {
      const cell = this.latest() + step;
      if (!free[cell]) continue;
      const onwardMoves = MOVE_COUNT[onwardFrom(free, steps, cell)];
      choices.push({ square: this.grid.squareOf(cell), onwardMoves });
    }
    return choices;
  }
}

/** The moves that would be open after landing on a free cell. */
function onwardFrom(free: Uint8Array, steps: Int32Array, cell: number): number {
  free[cell] = 0;
  const moves = openMoves(free, steps, cell);
  free[cell] = 1;
  return moves;
}
