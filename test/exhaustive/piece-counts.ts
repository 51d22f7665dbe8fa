// Counts of every small piece against enumeration, and the published counts that are slow.
import assert from "node:assert/strict";
import { rectangle } from "../../src/core/knight/board/board.js";
import { pieceOfLeaps } from "../../src/core/knight/board/piece.js";
import { readPiece } from "../../src/core/knight/board/read-piece.js";
import {
  compareDistinct,
  comparePrefixes,
  compareSymmetric,
  rectangles,
  smallBoards,
} from "../core/knight/count/compare.js";
import { count } from "../core/knight/count/support.js";
import PUBLISHED from "../reference/piece-counts.json" with { type: "json" };
import { SMALL_PIECES } from "../support/pieces.js";

const MOST_TOURS = 1000;

for (const [seed, piece] of SMALL_PIECES.map(pieceOfLeaps).entries()) {
  const boards = [...rectangles(piece, 12), ...smallBoards(piece, 100 + seed, 400, 13)];
  const symmetric = compareSymmetric(boards, MOST_TOURS);
  const plain = comparePrefixes(boards.slice(0, 120), MOST_TOURS);
  compareDistinct(boards, MOST_TOURS);
  console.log(
    `${piece.id}: ${plain} counts agree, and of symmetric ones ${JSON.stringify(symmetric)}`,
  );
}

for (const { piece, side, closed, directed, undirected } of PUBLISHED) {
  const board = rectangle(side, side, readPiece(piece));
  const answer = count({ board, closed }, { timeLimitSeconds: 600 });
  const name = `${piece} on ${side}×${side}, ${closed ? "closed" : "open"}`;
  assert.equal(closed ? answer.undirected : answer.directed, BigInt(undirected ?? directed), name);
  console.log(`${name}: as published`);
}
