// Tours inside other output, in forms that public programs print.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../../../../src/core/common/refusal.js";
import { rectangle } from "../../../../src/core/knight/board/board.js";
import { squareName } from "../../../../src/core/knight/board/square.js";
import { DEFAULT_CORE_LIMITS } from "../../../../src/core/knight/limits.js";
import {
  checkWrittenTour,
  findWrittenTours,
} from "../../../../src/core/knight/notation/read/check.js";
import { squaresFrom } from "../../../../src/core/knight/route/route.js";
import { solveTour } from "../../../../src/core/knight/solvers/solve.js";

function outcome(text, board) {
  try {
    return checkWrittenTour(text, board, DEFAULT_CORE_LIMITS);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { refusal: error.message };
  }
}

const reference = ["texts", "partly-understood"].flatMap((name) =>
  JSON.parse(readFileSync(`test/reference/${name}.json`, "utf8")),
);

test.each(reference.filter(({ text }) => text))("$text", ({ text, board, expected }) => {
  const { valid, closed, width, height, mayRefuse, severalTours } = expected;
  const result = outcome(text, board);
  if (severalTours) expect(result.refusal).toMatch(/holds 2 tours/);
  else if (!mayRefuse || !result.refusal) {
    expect(result).toMatchObject({ valid, closed, board: { width, height } });
  }
});

const SIZES = [
  [4, 3],
  [3, 7],
  [5, 4],
  [5, 5],
  [6, 5],
  [6, 6],
  [4, 8],
  [8, 8],
  [10, 3],
  [11, 12],
];
const tours = fc.constantFrom(
  ...SIZES.flatMap(([width, height]) =>
    Array.from({ length: 10 }, (_, seed) => {
      const problem = { board: rectangle(width, height), closed: false, strategy: "AUTO", seed };
      return { width, height, squares: squaresFrom(solveTour(problem, {}).route, 1, 200) };
    }),
  ),
);

const isMove = (a, b) => Math.abs((a.x - b.x) * (a.y - b.y)) === 2;
const isTour = ({ width, height, squares }) =>
  new Set(squares.map(squareName)).size === width * height &&
  squares.length === width * height &&
  squares.slice(1).every((square, i) => isMove(square, squares[i]));

const SPOILERS = {
  none: (squares) => squares,
  swap: (squares, i, j) => squares.with(i, squares[j]).with(j, squares[i]),
  drop: (squares, i) => squares.toSpliced(i, 1),
  repeat: (squares, i, j) => squares.with(i, squares[j]),
  stop: (squares, i) => squares.slice(0, -1 - (i % 4)),
};

const pick = fc.constantFrom;
const styles = fc.record({
  base: fc.nat(1),
  cell: pick("%", "%", "[%]", '"%"', "**%**", "\x1b[32m%\x1b[0m", "<td>%</td>"),
  gap: pick(" ", "  ", ", ", ",", ";", "\t", " | ", " & "),
  row: pick("%", "[%],", "{%},", "| % |", "  %", "(%)", "INFO: %", "% \\\\", "> %"),
  rowGap: pick("\n", "\r\n", "\n\n", "\n+----+----+\n"),
  pair: pick(
    "(X, Y)",
    "[X,Y]",
    "X Y",
    "X,Y",
    "X/Y",
    '{"x": X, "y": Y}',
    "Point(x=X, y=Y)",
    "<X;Y>",
    "X:Y",
  ),
  step: pick("%", "%", "K. %", "Step K: %", "move K to %", "K\t%"),
  link: pick(" ", "\n", ", ", " -> ", " → ", ";\n", " then "),
});

const FORMS = {
  grid({ width, height, squares }, { base, cell, gap, row, rowGap }) {
    const rows = Array.from({ length: height }, () => Array(width).fill(-1));
    for (const [i, { x, y }] of squares.entries()) rows[height - y][x - 1] = i + base;
    const write = (number) => cell.replace("%", number).padStart(3);
    return rows.map((cells) => row.replace("%", cells.map(write).join(gap))).join(rowGap);
  },
  names: ({ squares }, style) => list(squares.map(squareName), style),
  pairs({ squares }, style) {
    const write = ({ x, y }) =>
      style.pair.replace("X", x - 1 + style.base).replace("Y", y - 1 + style.base);
    return list(squares.map(write), style);
  },
  indexes: ({ squares, width }, { base, link }) =>
    squares.map(({ x, y }) => (y - 1) * width + x - 1 + base).join(link),
};

const list = (items, { step, link, base }) =>
  items.map((item, i) => step.replace("K", i + base).replace("%", item)).join(link);

const noise = fc
  .array(
    pick(
      "",
      "",
      "```",
      "$ python3 knight.py 8 8",
      "Enter the board size: WIDTH",
      "Solution found!",
      "Elapsed: 0.031 s",
      "[2026-03-14 09:26:53] worker 2 tried 17 moves, depth 5",
      "Backtracks: 12",
      "=========",
      "Built for x86_64 with gcc12",
      "Knight's tour (Warnsdorff), WIDTHxHEIGHT",
      "nodes 1204, 37 dead ends",
      "Process finished with exit code 0",
    ),
    { maxLength: 5 },
  )
  .map((lines) => lines.map((line) => `${line}\n`).join(""));

test.each(Object.keys(FORMS))("a tour as %s gets the right verdict, whatever wraps it", (form) => {
  const spoilers = pick("none", "none", ...Object.keys(SPOILERS));
  const places = fc.tuple(fc.nat(), fc.nat());
  const isJudged = (whole, spoiler, at, style, before, after, isGiven) => {
    const { width, height } = whole;
    const squares = SPOILERS[spoiler](whole.squares, ...at.map((i) => i % (width * height)));
    const tour = { width, height, squares };
    const text = `${before}${FORMS[form](tour, style)}\n${after}`
      .replaceAll("WIDTH", width)
      .replaceAll("HEIGHT", height);
    const result = outcome(text, isGiven ? { width, height } : null);
    if (isTour(tour)) {
      expect(result, text).toMatchObject({ valid: true, board: { width, height } });
      expect(squaresFrom(result.route, 1, 200), text).toEqual(squares);
    } else if (!result.refusal) {
      expect(result, text).toMatchObject({ valid: false, board: { width, height } });
    }
  };
  fc.assert(fc.property(tours, spoilers, places, styles, noise, noise, fc.boolean(), isJudged), {
    seed: 13,
    numRuns: 1500,
  });
});

const rowsOf = ({ width, height, squares }) => {
  const rows = Array.from({ length: height }, () => Array(width).fill(0));
  for (const [i, { x, y }] of squares.entries()) rows[height - y][x - 1] = i + 1;
  return rows;
};
const byRow = (write) => (tour) => rowsOf(tour).map(write).join("\n");
const byStep = (write, link) => (tour) => tour.squares.map(write).join(link);
const sum = (list) => list.reduce((a, b) => a + b);
const letter = (x) => "abcdefgh"[x - 1];

/** Forms for a board of 8×8. */
const DRESSED = {
  "row and column totals": (tour) => {
    const rows = rowsOf(tour);
    const totals = rows.map((_, x) => sum(rows.map((row) => row[x])));
    return [...rows.map((row) => [...row, sum(row)]), totals].join("\n");
  },
  "line numbers": byRow((row, i) => `${i + 141}\t${row.join(" ")}`),
  "a log's stamps": byRow((row, i) => `2026-03-14 09:26:53,${120 + i} - INFO - ${row.join(" ")}`),
  "a container's name": byRow((row) => `app-1  | ${row.join(" ")}`),
  "a browser's console": byRow((row, i) => `${i}: (8) [${row.join(", ")}]`),
  "notes in a spreadsheet": byRow((row, i) => [...row, "", i === 2 ? "start at 1" : ""]),
  "doubled bars": byRow((row) => `|-\n| ${row.join(" || ")}`),
  "dashes between cells": byRow((row) => row.join(" - ")),
  "a box of stars": byRow((row) => `* ${row.join(" * ")} *`),
  "a box of underscores": byRow((row) => `| ${row.join(" | ")} |\n${"|____".repeat(8)}|`),
  "decimal commas": byRow((row) => row.map((step) => `${step},00`).join(";")),
  "numbered indexes": byStep(({ x, y }, i) => `Step ${i + 1}: square ${8 * y + x - 9}`, "\n"),
  "indexes as R prints them": byStep(
    ({ x, y }, i) => `${i % 18 ? "" : `\n[${i + 1}] `}${8 * y + x - 8}`,
    " ",
  ),
  "indexes from 11 to 88": byStep(({ x, y }) => 10 * y + x, " "),
  "letters and numbers apart": byStep(({ x, y }) => `('${letter(x)}', ${y})`, ", "),
  "a spreadsheet's references": byStep(({ x, y }) => `$${letter(x).toUpperCase()}$${y}`, "\n"),
  "R1C1 references": byStep(({ x, y }) => `R${y}C${x}`, " "),
  "ordinal numbers": byStep((square, i) => `${i + 1}th move: ${squareName(square)}`, "\n"),
  captures: ({ squares }) =>
    squares
      .slice(1)
      .map((to, i) => `N${squareName(squares[i])}x${squareName(to)}`)
      .join(", "),
  "hyphens in names": byStep(({ x, y }) => `${letter(x).toUpperCase()}-${y}`, ", "),
  "XML elements": (tour) =>
    `<?xml version="1.0"?>\n${byStep(({ x, y }) => `<move x="${x}" y="${y}"/>`, "\n")(tour)}`,
  "an HTML table with an axis": byRow(
    (row, i) =>
      `<tr>\n<th>${i}</th>\n${row.map((step) => `<td width="30">${step}</td>\n`).join("")}</tr>`,
  ),
  "a YAML sequence": byRow((row) => `- - ${row.join("\n  - ")}`),
  "a key before each cell": byRow(
    (row, i) => `[${i}] => Array\n(\n${row.map((step, x) => `  [${x}] => ${step}\n`).join("")})`,
  ),
  subscripts: byStep(({ x, y }) => `${letter(x)}_{${y}}`, " \\to "),
  "a Cyrillic letter for the knight": byStep((square) => `К${squareName(square)}`, " "),
  "ideographic commas": byRow((row) => row.join("、")),
  "moves between indexes": ({ squares }) =>
    squares
      .map(({ x, y }) => 8 * y + x - 9)
      .flatMap((index, i, all) => (i > 0 ? `${all[i - 1]} -> ${index}` : []))
      .join("\n"),
  "a list for each axis": ({ squares }) =>
    ["x", "y"].map((axis) => `${axis} = [${squares.map((square) => square[axis])}]`).join("\n"),
};
const [FIRST, SECOND] = [1, 2].map((seed) => {
  const start = { x: seed, y: 1 };
  const problem = { board: rectangle(8, 8), closed: false, strategy: "AUTO", seed, start };
  return { width: 8, height: 8, squares: squaresFrom(solveTour(problem, {}).route, 1, 64) };
});

test.each(Object.entries(DRESSED))("a tour with %s is judged on its own board", (_, write) => {
  expect(squaresFrom(outcome(write(FIRST)).route, 1, 100)).toEqual(FIRST.squares);
  for (const spoil of [SPOILERS.swap, SPOILERS.stop]) {
    const text = write({ ...FIRST, squares: spoil(FIRST.squares, 3, 8) });
    expect(outcome(text)).toMatchObject({ valid: false, board: { width: 8, height: 8 } });
  }
});

test.each([
  (row) => `# ${row.join(" ")}`,
  (row) => [-1, -1, ...row, -1, -1].join(" "),
  (row) => [...row, 0].join(" "),
  (row) => [0, ...row].join(" "),
])("a whole tour with idle columns that the given board lacks is refused: case %#", (write) => {
  expect(outcome(byRow(write)(FIRST), { width: 8 }).refusal).toMatch(/but the board is 8×8/);
});

test("a column that repeats one more step is no frame", () => {
  expect(outcome(byRow((row) => [...row, 65].join(" "))(FIRST), { width: 8 }).valid).toBe(false);
});

test("numbers that make no moves and fill no board are refused", () => {
  const unrelated = Array.from({ length: 30 }, (_, i) => `${i} ${(i * i) % 97}`);
  const oneAxis = FIRST.squares.map(({ x }, i) => `${i},${x - 1}`);
  for (const lines of [unrelated, oneAxis])
    expect(outcome(lines.join("\n")).refusal).toMatch(/No tour was found/);
});

test.each([
  ["a caption's last number", "alpha 7 beta 3 gamma 9 delta 4 ".repeat(9).concat("omega 1")],
  ["numbers that have run together", " 11419 825\n 6 9 21318\n1520 724 3\n10 5221712\n211611 423"],
  [
    "the moves between squares",
    FIRST.squares
      .slice(1, 25)
      .map(({ x, y }, i) => `(${x - FIRST.squares[i].x}, ${y - FIRST.squares[i].y})`)
      .join("\n"),
  ],
])("no tiny board is made out of %s", (_, text) => {
  expect(outcome(text)).toEqual({ refusal: expect.any(String) });
});

test("a letter that begins a row is not taken for a hole", () => {
  const text = "1  4  7 10\n8 11  2  5\n3  6  9  K".split("\n").map((row) =>
    row
      .split(/ +/)
      .reverse()
      .map((cell) => cell.padStart(3))
      .join(""),
  );
  expect(outcome(text.join("\n")).refusal).toMatch(/Line 3 has "K"/);
});

test("a flat grid is read without the sizes before it", () => {
  const cells = "1 14 19 8 25 6 9 2 13 18 15 20 7 24 3 10 5 22 17 12 21 16 11 4 23".split(" ");
  const text = `x = array2d(1..5, 1..5, [${cells.join(", ")}]);`;
  expect(outcome(text)).toMatchObject({ valid: true, board: { width: 5, height: 5 } });
});

test("indexes count column by column if the board fits only that way", () => {
  const board = { width: 6, height: 5 };
  const problem = { board: rectangle(6, 5), closed: false, strategy: "AUTO", seed: 4 };
  const squares = squaresFrom(solveTour(problem, {}).route, 1, 30);
  const { route, readAs } = outcome(squares.map(({ x, y }) => 5 * x + y - 6).join(" "), board);
  expect(squaresFrom(route, 1, 30)).toEqual(squares);
  expect(readAs).toContain("column by column");
});

test("the number that opens a line of prose does not finish a list of indexes", () => {
  const indexes = FIRST.squares.map(({ x, y }) => 8 * y + x - 9);
  const text = `${indexes.slice(0, -1).join(" ")}\n${indexes[63]} dead ends`;
  expect(outcome(text)).toMatchObject({ valid: false, problem: { step: 64 } });
});

test("lists of different lengths with no break between them are not cut in half", () => {
  const text = [...FIRST.squares, ...SECOND.squares.slice(0, 60)].map(squareName).join("\n");
  expect(outcome(text).refusal).toMatch(/may hold several tours/);
});

test.each([
  ["a rule", byStep(squareName, "\n"), "\n-----\n"],
  ["two blank lines", (tour) => rowsOf(tour).join("\n\n"), "\n\n\n"],
  ["their brackets", (tour) => `[${byRow((row) => `[${row.join(" ")}]`)(tour)}]`, "\n"],
  [
    "their keys",
    ({ width, squares }) => JSON.stringify({ size: [width, width], start: squares[0], squares }),
    "\n",
  ],
  [
    "their starts",
    ({ squares: [start, ...rest] }) =>
      `Board: a1 to h8\nStart: ${squareName(start)}\nMoves: ${rest.map(squareName)}`,
    "\n\n",
  ],
])("tours of two boards are told apart by %s", (_, write, gap) => {
  const problem = { board: rectangle(6, 6), closed: false, strategy: "AUTO", seed: 1 };
  const small = { width: 6, height: 6, squares: squaresFrom(solveTour(problem, {}).route, 1, 36) };
  const found = findWrittenTours([small, FIRST].map(write).join(gap), null, DEFAULT_CORE_LIMITS);
  const routes = found.map(({ check }) => squaresFrom(check().route, 1, 100));
  expect(routes).toEqual([small.squares, FIRST.squares]);
});

test("a move between indexes has to begin where the last one ended", () => {
  const moves = DRESSED["moves between indexes"](FIRST).split("\n");
  const text = moves.with(9, moves[9].replace(/\d+/, "0")).join("\n");
  expect(outcome(text)).toMatchObject({ valid: false, problem: { step: 10 } });
});

test("a step too many is not excused by the tour before it", () => {
  const names = FIRST.squares.map(squareName);
  const text = `${names.join(" ")}\n\n${[...names, names[62]].join(" ")}`;
  expect(outcome(text)).toMatchObject({ valid: false, problem: { step: 65 } });
});

test("the routes that a search tries are not tours beside the one that it finds", () => {
  const steps = FIRST.squares.map(squareName);
  const scraps = steps.map(
    (name, i) =>
      `try ${name}\n${i % 12 === 9 ? `try ${steps[i + 3]}\nback ${steps[i + 3]}\n` : ""}`,
  );
  const text = `${scraps.join("")}Found:\n${byRow((row) => row.join(" "))(FIRST)}`;
  expect(squaresFrom(outcome(text).route, 1, 100)).toEqual(FIRST.squares);
});

test("two tables of numbered pairs are two tours", () => {
  const write = byStep(({ x, y }, i) => `${i + 1} | ${x} | ${y}`, "\n");
  const text = [FIRST, SECOND]
    .map((tour) => `step | x | y\n${write(tour)}\n(64 rows)\n`)
    .join("\n");
  const found = findWrittenTours(text, null, DEFAULT_CORE_LIMITS).map(({ check }) => check().route);
  expect(found.map((route) => squaresFrom(route, 1, 100))).toEqual([FIRST.squares, SECOND.squares]);
});

test("a grid in which 100 runs into its neighbour is refused, with or without axes", () => {
  const line = (cells) => cells.map((cell) => String(cell).padStart(3)).join("");
  for (let seed = 0; seed < 20; seed++) {
    const problem = { board: rectangle(10, 10), closed: false, strategy: "AUTO", seed };
    const squares = squaresFrom(solveTour(problem, {}).route, 1, 100);
    const rows = rowsOf({ width: 10, height: 10, squares });
    if (squares[99].x === 1) continue;
    const framed = [["", ...rows.keys()], ...rows.map((row, i) => [i, ...row])];
    for (const table of [rows, framed])
      expect(outcome(table.map(line).join("\n")).refusal).toMatch(/100", which is too high/);
  }
});

test("a list keeps the start that stands before it when its grid follows", () => {
  const [start, ...rest] = FIRST.squares.map(({ x, y }) => `(${x}, ${y})`);
  const list = rest.map((pair, i) => `${i + 1}: ${pair}`).join("\n");
  const text = `Starting at ${start}\n${list}\n\n${byRow((row) => row.join(" "))(FIRST)}`;
  expect(squaresFrom(outcome(text).route, 1, 100)).toEqual(FIRST.squares);
});

test("a knight's symbol may stand before a name, but is no hole in a grid", () => {
  const names = FIRST.squares.map((square) => `♞${squareName(square)}`).join(" ");
  expect(squaresFrom(outcome(names).route, 1, 100)).toEqual(FIRST.squares);
  const grid = byRow((row) => row.join(","))(FIRST).replace("64", "♞");
  expect(outcome(grid).refusal).toMatch(/has "♞", which is not a whole number/);
});

test("a walk that keeps coming back is judged, and not taken for several tours", () => {
  const choices = fc.array(fc.nat(), { minLength: 8, maxLength: 200, size: "max" });
  const property = fc.property(choices, fc.boolean(), (picks, asPairs) => {
    const walk = [{ x: 1, y: 1 }];
    for (const pick of picks) {
      const from = walk.at(-1);
      const next = FIRST.squares.filter(({ x, y }) => Math.abs((x - from.x) * (y - from.y)) === 2);
      walk.push(next[pick % next.length]);
    }
    const words = walk.map((to) => (asPairs ? `(${to.x - 1}, ${to.y - 1})` : squareName(to)));
    const repeat = words.findIndex((word, i) => words.indexOf(word) < i);
    fc.pre(repeat >= 0);
    expect(outcome(words.join(" "))).toMatchObject({ valid: false, problem: { step: repeat + 1 } });
  });
  fc.assert(property, { seed: 13, numRuns: 200, endOnFailure: true });
});

test.each([squareName, ({ x, y }) => `(${x - 1}, ${y - 1})`])(
  "a list that fills up with one square, or just names the board in order, is judged as it stands: %#",
  (write) => {
    const problemIn = (squares) => outcome(squares.map(write).join(" ")).problem;
    const { squares } = FIRST;
    for (const played of [20, 30, 40, 55]) {
      const stuck = squares.map((_, i) => squares[Math.min(i, played - 1)]);
      expect(problemIn(stuck)).toMatchObject({ step: played + 1, square: squares[played - 1] });
    }
    const inOrder = squares.toSorted((a, b) => a.y - b.y || a.x - b.x);
    expect(problemIn(inOrder)).toMatchObject({ step: 2, square: { x: 2, y: 1 } });
  },
);

test("lists side by side are refused", () => {
  const ends = { start: { x: 1, y: 1 }, end: { x: 8, y: 1 } };
  const problem = { board: rectangle(8, 8), closed: false, strategy: "AUTO", ...ends };
  const tours = [1, 2, 3].map((seed) =>
    squaresFrom(solveTour({ ...problem, seed }, {}).route, 1, 64),
  );
  const text = tours[0]
    .map((_, i) => tours.map((tour) => squareName(tour[i])).join("\t"))
    .join("\n");
  expect(outcome(text).refusal).toMatch(/has no place in the tour/);
});
