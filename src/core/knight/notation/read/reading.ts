// One way to read a stretch of text, and how much like the piece's route that makes it.

import type { Board } from "../../board/board.js";
import { moveByOffset, type Piece } from "../../board/piece.js";
import { columnNumber, type Square } from "../../board/square.js";
import type { CheckOptions } from "../../input.js";
import type { CoreLimits } from "../../limits.js";
import type { Numbering, Squares } from "../numbering.js";
import type { Tokens } from "./tokens.js";

export interface TourProblem {
  readonly message: string;
  /** Counted from 1, however the text counts. */
  readonly step?: number;
  readonly square?: Square;
  /** The other square with the same number, where that is the problem. */
  readonly twin?: Square;
  /** Whether a closed tour was required, and no move leads from `square` back to the start. */
  readonly isUnclosed?: boolean;
  /** Whether the text really makes a move to `square`, from the last square that was right. */
  readonly isMove?: boolean;
}

/** Squares, with the tokens at which each begins and ends. Those differ for a pair. */
export interface Stream extends Squares {
  readonly at: Int32Array;
  readonly partners: Int32Array;
  /** Whether it is written as moves, "a1-c2 c2-a3". */
  readonly isMoves?: boolean;
}

/** All the squares that a text numbers, in order. Without `steps` they are numbered 1, 2, 3 and so on. */
export interface Written extends Squares {
  readonly steps?: Int32Array;
  /** What the text calls step 1. */
  readonly firstNumber?: number;
}

/** What a text says, before anyone has asked whether the piece can do it. */
export interface Reading extends Squares {
  readonly board: Board;
  /** Such as "a grid numbered from 0". */
  readonly form: string;
  /** What the text calls its first step. */
  readonly firstNumber?: number;
  /** Why the squares stop where they do, if the text goes on. */
  readonly cutShort?: TourProblem;
  /** The squares with those that come after the cut. Few callers need them, and they take a sort. */
  readonly uncut?: () => Written;
  readonly numbering?: Numbering;
}

/** A valid reading in its text. What lies from one offset to the other is no other tour's. */
export interface Tour extends Source, Reading, Stream, Block, Record<"from" | "to", number> {
  readonly kind: Candidate["kind"];
}

export interface Source extends Tokens {
  readonly given: Board | undefined;
  /** Whose moves are looked for. */
  readonly piece: Piece;
  readonly terms: CheckOptions;
  readonly limits: CoreLimits;
}

/** The tokens from one item to another, both included. */
export interface Block {
  readonly first: number;
  readonly last: number;
}

/** From the one that says most about where a1 is to the one that says least. */
export const KINDS = ["names", "grid", "numbers"] as const;

export interface Candidate extends Block, Squares {
  readonly kind: (typeof KINDS)[number];
  /** How many squares are written, how many of them differ, and how many a move reaches. */
  readonly steps: number;
  readonly distinct: number;
  readonly moves: number;
  /** How many steps jump to a square that is no move away, as when another tour begins. */
  readonly jumps: number;
  /** The share of its board that it visits. */
  readonly coverage: number;
  /** Whether it has each square once, legally or not. */
  readonly isComplete: boolean;
  /** Whether the layout shows the form, even where few moves do. */
  readonly isClear: boolean;
  /** Why it has to be refused, if it is the best reading. */
  readonly doubt?: string;
  readonly read: (numbering?: Numbering) => Reading & Stream;
}

export function isPerfect({ isComplete, doubt, moves, distinct }: Candidate): boolean {
  return isComplete && !doubt && moves >= distinct - 1;
}

/** Fewer moves than this may come about by chance. */
export const LEAST_MOVES = 5;
/** Among more values than this, no frame, caption or slip outweighs the tour. */
export const MANY = 2000;

/** A longer text gives chance more tries, but the 11 moves of a 3×4 tour always count. */
export function leastMoves({ kinds }: Source): number {
  return Math.min(11, Math.max(LEAST_MOVES, Math.floor(Math.log2(kinds.length) - 4)));
}

export const REMEDY =
  'write a grid of step numbers, or a list of squares such as "a1 c2" or "(1, 1) (3, 2)"';

export const lowest = (list: Int32Array): number => list.reduce((a, b) => Math.min(a, b));
export const highest = (list: Int32Array): number => list.reduce((a, b) => Math.max(a, b));
export const squareOf = ({ xs, ys }: Squares, i: number): Square => ({ x: xs[i], y: ys[i] });

export function isMoveAt(piece: Piece, { xs, ys }: Squares, from: number, to: number): boolean {
  return moveByOffset(piece, xs[to] - xs[from], ys[to] - ys[from]) >= 0;
}

/** The widths at which places, counted row by row, may be moves apart: the likeliest first. */
export function likelyWidths(places: Int32Array, { given, piece }: Source): number[] {
  const offsets = piece.leaps.flatMap((leap) => [leap.toReversed(), leap]);
  const votes = new Map<number, number>();
  const sample = Math.min(places.length, 200);
  let voters = sample;
  for (let i = 1; i < sample; i++) {
    const gap = Math.abs(places[i] - places[i - 1]);
    // A move along a row fits any width, so numbers that only count up show none.
    if (moveByOffset(piece, gap, 0) >= 0) {
      voters--;
      continue;
    }
    for (const width of new Set(
      offsets.flatMap(([dx, dy]) => [(gap - dx) / dy, (gap + dx) / dy]),
    )) {
      if (width > 1 && Number.isInteger(width)) votes.set(width, (votes.get(width) ?? 0) + 1);
    }
  }
  const likely = [...votes].filter(([, count]) => 2 * count >= voters);
  const widths = likely.sort((a, b) => b[1] - a[1]).map(([width]) => width);
  return given && widths.includes(given.width) ? [given.width] : widths.slice(0, 2);
}

/** On a board this wide, "na1" is a square and not a knight on a1. */
const COLUMN_NA = 365;
const CODE_OF_A = 65;

export function columnsOf({ text, offsets, given }: Source, names: Int32Array): Int32Array {
  const isLetter = (at: number): boolean => text.charCodeAt(at) >= CODE_OF_A;
  // A letter that begins every name is the piece's, in whatever language.
  const piece = text[offsets[names[0]]];
  const hasPiece =
    (given?.width ?? 0) < COLUMN_NA &&
    names.every((token) => text[offsets[token]] === piece && isLetter(offsets[token] + 1)) &&
    (/n/i.test(piece) || piece < "a");
  return names.map((token) => {
    let end = offsets[token];
    while (isLetter(end)) end++;
    if (end === offsets[token] + 1) return columnNumber(text[end - 1]);
    const letters = text.slice(offsets[token], end);
    const isMove = hasPiece || (letters[0] === "N" && letters[1] >= "a");
    const rest = isMove ? letters.slice(1) : letters;
    const isCapture = rest[0] === "x" && rest[1] && (isMove || /\d/.test(text[offsets[token] - 1]));
    return columnNumber(isCapture ? rest.slice(1) : rest);
  });
}
