import { area, describeSize, isOnBoard, type Size } from "../../board/board.js";
import { neighboursOf } from "../../board/neighbours.js";
import { isMove, KNIGHT } from "../../board/piece.js";
import { describeSquare, isDark, type Square, sameSquare } from "../../board/square.js";
import { MIN_SIDE, type Panel } from "./panel.js";

/** Both sides are 6 or more, and the colours allow the tour. */
export interface ConstructionRequest extends Size {
  readonly closed: boolean;
  readonly start?: Square;
  readonly end?: Square;
  readonly seed: number;
}

export const A1: Square = { x: 1, y: 1 };

/** Fills in absent ends. A closed tour is an open one whose ends are a knight's move apart. */
export function chooseEnds(request: ConstructionRequest, random: () => number): Panel {
  const { width, height, closed } = request;
  const partnerOf = (square: Square): Square => {
    const options = (
      closed ? neighboursOf({ ...request, piece: KNIGHT }, square) : cornersOf(request)
    ).filter((option) => allowsTour(request, square, option));
    return options[random() % options.length] ?? square;
  };
  const start = request.start ?? (request.end ? partnerOf(request.end) : A1);
  const end = request.end ?? partnerOf(start);
  // The search for a tile goes on until it succeeds, so it must never be given a hopeless one.
  if (!allowsTour(request, start, end) || (closed && !isMove(KNIGHT, start, end))) {
    throw new RangeError(
      `No such tour of ${describeSize(request)} can be constructed from ${describeSquare(start)}.`,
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
export function cornersOf({ width, height }: Size): Square[] {
  return [A1, { x: width, y: 1 }, { x: 1, y: height }, { x: width, y: height }];
}
