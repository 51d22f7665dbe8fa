import { expect, test } from "vitest";
import { findTour } from "../../../../src/core/index.js";
import { rectangle } from "../../../../src/core/knight/board/board.js";
import { readPiece } from "../../../../src/core/knight/board/read-piece.js";
import { MagicCandidates } from "../../../../src/core/knight/clues/line-sums.js";
import { ClueSearch } from "../../../../src/core/knight/clues/search.js";
import { Monitor } from "../../../../src/core/knight/monitor.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import { findTourFault } from "../../../../src/core/knight/verify/verify.js";
import PUBLISHED from "../../../reference/published-properties.json";
import { numberings } from "../../../support/numberings.js";
import { SMALL_PIECES } from "../../../support/pieces.js";

function isMagic(squares) {
  return ["x", "y"].every((axis) => {
    const sums = new Map();
    for (const [i, at] of squares.entries()) sums.set(at[axis], (sums.get(at[axis]) ?? 0) + i + 1);
    return new Set(sums.values()).size === 1;
  });
}

const ask = (width, height, more = {}) =>
  findTour({ board: { width, height }, magic: true, ...more });

function magicTour(width, height, more) {
  const answer = ask(width, height, more);
  expect(answer.outcome, `${width}×${height} ${JSON.stringify(more)}`).toBe("FOUND");
  const squares = [...answer.tour.squares()];
  expect(squares).toHaveLength(width * height);
  expect(isMagic(squares)).toBe(true);
  return squares;
}

const isClosed = (squares) =>
  Math.abs((squares[0].x - squares.at(-1).x) * (squares[0].y - squares.at(-1).y)) === 2;

test("boards whose sides are multiples of 4 get a magic tour, closed if asked", () => {
  for (const [seed, [width, height]] of [
    [8, 8],
    [8, 12],
    [200, 12],
    [100, 100],
  ].entries()) {
    magicTour(width, height, { seed });
    expect(isClosed(magicTour(height, width, { seed, closed: true }))).toBe(true);
  }
});

test("a seed always gives the same tour, and seeds give different ones", () => {
  const tours = Array.from({ length: 12 }, (_, seed) => magicTour(8, 8, { seed }));
  expect(magicTour(8, 8, { seed: 5 })).toEqual(tours[5]);
  expect(new Set(tours.map((tour) => JSON.stringify(tour))).size).toBeGreaterThan(9);
});

test("ends, a prefix and clues are kept", () => {
  expect(magicTour(8, 8, { start: "a1", seed: 3 })[0]).toMatchObject({ x: 1, y: 1 });
  expect(magicTour(20, 16, { end: [11, 7], seed: 3 }).at(-1)).toMatchObject({ x: 11, y: 7 });
  const known = magicTour(8, 8, { seed: 9 }).map(({ x, y }) => [x, y]);
  const clues = [{ step: 40, square: known[39] }];
  const found = magicTour(8, 8, { prefix: known.slice(0, 6), clues }).map(({ x, y }) => [x, y]);
  expect([...found.slice(0, 6), found[39]]).toEqual([...known.slice(0, 6), known[39]]);
});

test("a start that gets a grown tour gets one in its mirror image too", () => {
  // The board is too large for the search that would follow.
  for (const start of ["b3", "c2"]) magicTour(52, 52, { start });
});

test("the rule of the sums leads from ten clues to Beverley's tour, and to no tour that is not magic", () => {
  const { rows } = PUBLISHED.find(({ credit }) => credit.includes("Beverley"));
  const all = rows
    .flatMap((row, y) => row.map((step, x) => ({ step, square: { x: x + 1, y: 8 - y } })))
    .sort((a, b) => a.step - b.step);
  const puzzle = {
    board: rectangle(8, 8),
    closed: false,
    clues: all.filter((_, i) => i % 7 === 0),
  };
  const found = new ClueSearch(new MagicCandidates(puzzle, new Monitor())).first(Infinity);
  expect(found).toContainEqual(all.map(({ square }) => square));
  expect(found.every(isMagic)).toBe(true);
});

test("for every small piece, the verdict on small boards is that of brute force", () => {
  const random = createRandom(27);
  const seen = { FOUND: 0, IMPOSSIBLE: 0 };
  for (const leaps of SMALL_PIECES) {
    for (const [width, height] of [
      [1, 1],
      [1, 3],
      [2, 2],
      [2, 3],
      [2, 4],
      [6, 2],
      [3, 3],
      [5, 1],
    ]) {
      const board = rectangle(width, height, readPiece(leaps));
      const all = numberings({ board, closed: false, clues: [] }).filter(isMagic);
      const square = { x: 1 + (random() % width), y: 1 + (random() % height) };
      const step = 1 + (random() % (width * height));
      for (const clues of [[], [{ step, square }]]) {
        const fitting = all.filter((tour) =>
          clues.every(() => tour[step - 1].x === square.x && tour[step - 1].y === square.y),
        );
        const { outcome } = findTour({
          board: { width, height, piece: leaps },
          magic: true,
          clues,
        });
        const name = JSON.stringify({ leaps, width, height, clues });
        expect(outcome, name).toBe(fitting.length > 0 ? "FOUND" : "IMPOSSIBLE");
        if (width > 1) seen[outcome]++;
      }
    }
  }
  expect(seen.FOUND).toBeGreaterThan(3);
});

test("each proof gives its reason", () => {
  expect(ask(5, 6).reason).toBe(
    "5×6 has no magic tour: each row would have to add up to 77.5, which is not a whole number.",
  );
  expect(ask(7, 7).reason).toContain("one has an odd sum and the other an even one");
  expect(ask(1_000_002, 10).reason).toContain("Jelliss's theorem");
  // OEIS A309271: a side of 4 has none below 4×18.
  expect(ask(4, 8).reason).toBe(
    "A complete search ruled out every route: this 4×8 board has no tour with magic sums.",
  );
});

test("a prefix that is a whole tour, but not a magic one, is named in the reason", () => {
  const prefix = [...findTour({ start: "a1" }).tour.squares()].map(({ x, y }) => [x, y]);
  expect(ask(8, 8, { prefix }).reason).toContain(
    "this 8×8 board has no tour from a1 with magic sums and these first moves.",
  );
});

test("boards that have magic tours are never called impossible", () => {
  for (const [width, height] of [
    [4, 18],
    [6, 12],
  ])
    expect(ask(width, height, { timeLimitSeconds: 0.1 }).outcome).not.toBe("IMPOSSIBLE");
});

test("what nothing supports is refused by name", () => {
  for (const [more, words] of [
    [{ symmetry: "HALF_TURN" }, "`symmetry` and `magic` together"],
    [{ minimize: "TURNS" }, "`minimize` and `magic` together"],
    [{ strategy: "WARNSDORFF" }, "the strategy WARNSDORFF and `magic` together"],
    [{ board: { width: 8, blocked: ["a1", "a2"] } }, "`magic` and blocked squares together"],
    [{ board: { width: 100, height: 102 } }, "sides that are multiples of 4"],
    [{ board: { width: 100, piece: "king" } }, "needs the knight"],
    [{ board: { width: 4000 } }, "do without `magic`"],
  ])
    expect(() => ask(8, 8, more)).toThrow(words);
});

test("the verifier checks the sums", () => {
  const claimOf = ({ tour }) => ({
    board: rectangle(8, 8),
    start: tour.start,
    formula: tour.formula,
    magic: true,
  });
  expect(findTourFault(claimOf(ask(8, 8)))).toBeNull();
  expect(findTourFault(claimOf(findTour({})))).toMatch(/^The tour is not magic: row 1 adds up to/);
});
