import { describe, expect, test } from "vitest";
import { rectangle } from "../../../../src/core/knight/board/board.js";
import { withHoles } from "../../../../src/core/knight/board/holes.js";
import { KNIGHT } from "../../../../src/core/knight/board/piece.js";
import { SYMMETRIES } from "../../../../src/core/knight/input.js";
import PUBLISHED from "../../../reference/published-properties.json" with { type: "json" };
import { tourRequest } from "../../../support/tour-requests.js";
import { compareDistinct, comparePrefixes, compareSymmetric, smallBoards } from "./compare.js";
import { boardOf, count } from "./support.js";

describe("published counts", () => {
  test.each([
    ["closed tours with MIRROR", { closed: true, symmetry: "MIRROR" }, "undirected", 98],
    ["closed tours with HALF_TURN", { closed: true, symmetry: "HALF_TURN" }, "undirected", 70],
    ["closed tours, distinct", { closed: true, distinct: true }, "distinct", 100],
    ["open tours, distinct", { distinct: true }, "distinct", 100],
  ])("%s", (what, terms, field, mostSquares) => {
    const { values } = PUBLISHED.find((row) => row.what.startsWith(what));
    for (const [size, value] of Object.entries(values)) {
      const [width, height] = size.split("x").map(Number);
      const side = Math.min(width, height);
      const isQuick = width * height <= (side <= 6 ? mostSquares : 64);
      if (isQuick)
        expect(count(tourRequest(width, height, terms))[field], size).toBe(BigInt(value));
    }
  });

  test("5×5 has 112 distinct tours, and 304, 56 or 64 from a square, as in OEIS A165134", () => {
    const edge = [304n, 0n, 56n, 0n, 304n];
    const inner = [0n, 56n, 0n, 56n, 0n];
    expect(count(tourRequest(5, 5, { distinct: true, byStart: true }))).toEqual({
      outcome: "COUNTED",
      directed: 1728n,
      undirected: 864n,
      distinct: 112n,
      byStart: [edge, inner, [56n, 0n, 64n, 0n, 56n], inner, edge],
    });
  });
});

function* knightBoards(seed, rounds) {
  // Their loops have every symmetry, a quarter turn, and both mirrors round two central moves.
  yield withHoles(rectangle(3, 3), [{ x: 2, y: 2 }]);
  yield boardOf(
    rectangle(4, 4),
    [
      [2, 1],
      [4, 2],
      [3, 4],
      [1, 3],
    ].map(([x, y]) => ({ x, y })),
  );
  yield rectangle(3, 4);
  yield* smallBoards(KNIGHT, seed, rounds, 17);
}

describe("against enumeration", () => {
  test("symmetric tours agree, open and closed, with any ends or prefix", () => {
    const positive = compareSymmetric(knightBoards(4, 1200), 200);
    for (const symmetry of SYMMETRIES) expect(positive[symmetry], symmetry).toBeGreaterThan(100);
    expect(positive.severalKinds).toBeGreaterThan(5);
  });

  test("the ways to finish a prefix agree, whether it is part of a tour or a random walk", () => {
    expect(comparePrefixes(knightBoards(7, 240), 2000)).toBeGreaterThan(1000);
  });

  test("distinct tours and the tours from each square agree", () => {
    expect(compareDistinct(knightBoards(8, 800), 600)).toBeGreaterThan(60);
  });
});
