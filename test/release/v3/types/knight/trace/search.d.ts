import type { Square } from "../board/square.js";
import { Grid } from "./grid.js";
import type { TraceRequest } from "./read-request.js";
export declare const TRACE_ENDINGS: readonly ["FOUND", "STUCK", "EXHAUSTED", "STOPPED"];
export type TraceEnding = (typeof TRACE_ENDINGS)[number];
export declare const TRACE_EVENT_KINDS: readonly ["ADVANCE", "RETREAT"];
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
export declare abstract class TextbookSearch {
  readonly request: TraceRequest;
  advances: number;
  retreats: number;
  /** The moves of the present route. */
  depth: number;
  /** Unset while the search goes on. */
  ending: TraceEnding | undefined;
  protected readonly grid: Grid;
  /** The moves of a tour. */
  protected readonly fullDepth: number;
  /** The start, and then the route or, for breadth-first search, all that have joined the queue. */
  protected readonly cells: Int32Array;
  constructor(request: TraceRequest);
  /** Makes so many events, or fewer if it ends. `ending` is unset when it is called. */
  protected abstract work(events: number): void;
  /** Takes its first position, with the start already in `cells`. That may be its ending too. */
  protected abstract begin(): void;
  /** Goes back to before the first event. */
  restart(): this;
  /** Makes so many more events at full speed, or all that are left. Returns how many it made. */
  run(events?: number): number;
  /** Makes one event. Undefined at the end. */
  next(): TraceEvent | undefined;
  get events(): number;
  /** From the start. For breadth-first search, it leads to the last square that joined the queue. */
  route(): Square[];
  /** For Warnsdorff's rule: the squares that its next move chooses among. */
  choices(): TraceChoice[] | null;
  /** For breadth-first search: the squares that wait, the next to be taken first. */
  queue(): Square[];
  /** By the squares' indices: how many moves from the start the search has each, or -1. */
  distances(): Int32Array;
  /** By the squares' indices: how many advances have landed on each. */
  heat(): Float64Array;
  save(): SearchState;
  /**
   * Goes to a saved state, which may come from anywhere, for at most one pass over the board. One that
   * does not fit this search is refused. Only backtracking's count of advances has to be taken on
   * trust. Its heat is not in a state, and counts on from `heat`, or from nothing.
   */
  restore(state: SearchState, heat?: Float64Array): void;
  /** Goes from the start as near to a state as it can. A method that never retreats plays again. */
  protected resume({ advances }: SearchState, _heat?: Float64Array): void;
  /** The cell that the next event leaves. */
  protected nextFrom(): number;
  /** The cell at which the last event arrived. */
  protected latest(): number;
  /** Whether a route through every square that ends here is the tour that was asked for. */
  protected mayEndOn(cell: number): boolean;
  protected stopAtLimit(): void;
  protected squaresOf(cells: Int32Array): Square[];
}
