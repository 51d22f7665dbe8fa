import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { area, rectangle } from "../../../../src/core/knight/board/board.js";
import { withHoles } from "../../../../src/core/knight/board/holes.js";
import { readPiece } from "../../../../src/core/knight/board/read-piece.js";
import { Monitor } from "../../../../src/core/knight/monitor.js";
import { problemOf } from "../../../../src/core/knight/problem/problem.js";
import { proveByLattice, proveByShortSides } from "../../../../src/core/knight/proofs/apart.js";
import { coloursOf, proveByColours } from "../../../../src/core/knight/proofs/colours.js";
import { proveByLines } from "../../../../src/core/knight/proofs/lines.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import { mergeOrSearch } from "../../../../src/core/knight/solvers/auto.js";
import { isProof } from "../../../../src/core/knight/solvers/solution.js";
import { solveTour, takesAnySize } from "../../../../src/core/knight/solvers/solve.js";
import { freeSquares } from "../../../support/brute-force.js";
import { checkExploring, checkSolvers, seededTerms } from "../../../support/piece-positions.js";
import { movesOf, SMALL_PIECES } from "../../../support/pieces.js";
import { decide, tourRequest } from "../../../support/tour-requests.js";

const PIECES = SMALL_PIECES.map((leaps) => readPiece(leaps));
const upTo = (most) => Array.from({ length: most }, (_, i) => i + 1);
const request = (piece, width, height, rest) =>
  tourRequest(width, height, { board: rectangle(width, height, readPiece(piece)), ...rest });
const reasonFor = (asked) => solveTour(asked, { timeLimitSeconds: 60 }).reason;

test("for every small piece, solvers, lists and safe moves agree with brute force", () => {
  let [asked, toured] = [0, 0];
  for (const piece of PIECES) {
    for (let seed = 0; seed < 12; seed++) {
      const { terms, played } = seededTerms(piece, ++asked, 9);
      if (checkSolvers(terms)) toured++;
      if (seed < 4) checkExploring(terms, played);
    }
  }
  expect(toured / asked).toBeGreaterThan(0.3);
  expect(toured / asked).toBeLessThan(0.8);
});

test("the knight's theorems answer for no other piece", () => {
  for (const [width, height] of [
    [2, 2],
    [2, 4],
    [3, 3],
    [3, 4],
    [4, 4],
    [3, 5],
    [3, 6],
    [3, 8],
  ]) {
    expect(decide(request("king", width, height, { closed: true }))).not.toBeNull();
  }
  expect(decide(request("wazir", 4, 4, { start: "b2" }))).not.toBeNull();
  expect(decide(request("king", 3, 6, { start: "a3", end: "c3" }))).not.toBeNull();
});

test("the zebra, giraffe and antelope tour just the published squares up to side 20", () => {
  const published = JSON.parse(readFileSync("test/reference/leaper-tours.json", "utf8"));
  for (const [piece, sides] of Object.entries(published)) {
    const toured = (closed) => upTo(20).filter((n) => decide(request(piece, n, n, { closed })));
    expect({ closed: toured(true), open: toured(false) }).toEqual(sides);
  }
});

function isConnected({ width, height, piece }) {
  const moves = movesOf(piece.leaps);
  const reached = new Set([0]);
  for (const index of reached) {
    for (const [dx, dy] of moves) {
      const [x, y] = [(index % width) + dx, Math.floor(index / width) + dy];
      if (x >= 0 && x < width && y >= 0 && y < height) reached.add(y * width + x);
    }
  }
  return reached.size === width * height;
}

test("a plain board is never wrongly called unconnected, and a long one always rightly", () => {
  for (const piece of PIECES) {
    for (const [width, height] of upTo(9).flatMap((n) => [1, 3, 5, 7, 8, 20].map((m) => [n, m]))) {
      for (const board of [rectangle(width, height, piece), rectangle(height, width, piece)]) {
        const isProved = !!(proveByLattice({ board }) ?? proveByShortSides({ board }));
        if (!isProved && height < 20 && piece.leaps.length > 1) continue;
        expect(isProved, `${piece.id} on ${width}×${height}`).toBe(!isConnected(board));
      }
    }
  }
});

test("each move changes the colour that is counted", () => {
  for (const piece of PIECES) {
    for (const [width, height] of [
      [1, 9],
      [2, 11],
      [11, 3],
      [4, 9],
      [9, 11],
    ]) {
      const board = rectangle(width, height, piece);
      const colours = coloursOf(board);
      if (!colours) continue;
      const dark = freeSquares(board).filter(colours.isDark);
      expect([colours.dark, colours.light]).toEqual([dark.length, area(board) - dark.length]);
      const moves = movesOf(piece.leaps);
      const keepsColour = freeSquares(board).some((from) =>
        moves.some(([dx, dy]) => {
          const to = { x: from.x + dx, y: from.y + dy };
          const isOn = to.x >= 1 && to.x <= width && to.y >= 1 && to.y <= height;
          return isOn && colours.isDark(from) === colours.isDark(to);
        }),
      );
      expect(keepsColour, `${piece.id} on ${width}×${height}`).toBe(false);
    }
  }
});

test("a camel keeps to one colour, and tours it when the other is blocked", () => {
  const asked = request("camel", 8, 8);
  expect(reasonFor(asked)).toBe(
    "The camel keeps to squares of one colour, so it can never get from a1 to b1: for a tour of one colour, block the other.",
  );
  const light = freeSquares(asked.board).filter(({ x, y }) => (x + y) % 2 === 1);
  expect(decide({ ...asked, board: withHoles(asked.board, light) })).toHaveLength(32);
});

test.each([
  [
    "camel",
    1e9,
    1e6,
    false,
    "The camel keeps to squares of one colour, so it can never get from a1 to b1: for a tour of one colour, block the other.",
  ],
  [
    "2,4",
    1e9,
    1e6,
    false,
    "Every move of a (2, 4) leaper covers a multiple of 2 columns and of 2 rows, so it can never get from a1 to b1.",
  ],
  [
    "antelope",
    6,
    1e9,
    false,
    "The antelope cannot reach every square of the 6×1000000000 board: by Knuth's theorem (1994), that needs one side of at least 7 and the other of at least 8.",
  ],
  [
    "0,3+2,2",
    3,
    1e9,
    false,
    "The (0, 3) and (2, 2) leaper cannot reach every column of the 3×1000000000 board: its moves join only 1 pair of columns, and linking 3 columns takes 2 pairs.",
  ],
  [
    "zebra",
    999_999,
    999_999,
    true,
    "Every move of a zebra on this board changes colour, so a closed tour needs equally many squares of each colour, but this board has 499,999,000,001 dark and 499,999,000,000 light squares.",
  ],
  [
    "0,3+1,1",
    2,
    999_999_999,
    false,
    "Every move of a (0, 3) and (1, 1) leaper on this board changes colour if blocks of 2×1 squares are painted dark and light by turns from a1, so a tour has at most one more square of one colour than of the other, but this board has 1,000,000,000 dark and 999,999,998 light squares.",
  ],
])(
  "%s on %d×%d gets its proof without a look at the board",
  (piece, width, height, closed, reason) => {
    for (const strategy of ["AUTO", "WARNSDORFF"]) {
      const asked = request(piece, width, height, { closed, strategy });
      expect(takesAnySize(asked)).toBe(true);
      expect(reasonFor(asked)).toBe(reason);
    }
  },
);

test("the giraffe's outer lines rule out only what loop breaking does", () => {
  const piece = readPiece("giraffe");
  const random = createRandom(1);
  const outcomes = new Set();
  for (const [width, height] of [
    [8, 5],
    [7, 8],
    [8, 9],
    [10, 8],
  ]) {
    const board = rectangle(width, height, piece);
    const squares = freeSquares(board);
    for (let i = 0; i < 6; i++) {
      const [start, end] = [0, 1].map(() => squares[random() % squares.length]);
      const terms = i === 0 ? { board, closed: true } : { board, closed: false, start, end };
      if (start === end || proveByColours(terms) || !proveByLines(terms)) continue;
      outcomes.add(isProof(mergeOrSearch(problemOf(terms), new Monitor())));
    }
  }
  expect([...outcomes]).toEqual([true]);
  expect(isProof(mergeOrSearch(problemOf(request("giraffe", 8, 8)), new Monitor()))).toBe(true);
  expect(decide(request("giraffe", 8, 15))).toHaveLength(120);
  expect(reasonFor(request("giraffe", 8, 1e9, { closed: true }))).toMatch(
    /^The 8×1000000000 board has no closed giraffe's tour: columns a, c, f and h hold half/,
  );
});

test("other reasons name the piece too", () => {
  expect(reasonFor(request("zebra", 10, 10, { closed: true, start: "a1", end: "b3" }))).toBe(
    "A closed tour ends a zebra's move from its start, and b3 is not a zebra's move from a1.",
  );
  for (const side of [7, 8, 9, 11, 12, 13]) {
    expect(reasonFor(request("zebra", side, side))).toMatch(/^(?!.*knight).*zebra/);
  }
});

test.each(["king", "0,3+2,2", "0,3+0,4"])(
  "%s has no colouring, and needs little work for each square",
  (id) => {
    const random = createRandom(1);
    const plain = rectangle(61, 61, readPiece(id));
    const inner = freeSquares(plain).filter(({ x, y }) => Math.min(x, y, 62 - x, 62 - y) > 8);
    for (const board of [
      plain,
      withHoles(
        plain,
        inner.filter(() => random() % 20 === 0),
      ),
    ]) {
      for (const closed of [true, false]) {
        const monitor = new Monitor({ workLimit: 200 * area(board) });
        expect(mergeOrSearch(problemOf({ board, closed }), monitor)).toHaveProperty("moves");
      }
    }
  },
);
