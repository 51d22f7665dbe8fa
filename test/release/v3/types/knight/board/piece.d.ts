import type { Square } from "./square.js";
/** So many squares one way and so many the other, in every direction. The shorter comes first. */
export type Leap = readonly [short: number, long: number];
/** Plain data, so that it can be sent to a thread as it is. Compare two with `samePiece`. */
export interface Piece {
  /** Its leaps as text, such as "2,3" or "0,3+2,2". `readPiece` reads it, and the store keeps it. */
  readonly id: string;
  readonly name: string | null;
  /** In rising order. */
  readonly leaps: readonly Leap[];
  /** The digits that are moves, in rising order. A piece with four moves has 0, 1, 4 and 5. */
  readonly moves: readonly number[];
  /** The columns to the right and rows up of each digit, clockwise from straight up. 0 if it is unused. */
  readonly dx: Readonly<Int8Array>;
  readonly dy: Readonly<Int8Array>;
  /** The most columns or rows that one move covers. */
  readonly reach: number;
}
export declare const MAX_MOVES = 8;
/** The most squares that a leap may cover one way. */
export declare const MAX_LEAP = 100;
export declare const NAMED_PIECES: Readonly<Record<string, string>>;
/** One of each opposite pair of a leap's moves: those that go right, or straight up. */
export declare function forwardOffsets([short, long]: Leap): [dx: number, dy: number][];
/** For distinct leaps in rising order that have at most eight moves. `readPiece` makes sure of that. */
export declare function pieceOfLeaps(leaps: readonly Leap[]): Piece;
export declare const KNIGHT: Piece;
export declare function samePiece(a: Piece, b: Piece): boolean;
/** Whatever is true only of the knight has to ask this first. */
export declare function isKnight(piece: Piece): boolean;
/** Whether it can move to a square that touches its own. */
export declare function hasNearMoves({ leaps }: Piece): boolean;
export declare function oppositeMove(move: number): number;
/** The move with these offsets, or -1 when the piece has none. */
export declare function moveByOffset(piece: Piece, dx: number, dy: number): number;
export declare function isMove(piece: Piece, from: Square, to: Square): boolean;
export declare function afterMove(piece: Piece, { x, y }: Square, move: number): Square;
/** For messages: "zebra", "(2, 5) leaper", "(0, 3) and (2, 2) leaper". */
export declare function describePiece({ name, leaps }: Piece): string;
/** "a zebra", "an antelope". */
export declare function aPiece(piece: Piece): string;
/** How it moves: "two squares one way and one the other", "one square straight or one square diagonally". */
export declare function describeLeaps({ leaps }: Piece): string;
