// Which moves cross which. A move and its opposite draw the same line, so a line is named by its
// left square and one of the moves 0 to 3, which go to the right.
import { KNIGHT } from "../board/piece.js";

export const LINES_PER_SQUARE = 4;
/** A crossing line's left square is no further than this from the crossed one's, across or up. */
export const CROSSING_REACH = 3;

interface Crosser {
  readonly dx: number;
  readonly dy: number;
  readonly move: number;
}

/** For each of the four lines from a square, those that cross it. Lines that share a square do not. */
const CROSSERS: readonly (readonly Crosser[])[] = [0, 1, 2, 3].map((own) => {
  const side = (move: number, x: number, y: number): number =>
    KNIGHT.dx[move] * y - KNIGHT.dy[move] * x;
  const straddles = (line: number, x: number, y: number, move: number): boolean =>
    side(line, x, y) * side(line, x + KNIGHT.dx[move], y + KNIGHT.dy[move]) < 0;
  const found: Crosser[] = [];
  for (let dy = -CROSSING_REACH; dy <= CROSSING_REACH; dy++) {
    for (let dx = -CROSSING_REACH; dx <= CROSSING_REACH; dx++) {
      for (let move = 0; move < LINES_PER_SQUARE; move++) {
        if (straddles(own, dx, dy, move) && straddles(move, -dx, -dy, own))
          found.push({ dx, dy, move });
      }
    }
  }
  return found;
});

const byWidth: Int32Array[][] = [];
const WIDEST_KEPT = 300;

/** The same as offsets, in a table with four lines for each square and rows of this width. */
export function crossedLines(width: number): Int32Array[] {
  const lines =
    byWidth[width] ??
    CROSSERS.map((all) =>
      Int32Array.from(all, ({ dx, dy, move }) => (dy * width + dx) * LINES_PER_SQUARE + move),
    );
  if (width <= WIDEST_KEPT) byWidth[width] = lines;
  return lines;
}
