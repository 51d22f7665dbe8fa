import { describe, expect, test } from "vitest";
import { rectangle } from "../../../../src/core/knight/board/board.js";
import { readPiece } from "../../../../src/core/knight/board/read-piece.js";
import { isQuickCount } from "../../../../src/core/knight/count/count.js";
import {
  ADD,
  CODE_WORDS,
  changeOf,
  FLIP,
  JOIN,
  MOVE,
  Pairings,
} from "../../../../src/core/knight/count/exact/pairings.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import PUBLISHED from "../../../reference/tour-counts.json" with { type: "json" };
import { freeSquares, randomWalk } from "../../../support/brute-force.js";
import { tourRequest } from "../../../support/tour-requests.js";
import { allTours, countAmong, isJump } from "./enumerate.js";
import { boardOf, count } from "./support.js";

const counted = (directed, undirected) => ({ outcome: "COUNTED", directed, undirected });

describe("known counts", () => {
  test.each(PUBLISHED)("the quick boards of $source have their published counts", (table) => {
    const closed = table.counts.startsWith("closed");
    const kind = table.counts.split(", ")[1];
    for (const [size, value] of Object.entries(table.values)) {
      const [width, height] = size.split("x").map(Number);
      const side = Math.min(width, height);
      const takesAnySize =
        side <= 3 || width * height <= (side === 4 || (closed && side === 5) ? 60 : 35);
      if (!takesAnySize) continue;
      expect(count(tourRequest(width, height, { closed }))[kind], size).toBe(BigInt(value));
    }
  });

  test("6×6 has 9,862 closed tours, each with two directions unless both ends are fixed", () => {
    for (const ends of [{}, { start: "c3" }, { end: "b1" }]) {
      expect(count(tourRequest(6, 6, { closed: true, ...ends }))).toEqual(counted(19724n, 9862n));
    }
    // Every loop uses both moves of a corner.
    const throughCorner = tourRequest(6, 6, { closed: true, start: "a1", end: "b3" });
    expect(count(throughCorner)).toEqual(counted(9862n, 9862n));
  });

  test("5×5 has 304 tours from a corner and 64 from the centre, as in OEIS A165134", () => {
    expect(count(tourRequest(5, 5, { start: "a1" }))).toEqual(counted(304n, 304n));
    expect(count(tourRequest(5, 5, { start: "c3" }))).toEqual(counted(64n, 64n));
  });

  test("the tours of 4×6 start on its long edges, and on every square of them", () => {
    const board = rectangle(4, 6);
    const hasTour = (request) => count(request).directed > 0n;
    const starts = freeSquares(board).filter((start) => hasTour({ ...tourRequest(4, 6), start }));
    expect(starts).toEqual(freeSquares(board).filter(({ x }) => x === 1 || x === 4));
  });

  test("1×1 has one open tour and no closed one", () => {
    expect(count(tourRequest(1, 1))).toEqual(counted(1n, 1n));
    expect(count(tourRequest(1, 1, { closed: true }))).toEqual(counted(0n, 0n));
  });

  // Counts with a fixed end do not use the halves.
  test.each([
    ["knight", 5, 7, []],
    ["knight", 6, 5, ["a1", "f5"]],
    ["knight", 5, 6, ["b1", "b6"]],
    ["knight", 5, 7, ["a1", "e1"]],
    ["king", 4, 5, ["a1", "d5"]],
    ["wazir", 6, 7, []],
  ])("the %s's open tours of %i×%i without %j are those from each square", (piece, w, h, holes) => {
    const size = rectangle(w, h, readPiece(piece));
    const squares = freeSquares(size).filter(({ x, y }) => !holes.includes("abcdefg"[x - 1] + y));
    const request = { board: boardOf(size, squares), closed: false };
    const parts = squares.map((start) => count({ ...request, start }).directed);
    const { directed } = count(request);
    expect(directed).toBeGreaterThan(0n);
    expect(parts.reduce((sum, part) => sum + part)).toBe(directed);
  });

  test("a count of many limbs is the sum of its parts: the tours from each square", () => {
    const request = tourRequest(3, 70);
    const parts = freeSquares(request.board)
      .filter(({ x, y }) => x <= 2 && y <= 35)
      .map((start) => count({ ...request, start }).directed * (start.x === 1 ? 4n : 2n));
    const { directed } = count(request);
    expect(directed).toBeGreaterThan(2n ** 110n);
    expect(parts.reduce((sum, part) => sum + part)).toBe(directed);
  });
});

describe("long narrow boards, whose turns are replayed", () => {
  const wazir = readPiece("wazir");
  const loops = (board, options) => count({ board, closed: true }, options).undirected;

  test("the wazir's loops on 3×n and 4×n follow their formulas", () => {
    expect(loops(rectangle(3, 400, wazir))).toBe(2n ** 199n);
    // OEIS A006864.
    const terms = [0n, 1n, 2n, 6n];
    while (terms.length < 500) {
      const [a, b, c, d] = terms.slice(-4);
      terms.push(2n * d + 2n * c - 2n * b + a);
    }
    expect(loops(rectangle(4, 500, wazir))).toBe(terms.at(-1));
  });

  test("holes that interrupt the repetition give the same count from either end", () => {
    const size = rectangle(3, 700);
    const isHole = ({ x, y }) => x === 2 && (y === 500 || y === 503);
    const squares = freeSquares(size).filter((square) => !isHole(square));
    const tours = loops(boardOf(size, squares));
    expect(tours).toBeGreaterThan(2n ** 500n);
    const reversed = squares.map(({ x, y }) => ({ x, y: 701 - y }));
    expect(loops(boardOf(size, reversed))).toBe(tours);
  });

  // Little memory ends the replay within the first turns.
  test.each([
    ["knight", 3, 600, {}],
    ["knight", 3, 400, { start: "a1" }],
    ["knight", 3, 402, { closed: true, distinct: true }],
    ["king", 3, 300, {}],
  ])("the %s on %i×%i with %o has as many tours as without a replay", (name, w, h, rest) => {
    const request = { ...tourRequest(w, h, rest), board: rectangle(w, h, readPiece(name)) };
    const answer = count(request);
    expect(answer.directed).toBeGreaterThan(2n ** 200n);
    expect(count(request, { memoryMb: 4 })).toEqual(answer);
  });
});

describe("against enumeration", () => {
  /** Compares every combination of ends, and returns how many of the counts were not 0. */
  function compare(random, board) {
    const tours = allTours(board);
    const squares = freeSquares(board);
    const pick = (items) => items[random() % items.length];
    const loops = tours.filter((tour) => isJump(board, tour[0], tour.at(-1)));
    const pairs = [pick(tours), pick(loops), [pick(squares), pick(squares)]].filter(Boolean);
    const choices = pairs.flatMap((pair) => {
      const [start, end] = [pair[0], pair.at(-1)];
      return [{ start }, { end }, { start, end }];
    });
    let positive = 0;
    for (const ends of [{}, ...choices]) {
      for (const closed of [false, true]) {
        const request = { ...tourRequest(1, 1), board, closed, ...ends };
        const expected = countAmong(tours, request);
        expect(count(request), JSON.stringify(request)).toEqual(expected);
        if (expected.directed > 0n) positive++;
      }
    }
    return positive;
  }

  test("boards of 1 to 22 free squares agree, with every combination of ends", () => {
    const random = createRandom(1);
    let positive = 0;
    for (let round = 0; round < 132; round++) {
      const size = rectangle(3 + (random() % 5), 3 + (random() % 5));
      positive += compare(random, boardOf(size, randomWalk(random, size, 1 + (round % 22))));
    }
    expect(positive).toBeGreaterThan(600);
  });

  test("boards that are their own mirror image agree too", () => {
    const random = createRandom(2);
    let positive = 0;
    for (let round = 0; round < 100; round++) {
      const size = rectangle(3 + (random() % 4), 4 + (random() % 3));
      const half = randomWalk(random, size, 6 + (random() % 6));
      const flip = ({ x, y }) =>
        round % 2 ? { x: size.width + 1 - x, y } : { x, y: size.height + 1 - y };
      positive += compare(random, boardOf(size, [...half, ...half.map(flip)]));
    }
    expect(positive).toBeGreaterThan(150);
  });
});

describe("large boards", () => {
  test("a patch of 5×5 on a board of 700×700 has the tours of 5×5", () => {
    const patch = freeSquares(rectangle(5, 5)).map(({ x, y }) => ({ x: x + 300, y: y + 401 }));
    const board = boardOf(rectangle(700, 700), patch);
    expect(count(tourRequest(1, 1, { board }))).toEqual(counted(1728n, 864n));
  });

  test("a corridor that bends has as many tours after a quarter turn", () => {
    const size = rectangle(60, 60);
    const bend = freeSquares(size).filter(({ x, y }) => x <= 3 || y <= 3);
    const turned = bend.map(({ x, y }) => ({ x: 61 - y, y: x }));
    const [answer, turnedAnswer] = [bend, turned].map((squares) =>
      count(tourRequest(1, 1, { board: boardOf(size, squares) }), { memoryMb: 64 }),
    );
    expect(answer.directed).toBeGreaterThan(0n);
    expect(turnedAnswer).toEqual(answer);
  });

  test("a board that a quick proof rules out has 0 tours, whatever its size", () => {
    const request = tourRequest(999_999, 999_999_999, { closed: true });
    expect(isQuickCount(request)).toBe(true);
    expect(count(request)).toEqual(counted(0n, 0n));
    expect(isQuickCount(tourRequest(1, 1))).toBe(true);
    expect(isQuickCount(tourRequest(5, 5))).toBe(false);
  });
});

describe("memory", () => {
  test("a count that only just fits its cap, with groups too large to add up at once, is right", () => {
    // OEIS A175881.
    expect(count(tourRequest(6, 9, { closed: true }), { memoryMb: 9 }).undirected).toBe(
      3374967940n,
    );
  });

  test("pairings of any number of ends change as their lists of mates do", () => {
    const random = createRandom(3);
    const pairings = new Pairings(1, 0);
    const codes = new Map();
    for (let round = 0; round < 300; round++) {
      // Each end holds the name of its strand.
      let line = [];
      pairings.code.fill(0);
      const apply = (kind, ...rest) => pairings.apply(changeOf(kind, ...rest), pairings.code, 0);
      for (let strand = 0; strand <= round % 40; strand++) {
        const second = 1 + (random() % (line.length + 1));
        const first = random() % second;
        apply(ADD, line.length, first, second);
        line = line.toSpliced(first, 0, strand).toSpliced(second, 0, strand);
        const [from, to] = [random() % line.length, random() % line.length];
        apply(MOVE, line.length, from, to);
        line = line.toSpliced(from, 1).toSpliced(to, 0, line[from]);
        apply(FLIP, line.length, 0, 0);
        line.reverse();
      }
      const mates = line.map((name, i) => line.findIndex((other, j) => other === name && i !== j));
      const code = pairings.code.slice(0, CODE_WORDS[line.length]);
      expect(codes.get(`${line.length}:${code}`) ?? mates).toEqual(mates);
      codes.set(`${line.length}:${code}`, mates);
      const closes = (i) => !pairings.apply(changeOf(JOIN, line.length, 0, i), code, 0);
      expect([...line.keys()].slice(1).filter(closes)).toEqual([mates[0]]);
    }
  });
});
