/**
 * Every tour that meets some terms, in the order of BACKTRACKING, a step at a time.
 *
 * Tours are ordered like words: by their start, and then move by move. So a position in the list is
 * a route, and means that every tour which begins with it, or comes before it, has been passed. It
 * says nothing of how the search prunes, and a search can be set up again from it alone.
 */
import { area, freeSquareCount, isOnBoard } from "../board/board.js";
import { isBlocked } from "../board/holes.js";
import { MAX_MOVES } from "../board/piece.js";
import type { Square } from "../board/square.js";
import { explainClash } from "../clues/clash.js";
import { ClueEscort } from "../clues/escort.js";
import type { Monitor } from "../monitor.js";
import { lastPlayed } from "../problem/prefix.js";
import { type Moves, type Problem, problemOf } from "../problem/problem.js";
import type { TourTerms } from "../problem/request.js";
import { EXHAUSTED, type Proof } from "../proofs/proof.js";
import { findProof } from "../proofs/provers.js";
import { explain } from "../proofs/wording/explain.js";
import { ruleOfMoves } from "../route/rule.js";
import { firstIn, readingOrder } from "../solvers/search/backtracking.js";
import { possibleStarts } from "../solvers/search/starts.js";
import { type MovePicker, Walk } from "../solvers/search/walk.js";
import { type VerifiedRoute, verified } from "../verify/verified.js";
import { lostPrefixLength } from "./lost-prefix.js";

export type Position = Moves;

/** Terms that fix enough for one walk to meet all of their tours. */
type Opening = TourTerms & { readonly start: Square; readonly prefix: Uint8Array };

/** The dead ends in one step, after which the list looks for a wrong turn further back. */
const PATIENCE = 200;
/** What one trial of a prefix may take: some for any board, and more for each square up to a bound. */
const TRIAL_WORK = { base: 20_000, perSquare: 100, most: 300_000 };
/** Writing and verifying a tour. */
const WORK_PER_TOUR_SQUARE = 4;

export class TourList {
  private proof: Proof | null = null;
  private openings: Iterator<Opening> | undefined;
  private current: { readonly opening: Opening; readonly walk: Walk } | undefined;
  private clued: ClueEscort | undefined;
  /** The steps in a row that have met only dead ends. */
  private fruitless = 0;
  private readonly pick: MovePicker;
  /** For each move, the set of those that are tried before it. */
  private readonly earlier = new Uint8Array(MAX_MOVES);

  /** All work waits for the first step. */
  constructor(
    private readonly terms: TourTerms,
    private readonly monitor: Monitor,
    /** How far this list, or one on the same terms, has come. Each step but the last moves it on. */
    public position?: Position,
  ) {
    const order = readingOrder(terms.board.piece);
    this.pick = firstIn(order);
    let passed = 0;
    for (const move of order) {
      this.earlier[move] = passed;
      passed |= 1 << move;
    }
  }

  /** Why a list that was read from its beginning had no tour. */
  reasonForNone(): string {
    if (this.terms.clues && !this.proof) return explainClash(this.terms, this.monitor);
    return explain(this.proof ?? EXHAUSTED, this.terms);
  }

  /** Searches until the next tour, or for a few hundred dead ends. No step may follow a stop. */
  step(): VerifiedRoute | "searching" | "finished" {
    const { terms, monitor } = this;
    if (!this.openings) {
      const problem = problemOf(terms);
      this.proof = findProof(problem, monitor);
      this.openings = this.proof ? [].values() : openingsOf(problem, this.position);
      if (terms.clues && !this.proof) this.clued = new ClueEscort(terms, monitor);
    }
    if (!this.current) {
      const { done, value: opening } = this.openings.next();
      if (done) return "finished";
      monitor.charge(area(terms.board));
      const problem = problemOf(opening);
      if (findProof(problem, monitor)) return this.pass(opening);
      const escort = this.clued?.after(opening);
      if (this.clued && !escort) return this.pass(opening);
      this.current = { opening, walk: new Walk(problem, monitor, escort) };
      this.seek(opening, this.current.walk);
    }
    const { opening, walk } = this.current;
    const result = walk.run(this.pick, PATIENCE);
    if (result === "exhausted") return this.pass(opening);
    if (result === "paused") return this.backOut(opening, walk);
    const { start, moves } = this.moveTo(opening, walk, walk.played);
    walk.abandon();
    this.fruitless = 0;
    monitor.count(WORK_PER_TOUR_SQUARE * area(opening.board));
    return verified({ start, rule: ruleOfMoves(terms.board.piece, moves) }, terms);
  }

  /** Sets the walk to where it would be if it had searched as far as the position. */
  private seek(opening: Opening, walk: Walk): void {
    const { position } = this;
    walk.begin(lastPlayed(opening));
    if (!position || compare(opening, position) !== 0) return;
    for (const move of position.moves.subarray(opening.prefix.length)) {
      this.monitor.charge(1);
      walk.skip(this.earlier[move]);
      if (!walk.follow(move, this.pick)) return;
    }
    walk.abandon();
  }

  private pass({ start, prefix }: Opening): "searching" {
    this.position = { start, moves: prefix };
    this.current = undefined;
    return "searching";
  }

  /** Leaves the dead end that the walk has paused in, and any earlier move that is proved lost. */
  private backOut(opening: Opening, walk: Walk): "searching" {
    walk.retreat(1);
    const position = this.moveTo(opening, walk, walk.played + 1);
    walk.skip(1 << walk.moves[walk.played]);
    // Trials that keep failing are made ever more rarely, so that they cannot slow the walk much.
    const isTrialDue = Number.isInteger(Math.log2(++this.fruitless));
    if (!isTrialDue) return "searching";
    const { base, perSquare, most } = TRIAL_WORK;
    const work = Math.min(this.fruitless * (base + perSquare * area(opening.board)), most);
    const lost = lostPrefixLength(opening, position, work, this.monitor);
    if (lost === position.moves.length) return "searching";
    this.position = { start: opening.start, moves: position.moves.subarray(0, lost) };
    this.fruitless = 0;
    this.seek(opening, walk);
    return "searching";
  }

  /** Makes the walk's first moves the position, less any that returns to a closed tour's start. */
  private moveTo({ board, start, prefix }: Opening, walk: Walk, played: number): Position {
    const moves = new Uint8Array(Math.min(prefix.length + played, freeSquareCount(board) - 1));
    moves.set(prefix);
    moves.set(walk.moves.subarray(0, moves.length - prefix.length), prefix.length);
    this.position = { start, moves };
    return this.position;
  }
}

/** The openings in order, from the first that `after` has not passed. */
function* openingsOf(problem: Problem, after?: Position): Generator<Opening> {
  const { terms } = problem;
  const { board, closed, end, prefix = new Uint8Array(0) } = terms;
  // A walk meets a loop in one direction only, so each first move gets a walk of its own.
  const prefixes =
    problem.isLoop && !end
      ? readingOrder(board.piece).map((move) => Uint8Array.of(move))
      : [prefix];
  // A loop is listed from one square, unless clues tell its numberings apart.
  const hasOneStart = closed && !end && !terms.clues;
  const starts = possibleStarts(terms.clues && !end ? { ...problem, isLoop: false } : problem);
  for (const start of terms.start ? [terms.start] : starts) {
    for (const moves of prefixes) {
      const opening = { ...terms, start, prefix: moves };
      const last = lastPlayed(opening);
      if (!isOnBoard(board, last) || isBlocked(board, last)) continue;
      // On a tie, a position that is no longer than the opening has passed all of it.
      const lead = after ? compare(opening, after) || after.moves.length - moves.length : 1;
      if (lead > 0) yield opening;
    }
    if (hasOneStart) return;
  }
}

/** Negative if an opening comes before a position, and 0 if the position begins with it. */
function compare({ board, start, prefix }: Opening, position: Position): number {
  const byStart = position.start.y - start.y || start.x - position.start.x;
  if (byStart !== 0 || prefix.length === 0) return byStart;
  const order = readingOrder(board.piece);
  return order.indexOf(prefix[0]) - order.indexOf(position.moves[0]);
}
