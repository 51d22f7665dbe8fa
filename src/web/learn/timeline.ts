/**
 * A search that can go to any of its events. It keeps evenly spaced checkpoints of its past, and goes
 * back by playing again from one. When there are too many, every other one is dropped, so its memory
 * does not grow with the search. The checkpoints are also the samples of its depth over time.
 */
import { area, indexOfSquare, type Size, type Square } from "../../core/boards.js";
import type { Grid } from "../../core/routes.js";
import {
  type SearchState,
  startSearch,
  type TextbookSearch,
  type TraceEnding,
  type TraceEvent,
  type TraceRequest,
} from "../../core/traces.js";

/** A checkpoint costs a pass over the board, so a large board keeps fewer. */
const mostCheckpoints = (board: Size): number => (area(board) > 1000 ? 64 : 256);
/** With a smaller share of them left, the chart would be coarse, so the search is played again. */
const LEAST_SHARE = 1 / 4;

interface Sample {
  readonly at: number;
  readonly depth: number;
  /** The least depth since the sample before. */
  readonly least: number;
}

interface Checkpoint {
  readonly at: number;
  readonly depth: number;
  readonly state: SearchState;
  /** Only backtracking cannot work it out again. */
  readonly heat?: Float64Array;
}

/** All that the page shows of a search after `at` events. */
export interface Frame {
  readonly at: number;
  readonly advances: number;
  readonly retreats: number;
  readonly depth: number;
  readonly ending?: TraceEnding;
  /** The last of them. */
  readonly event?: TraceEvent;
  readonly route: readonly Square[];
  readonly queue: readonly Square[];
  /** For breadth-first search alone. */
  readonly distances?: Grid;
  readonly heat: Grid;
  readonly samples: readonly Sample[];
}

export class Timeline {
  readonly search: TextbookSearch;
  readonly #most: number;
  #checkpoints: Checkpoint[];
  #spacing = 1;
  #event: TraceEvent | undefined;

  constructor(request: TraceRequest) {
    this.search = startSearch(request);
    this.#most = mostCheckpoints(request.board);
    this.#checkpoints = [this.#checkpoint()];
  }

  /** Goes towards an event, by at most so many. True once it is there, or has ended before it. */
  approach(goal: number, most = Number.POSITIVE_INFINITY): boolean {
    const { search } = this;
    if (goal < search.events) this.#goBefore(goal);
    const stop = Math.min(goal, search.events + most);
    while (search.events < stop && !search.ending) {
      const due = this.#checkpoints.length * this.#spacing;
      search.run(Math.min(stop, due) - search.events - 1);
      if (search.ending) {
        // Only `next` tells what an event was, so the last one is made again.
        const { events } = search;
        this.#restore();
        search.run(events - search.events - 1);
      }
      this.#event = search.next();
      if (search.events === due) this.#keep();
    }
    return search.events === goal || search.ending !== undefined;
  }

  /** The event at which it next retreats, or infinity. It stays where it is. */
  nextRetreat(): number {
    const ahead = startSearch(this.search.request);
    ahead.restore(this.search.save());
    while (!ahead.ending) if (ahead.next()?.kind === "RETREAT") return ahead.events;
    return Number.POSITIVE_INFINITY;
  }

  frame(): Frame {
    const { search } = this;
    const { events: at, advances, retreats, depth, ending } = search;
    const isBreadthFirst = search.request.method === "BREADTH_FIRST";
    const samples = [...this.#checkpoints, { at, depth, state: search.save() }].map(
      (now, i, all) => {
        const before = all[Math.max(0, i - 1)];
        const least = now.state.route
          ? sharedLength(before.state.route, now.state.route)
          : now.depth;
        return { at: now.at, depth: now.depth, least };
      },
    );
    return {
      ...{ at, advances, retreats, depth, ending, samples },
      event: this.#event,
      route: search.route(),
      queue: search.queue(),
      distances: isBreadthFirst ? this.#gridOf(search.distances(), -1) : undefined,
      heat: this.#gridOf(search.heat(), 0),
    };
  }

  #goBefore(goal: number): void {
    const left = Math.ceil(goal / this.#spacing);
    const isCoarse = left < this.#most * LEAST_SHARE && this.#spacing > 1;
    this.#checkpoints.length = isCoarse ? 1 : Math.max(left, 1);
    if (isCoarse) this.#spacing = 1;
    this.#event = undefined;
    this.#restore();
  }

  #restore(): void {
    const { state, heat } = this.#checkpoints[this.#checkpoints.length - 1];
    this.search.restore(state, heat);
  }

  #checkpoint(): Checkpoint {
    const { search } = this;
    const heat = search.request.method === "BACKTRACKING" ? search.heat() : undefined;
    return { at: search.events, depth: search.depth, state: search.save(), heat };
  }

  #keep(): void {
    if (this.#checkpoints.push(this.#checkpoint()) <= this.#most) return;
    this.#checkpoints = this.#checkpoints.filter((_, index) => index % 2 === 0);
    this.#spacing *= 2;
  }

  #gridOf(values: Int32Array | Float64Array, none: number): Grid {
    const { board } = this.search.request;
    return Array.from({ length: board.height }, (_, row) =>
      Array.from({ length: board.width }, (_, column) => {
        const value = values[indexOfSquare(board, { x: column + 1, y: board.height - row })];
        return value === none ? null : value;
      }),
    );
  }
}

/** Backtracking never makes a route twice, so between two it went back exactly to where they part. */
function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
