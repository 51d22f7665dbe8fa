import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../../../../src/core/common/refusal.js";
import { rectangle } from "../../../../src/core/knight/board/board.js";
import { holeCount } from "../../../../src/core/knight/board/holes.js";
import { afterMove, KNIGHT } from "../../../../src/core/knight/board/piece.js";
import { squareName } from "../../../../src/core/knight/board/square.js";
import { DEFAULT_CORE_LIMITS } from "../../../../src/core/knight/limits.js";
import { checkWrittenTour } from "../../../../src/core/knight/notation/read/check.js";
import { writeTour } from "../../../../src/core/knight/notation/write/formats.js";
import { writeFormula } from "../../../../src/core/knight/route/formula.js";
import { routeLength, squaresFrom } from "../../../../src/core/knight/route/route.js";
import { ruleOfDigits } from "../../../../src/core/knight/route/rule.js";
import { solveTour } from "../../../../src/core/knight/solvers/solve.js";
import { blockedIndices, boardWithout } from "../../../support/holey-boards.js";

const SEED = 5;
const check = (text, board = null) => checkWrittenTour(text, board, DEFAULT_CORE_LIMITS);
const download = (fields) => JSON.stringify({ format: "knightroute-tour", version: 1, ...fields });

/** A walk that never repeats a square is a tour of the board that blocks all the others. */
const tours = fc.array(fc.nat(7), { maxLength: 80, size: "max" }).map((tries) => {
  const walked = [{ x: 0, y: 0 }];
  let formula = "";
  for (const move of tries) {
    const next = afterMove(KNIGHT, walked.at(-1), move);
    if (walked.some(({ x, y }) => x === next.x && y === next.y)) continue;
    walked.push(next);
    formula += move;
  }
  const [left, bottom] = ["x", "y"].map((axis) => Math.min(...walked.map((at) => at[axis])));
  const squares = walked.map(({ x, y }) => ({ x: x - left + 1, y: y - bottom + 1 }));
  const [width, height] = ["x", "y"].map((axis) => Math.max(...squares.map((at) => at[axis])));
  const rows = Array.from({ length: height }, () => Array(width).fill(null));
  for (const [i, { x, y }] of squares.entries()) rows[height - y][x - 1] = i + 1;
  const blocked = rows.flatMap((row, i) =>
    row.flatMap((step, column) => (step ? [] : [[column + 1, height - i]])),
  );
  return { squares, rows, formula, board: { width, height, blocked } };
});

const lines = (rows, write) => `${rows.map(write).join("\n")}\n`;
const padded = (row, hole) => row.map((step) => String(step ?? hole).padStart(3));
const cells = (row) => (row.some(Boolean) ? row : row.map(() => "-"));
const SHOWING_THE_BOARD = {
  text: ({ rows }) => lines(rows, (row) => padded(row, "#").join("")),
  CSV: ({ rows }) => lines(rows, (row) => cells(row).join(",")),
  "CSV with a spreadsheet's margins": ({ rows }) => {
    const blank = ",".repeat(rows[0].length + 1);
    return `${blank}\n${lines(rows, (row) => `,${cells(row).join(",")},\n${blank}`)}`;
  },
  TSV: ({ rows }) => lines(rows, (row) => cells(row).join("\t")),
  "a grid from 0": ({ rows }) => lines(rows, (row) => row.map((n) => (n ? n - 1 : ".")).join(" ")),
  "a box": ({ rows }) => lines(rows, (row) => `+---+\n|${padded(row, "--").join("|")}|`),
  "nested arrays": ({ rows }) => JSON.stringify(rows),
  "a download": ({ board, squares: [{ x, y }], formula }) =>
    download({ board, start: [x, y], formula }),
};
const LISTS = {
  names: ({ squares }) => lines(squares, squareName),
  "chess moves": ({ squares }) => squares.map((at, i) => `${i + 1}. N${squareName(at)}`).join(" "),
  "pairs from 1": ({ squares }) => lines(squares, ({ x, y }) => `(${x}, ${y})`),
  "pairs from 0": ({ squares }) => JSON.stringify(squares.map(({ x, y }) => [x - 1, y - 1])),
};

test.each(Object.entries({ ...SHOWING_THE_BOARD, ...LISTS }))(
  "a tour written as %s reads back",
  (form, write) => {
    const readsBack = (tour) => {
      const result = check(write(tour), form in LISTS ? tour.board : null);
      const { width, height } = tour.board;
      expect(result).toMatchObject({ valid: true, board: { width, height } });
      expect(squaresFrom(result.route, 1, 100)).toEqual(tour.squares);
    };
    fc.assert(fc.property(tours, readsBack), { seed: SEED, numRuns: 100 });
  },
);

/** A tour on a board that may have a row or a column of holes along each edge. */
const framedTours = fc
  .tuple(tours, fc.array(fc.nat(1), { minLength: 4, maxLength: 4 }))
  .map(([tour, [left, right, bottom, top]]) => {
    const [width, height] = [tour.board.width + left + right, tour.board.height + bottom + top];
    const squares = tour.squares.map(({ x, y }) => ({ x: x + left, y: y + bottom }));
    const free = new Set(squares.map(({ x, y }) => (y - 1) * width + x - 1));
    const blocked = Uint32Array.from(Array(width * height).keys()).filter((at) => !free.has(at));
    const route = { start: squares[0], rule: ruleOfDigits(KNIGHT, tour.formula) };
    return { board: boardWithout(width, height, blocked), route, squares };
  });

test.each(["TXT", "CSV", "MOVES", "JSON"])(
  "a %s file reads back to the same board and route",
  (format) => {
    const readsBack = (tour) => {
      const { width, height } = tour.board;
      const holes = Array.from(blockedIndices(tour.board), (at) => [
        (at % width) + 1,
        Math.floor(at / width) + 1,
      ]);
      // A list of squares does not show its holes.
      const given = format === "MOVES" ? { width, height, blocked: holes } : null;
      const result = check(Buffer.concat([...writeTour(format, tour)]).toString(), given);
      expect(result.valid).toBe(true);
      expect(result.board).toEqual(tour.board);
      expect(squaresFrom(result.route, 1, 100)).toEqual(tour.squares);
    };
    fc.assert(fc.property(framedTours, readsBack), { seed: SEED, numRuns: 150 });
  },
);

test("a formula for 10^12 squares is verified, and a changed one is not", () => {
  const board = rectangle(1e6, 1e6);
  const { route } = solveTour({ board, closed: true, strategy: "AUTO", seed: 0 }, {});
  const file = { board: { width: 1e6 }, start: route.start, formula: writeFormula(route.rule) };
  const result = check(download(file));
  expect([result.valid, result.closed, routeLength(result.route)]).toEqual([true, true, 1e12]);
  const formula = file.formula.replace(/^(\d)(\d)/m, (_, first) => `${first}${first ^ 4}`);
  expect(check(download({ ...file, formula })).valid).toBe(false);
});

function expectAnswerOrRefusal(text, board = null) {
  let result = null;
  try {
    result = check(text, board);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    result = { problem: error };
  }
  if (result.valid) {
    const { width, height } = result.board;
    expect(routeLength(result.route)).toBe(width * height - holeCount(result.board));
  } else expect(result.problem.message).toMatch(/^(?!.*(undefined|NaN)).{10,400}$/s);
}

test("any text gets an answer or a refusal", () => {
  const pieces = [..."0112233 \n\n,,|\t-#.()[]{}:+/x", " ", "-1", "a1", "c2", "Nb3", "a0", "tour"];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 24, size: "max" });
  const boards = fc.constantFrom(null, { width: 2 }, { width: 1, blocked: ["a1"] });
  fc.assert(
    fc.property(texts, boards, (text, board) => expectAnswerOrRefusal(text.join(""), board)),
    { seed: SEED, numRuns: 3000 },
  );
});

test("a download with any value in a field gets an answer or a refusal", () => {
  const either = (usual) => fc.oneof(fc.constant(usual), fc.jsonValue({ maxDepth: 2 }));
  const board = fc.record(
    { width: either(3), height: either(3), blocked: either([[2, 2]]), diagram: either("...") },
    { requiredKeys: [] },
  );
  const files = fc.record({
    board: fc.oneof(board, either({ width: 3 })),
    start: either([1, 1]),
    formula: either("03"),
  });
  fc.assert(
    fc.property(files, (file) => expectAnswerOrRefusal(download(file))),
    { seed: SEED, numRuns: 1000 },
  );
});

// One long token may overflow a pattern's stack, so it fills the limit. Many short ones can only
// take quadratic time, which a megabyte shows.
test.each([
  ...["1", "a", "-", " "].map((piece) => [16, piece]),
  ...["[", "1 ", "a1"].map((piece) => [1, piece]),
])(
  "%i MB of %j does not stall the reader",
  (megabytes, piece) => expectAnswerOrRefusal(piece.repeat((megabytes * 1e6) / piece.length)),
  30_000,
);
