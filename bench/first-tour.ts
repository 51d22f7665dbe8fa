// Prints the milliseconds that a new process takes to build and verify its first closed tour.
// Its arguments are the piece, the width, the height and the seed.
import { rectangle } from "../dist/core/knight/board/board.js";
import { readPiece } from "../dist/core/knight/board/read-piece.js";
import { solveAndVerify } from "../dist/core/knight/verify/verified.js";
import { timed } from "./harness.js";

const [piece, ...numbers] = process.argv.slice(2);
const [width, height, seed] = numbers.map(Number);
const board = rectangle(width, height, readPiece(piece));
console.log(
  timed(() => {
    const request = { board, closed: true, strategy: "AUTO", seed } as const;
    const answer = solveAndVerify(request, { timeLimitSeconds: 60 });
    if (answer.outcome !== "FOUND") throw new Error(answer.reason);
  }),
);
