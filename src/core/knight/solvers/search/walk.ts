/**
 * A depth-first search from one start, on explicit stacks, that can be paused and resumed.
 *
 * The piece follows moves that are already chosen. Where none is, the strategy picks an open one.
 * If that leads to a contradiction, the move is ruled out and the strategy picks again. So the
 * walk meets tours in the strategy's order, and running out of decisions proves that there is none.
 * It is for problems that `findProof` has passed, and does not repeat those proofs.
 */
import { area, freeSquareCount, indexOfSquare, squareOfIndex } from "../../board/board.js";
import { lowestMove } from "../../board/move-table.js";
import { oppositeMove } from "../../board/piece.js";
import type { Square } from "../../board/square.js";
import type { Monitor } from "../../monitor.js";
import { type Problem, withEnds } from "../../problem/problem.js";
import { type Colours, coloursOf, suitsEnd } from "../../proofs/colours.js";
import { isOnInnerLine } from "../../proofs/lines.js";
import { crossingMoves, hasCrossing } from "./crossing.js";
import { WalkLinks } from "./walk-links.js";

/** Picks one move out of the set `moves`, for the piece on `square`. */
export type MovePicker = (square: number, moves: number) => number;
/** Whether the piece may land on `square` with move number `played`. It is asked of each move in turn. */
export type Escort = (square: number, played: number) => boolean;
export type WalkResult = "found" | "exhausted" | "paused";

/** A decision on the stack: the log's mark, the moves played and the piece's square. */
const FRAME = 3;

export class Walk {
  readonly links: WalkLinks;
  /** The moves played: a tour, once `run` has found one. */
  readonly moves: Uint8Array;
  played = 0;
  /** Every move that has been tried, forced ones too. */
  advances = 0;
  /** How many decisions are in force. */
  depth = 0;
  private square = 0;
  private consistent = false;
  private readonly decisions: Int32Array;
  private readonly hasCrossing: boolean;
  private readonly colours: Colours | null;

  constructor(
    private readonly problem: Problem,
    private readonly monitor: Monitor,
    private readonly escort?: Escort,
  ) {
    const { board } = problem;
    this.links = new WalkLinks(board);
    this.moves = new Uint8Array(freeSquareCount(board) - 1);
    this.decisions = new Int32Array(FRAME * this.moves.length);
    this.hasCrossing = hasCrossing(board);
    this.colours = coloursOf(board);
  }

  /** Forgets everything and puts the piece on `start`. */
  begin(start: Square): void {
    const { links, problem } = this;
    const { board } = problem;
    this.monitor.count(area(board));
    this.played = 0;
    this.depth = 0;
    this.square = indexOfSquare(board, start);
    const ends = withEnds(problem, start, problem.end).ends.map((end) => indexOfSquare(board, end));
    const mayEnd = (square: number): boolean => this.mayEnd(start, squareOfIndex(board, square));
    this.consistent = this.moves.length === 0 || links.begin(ends, mayEnd);
  }

  /** Searches on, and pauses after `patience` dead ends. */
  run(pick: MovePicker, patience = Number.POSITIVE_INFINITY): WalkResult {
    const { monitor } = this;
    let deadEnds = 0;
    for (;;) {
      monitor.check();
      monitor.count(1);
      if (this.consistent) {
        if (this.played === this.moves.length) return "found";
        this.consistent = this.advance(pick);
      } else {
        if (this.depth === 0) return "exhausted";
        if (++deadEnds > patience) return "paused";
        this.retreat(1);
        this.consistent = this.decide(this.moves[this.played], false);
      }
    }
  }

  /** Takes back the latest decisions without ruling them out, so nothing is lost to the search. */
  retreat(count: number): void {
    this.depth = Math.max(this.depth - count, 0);
    const frame = FRAME * this.depth;
    this.links.undoTo(this.decisions[frame]);
    this.played = this.decisions[frame + 1];
    this.square = this.decisions[frame + 2];
    this.consistent = true;
  }

  /** Gives up the position, so that `run` goes on as it does from a dead end. */
  abandon(): void {
    this.consistent = false;
  }

  /** Rules out a set of the piece's moves, as if they had been searched. Not for a loop's start. */
  skip(moves: number): void {
    const { links, square, played } = this;
    const ahead = played === 0 ? moves : moves & ~(1 << oppositeMove(this.moves[played - 1]));
    while (this.consistent && (links.open[square] & ahead) !== 0) {
      this.consistent = this.decide(lowestMove(links.open[square] & ahead), false);
    }
    if ((links.chosen[square] & ahead) !== 0) this.abandon();
  }

  /** Takes one step of the search. True if that plays `move`, and meets no contradiction. */
  follow(move: number, pick: MovePicker): boolean {
    if (!this.consistent) return false;
    this.consistent = this.advance(pick);
    return this.consistent && this.moves[this.played - 1] === move;
  }

  /** The moves that may leave `square` after `played` moves: see crossing.ts. */
  allowedMoves(square: number, played: number): number {
    if (!this.hasCrossing) return 0xff;
    const crossings = crossingMoves(this.problem.board, square);
    return 2 * played + 1 === this.moves.length ? crossings : ~crossings;
  }

  private advance(pick: MovePicker): boolean {
    const { links, square, played, moves } = this;
    const allowed = this.allowedMoves(square, played);
    const back = played === 0 ? 0 : 1 << oppositeMove(moves[played - 1]);
    const chosen = links.chosen[square] & ~back;
    // Only the start of a loop can have both kinds, as it leaves by either of its two links.
    const candidates = (chosen | links.open[square]) & allowed;
    if (candidates === 0) return false;
    const move = candidates & (candidates - 1) ? pick(square, candidates) : lowestMove(candidates);
    moves[played] = move;
    this.advances++;
    if ((chosen & (1 << move)) === 0) {
      const frame = FRAME * this.depth++;
      this.decisions[frame] = links.mark;
      this.decisions[frame + 1] = played;
      this.decisions[frame + 2] = square;
      if (!this.decide(move, true)) return false;
    }
    this.square = square + links.offsets[move];
    this.monitor.progress.reached(++this.played / moves.length);
    return this.escort?.(this.square, this.played) ?? true;
  }

  private decide(move: number, isChosen: boolean): boolean {
    const { links } = this;
    const before = links.mark;
    const consistent = links.decide(this.square, move, isChosen);
    this.monitor.count(links.mark - before);
    return consistent;
  }

  /** The colours, and any outer lines, say where a tour from `start` can end. */
  private mayEnd(start: Square, end: Square): boolean {
    if (this.hasCrossing && isOnInnerLine(this.problem.board, end)) return false;
    return suitsEnd(this.colours, end, start);
  }
}
