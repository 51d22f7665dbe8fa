/**
 * Plain recursion, on a stack of its own. Whenever the search comes back to a square, the same squares
 * are free as when it first arrived. So it finds a square's open moves once, and keeps those that it
 * has not tried on the stack.
 */
import { lowestMove } from "../board/move-table.js";
import { openMoves } from "./grid.js";
import { type SearchState, TextbookSearch } from "./search.js";

const ZERO = "0".charCodeAt(0);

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
    const digits = new Uint8Array(depth);
    for (let i = 0; i < depth; i++) {
      let place = 0;
      while (steps[place] !== cells[i + 1] - cells[i]) place++;
      digits[i] = ZERO + place;
    }
    const route = new TextDecoder().decode(digits);
    return { advances, route, next: untried[depth] ? lowestMove(untried[depth]) : steps.length };
  }

  protected override resume({ advances, route, next }: SearchState, heat?: Float64Array): void {
    const { cells, untried } = this;
    const { free, steps } = this.grid;
    let depth = 0;
    for (; depth < route.length; depth++) {
      const place = route.charCodeAt(depth) - ZERO;
      if (!free[cells[depth] + steps[place]]) break;
      untried[depth] &= -2 << place;
      cells[depth + 1] = cells[depth] + steps[place];
      free[cells[depth + 1]] = 0;
      untried[depth + 1] = openMoves(free, steps, cells[depth + 1]);
    }
    untried[depth] &= -1 << next;
    this.depth = depth;
    this.advances = Math.max(advances, this.depth);
    this.retreats = this.advances - this.depth;
    this.judge();
    this.stopAtLimit();
    if (!heat) return;
    this.grid.cells().forEach((cell, index) => {
      this.arrivals[cell] = heat[index];
    });
  }
}
