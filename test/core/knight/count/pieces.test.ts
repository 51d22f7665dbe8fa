import { describe, expect, test } from "vitest";
import { Estimator } from "../../../../dist/core/knight/count/estimate/estimator.js";
import { plainSum } from "../../../../dist/core/knight/count/sums/sum.js";
import { Monitor } from "../../../../dist/core/knight/monitor.js";
import { rectangle } from "../../../../src/core/knight/board/board.js";
import { pieceOfLeaps } from "../../../../src/core/knight/board/piece.js";
import { readPiece } from "../../../../src/core/knight/board/read-piece.js";
import { SYMMETRIES } from "../../../../src/core/knight/input.js";
import { problemOf } from "../../../../src/core/knight/problem/problem.js";
import PUBLISHED from "../../../reference/piece-counts.json" with { type: "json" };
import { SMALL_PIECES } from "../../../support/pieces.js";
import {
  compareDistinct,
  comparePrefixes,
  compareSymmetric,
  rectangles,
  smallBoards,
} from "./compare.js";
import { count } from "./support.js";

const [KING, WAZIR] = ["king", "wazir"].map((name) => readPiece(name));
const squareOf = ({ piece, side }) => rectangle(side, side, readPiece(piece));

describe("published counts", () => {
  const quick = PUBLISHED.filter(
    ({ piece, side }) => side <= { king: 8, wazir: 12, zebra: 10 }[piece],
  );

  test.each(quick)("the $piece on a side of $side, as in $source", (row) => {
    const answer = count({ board: squareOf(row), closed: row.closed });
    const field = row.closed ? "undirected" : "directed";
    expect(answer[field]).toBe(BigInt(row[field]));
  });

  test.each(PUBLISHED.filter(({ side }) => side === 8))(
    "an estimate for the $piece is within four errors of $source",
    (row) => {
      const sum = plainSum(problemOf({ board: squareOf(row), closed: row.closed }));
      const estimator = new Estimator(sum, 2 ** 26, new Monitor());
      while (typeof estimator.result === "string" && estimator.refine());
      const { log, relativeError } = estimator.result;
      const truth = row.closed ? Number(row.undirected) : Number(row.directed) / 2;
      expect(Math.abs(Math.exp(log) / truth - 1)).toBeLessThan(4 * relativeError);
    },
  );
});

describe("every piece with leaps up to 4, against enumeration", () => {
  const boards = (rounds) =>
    SMALL_PIECES.flatMap((leaps, seed) => [...smallBoards(pieceOfLeaps(leaps), seed, rounds, 10)]);
  // On a single line, a mirror leaves every square in place.
  const plain = [KING, WAZIR, readPiece("0,1+0,2")].flatMap((piece) => [...rectangles(piece, 6)]);

  test("counts agree with any ends or prefix", () => {
    expect(comparePrefixes([...plain, ...boards(3)], 200)).toBeGreaterThan(1000);
  });

  test("symmetric counts agree", () => {
    const positive = compareSymmetric([...plain, ...boards(16)], 200);
    for (const symmetry of SYMMETRIES) expect(positive[symmetry], symmetry).toBeGreaterThan(50);
  });

  test("distinct tours and the tours from each square agree", () => {
    expect(compareDistinct([...plain, ...boards(16)], 200)).toBeGreaterThan(50);
  });
});
