import { area, describeSize, isOnBoard, type Size } from "../../board/board.js";
import { isKnightMove } from "../../board/moves.js";
import { neighboursOf } from "../../board/neighbours.js";
import { describeSquare, isDark, type Square, sameSquare } from "../../board/square.js";
import { MIN_SIDE, type Piece } from "./piece.js";

interface Wish extends Size {
  readonly closed: boolean;
  readonly start?: Square;
  readonly end?: Square;
}

const A1: Square = { x: 1, y: 1 };

/** Fills in absent ends. A closed tour is an open one whose ends are a knight's move apart. */
export function chooseEnds(wish: Wish, random: () => number): Piece {
  const { width, height, closed } = wish;
  const partnerOf = (square: Square): Square => {
    const options = (closed ? neighboursOf(wish, square) : corners(wish)).filter((option) =>
      allowsTour(wish, square, option),
    );
    return options[random() % options.length] ?? square;
  };
  const start = wish.start ?? (wish.end ? partnerOf(wish.end) : A1);
  const end = wish.end ?? partnerOf(start);
  // The search for a tile goes on until it succeeds, so it must never be given a hopeless one.
  if (!allowsTour(wish, start, end) || (closed && !isKnightMove(start, end))) {
    throw new RangeError(
      `No such tour of ${describeSize(wish)} can be constructed from ${describeSquare(start)}.`,
    );
  }
  return { width, height, start, end };
}

function allowsTour(size: Size, start: Square, end: Square): boolean {
  if (Math.min(size.width, size.height) < MIN_SIDE || sameSquare(start, end)) return false;
  if (!isOnBoard(size, start) || !isOnBoard(size, end)) return false;
  return area(size) % 2 === 0 ? isDark(start) !== isDark(end) : isDark(start) && isDark(end);
}

/** On an even board two corners have each colour, and on an odd one all four are dark. */
function corners({ width, height }: Size): Square[] {
  return [A1, { x: width, y: 1 }, { x: 1, y: height }, { x: width, y: height }];
}
