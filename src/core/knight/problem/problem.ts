// A request, reduced to what solvers, proofs and counts all work on: one loop, or one path with up
// to two fixed ends, through every free square of a board.

import { type Board, freeSquareCount, isPlain } from "../board/board.js";
import { isKnight } from "../board/piece.js";
import type { Square } from "../board/square.js";
import { type CoreLimits, DEFAULT_CORE_LIMITS } from "../limits.js";
import { sliceRule } from "../route/edit.js";
import type { Route } from "../route/route.js";
import { joinRules, ruleOfMoves } from "../route/rule.js";
import { isResumed, remainderOf, squaresLeft } from "./prefix.js";
import type { TourRequest, TourTerms } from "./request.js";

/** What a request may demand besides its board and its ends. A solver has to say that it honours one. */
const CONSTRAINTS = {
  WARNSDORFF: ({ strategy }) => strategy === "WARNSDORFF",
  BACKTRACKING: ({ strategy }) => strategy === "BACKTRACKING",
  symmetry: ({ symmetry }) => symmetry !== undefined,
  minimize: ({ minimize }) => minimize !== undefined,
  magic: ({ magic }) => magic === true,
  clues: ({ clues }) => clues !== undefined,
} satisfies Record<string, (request: Partial<TourRequest>) => boolean>;

export type Constraint = keyof typeof CONSTRAINTS;
const CONSTRAINT_NAMES = Object.keys(CONSTRAINTS) as Constraint[];

interface Shape {
  readonly isLoop: boolean;
  /** A loop has at most one of these, which says only where it is read from or to. */
  readonly start?: Square;
  readonly end?: Square;
  /** The squares that are known to take one move instead of two. A loop has none. */
  readonly ends: readonly Square[];
}

export interface Problem extends Shape {
  /** What was asked, for the proofs that speak of it and for wording. */
  readonly terms: TourTerms;
  /** The squares to visit. Those already played are blocked, but for the piece's own. */
  readonly board: Board;
  readonly constraints: readonly Constraint[];
  readonly seed: number;
  readonly minimize?: TourRequest["minimize"];
  /** Whether proofs and solvers are to look only near the holes, and not at the whole board. */
  readonly isSparse?: boolean;
  /** Whether a plain board is to be toured in blocks, so that no proof may look at all of it. */
  readonly isSpliced?: boolean;
  /** The largest board that may be held in memory. */
  readonly mostSquares: number;
}

/** A loop or a path through a problem's board, written out. */
export interface Moves {
  readonly start: Square;
  readonly moves: Uint8Array;
}

export function problemOf(
  request: TourTerms & Partial<TourRequest>,
  limits: CoreLimits = DEFAULT_CORE_LIMITS,
): Problem {
  const { seed = 0, minimize } = request;
  const { board, closed, start, end } = isResumed(request) ? remainderOf(request) : request;
  const constraints = CONSTRAINT_NAMES.filter((name) => CONSTRAINTS[name](request));
  return {
    terms: request,
    board,
    ...shapeOf(board, closed, start, end),
    constraints,
    seed,
    minimize,
    mostSquares: limits.MAX_SEARCH_SQUARES,
  };
}

/**
 * A closed tour with both ends given is a path between them, and so is one of two squares: the move
 * that closes it needs no choosing.
 */
function shapeOf(board: Board, closed: boolean, start?: Square, end?: Square): Shape {
  const given = [start, end].filter((square) => square !== undefined);
  const isLoop = closed && given.length < 2 && freeSquareCount(board) > 2;
  return { isLoop, start, end, ends: isLoop ? [] : given };
}

/** The same problem with other ends. Those of a loop have to be a move apart. */
export function withEnds(problem: Problem, start?: Square, end?: Square): Problem {
  return { ...problem, ...shapeOf(problem.board, problem.isLoop, start, end) };
}

/** Whether the knight's theorems and constructions for rectangles apply: a knight, no holes, no prefix. */
export function isClassical({ terms }: Problem): boolean {
  return isKnight(terms.board.piece) && isPlain(terms.board) && !isResumed(terms);
}

/** The tour that was asked for: any prefix, then a solution, less a move back to the first square. */
export function wholeRoute({ terms }: Problem, solution: Moves): Route {
  if (!isResumed(terms))
    return { start: solution.start, rule: ruleOfMoves(terms.board.piece, solution.moves) };
  const { board, start, prefix } = terms;
  const moves = new Uint8Array(freeSquareCount(board) - 1);
  moves.set(prefix);
  moves.set(solution.moves.subarray(0, moves.length - prefix.length), prefix.length);
  return { start, rule: ruleOfMoves(terms.board.piece, moves) };
}

/** The same for a solution that is a formula. */
export function wholeFormula({ terms }: Problem, solution: Route): Route {
  if (!isResumed(terms)) return solution;
  const rest = sliceRule(solution.rule, 0, squaresLeft(terms));
  return {
    start: terms.start,
    rule: joinRules([ruleOfMoves(terms.board.piece, terms.prefix), rest]),
  };
}
