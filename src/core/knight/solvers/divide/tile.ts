// Depth-first search for a tour of a small panel between two given squares. It tries the squares
// with the fewest ways out first (Warnsdorff's rule). An unvisited square other than the end needs
// a way in and a way out, so a neighbour with one way out left must be taken now, and two such
// neighbours mean a dead end. An early mistake is dear to undo, so a search that runs long starts
// afresh from the other end with new tie-breaks. Its allowance keeps growing, so it is complete.
import { KNIGHT, oppositeMove } from "../../board/piece.js";
import type { Square } from "../../board/square.js";
import type { Panel } from "./panel.js";

/** Cells lie in a grid with a margin, so that no move needs a bounds check. */
const MAX_TILE_SIDE = 13;
const STRIDE = 16;
const MARGIN = 2;
const CELLS = STRIDE * (MAX_TILE_SIDE + 2 * MARGIN + 1);
const OFFSETS = Int32Array.from(KNIGHT.dx, (dx, move) => KNIGHT.dy[move] * STRIDE + dx);

const FIRST_ALLOWANCE_PER_SQUARE = 1.5;
const ALLOWANCE_GROWTH = 1.05;

/** A rank is a cell's ways out, then its tie-break, then the move to it, packed in one integer. */
const MOVE_BITS = 3;
const TIE_BREAK_WIDTH = 12;
const NO_RANK = 1 << 30;
/** Ties go to squares far from the end, give or take this much squared distance. */
const TIE_NOISE = 32;

export class TileSearch {
  private readonly unvisited = new Uint8Array(CELLS);
  /** How many unvisited neighbours each cell has. */
  private readonly waysOut = new Int8Array(CELLS);
  private readonly tieBreak = new Uint16Array(CELLS);
  /** The rank of the move last tried at each depth. */
  private readonly tried = new Int32Array(MAX_TILE_SIDE ** 2);

  constructor(private readonly random: () => number) {}

  /** The moves of a tour of a panel of at most 13×13. */
  findMoves(panel: Panel): number[] {
    const { start, end } = panel;
    let allowance = panel.width * panel.height * FIRST_ALLOWANCE_PER_SQUARE;
    for (; ; allowance *= ALLOWANCE_GROWTH) {
      const forward = this.attempt(panel, start, end, allowance);
      if (forward) return forward;
      const backward = this.attempt(panel, end, start, allowance);
      if (backward) return backward.reverse().map(oppositeMove);
    }
  }

  private attempt(panel: Panel, from: Square, to: Square, allowance: number): number[] | null {
    const { tried } = this;
    const lastDepth = panel.width * panel.height - 1;
    const goal = cellOf(to.x, to.y);
    this.reset(panel, to);
    let cell = cellOf(from.x, from.y);
    let depth = 0;
    this.mark(cell, 0);
    tried[0] = -1;
    for (let steps = 0; depth < lastDepth; ) {
      const rank = this.nextRank(cell, goal, tried[depth], lastDepth - depth);
      if (rank !== NO_RANK) {
        if (++steps > allowance) return null;
        tried[depth++] = rank;
        tried[depth] = -1;
        cell += OFFSETS[moveOf(rank)];
        this.mark(cell, 0);
      } else {
        if (depth === 0) throw new Error(`The panel ${JSON.stringify(panel)} has no tour.`);
        this.mark(cell, 1);
        cell -= OFFSETS[moveOf(tried[--depth])];
      }
    }
    const moves: number[] = [];
    for (let i = 0; i < lastDepth; i++) moves.push(moveOf(tried[i]));
    return moves;
  }

  /** The lowest rank above `after` among the moves from a cell that can still lead to a tour. */
  private nextRank(cell: number, goal: number, after: number, movesLeft: number): number {
    const { unvisited, waysOut, tieBreak } = this;
    if (movesLeft > 1 && waysOut[goal] === 0) return NO_RANK;
    let best = NO_RANK;
    let forced = NO_RANK;
    for (let move = 0; move < 8; move++) {
      const next = cell + OFFSETS[move];
      if (unvisited[next] === 0 || (next === goal && movesLeft > 1)) continue;
      const rank = (((waysOut[next] << TIE_BREAK_WIDTH) | tieBreak[next]) << MOVE_BITS) | move;
      if (waysOut[next] <= 1) {
        if (forced !== NO_RANK) return NO_RANK;
        forced = rank;
      }
      if (rank > after && rank < best) best = rank;
    }
    return forced === NO_RANK || forced === best ? best : NO_RANK;
  }

  private mark(cell: number, unvisited: 0 | 1): void {
    const { waysOut } = this;
    const change = 2 * unvisited - 1;
    this.unvisited[cell] = unvisited;
    for (let move = 0; move < 8; move++) waysOut[cell + OFFSETS[move]] += change;
  }

  private reset({ width, height }: Panel, goal: Square): void {
    this.unvisited.fill(0);
    this.waysOut.fill(0);
    for (let y = 1; y <= height; y++) {
      for (let x = 1; x <= width; x++) {
        const nearness = 2 * MAX_TILE_SIDE ** 2 - (x - goal.x) ** 2 - (y - goal.y) ** 2;
        this.tieBreak[cellOf(x, y)] = nearness + (this.random() % TIE_NOISE);
        this.mark(cellOf(x, y), 1);
      }
    }
  }
}

function cellOf(x: number, y: number): number {
  return (y - 1 + MARGIN) * STRIDE + x - 1 + MARGIN;
}

function moveOf(rank: number): number {
  return rank & ((1 << MOVE_BITS) - 1);
}
