// Small requests for any piece, with brute force's answers to hold the solvers to.
import assert from "node:assert/strict";
import { freeSquareCount, rectangle } from "../../src/core/knight/board/board.js";
import { withHoles } from "../../src/core/knight/board/holes.js";
import { nextMoves } from "../../src/core/knight/explore/next-moves.js";
import { pageOfTours } from "../../src/core/knight/explore/pages.js";
import { Monitor } from "../../src/core/knight/monitor.js";
import { problemOf, wholeRoute } from "../../src/core/knight/problem/problem.js";
import { findProof } from "../../src/core/knight/proofs/provers.js";
import { createRandom } from "../../src/core/knight/random.js";
import { squaresFrom } from "../../src/core/knight/route/route.js";
import { searchByBreakingLoops } from "../../src/core/knight/solvers/search/loop-breaking.js";
import { isProof } from "../../src/core/knight/solvers/solution.js";
import {
  everyTour,
  firstTour,
  freeSquares,
  isTourFor,
  legalSquares,
  prefixOf,
  randomWalk,
} from "./brute-force.js";
import { decide } from "./tour-requests.js";

/** The squares of a random walk, perhaps with a neighbour more or a square less, and any kind of terms. */
export function seededTerms(piece, seed, mostSquares) {
  const random = createRandom(seed);
  const pick = (items) => items[random() % items.length];
  const side = () => 1 + (random() % (2 * piece.reach + 3));
  const whole = rectangle(side() + piece.reach, side(), piece);
  const walks = [0, 1, 2].map(() => randomWalk(random, whole, mostSquares));
  const [walk] = walks.sort((a, b) => b.length - a.length);
  const kept = [...walk, ...legalSquares(whole, [pick(walk)]).slice(0, pick([0, 0, 1]))];
  if (kept.length > 4 && random() % 4 === 0) kept.splice(random() % kept.length, 1);
  const isKept = (square) => kept.some(({ x, y }) => x === square.x && y === square.y);
  const board = withHoles(
    whole,
    freeSquares(whole).filter((square) => !isKept(square)),
  );
  const loop = firstTour({ board, closed: true });
  const route = pick([loop, firstTour({ board }), null]) ?? randomWalk(random, board, mostSquares);
  const played = route.slice(0, pick([0, 0, 0, 1, 2, 4, route.length]));
  const end = pick([undefined, undefined, route.at(-1), pick(kept)]);
  const closed = random() % (loop ? 2 : 6) === 0;
  const opening = played.length > 0 && prefixOf(played, piece);
  return { played, terms: { board, closed, end, ...opening } };
}

/** Holds every strategy, and loop breaking alone, to brute force. Returns whether there is a tour. */
export function checkSolvers(terms) {
  const first = firstTour(terms);
  const label = JSON.stringify(terms);
  for (const strategy of ["AUTO", "WARNSDORFF", "BACKTRACKING"]) {
    const tour = decide({ ...terms, strategy, seed: 0 });
    if (strategy === "BACKTRACKING") assert.deepEqual(tour, first, label);
    else assert.equal(tour !== null, first !== null, `${strategy} ${label}`);
  }
  const problem = problemOf(terms);
  if (freeSquareCount(problem.board) >= 3 && !findProof(problem)) {
    const result = searchByBreakingLoops(problem, new Monitor());
    assert.equal(isProof(result), first === null, label);
    if (first)
      assert(isTourFor(terms, squaresFrom(wholeRoute(problem, result), 1, first.length)), label);
  }
  return first !== null;
}

/** Holds the list of tours, set up afresh for each few, and the safe moves to brute force. */
export function checkExploring(terms, played) {
  const label = JSON.stringify(terms);
  const listed = [];
  for (let page = { hasMore: true }; page.hasMore; ) {
    page = pageOfTours(terms, { size: 7, work: 5000, after: page.end });
    for (const { route } of page.tours)
      listed.push(squaresFrom(route, 1, freeSquareCount(terms.board)));
  }
  assert.deepEqual(listed, everyTour(terms), label);
  const verdicts = legalSquares(terms.board, played).map((square) => {
    const tour = firstTour({ ...terms, ...prefixOf([...played, square], terms.board.piece) });
    return [square, tour ? "FOUND" : "IMPOSSIBLE"];
  });
  const judged = nextMoves(terms, 60).map(({ square, outcome }) => [square, outcome]);
  assert.deepEqual(judged, verdicts, label);
}
