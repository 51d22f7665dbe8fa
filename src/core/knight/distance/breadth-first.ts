import { type Board, indexOfSquare, isOnBoard } from "../board/board.js";
import { lowestMove, type MoveTable } from "../board/move-table.js";
import type { Square } from "../board/square.js";
import type { Monitor } from "../monitor.js";
import type { Window } from "../route/window.js";
import type { Measure } from "./journey.js";
import type { IsCutOff } from "./wall-watch.js";
import { workspaceOf } from "./workspace.js";

/** Marks a square that the search has to reach before it may stop. Other unseen squares are 0. */
const WANTED = -1;
/** A long search is charged in parts of this many squares, so that it can be stopped. */
const SQUARES_PER_CHARGE = 4096;
const SQUARES_PER_FLOOD_TURN = 1024;

/** A search that can be run again and again, each time at the cost of the squares that it visits. */
export class BreadthFirstSearch {
  private readonly moves: MoveTable;
  /** One more than the fewest moves to each square that has been reached. */
  private readonly steps: Int32Array;
  private readonly queue: Int32Array;
  private queued = 0;

  constructor(board: Board) {
    this.moves = workspaceOf(board);
    this.steps = new Int32Array(this.moves.legal.length);
    this.queue = new Int32Array(this.moves.legal.length);
  }

  /**
   * Spreads from a free square until every target that has a move is reached, and then gives true,
   * or until nothing more can be reached, or `isCutOff` says that no target can.
   */
  run(origin: number, targets: ArrayLike<number>, monitor?: Monitor, isCutOff?: IsCutOff): boolean {
    const { steps, queue } = this;
    const { legal, offsets } = this.moves;
    for (let i = 0; i < this.queued; i++) steps[queue[i]] = 0;
    queue[0] = origin;
    steps[origin] = 1;
    let wanted = 0;
    for (let i = 0; i < targets.length; i++) {
      if (legal[targets[i]] === 0 || steps[targets[i]] !== 0) continue;
      steps[targets[i]] = WANTED;
      wanted++;
    }
    let head = 0;
    let tail = 1;
    while (head < tail && wanted > 0) {
      const square = queue[head++];
      const nextStep = steps[square] + 1;
      for (let moves = legal[square]; moves !== 0; moves &= moves - 1) {
        const next = square + offsets[lowestMove(moves)];
        if (steps[next] > 0) continue;
        if (steps[next] === WANTED) wanted--;
        steps[next] = nextStep;
        queue[tail++] = next;
      }
      if (head % SQUARES_PER_CHARGE === 0) monitor?.charge(SQUARES_PER_CHARGE);
      if (head % SQUARES_PER_FLOOD_TURN === 0 && isCutOff?.()) break;
    }
    this.queued = tail;
    for (let i = 0; i < targets.length; i++) steps[targets[i]] = Math.max(steps[targets[i]], 0);
    monitor?.charge(head % SQUARES_PER_CHARGE);
    return wanted === 0;
  }

  /** Exact for the targets and all nearer squares. Elsewhere it may be null although a route exists. */
  distanceAt(square: number): number | null {
    return this.steps[square] > 0 ? this.steps[square] - 1 : null;
  }

  reached(): Int32Array {
    return this.queue.subarray(0, this.queued);
  }
}

/** The fewest moves from a free square, with all of a window as the targets. */
export function searchOutwards(
  board: Board,
  from: Square,
  window: Window,
  isCutOff?: IsCutOff,
): Measure {
  const targets = new Int32Array(window.width * window.height);
  for (let row = 0, listed = 0; row < window.height; row++) {
    const first = indexOfSquare(board, window) + row * board.width;
    for (let column = 0; column < window.width; column++) targets[listed++] = first + column;
  }
  const search = new BreadthFirstSearch(board);
  search.run(indexOfSquare(board, from), targets, undefined, isCutOff);
  return (square) =>
    isOnBoard(board, square) ? search.distanceAt(indexOfSquare(board, square)) : null;
}
