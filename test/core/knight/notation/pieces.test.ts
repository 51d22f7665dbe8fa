import { expect, test } from "vitest";
import { rectangle } from "../../../../src/core/knight/board/board.js";
import { readPiece } from "../../../../src/core/knight/board/read-piece.js";
import { DEFAULT_CORE_LIMITS } from "../../../../src/core/knight/limits.js";
import { checkWrittenTour } from "../../../../src/core/knight/notation/read/check.js";
import { writeTour } from "../../../../src/core/knight/notation/write/formats.js";
import { createRandom, shuffle } from "../../../../src/core/knight/random.js";
import { routeThrough } from "../../../../src/core/knight/route/play.js";
import { squaresFrom } from "../../../../src/core/knight/route/route.js";
import { movesOf } from "../../../support/pieces.js";

const check = (text, board) => checkWrittenTour(text, board, DEFAULT_CORE_LIMITS);
const range = (length) => Array.from({ length }, (_, i) => i);

/** Warnsdorff's rule with random ties, tried until it succeeds. */
function tourFor(name, width, height, random) {
  const moves = movesOf(readPiece(name).leaps);
  for (;;) {
    const seen = new Set();
    const onward = ({ x, y }) =>
      moves
        .map(([dx, dy]) => ({ x: x + dx, y: y + dy }))
        .filter((to) => to.x >= 1 && to.x <= width && to.y >= 1 && to.y <= height)
        .filter((to) => !seen.has(`${to.x},${to.y}`));
    const squares = [];
    for (let at = { x: 1 + (random() % width), y: 1 + (random() % height) }; at; ) {
      squares.push(at);
      seen.add(`${at.x},${at.y}`);
      [at] = shuffle(onward(at), random).sort((a, b) => onward(a).length - onward(b).length);
    }
    if (squares.length === width * height) return { name, width, height, squares };
  }
}

/** Back and forth along the rows or the columns, whose lines look like a grid's axes. */
function snake(name, width, height, place) {
  const squares = range(width * height).map((i) => {
    const row = Math.floor(i / width);
    return place(row % 2 ? width - (i % width) : 1 + (i % width), 1 + row);
  });
  return { name, width, height, squares };
}

function rowsOf({ width, height, squares }, base = 1) {
  const rows = range(height).map(() => Array(width).fill(0));
  for (const [i, { x, y }] of squares.entries()) rows[height - y][x - 1] = i + base;
  return rows;
}

const lines = (rows) => rows.map((row) => row.map((n) => `${n}`.padStart(4)).join("")).join("\n");
const nameOf = ({ x, y }) => String.fromCharCode(96 + x) + y;
const axis = ({ width }) => range(width).map((i) => i + 1);
const FORMS = Object.entries({
  grid: (tour) => lines(rowsOf(tour)),
  "grid from 0": (tour) => `Solution:\n${lines(rowsOf(tour, 0))}\nDone.`,
  "grid under an axis": (tour) => lines([axis(tour), ...rowsOf(tour)]),
  "grid over an axis": (tour) => lines([...rowsOf(tour), axis(tour)]),
  "grid beside an axis": (tour) => lines(rowsOf(tour).map((row, i) => [tour.height - i, ...row])),
  "nested lists": (tour) => JSON.stringify(rowsOf(tour)),
  names: ({ squares }) => squares.map(nameOf).join(" "),
  "numbered names": ({ squares }) => squares.map((at, i) => `${i + 1}. K${nameOf(at)}`).join("\n"),
  "names in two columns": ({ squares }) =>
    squares.map((at, i) => `${i + 1}. ${nameOf(at)}${i % 2 ? "\n" : " "}`).join(""),
  pairs: ({ squares }) => squares.map(({ x, y }) => `(${x}, ${y})`).join(" "),
  "a pair a line": ({ squares }) => squares.map(({ x, y }) => `${x - 1} ${y - 1}`).join("\n"),
  "numbered pairs": ({ squares }) =>
    squares.map(({ x, y }, i) => `Step ${i + 1}: x=${x}, y=${y}`).join("\n"),
  moves: ({ squares }) =>
    squares
      .slice(1)
      .map((to, i) => `${nameOf(squares[i])}-${nameOf(to)}`)
      .join(" "),
  indexes: ({ squares, width }) => squares.map(({ x, y }) => (y - 1) * width + x - 1).join(" "),
});

const random = createRandom(23);
const TOURS = [
  ...range(3).flatMap(() => [
    tourFor("king", 5, 6, random),
    tourFor("king", 8, 8, random),
    tourFor("wazir", 6, 5, random),
  ]),
  tourFor("zebra", 10, 10, random),
  tourFor("0,3+2,2", 10, 10, random),
  ...["wazir", "king"].flatMap((name) => [
    snake(name, 6, 6, (x, y) => ({ x, y })),
    snake(name, 6, 6, (x, y) => ({ x, y: 7 - y })),
    snake(name, 6, 6, (y, x) => ({ x, y })),
  ]),
];

test.each(FORMS)("another piece's tour is read as %s", (form, write) => {
  for (const tour of TOURS) {
    const { name: piece, width, height, squares } = tour;
    for (const board of [{ piece }, { piece, width, height }]) {
      const text = write(tour);
      const { problem, route, board: read } = check(text, board);
      expect(problem, text).toBe(null);
      expect(read.piece.id).toBe(readPiece(piece).id);
      // The indexes of some of these tours are a grid of another one, so only the verdict is sure.
      if (form !== "indexes") expect(squaresFrom(route, 1, 100), text).toEqual(squares);
    }
  }
});

test.each(FORMS)("as %s, a tour for another named piece says which", (_, write) => {
  for (const tour of [TOURS[1], TOURS[2], TOURS[9]]) {
    const { valid, problem } = check(write(tour));
    expect(valid).toBe(false);
    expect(problem.message).toMatch(/^Step \d+ .*lands on \w+, which is not a knight's move from/);
    expect(problem.message).toContain(
      `It is a tour for the ${tour.name}: to check it as one, give \`piece: "${tour.name}"\`.`,
    );
  }
});

test("a knight's tour is no zebra's, and a spoilt tour is nobody's", () => {
  expect(check("3 6 9 12\n8 11 2 5\n1 4 7 10", { piece: "zebra" }).problem.message).toBe(
    'Step 2 lands on c2, which is not a zebra\'s move from a1. It is a tour for the knight: to check it as one, give `piece: "knight"`.',
  );
  expect(check("1 2 3\n6 5 4\n7 9 8", { piece: "wazir" }).problem.message).not.toContain("knight");
});

function written(format, { name, width, height, squares }) {
  const board = rectangle(width, height, readPiece(name));
  const chunks = writeTour(format, { board, route: routeThrough(board.piece, squares) });
  return Buffer.concat([...chunks]).toString();
}

test.each(["TXT", "CSV", "MOVES", "JSON"])("another piece's %s file reads back", (format) => {
  const row = {
    name: "wazir",
    width: 7,
    height: 1,
    squares: range(7).map((i) => ({ x: i + 1, y: 1 })),
  };
  for (const tour of [TOURS[0], TOURS[9], TOURS[10], TOURS[11], row]) {
    const { valid, route } = check(written(format, tour), {
      piece: tour.name,
      ...(tour === row && { width: 7, height: 1 }),
    });
    expect(valid).toBe(true);
    expect(squaresFrom(route, 1, 100)).toEqual(tour.squares);
  }
});

test("a download names its piece, in a version that a reader of knights' tours refuses", () => {
  const text = written("JSON", TOURS[9]);
  expect(JSON.parse(text)).toMatchObject({ version: 2, board: { piece: "zebra" } });
  expect(check(text)).toMatchObject({
    valid: true,
    readAs: "Line 1, a JSON download, on 10×10, for the zebra",
  });
  expect(check(text, { width: 10 }).problem.message).toMatch(
    /^The download's moves are not a knight's. It is a tour for the zebra/,
  );
  expect(written("SVG", TOURS[9])).toMatch(/zebra’s tour of the 10×10 board/);
});

test("numbers that only count up are no piece's tour", () => {
  for (const between of [" ", "\n"]) {
    const text = range(20).join(between);
    for (const piece of ["wazir", "king", "knight"]) {
      expect(() => check(text, { piece })).toThrow("No tour was found");
    }
  }
});

test("a grid with a slip is never valid, though its numbers make moves by chance", () => {
  const isTour = (rows, piece) => {
    const squares = rows.flatMap((row, y) => row.map((step, x) => ({ step, x, y })));
    squares.sort((a, b) => a.step - b.step);
    const moves = movesOf(readPiece(piece).leaps).map(String);
    return squares.every(
      ({ step, x, y }, i) =>
        step === i + 1 &&
        (i === 0 || moves.includes(`${x - squares[i - 1].x},${y - squares[i - 1].y}`)),
    );
  };
  let refused = 0;
  for (let trial = 0; trial < 600; trial++) {
    const piece = trial % 2 ? "king" : "wazir";
    const tour = tourFor(piece, 2 + (random() % 4), 3 + (random() % 3), random);
    const rows = rowsOf(tour);
    const [a, b] = range(2).map(() => [rows[random() % tour.height], random() % tour.width]);
    const kept = a[0][a[1]];
    a[0][a[1]] = b[0][b[1]];
    if (random() % 2) b[0][b[1]] = kept;
    const text = rows.map((row) => row.join(" ")).join("\n");
    const size = trial % 4 < 2 ? {} : { width: tour.width, height: tour.height };
    try {
      expect(check(text, { piece, ...size }).valid, `${piece}\n${text}`).toBe(isTour(rows, piece));
    } catch (error) {
      if (error.name !== "Refusal" || isTour(rows, piece)) throw error;
      refused++;
    }
  }
  expect(refused).toBeLessThan(20);
});

test("a grid beside its ranks is read, though its own first column counts too", () => {
  const text = "4 | 4 1 2 11\n3 | 5 3 10 12\n2 | 6 16 9 13\n1 | 7 8 15 14\n    a b c d";
  expect(check(text, { piece: "king", width: 4 }).valid).toBe(true);
});

test("a grid that is a list too, and a tour only as that, is refused", () => {
  expect(() => check("3 1\n2 4\n6 5\n7 8", { piece: "wazir", width: 2, height: 4 })).toThrow(
    /ambiguous/,
  );
});

test("a wazir's tour is named, though every third square makes a knight's move", () => {
  const text =
    "e5 e6 f6 f5 f4 e4 d4 d3 d2 e2 e3 f3 f2 f1 e1 d1 c1 c2 b2 b1 a1 a2 a3 b3 c3 c4 b4 a4 a5 b5 c5 d5 d6 c6 b6 a6";
  expect(check(text).problem.message).toMatch(/^Step 2 lands on e6.*a tour for the wazir/);
});

test("a king's game begins where its position has the king", () => {
  const text =
    '[FEN "8/8/8/8/8/8/8/K7 w - - 0 1"]\n1. Kb1 2. Kc1 3. Kc2 4. Kb2 5. Ka2 6. Ka3 7. Kb3 8. Kc3';
  expect(check(text, { piece: "king", width: 3 }).valid).toBe(true);
});
