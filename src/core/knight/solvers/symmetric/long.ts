// Symmetric knight's tours of long, thin rectangles. A short copy is searched in which the moves across two
// cuts, two rows apart, are tied to each other, once in each half. The rows between can then be
// repeated. That may split the tour into several loops, and then another short tour is tried.
import { area, indexOfSquare, rectangle, sidesOf } from "../../board/board.js";
import type { Monitor } from "../../monitor.js";
import type { Problem } from "../../problem/problem.js";
import { plansOf } from "../../proofs/symmetry.js";
import { createRandom } from "../../random.js";
import { withEndsAt } from "../../route/reorder.js";
import { type Route, routeLength, squaresFrom } from "../../route/route.js";
import type { Link } from "../narrow/row-sweep.js";
import { BLOCK_ROWS, type Block } from "../narrow/shorten.js";
import { stretch } from "../narrow/stretch.js";
import { tiedBoardOf } from "./search.js";

/** The short copy has this many rows, or up to three more, so that the length modulo 4 is kept. */
export const SHORT_ROWS = 28;
const FIRST_BLOCK_ROW = 7;

export function stretchSymmetric({ terms, seed }: Problem, monitor: Monitor): Route {
  const { short: width, long } = sidesOf(terms.board);
  const sideways = terms.board.width > terms.board.height;
  const board = rectangle(width, SHORT_ROWS + (long % 4));
  const times = 1 + (long - board.height) / (2 * BLOCK_ROWS);
  const blocks = [FIRST_BLOCK_ROW, board.height - FIRST_BLOCK_ROW].map(
    (row): Block => ({ row, times }),
  );
  const shortTerms = { board, closed: terms.closed, symmetry: terms.symmetry };
  const [plan] = plansOf(shortTerms);
  const tied = tiedBoardOf(shortTerms, plan, createRandom(seed));
  for (const { row } of blocks) {
    tied.tie(
      ({ x, y }) => ({ x, y: y + BLOCK_ROWS }),
      (from, to) => to !== null && from.y < row !== to.y < row,
    );
  }
  for (;;) {
    const found = tied.run(monitor);
    if (found === "exhausted")
      throw new Error(`No symmetric tour of ${width}×${long} can be stretched.`);
    if (found === "gave up") continue;
    const squares = squaresFrom(found, 1, area(board));
    const indices = squares.map((square) => indexOfSquare(board, square));
    const links = indices
      .slice(1)
      .map((to, i): Link => [Math.min(indices[i], to), Math.max(indices[i], to)]);
    const [start, end] = [found.start, squares[squares.length - 1]];
    const below = blocks.filter(({ row }) => row < start.y).length;
    const moved = { x: start.x, y: start.y + below * (times - 1) * BLOCK_ROWS };
    const rule = stretch({ ...board, start, end, blocks }, links, moved, sideways);
    const route = { start: sideways ? { x: moved.y, y: moved.x } : moved, rule };
    if (routeLength(route) === width * long) return withEndsAt(route, terms.start, terms.end);
  }
}
