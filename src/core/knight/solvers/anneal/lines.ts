// Parallel straight lines neither turn nor cross. On a large board every move that is far from the
// edge is fixed to one direction, and only the border is left to choose.

import { area, freeSquareCount, sidesOf } from "../../board/board.js";
import { colouringOf } from "../../board/colouring.js";
import { forEachHole } from "../../board/holes.js";
import { offsetsOn } from "../../board/move-table.js";
import type { Piece } from "../../board/piece.js";
import type { Monitor } from "../../monitor.js";
import { type Problem, wholeRoute } from "../../problem/problem.js";
import { linksOf, toggleLink } from "../../route/links.js";
import type { Route } from "../../route/route.js";
import { unless } from "../../stop.js";
import { coverAndMerge } from "../cover/cover-and-merge.js";
import { searchByBreakingLoops } from "../search/loop-breaking.js";
import { isProof, type SearchResult } from "../solution.js";

const borderOf = ({ reach }: Piece): number => 2 * reach + 1;
/** In leaps. */
const LEAST_SIDE = 12;
/** Lines do more harm than good once clearances take this share of them and leave so little of the board. */
const CROWDED = { cleared: 0.1, left: 0.6 };
/** In passes over the board. */
const SEARCH_BUDGET = 3000;
/** Above this many squares, those passes can use up the time limit and leave none for annealing. */
const MOST_SEARCHED = 10_000;

/** A tour that has such lines, if the board has room for them and one is found. */
export function tourWithLines(
  problem: Problem,
  monitor: Monitor,
): { route: Route; frozen: Uint8Array } | undefined {
  const { board } = problem;
  const { piece } = board;
  const border = borderOf(piece);
  const room = (board.width - 2 * border) * (board.height - 2 * border);
  const isCrowded = (deep: number): boolean =>
    1 - deep / room > CROWDED.cleared && deep / area(board) < CROWDED.left;
  // Clearing round millions of holes would take longer than the time limit.
  if (sidesOf(board).short < LEAST_SIDE * piece.reach || isCrowded(freeSquareCount(board)))
    return undefined;
  const isDeep = deepSquares(problem);
  if (isCrowded(isDeep.reduce((sum, value) => sum + value, 0))) return undefined;
  const frozen = new Uint8Array(area(board));
  // Lines that meet the long sides at the steeper angle would have more ends.
  const [along, across] = board.width >= board.height ? [piece.dx, piece.dy] : [piece.dy, piece.dx];
  const [move] = [...piece.moves].sort(
    (a, b) => along[b] - along[a] || Math.abs(across[a]) - Math.abs(across[b]),
  );
  const offset = offsetsOn(board)[move];
  for (let square = 0; square < isDeep.length; square++) {
    if (isDeep[square] && isDeep[square + offset]) toggleLink(frozen, board, square, move);
  }
  const found = unless("out of time", () => solveAlong(frozen, problem, monitor));
  if (typeof found === "string" || isProof(found)) return undefined;
  const route = wholeRoute(problem, found);
  // Merging may leave out a line of one move, or end the tour within a line.
  const drawn = linksOf(board, route);
  return { route, frozen: frozen.map((links, square) => links & drawn[square]) };
}

function solveAlong(
  lines: Uint8Array,
  problem: Problem,
  monitor: Monitor,
): SearchResult | "gave up" {
  const squares = area(problem.board);
  // Without colours, loop breaking prunes too little to be the quicker way.
  if (squares > MOST_SEARCHED || !colouringOf(problem.board.piece)) {
    const merged = coverAndMerge(problem, monitor, 1, { guide: lines });
    if (merged !== "gave up") return merged;
  }
  const budget = SEARCH_BUDGET * 4 * squares;
  return searchByBreakingLoops(problem, monitor, { budget, links: lines, required: lines });
}

/** A hole upsets the balance of the colours round it, so it needs a free way to the border. */
function deepSquares({ board, ends }: Problem): Uint8Array {
  const { width, height } = board;
  const border = borderOf(board.piece);
  // Round a hole or an end, and round the way from there to the border.
  const clearance = board.piece.reach + 1;
  const isDeep = new Uint8Array(area(board));
  const paint = (value: number, left: number, right: number, bottom: number, top: number): void => {
    for (let y = Math.max(1, bottom); y <= Math.min(height, top); y++) {
      const row = (y - 1) * width;
      isDeep.fill(value, row + Math.max(1, left) - 1, row + Math.min(width, right));
    }
  };
  paint(1, border + 1, width - border, border + 1, height - border);
  const clear = (x: number, y: number): void => {
    const box = [x - clearance, x + clearance, y - clearance, y + clearance];
    const gaps = [x - 1, width - x, y - 1, height - y];
    const side = gaps.indexOf(Math.min(...gaps));
    box[side] = [1, width, 1, height][side];
    paint(0, box[0], box[1], box[2], box[3]);
  };
  forEachHole(board, clear);
  for (const { x, y } of ends) clear(x, y);
  return isDeep;
}
