/**
 * Plain recursion, on a stack of its own. Whenever the search comes back to a square, the same squares
 * are free as when it first arrived. So it finds a square's open moves once, and keeps those that it
 * has not tried on the stack.
 */
import { lowestMove } from "../board/move-table.js";
import { openMoves } from "./grid.js";
import { type SearchState, TextbookSearch } from "./search.js";

export class Backtracking extends TextbookSearch {
  /** For each square of the route, the set of moves that are still to be tried. */
  private readonly untried = new Uint8Array(this.cells.length);
  private readonly arrivals = new Float64Array(this.grid.free.length);

  protected begin(): void {
    this.arrivals.fill(0);
    this.untried[0] = openMoves(this.grid.free, this.grid.steps, this.cells[0]);
    this.judge();
  }

  protected work(events: number): void {
    const { cells, untried, arrivals, fullDepth } = this;
    const { free, steps } = this.grid;
    let { depth } = this;
    let cell = cells[depth];
    let moves = untried[depth];
    let made = 0;
    while (made < events) {
      made++;
      if (moves !== 0) {
        untried[depth] = moves & (moves - 1);
        cell += steps[lowestMove(moves)];
        cells[++depth] = cell;
        free[cell] = 0;
        arrivals[cell]++;
        moves = openMoves(free, steps, cell);
        if (depth === fullDepth) break;
      } else {
        free[cell] = 1;
        cell = cells[--depth];
        moves = untried[depth];
        if (depth === 0) break;
      }
    }
    untried[depth] = moves;
    this.advances += (made + depth - this.depth) / 2;
    this.retreats = this.advances - depth;
    this.depth = depth;
    this.judge();
  }

  private judge(): void {
    if (this.depth === this.fullDepth && this.mayEndOn(this.latest())) this.ending = "FOUND";
    else if (this.depth === 0 && this.untried[0] === 0) this.ending = "EXHAUSTED";
  }

  override heat(): Float64Array {
    return Float64Array.from(this.grid.cells(), (cell) => this.arrivals[cell]);
  }

  override save(): SearchState {
    const { advances, cells, depth, untried } = this;
    const { steps } = this.grid;
    let route = "";
    for (let i = 0; i < depth; i++) route += steps.indexOf(cells[i + 1] - cells[i]);
    return { advances, route, next: untried[depth] ? lowestMove(untried[depth]) : steps.length };
  }

  protected override resume({ advances, route, next }: SearchState, heat?: Float64Array): void {
    const { untried } = this;
    const skipTo = (place: number): void => {
      untried[this.depth] &= -1 << place;
    };
    for (const place of route) {
      skipTo(Number(place));
      if (untried[this.depth] === 0) return;
      this.work(1);
    }
    skipTo(next);
    this.advances = Math.max(advances, this.depth);
    this.retreats = this.advances - this.depth;
    this.judge();
    this.stopAtLimit();
    this.arrivals.fill(0);
    if (!heat) return;
    this.grid.cells().forEach((cell, index) => {
      this.arrivals[cell] = heat[index];
    });
  }
}
