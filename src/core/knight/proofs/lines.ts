/**
 * Outer and inner lines. For the (1, s) leaper with s even, on a board 2s lines wide, the outer lines
 * are every second one from each edge as far as the middle: for the knight, the first and last of
 * four. They hold half of the squares, in both colours, and no move joins two of them.
 */
import { listed } from "../../common/words.js";
import { type BareBoard, describeSize } from "../board/board.js";
import { columnName, type Square } from "../board/square.js";
import type { TourTerms } from "../problem/request.js";
import { findEnd } from "./ends.js";
import { named, tourOf } from "./wording/names.js";

/** The coordinate that runs across the lines: columns if they will do. Null if the board has no such lines. */
export function acrossLines({ width, height, piece }: BareBoard): keyof Square | null {
  const [short, long] = piece.leaps[0];
  if (piece.leaps.length > 1 || short !== 1 || long % 2 === 1) return null;
  if (width === 2 * long) return "x";
  return height === 2 * long ? "y" : null;
}

function isInner({ piece }: BareBoard, line: number): boolean {
  return (line % 2 === 0) === line <= piece.reach;
}

export function isOnInnerLine(board: BareBoard, square: Square): boolean {
  const axis = acrossLines(board);
  return axis !== null && isInner(board, square[axis]);
}

/** "columns a and d". */
export function outerLines(board: BareBoard): string {
  const lines = Array.from({ length: 2 * board.piece.reach }, (_, i) => i + 1);
  const outer = lines.filter((line) => !isInner(board, line));
  return acrossLines(board) === "x"
    ? `columns ${listed(outer.map(columnName))}`
    : `rows ${listed(outer.map(String))}`;
}

/** Why `subject`, a kind of tour, cannot exist on a plain board that has outer lines. */
export function outerLinesArgument(board: BareBoard, subject: string): string {
  return `${outerLines(board)} hold half of the squares and no move joins two of those, so ${subject} would land on them at every second step, always on one colour, yet they have both colours`;
}

/** For a plain board. Every tour is open, and has both ends on the outer lines. */
export function proveByLines(terms: TourTerms): string | null {
  const { board, closed } = terms;
  if (!acrossLines(board)) return null;
  const [size, tour] = [describeSize(board), tourOf(board.piece)];
  if (closed) {
    return `The ${size} board has no closed ${tour}: ${outerLinesArgument(board, "a closed tour")}.`;
  }
  if (board.width === board.height) {
    return `The ${size} board has no ${tour}: ${outerLines(board)} hold half of the squares and no move joins two of those, so a tour would land on them at every second step from each end to its middle. The matching rows call for the same steps, but only a quarter of the squares lie in both.`;
  }
  const inner = findEnd(terms, (square) => isOnInnerLine(board, square));
  if (!inner) return null;
  return `No ${tour} of the ${size} board can ${inner.role} on ${named(inner.square)}: ${outerLinesArgument(board, `a tour that ${inner.role}s elsewhere`)}.`;
}
