// Every symmetry's verdict for every small piece: against brute force on small boards, where each
// tour is also minimized, and against clingo on plain boards that are too large for that.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { rectangle } from "../../src/core/knight/board/board.js";
import { pieceOfLeaps } from "../../src/core/knight/board/piece.js";
import { MEASURES } from "../../src/core/knight/input.js";
import { Monitor } from "../../src/core/knight/monitor.js";
import { problemOf } from "../../src/core/knight/problem/problem.js";
import { findProof } from "../../src/core/knight/proofs/provers.js";
import { plansOf } from "../../src/core/knight/proofs/symmetry.js";
import { createRandom } from "../../src/core/knight/random.js";
import { withEndsAt } from "../../src/core/knight/route/reorder.js";
import { breakLoops } from "../../src/core/knight/solvers/symmetric/search.js";
import { verified } from "../../src/core/knight/verify/verified.js";
import { freeSquares } from "../support/brute-force.js";
import { imagesOf, isMove } from "../support/drawings.js";
import { SMALL_PIECES } from "../support/pieces.js";
import { boardOfWalk, checkVerdict, symmetricCases } from "../support/symmetric-tours.js";

const random = createRandom(1);
const monitor = new Monitor();
let compared = 0;

/** Small boards never get as far as this search, so it is asked directly. */
function checkLoopBreaking({ request, exists }) {
  if (freeSquares(request.board).length < 3 || findProof(problemOf(request))) return;
  const plans = plansOf(request);
  if (plans.some(({ isIdle }) => isIdle)) return;
  const results = plans.map((plan) => breakLoops(request, plan, random(), 1, monitor));
  for (const route of results) {
    if (typeof route !== "string") verified(withEndsAt(route, request.start, request.end), request);
  }
  assert(!exists || results.some((result) => result !== "exhausted"), JSON.stringify(request));
}

for (const piece of SMALL_PIECES.map(pieceOfLeaps)) {
  const most = ["0,1+1,1", "0,1+0,2"].includes(piece.id) ? 8 : 12;
  const boards = Array.from({ length: 60 }, () => boardOfWalk(random, piece, most));
  for (let width = 1; width <= most; width++) {
    for (let height = 1; width * height <= most; height++)
      boards.push(rectangle(width, height, piece));
  }
  for (const board of boards) {
    for (const one of symmetricCases(random, board)) {
      checkVerdict(one, compared++ % 3);
      checkLoopBreaking(one);
      const minimize = { measure: MEASURES[random() % 2], effort: 0.1 };
      if (one.exists) checkVerdict({ ...one, request: { ...one.request, minimize } }, 0);
    }
  }
}

const CLOSED_TOUR = `
  { link(A,B) } :- move(A,B).
  joined(A,B) :- link(A,B).  joined(B,A) :- link(A,B).
  :- square(A), not 2 { joined(A,B) } 2.
  :- joined(A,B), image(A,C), image(B,D), not joined(C,D).
  reached(0).  reached(B) :- reached(A), joined(A,B).
  :- square(A), not reached(A).`;

function hasClosedTour(board, images) {
  const squares = freeSquares(board);
  const facts = squares.flatMap((from, a) => [
    `square(${a}).`,
    ...squares.flatMap((to, b) => [
      ...(a < b && isMove(from, to, board.piece) ? [`move(${a},${b}).`] : []),
      ...(images[a].x === to.x && images[a].y === to.y ? [`image(${a},${b}).`] : []),
    ]),
  ]);
  const input = [CLOSED_TOUR, ...facts].join("\n");
  const { stdout, stderr, error } = spawnSync("clingo", ["--quiet", "--time-limit=600"], {
    input,
    encoding: "utf8",
  });
  assert(!error, "clingo was not found: put it on PATH, or `apt-get install gringo`.");
  return (/^(UN)?SATISFIABLE$/m.exec(stdout) ?? assert.fail(stdout + stderr))[0] === "SATISFIABLE";
}

for (const piece of SMALL_PIECES.map(pieceOfLeaps)) {
  for (const [width, height] of [
    [4, 5],
    [5, 5],
    [5, 6],
    [6, 6],
    [2, 9],
  ]) {
    const board = rectangle(width, height, piece);
    if (findProof(problemOf({ board, closed: true }))) continue;
    for (const symmetry of ["HALF_TURN", "QUARTER_TURN", "MIRROR"]) {
      const exists = imagesOf(board, freeSquares(board)).some(
        (image) =>
          image.symmetry === symmetry &&
          image.width === width &&
          hasClosedTour(board, image.squares),
      );
      checkVerdict({ request: { board, closed: true, symmetry }, exists }, compared++);
    }
  }
}
console.log(`${compared} verdicts on symmetric tours agree with brute force or clingo.`);
