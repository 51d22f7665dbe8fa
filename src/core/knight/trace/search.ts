/**
 * What the textbook methods share. Each is a machine with one loop, `work`, which serves both a
 * summary at full speed and stepping event by event. A search knows its ending as soon as its last
 * event has happened, so while `ending` is unset there is another event.
 */
import { badInput, type Refusal } from "../../common/refusal.js";
import { area, freeSquareCount } from "../board/board.js";
import { isMove } from "../board/piece.js";
import type { Square } from "../board/square.js";
import { Grid } from "./grid.js";
import type { TraceRequest } from "./read-request.js";

export const TRACE_ENDINGS = ["FOUND", "STUCK", "EXHAUSTED", "STOPPED"] as const;
export type TraceEnding = (typeof TRACE_ENDINGS)[number];

export const TRACE_EVENT_KINDS = ["ADVANCE", "RETREAT"] as const;

export interface TraceChoice<Place = Square> {
  readonly square: Place;
  readonly onwardMoves: number;
}

export interface TraceEvent<Place = Square> {
  readonly kind: (typeof TRACE_EVENT_KINDS)[number];
  /** For a retreat, the square that is given up. */
  readonly from: Place;
  readonly to: Place;
  /** How many moves from the start `to` is. */
  readonly depth: number;
  /** For WARNSDORFF: the squares that it chose among, in the order of moves. Otherwise null. */
  readonly choices: readonly TraceChoice<Place>[] | null;
}

/** Where a search stands, as plain data. */
export interface SearchState {
  readonly advances: number;
  /** For backtracking: a digit for each move of the route, which is its place in the order of moves. */
  readonly route: string;
  /** For backtracking: the place of the next move to try from the route's last square. */
  readonly next: number;
}

/** The events of one call of `work`, which can then count in small integers. */
const LONGEST_BURST = 2 ** 20;

export abstract class TextbookSearch {
  advances = 0;
  retreats = 0;
  /** The moves of the present route. */
  depth = 0;
  /** Unset while the search goes on. */
  ending: TraceEnding | undefined;
  protected readonly grid: Grid;
  /** The moves of a tour. */
  protected readonly fullDepth: number;
  /** The start, and then the route or, for breadth-first search, all that have joined the queue. */
  protected readonly cells: Int32Array;

  constructor(readonly request: TraceRequest) {
    this.grid = new Grid(request.board, request.order);
    this.fullDepth = freeSquareCount(request.board) - 1;
    this.cells = new Int32Array(this.fullDepth + 1);
  }

  /** Makes so many events, or fewer if it ends. `ending` is unset when it is called. */
  protected abstract work(events: number): void;

  /** Takes its first position, with the start already in `cells`. That may be its ending too. */
  protected abstract begin(): void;

  /** Goes back to before the first event. */
  restart(): this {
    const { grid, cells } = this;
    this.advances = this.retreats = this.depth = 0;
    this.ending = undefined;
    grid.clear();
    cells[0] = grid.cellOf(this.request.start);
    grid.free[cells[0]] = 0;
    this.begin();
    return this;
  }

  /** Makes so many more events at full speed, or all that are left. Returns how many it made. */
  run(events = Number.POSITIVE_INFINITY): number {
    const { maxAdvances } = this.request;
    const before = this.events;
    for (let left = events; left >= 1 && !this.ending; left = before + events - this.events) {
      // Not every event is an advance, so this cannot pass the limit.
      this.work(Math.min(left, maxAdvances - this.advances, LONGEST_BURST) | 0);
      this.stopAtLimit();
    }
    return this.events - before;
  }

  /** Makes one event. Undefined at the end. */
  next(): TraceEvent | undefined {
    if (this.ending) return undefined;
    const { grid, retreats } = this;
    const choices = this.choices();
    const from = grid.squareOf(this.nextFrom());
    this.run(1);
    const kind = this.retreats > retreats ? "RETREAT" : "ADVANCE";
    return { kind, from, to: grid.squareOf(this.latest()), depth: this.depth, choices };
  }

  get events(): number {
    return this.advances + this.retreats;
  }

  /** From the start. For breadth-first search, it leads to the last square that joined the queue. */
  route(): Square[] {
    return this.squaresOf(this.cells.subarray(0, this.depth + 1));
  }

  /** For Warnsdorff's rule: the squares that its next move chooses among. */
  choices(): TraceChoice[] | null {
    return null;
  }

  /** For breadth-first search: the squares that wait, the next to be taken first. */
  queue(): Square[] {
    return [];
  }

  /** By the squares' indices: how many moves from the start the search has each, or -1. */
  distances(): Int32Array {
    const distances = new Int32Array(area(this.request.board)).fill(-1);
    for (let i = 0; i <= this.depth; i++) distances[this.grid.indexOf(this.cells[i])] = i;
    return distances;
  }

  /** By the squares' indices: how many advances have landed on each. */
  heat(): Float64Array {
    return Float64Array.from(this.distances(), (distance) => (distance > 0 ? 1 : 0));
  }

  save(): SearchState {
    return { advances: this.advances, route: "", next: 0 };
  }

  /**
   * Goes to a saved state, which may come from anywhere, for at most one pass over the board. One that
   * does not fit this search is refused. Only backtracking's count of advances has to be taken on
   * trust. Its heat is not in a state, and counts on from `heat`, or from nothing.
   */
  restore(state: SearchState, heat?: Float64Array): void {
    const { advances, route, next } = state ?? {};
    const isCount = Number.isInteger(advances) && advances >= 0;
    const isWhole = isCount && typeof route === "string" && Number.isInteger(next);
    this.restart();
    if (isWhole && advances <= this.request.maxAdvances) {
      this.resume(state, heat);
      const reached = this.save();
      if (reached.advances === advances && reached.route === route && reached.next === next) return;
    }
    this.restart();
    throw foreignState();
  }

  /** Goes from the start as near to a state as it can. A method that never retreats plays again. */
  protected resume({ advances }: SearchState, _heat?: Float64Array): void {
    this.run(advances);
  }

  /** The cell that the next event leaves. */
  protected nextFrom(): number {
    return this.latest();
  }

  /** The cell at which the last event arrived. */
  protected latest(): number {
    return this.cells[this.depth];
  }

  /** Whether a route through every square that ends here is the tour that was asked for. */
  protected mayEndOn(cell: number): boolean {
    const { board, closed, start } = this.request;
    return !closed || isMove(board.piece, this.grid.squareOf(cell), start);
  }

  protected stopAtLimit(): void {
    if (this.advances === this.request.maxAdvances) this.ending ??= "STOPPED";
  }

  protected squaresOf(cells: Int32Array): Square[] {
    return Array.from(cells, (cell) => this.grid.squareOf(cell));
  }
}

function foreignState(): Refusal {
  return badInput(
    "`after` is not a place in this search: use a cursor that the same input gave, or leave it out.",
  );
}
