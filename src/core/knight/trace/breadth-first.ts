// Breadth-first search. A square is marked as it joins the queue, and stays in `cells` once it has
// left, so the queue is the end of that list.
import { lowestMove } from "../board/move-table.js";
import type { Square } from "../board/square.js";
import { openMoves } from "./grid.js";
import { TextbookSearch } from "./search.js";

export class BreadthFirst extends TextbookSearch {
  /** For each place in `cells`, the place of the square from which it was reached. */
  private readonly parents = new Int32Array(this.cells.length);
  private readonly depths = new Int32Array(this.cells.length);
  private readonly target = this.request.to ? this.grid.cellOf(this.request.to) : -1;
  /** The place of the first square that still has an open move. */
  private head = 0;

  protected begin(): void {
    this.head = 0;
    this.work(0);
  }

  protected work(events: number): void {
    const { cells, parents, depths, target } = this;
    const { free, steps } = this.grid;
    const goal = this.advances + events;
    let { head, advances: tail } = this;
    let moves = openMoves(free, steps, cells[head]);
    for (;;) {
      while (moves === 0 && head < tail) moves = openMoves(free, steps, cells[++head]);
      if (moves === 0 || tail === goal || cells[tail] === target) break;
      const cell = cells[head] + steps[lowestMove(moves)];
      moves &= moves - 1;
      free[cell] = 0;
      cells[++tail] = cell;
      parents[tail] = head;
      depths[tail] = depths[head] + 1;
    }
    this.head = head;
    this.advances = tail;
    this.depth = depths[tail];
    if (cells[tail] === target) this.ending = "FOUND";
    else if (moves === 0) this.ending = "EXHAUSTED";
  }

  override route(): Square[] {
    const route = new Int32Array(this.depth + 1);
    for (let i = this.depth, place = this.advances; i >= 0; i--, place = this.parents[place]) {
      route[i] = this.cells[place];
    }
    return this.squaresOf(route);
  }

  /** The square whose moves are being tried has left it. */
  override queue(): Square[] {
    const { advances, cells, parents } = this;
    if (this.ending === "EXHAUSTED") return [];
    return this.squaresOf(cells.subarray(advances && parents[advances] + 1, advances + 1));
  }

  override distances(): Int32Array {
    const { width, height } = this.request.board;
    const distances = new Int32Array(width * height).fill(-1);
    for (let place = 0; place <= this.advances; place++) {
      distances[this.grid.indexOf(this.cells[place])] = this.depths[place];
    }
    return distances;
  }

  protected override nextFrom(): number {
    return this.cells[this.head];
  }

  protected override latest(): number {
    return this.cells[this.advances];
  }
}
