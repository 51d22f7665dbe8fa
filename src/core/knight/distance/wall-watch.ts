/**
 * Runs a flood beside the searches from one square, in case a target is walled off. Every search gives
 * it a short turn now and then. A small pocket takes less to flood than any search does to begin, so
 * the flood also goes first where that is likely to pay: before a board's tables are built, and after
 * a journey that a wall stopped. That head start halves each time that it finds nothing.
 */
import { area, type Board, isFree } from "../board/board.js";
import type { Square } from "../board/square.js";
import type { Monitor } from "../monitor.js";
import { Flood, workToSetUp } from "./flood.js";
import { openBoardOf } from "./leaper/open-board.js";

const WORK_PER_TURN = 256;
/** A head start has a unit of work for each this many squares, which is a small part of the tables' cost. */
const SQUARES_PER_EARLY_WORK = 512;

/** Each call does a few microseconds of work. True means that a target has no route, and false nothing. */
export type IsCutOff = () => boolean;

const floods = new WeakMap<Board, Flood>();
const headStarts = new WeakMap<Board, number>();

/** It costs nothing until it is first used, and must not be used after a later one for its board. */
export class WallWatch {
  private flood: Flood | undefined;
  private offered = 0;
  /** The targets before this one are reached, or blocked. */
  private target = 0;

  constructor(
    private readonly board: Board,
    private readonly from: Square,
    private readonly targets: readonly Square[],
    private readonly monitor?: Monitor,
  ) {}

  readonly isCutOff: IsCutOff = () => {
    // A short search is not worth setting a flood up for.
    this.offered += WORK_PER_TURN;
    if (floods.has(this.board) || this.offered > workToSetUp(this.board))
      this.spread(WORK_PER_TURN);
    return this.hasFoundWall();
  };

  /** True if the flood has ended short of a free target. */
  hasFoundWall(): boolean {
    return this.flood?.hasEnded === true && this.hasDryTarget(this.flood);
  }

  /** The head start that earlier journeys have earned. True if it finds a wall. */
  goFirst(): boolean {
    const work = headStarts.get(this.board);
    if (!work) return false;
    const spent = this.spread(work);
    this.monitor?.charge(spent);
    if (this.hasFoundWall()) return true;
    headStarts.set(this.board, work >> 1);
    return false;
  }

  /** The head start for a journey that has paid for the board's tables. True if it finds a wall. */
  goBeforeTables(): boolean {
    const work = Math.floor(area(this.board) / SQUARES_PER_EARLY_WORK);
    if (work > 0 && !this.flood) this.spread(work);
    return this.hasFoundWall();
  }

  /** Earns the next journey a head start, unless this one would have had no route on any board. */
  noteNoRoute(to: Square): void {
    const { board, from } = this;
    const open = openBoardOf(board.piece);
    if (!isFree(board, to) || open.distance(to.x - from.x, to.y - from.y) === null) return;
    headStarts.set(board, WORK_PER_TURN + Math.floor(area(board) / SQUARES_PER_EARLY_WORK));
  }

  /** Once a wall is found, these are all the squares on the start's side of it. */
  forEachReached(visit: (square: number) => void): void {
    this.flood?.forEachReached(visit);
  }

  private spread(work: number): number {
    if (!this.flood) {
      this.flood = floods.get(this.board) ?? this.createFlood();
      this.flood.start(this.from);
    }
    return this.hasDryTarget(this.flood) ? this.flood.spread(work) : 0;
  }

  private createFlood(): Flood {
    const { board } = this;
    this.monitor?.charge(workToSetUp(board));
    const flood = new Flood(board);
    floods.set(board, flood);
    return flood;
  }

  private hasDryTarget(flood: Flood): boolean {
    const { targets } = this;
    while (this.target < targets.length && !flood.isDry(targets[this.target])) this.target++;
    return this.target < targets.length;
  }
}
