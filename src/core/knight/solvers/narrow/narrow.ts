// Tours of plain boards with a side of at most 5. docs/internals/narrow-boards.md has the method.
import { area, describeSize, type Size, sidesOf } from "../../board/board.js";
import { neighboursOf } from "../../board/neighbours.js";
import { type Square, transposed } from "../../board/square.js";
import { type Problem, problemOf } from "../../problem/problem.js";
import { EXHAUSTED, type Proof } from "../../proofs/proof.js";
import { findProof } from "../../proofs/provers.js";
import { createRandom, shuffle } from "../../random.js";
import type { Route } from "../../route/route.js";
import { EMPTY_RULE } from "../../route/rule.js";
import { sweep } from "./row-sweep.js";
import { MAX_WHOLE_ROWS, shorten } from "./shorten.js";
import { stretch } from "./stretch.js";

/** Decides a problem with no prefix that `findProof` lets through, at any length. */
export function solveNarrow(problem: Problem): Route | Proof {
  const { board } = problem;
  if (area(board) === 1) return { start: { x: 1, y: 1 }, rule: EMPTY_RULE };
  const sideways = board.width > board.height;
  const upright = (square: Square): Square => (sideways ? transposed(square) : square);
  const { short: width, long: height } = sidesOf(board);
  const random = createRandom(problem.seed);
  for (const [start, end] of pairsOfEnds(problem, random)) {
    const strip = shorten({ width, height, start: upright(start), end: upright(end) });
    const links = sweep(strip, random);
    if (!links) continue;
    return { start, rule: stretch(strip, links, upright(start), sideways) };
  }
  // Only a board that was searched whole, with every pair of ends, has been proved to have no tour.
  if (height > MAX_WHOLE_ROWS) {
    throw new Error(`The sweep missed a tour that the ${describeSize(board)} board should have.`);
  }
  return EXHAUSTED;
}

/** Ends that suit the problem and that no quick proof rules out, in a random order. */
function* pairsOfEnds(problem: Problem, random: () => number): Generator<[Square, Square]> {
  const { board, isLoop } = problem;
  const partnersOf = (square?: Square): Square[] =>
    shuffle(isLoop && square ? neighboursOf(board, square) : squaresNearShortEdges(board), random);
  for (const start of problem.start ? [problem.start] : partnersOf(problem.end)) {
    for (const end of problem.end ? [problem.end] : partnersOf(start)) {
      if (!findProof(problemOf({ ...problem.terms, start, end }))) yield [start, end];
    }
  }
}

/** Every square, on a board of up to `MAX_WHOLE_ROWS` rows. */
function squaresNearShortEdges({ width, height }: Size): Square[] {
  const { short, long } = sidesOf({ width, height });
  const rows = Math.min(long, MAX_WHOLE_ROWS);
  const squares: Square[] = [];
  for (let row = 1; row <= rows; row++) {
    const along = row <= rows / 2 ? row : long - rows + row;
    for (let across = 1; across <= short; across++) {
      squares.push(width > height ? { x: along, y: across } : { x: across, y: along });
    }
  }
  return squares;
}
