// A piece is up to eight offsets in opposite pairs. So a move is one digit of a formula, and a set
// of moves is one byte.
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

export const MAX_MOVES = 8;
/** The most squares that a leap may cover one way. */
export const MAX_LEAP = 100;

export const NAMED_PIECES: Readonly<Record<string, string>> = {
  knight: "1,2",
  camel: "1,3",
  zebra: "2,3",
  giraffe: "1,4",
  antelope: "3,4",
  flamingo: "1,6",
  king: "0,1+1,1",
  wazir: "0,1",
};

/** One of each opposite pair of a leap's moves: those that go right, or straight up. */
export function forwardOffsets([short, long]: Leap): [dx: number, dy: number][] {
  const offsets: [number, number][] = [
    [short, long],
    [long, -short || 0],
  ];
  const isOblique = short > 0 && short < long;
  return isOblique ? [...offsets, [long, short], [short, -long]] : offsets;
}

/** For distinct leaps in rising order that have at most eight moves. `readPiece` makes sure of that. */
export function pieceOfLeaps(leaps: readonly Leap[]): Piece {
  const id = leaps.join("+");
  const name = Object.keys(NAMED_PIECES).find((known) => NAMED_PIECES[known] === id) ?? null;
  // The sort is stable, so of two moves in one direction the shorter comes first.
  const clockwise = leaps.flatMap(forwardOffsets).sort(([ax, ay], [bx, by]) => ax * by - ay * bx);
  const dx = new Int8Array(MAX_MOVES);
  const dy = new Int8Array(MAX_MOVES);
  clockwise.forEach(([across, up], move) => {
    [dx[move], dy[move]] = [across, up];
    [dx[oppositeMove(move)], dy[oppositeMove(move)]] = [-across, -up];
  });
  const moves = [...dx.keys()].filter((move) => dx[move] !== 0 || dy[move] !== 0);
  return { id, name, leaps, moves, dx, dy, reach: Math.max(...dx) };
}

export const KNIGHT: Piece = pieceOfLeaps([[1, 2]]);

export function samePiece(a: Piece, b: Piece): boolean {
  return a.id === b.id;
}

/** Whatever is true only of the knight has to ask this first. */
export function isKnight(piece: Piece): boolean {
  return samePiece(piece, KNIGHT);
}

/** Whether it can move to a square that touches its own. */
export function hasNearMoves({ leaps }: Piece): boolean {
  return leaps.some(([, long]) => long === 1);
}

export function oppositeMove(move: number): number {
  return move ^ 4;
}

/** The move with these offsets, or -1 when the piece has none. */
export function moveByOffset(piece: Piece, dx: number, dy: number): number {
  for (const move of piece.moves) if (piece.dx[move] === dx && piece.dy[move] === dy) return move;
  return -1;
}

export function isMove(piece: Piece, from: Square, to: Square): boolean {
  return moveByOffset(piece, to.x - from.x, to.y - from.y) >= 0;
}

export function afterMove(piece: Piece, { x, y }: Square, move: number): Square {
  return { x: x + piece.dx[move], y: y + piece.dy[move] };
}

/** For messages: "zebra", "(2, 5) leaper", "(0, 3) and (2, 2) leaper". */
export function describePiece({ name, leaps }: Piece): string {
  return name ?? `${leaps.map((leap) => `(${leap.join(", ")})`).join(" and ")} leaper`;
}

/** "a zebra", "an antelope". */
export function aPiece(piece: Piece): string {
  const noun = describePiece(piece);
  return `${/^([aeiou]|\((8\d?|11|18),)/.test(noun) ? "an" : "a"} ${noun}`;
}

const SMALL_NUMBERS = [
  "no",
  "one",
  "two",
  "three",
  "four",
  "five",
  "six",
  "seven",
  "eight",
  "nine",
];

/** How it moves: "two squares one way and one the other", "one square straight or one square diagonally". */
export function describeLeaps({ leaps }: Piece): string {
  const word = (count: number): string => SMALL_NUMBERS[count] ?? String(count);
  const phrases = leaps.map(([short, long]) => {
    const far = `${word(long)} square${long === 1 ? "" : "s"}`;
    if (short === 0) return `${far} straight`;
    return short === long ? `${far} diagonally` : `${far} one way and ${word(short)} the other`;
  });
  return phrases.join(" or ");
}
