// Decides whether a formula is a tour. It reads the text that will be stored, and has its own
// reader and table of moves, so that a fault in a solver or in route/ cannot vouch for itself.
//
// A route that has as many steps as the board has free squares, and stays on the board, is a tour
// exactly when it lands once on each. Where the text is about as long as the route, walking it
// settles that; otherwise sums.ts does so without writing it out.

import { counted, numeral } from "../../common/words.js";
import {
  type Board,
  describeSize,
  freeSquareCount,
  isOnBoard,
  MAX_TOUR_SQUARES,
} from "../board/board.js";
import { holeMask } from "../board/holes.js";
import { aPiece } from "../board/piece.js";
import { describeSquare, type Square, sameSquare } from "../board/square.js";
import type { Symmetry } from "../input.js";
import { digitOf, offsetsOf } from "./offsets.js";
import { sumsAgree } from "./sums.js";
import { hasSymmetry } from "./symmetry.js";
import { digitAt, type Line, readLines } from "./text.js";

export interface TourClaim {
  readonly board: Board;
  readonly start: Square;
  readonly formula: string;
  /** Where the tour has to finish, if that matters. */
  readonly end?: Square;
  /** True when the tour has to finish a move from its start. */
  readonly closed?: boolean;
  readonly symmetry?: Symmetry;
  /** True when all rows have to have one sum, and all columns. The route is then always walked. */
  readonly magic?: boolean;
}

/** Up to this ratio of route to text, a walk is cheaper than the arithmetic. */
const WALKED_SQUARES_PER_CHARACTER = 4;

/** Null when the claim holds, and otherwise a sentence on what is wrong. */
export function findTourFault(claim: TourClaim): string | null {
  const { board, start, formula } = claim;
  const squares = freeSquareCount(board);
  if (squares > MAX_TOUR_SQUARES) {
    return `The ${describeSize(board)} board has more than ${numeral(MAX_TOUR_SQUARES)} squares.`;
  }
  const lines = readLines(formula, squares, offsetsOf(board.piece.leaps));
  if (typeof lines === "string") return lines;
  const fault = findOutlineFault(claim, lines[lines.length - 1]);
  if (fault) return fault;
  if (claim.symmetry && !hasSymmetry(board, start, lines, claim.symmetry)) {
    return `The route lacks the symmetry ${claim.symmetry}.`;
  }
  if (claim.magic || squares <= WALKED_SQUARES_PER_CHARACTER * formula.length)
    return walk(claim, lines);
  return sumsAgree(board, start, lines) ? null : "The route repeats a square or misses a free one.";
}

function findOutlineFault({ board, start, end, closed }: TourClaim, route: Line): string | null {
  const squares = freeSquareCount(board);
  if (route.moves + 1 !== squares) {
    return `The route has ${counted(route.moves + 1, "step")}, but the board has ${counted(squares, "free square")}.`;
  }
  const fromStart = (dx: number, dy: number): Square => ({ x: start.x + dx, y: start.y + dy });
  if (
    !isOnBoard(board, fromStart(route.left, route.bottom)) ||
    !isOnBoard(board, fromStart(route.right, route.top))
  ) {
    return `The route leaves the ${describeSize(board)} board.`;
  }
  const last = fromStart(route.dx, route.dy);
  if (end && !sameSquare(last, end)) {
    return `The route ends on ${describeSquare(last)}, not on ${describeSquare(end)}.`;
  }
  if (closed && digitOf(offsetsOf(board.piece.leaps), route.dx, route.dy) < 0) {
    return `The route ends on ${describeSquare(last)}, which is not ${aPiece(board.piece)}'s move from ${describeSquare(start)}.`;
  }
  return null;
}

/** As `holeMask` marks it. */
const BLOCKED = 1;
const VISITED = 2;

function walk({ board, start, magic }: TourClaim, lines: readonly Line[]): string | null {
  // Adding strings only links them, so just the last line is ever written out.
  const spelled: string[] = [];
  for (const { words } of lines) {
    let digits = "";
    for (const word of words) digits += typeof word === "string" ? word : spelled[word];
    spelled.push(digits);
  }
  const digits = spelled[lines.length - 1];

  const { across, up } = offsetsOf(board.piece.leaps);
  const marks = holeMask(board);
  const sums = magic && {
    row: new Float64Array(board.height),
    column: new Float64Array(board.width),
  };
  let { x, y } = start;
  for (let step = 1; ; step++) {
    const index = (y - 1) * board.width + x - 1;
    if (marks[index] !== 0) {
      const trouble = marks[index] === BLOCKED ? "is blocked" : "was visited before";
      return `Step ${numeral(step)} lands on ${describeSquare({ x, y })}, which ${trouble}.`;
    }
    marks[index] = VISITED;
    if (sums) {
      sums.row[y - 1] += step;
      sums.column[x - 1] += step;
    }
    if (step > digits.length) return sums ? findUnequalSum(sums) : null;
    const digit = digitAt(digits, step - 1);
    x += across[digit];
    y += up[digit];
  }
}

function findUnequalSum(sumsByKind: Record<string, Float64Array>): string | null {
  for (const [kind, sums] of Object.entries(sumsByKind)) {
    const other = sums.findIndex((sum) => sum !== sums[0]);
    if (other < 0) continue;
    return `The tour is not magic: ${kind} 1 adds up to ${numeral(sums[0])}, and ${kind} ${numeral(other + 1)} to ${numeral(sums[other])}.`;
  }
  return null;
}
