// A rule is a sequence of moves with no fixed place on the board: a short run, or a join of a few
// other rules. Rules are shared freely, so a few thousand of them can stand for 10^15 moves. Each
// carries the totals that let a query skip it whole.

import type { Piece } from "../board/piece.js";
import { KNIGHT, moveByOffset } from "../board/piece.js";

export interface Rule {
  /** Whose moves its digits are. It means nothing in a rule of no moves: the board knows the piece. */
  readonly piece: Piece;
  /** A run's moves, a digit each. Empty in a join. */
  readonly digits: string;
  /** A join's parts, none of them empty. A run has none. */
  readonly parts: readonly Rule[];
  /** How many moves it makes. */
  readonly moves: number;
  /** Where it ends, relative to where it starts. */
  readonly dx: number;
  readonly dy: number;
  /** The smallest box around its squares, the first included, relative to where it starts. */
  readonly minX: number;
  readonly maxX: number;
  readonly minY: number;
  readonly maxY: number;
  /** 0 for a run, and one more than its deepest part for a join. */
  readonly depth: number;
}

/** The most moves in a run and parts in a join. They bound a query's work at each level. */
export const MAX_RUN = 128;
const MAX_PARTS = 8;

const CODE_OF_ZERO = 48;
const NO_PARTS: readonly Rule[] = [];

export const EMPTY_RULE: Rule = createRun(KNIGHT, "");

/** What it costs to go through a rule's own parts or moves, each about a quarter of a square searched. */
export function workToOpen({ parts, digits }: Rule): number {
  return 1 + ((parts.length + digits.length) >> 2);
}

/** The move at an index of a string of digits. */
export function moveAt(digits: string, index: number): number {
  return digits.charCodeAt(index) - CODE_OF_ZERO;
}

/** The rule for any number of moves, each from 0 to 7. */
export function ruleOfMoves(piece: Piece, moves: ArrayLike<number>): Rule {
  const runs: Rule[] = [];
  for (let from = 0; from < moves.length; from += MAX_RUN) {
    const codes: number[] = [];
    const to = Math.min(from + MAX_RUN, moves.length);
    for (let i = from; i < to; i++) codes.push(CODE_OF_ZERO + moves[i]);
    runs.push(createRun(piece, String.fromCharCode(...codes)));
  }
  return joinRules(runs);
}

const singleMoves = new WeakMap<Piece, Rule[]>();

/** The rule for the one move with these offsets. */
export function singleMove(piece: Piece, dx: number, dy: number): Rule {
  const rules =
    singleMoves.get(piece) ?? Array.from(piece.dx, (_, move) => ruleOfMoves(piece, [move]));
  singleMoves.set(piece, rules);
  return rules[moveByOffset(piece, dx, dy)];
}

/** The rule for any number of moves, written as digits from 0 to 7. */
export function ruleOfDigits(piece: Piece, digits: string): Rule {
  if (digits.length <= MAX_RUN) return createRun(piece, digits);
  const runs: Rule[] = [];
  for (let from = 0; from < digits.length; from += MAX_RUN) {
    runs.push(createRun(piece, digits.slice(from, from + MAX_RUN)));
  }
  return joinRules(runs);
}

/** Plays rules one after another. A long list becomes a balanced tree. */
export function joinRules(parts: readonly Rule[]): Rule {
  let level = parts.filter((part) => part.moves > 0);
  while (level.length > MAX_PARTS) {
    const groups: Rule[] = [];
    for (let from = 0; from < level.length; from += MAX_PARTS) {
      groups.push(createJoin(level.slice(from, from + MAX_PARTS)));
    }
    level = groups;
  }
  return createJoin(level);
}

function createRun(piece: Piece, digits: string): Rule {
  let dx = 0;
  let dy = 0;
  let minX = 0;
  let maxX = 0;
  let minY = 0;
  let maxY = 0;
  for (let i = 0; i < digits.length; i++) {
    const move = moveAt(digits, i);
    dx += piece.dx[move];
    dy += piece.dy[move];
    minX = Math.min(minX, dx);
    maxX = Math.max(maxX, dx);
    minY = Math.min(minY, dy);
    maxY = Math.max(maxY, dy);
  }
  const moves = digits.length;
  return { piece, digits, parts: NO_PARTS, moves, dx, dy, minX, maxX, minY, maxY, depth: 0 };
}

function createJoin(parts: readonly Rule[]): Rule {
  if (parts.length < 2) return parts[0] ?? EMPTY_RULE;
  let moves = 0;
  let dx = 0;
  let dy = 0;
  let minX = 0;
  let maxX = 0;
  let minY = 0;
  let maxY = 0;
  let depth = 0;
  for (const part of parts) {
    minX = Math.min(minX, dx + part.minX);
    maxX = Math.max(maxX, dx + part.maxX);
    minY = Math.min(minY, dy + part.minY);
    maxY = Math.max(maxY, dy + part.maxY);
    depth = Math.max(depth, part.depth + 1);
    moves += part.moves;
    dx += part.dx;
    dy += part.dy;
  }
  return { piece: parts[0].piece, digits: "", parts, moves, dx, dy, minX, maxX, minY, maxY, depth };
}
