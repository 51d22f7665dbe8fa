// Holds the solvers to brute force for every piece with leaps up to 4.
import { rectangle } from "../../src/core/knight/board/board.js";
import { readPiece } from "../../src/core/knight/board/read-piece.js";
import { freeSquares } from "../support/brute-force.js";
import { checkExploring, checkSolvers, seededTerms } from "../support/piece-positions.js";
import { SMALL_PIECES } from "../support/pieces.js";

const MOST_PLAIN_SQUARES = 12;
const SEEDS = 200;

let [asked, toured] = [0, 0];
function check(terms) {
  asked++;
  if (checkSolvers(terms)) toured++;
}

for (const piece of SMALL_PIECES.map((leaps) => readPiece(leaps))) {
  for (let width = 1; width <= MOST_PLAIN_SQUARES; width++) {
    for (let height = 1; width * height <= MOST_PLAIN_SQUARES; height++) {
      const board = rectangle(width, height, piece);
      for (const start of [undefined, ...freeSquares(board)]) {
        for (const closed of [true, false]) check({ board, closed, start });
      }
    }
  }
  for (let seed = 0; seed < SEEDS; seed++) {
    check(seededTerms(piece, asked, 16).terms);
    const { terms, played } = seededTerms(piece, asked, 9);
    checkExploring(terms, played);
  }
}
console.log(
  `Brute force agrees on ${asked} requests for other pieces, of which ${toured} have a tour.`,
);
