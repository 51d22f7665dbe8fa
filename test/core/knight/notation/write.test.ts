import { describe, expect, test } from "vitest";
import { rectangle } from "../../../../src/core/knight/board/board.js";
import { KNIGHT } from "../../../../src/core/knight/board/piece.js";
import { readBoard } from "../../../../src/core/knight/board/read-board.js";
import { squareName } from "../../../../src/core/knight/board/square.js";
import { DEFAULT_CORE_LIMITS } from "../../../../src/core/knight/limits.js";
import { checkFormatFits } from "../../../../src/core/knight/notation/write/format-table.js";
import { writeTour } from "../../../../src/core/knight/notation/write/formats.js";
import { ruleOfDigits } from "../../../../src/core/knight/route/rule.js";
import { findTourFault } from "../../../../src/core/knight/verify/verify.js";
import { boardWithout } from "../../../support/holey-boards.js";
import { holeyTour, rowsOf, squaresOf, textOf, tourOf } from "../picture/tours.js";

describe.each([
  ["a single square", tourOf(1, 1)],
  ["a board with holes", holeyTour()],
  ["a board of several chunks", tourOf(150, 141)],
  ["a board whose rows are longer than a chunk", tourOf(20_000, 3)],
  ["a tall board", tourOf(5, 6000)],
])("on %s", (_, tour) => {
  const [rows, squares] = [rowsOf(tour), squaresOf(tour)];

  test("TXT has each step, or # for a hole, right-aligned after at least one space", () => {
    const cell = (step) => String(step ?? "#").padStart(String(squares.length).length + 1);
    expect(textOf("TXT", tour)).toBe(rows.map((row) => `${row.map(cell).join("")}\n`).join(""));
  });

  test("CSV has a cell for each square, empty for a hole", () => {
    expect(textOf("CSV", tour)).toBe(rows.map((row) => `${row.join(",")}\n`).join(""));
  });

  test("MOVES has a name a line", () => {
    expect(textOf("MOVES", tour)).toBe(squares.map((square) => `${squareName(square)}\n`).join(""));
  });

  test("a file can be taken up at any chunk", () => {
    for (const format of ["TXT", "CSV", "MOVES", "JSON"]) {
      const chunks = [...writeTour(format, tour)];
      for (const first of [1, chunks.length - 1]) {
        const rest = Buffer.concat([...writeTour(format, tour, undefined, first)]);
        expect(rest.equals(Buffer.concat(chunks.slice(first)))).toBe(true);
      }
    }
  });

  test("JSON gives back the board and the route", () => {
    const { board, start, formula, ...rest } = JSON.parse(textOf("JSON", tour));
    expect(rest).toEqual({ format: "knightroute-tour", version: 1 });
    expect(readBoard(board, DEFAULT_CORE_LIMITS)).toEqual(tour.board);
    expect(start).toEqual([squares[0].x, squares[0].y]);
    expect(findTourFault({ board: tour.board, start: squares[0], formula })).toBeNull();
  });
});

test("JSON lists a few holes and draws many", () => {
  const route = { start: { x: 1, y: 1 }, rule: ruleOfDigits(KNIGHT, "1") };
  const boardIn = (board) => JSON.parse(textOf("JSON", { board, route })).board;
  const few = boardWithout(9, 8, [1, 71]);
  const many = boardWithout(3, 2, [1, 2, 3, 4]);
  expect(JSON.stringify(boardIn(few))).toBe('{"width":9,"height":8,"blocked":[[2,1],[9,8]]}');
  expect(boardIn(many)).toEqual({ diagram: "##.\n.##" });
});

test("JSON holds a tour of 10^15 squares", () => {
  const tour = tourOf(1e9, 1e6);
  const { board, formula } = JSON.parse(textOf("JSON", tour));
  expect(board).toEqual({ width: 1e9, height: 1e6 });
  expect(findTourFault({ board: tour.board, start: tour.route.start, formula })).toBeNull();
});

test.each([
  [6, 1e7],
  [1e7, 6],
  [1e4, 1e4],
])("a %i×%i board streams in chunks of about 64 KB", (width, height) => {
  const tour = tourOf(width, height);
  for (const format of ["TXT", "CSV", "MOVES"]) {
    const [first, second] = writeTour(format, tour);
    expect(first.length).toBeGreaterThan(16_000);
    expect(first.length).toBeLessThan(70_000);
    expect(second.buffer).not.toBe(first.buffer);
  }
});

test("a board past a format's limit is refused with the formats that work", () => {
  expect(() => checkFormatFits("SVG", rectangle(500, 500))).not.toThrow();
  expect(() => checkFormatFits("SVG", rectangle(500, 501))).toThrow(/MOVES, JSON or PNG/);
  for (const format of ["TXT", "CSV", "MOVES"]) {
    expect(() => checkFormatFits(format, rectangle(1e4, 1e4))).not.toThrow();
    expect(() => writeTour(format, tourOf(1e4, 10_001))).toThrow(/use JSON or PNG/);
  }
});
