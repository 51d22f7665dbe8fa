import fc from "fast-check";
import { expect, test } from "vitest";
import { KNIGHT } from "../../../../src/core/knight/board/piece.js";
import { repeatRule, sliceRule } from "../../../../src/core/knight/route/edit.js";
import {
  routeEnd,
  routeLength,
  squareAt,
  squaresFrom,
} from "../../../../src/core/knight/route/route.js";
import { ruleOfMoves } from "../../../../src/core/knight/route/rule.js";
import { stepAt, stepsInWindow } from "../../../../src/core/knight/route/window.js";
import { forAll, playOut, ruleWithMoves } from "./plain-moves.js";

const start = { x: 3, y: 5 };
const squaresOf = (rule) => squaresFrom({ start, rule }, 1, Infinity);

test("a route knows the length, end and bounding box of its moves", () => {
  forAll(ruleWithMoves, ({ rule, moves }) => {
    const squares = playOut(start, moves);
    expect(routeLength({ start, rule })).toBe(squares.length);
    expect(routeEnd({ start, rule })).toEqual(squares.at(-1));
    const xs = squares.map(({ x }) => x - start.x).sort((a, b) => a - b);
    const ys = squares.map(({ y }) => y - start.y).sort((a, b) => a - b);
    expect(rule).toMatchObject({ minX: xs[0], maxX: xs.at(-1), minY: ys[0], maxY: ys.at(-1) });
  });
});

test("any stretch of squares equals that of the written-out route, cut off at its end", () => {
  forAll(ruleWithMoves, fc.nat(), fc.nat(400), ({ rule, moves }, pick, limit) => {
    const squares = playOut(start, moves);
    const skipped = pick % (squares.length + 2);
    const expected = squares.slice(skipped, skipped + limit);
    expect(squaresFrom({ start, rule }, skipped + 1, limit)).toEqual(expected);
  });
});

test("a step outside the route is a fault", () => {
  const route = { start, rule: ruleOfMoves(KNIGHT, [0, 1]) };
  expect(squareAt(route, 3)).toEqual({ x: 6, y: 8 });
  expect(() => squareAt(route, 4)).toThrow(RangeError);
  expect(() => squareAt(route, 0)).toThrow(RangeError);
});

test("a window holds each step in its place and zero elsewhere", () => {
  forAll(ruleWithMoves, fc.nat(), ({ rule, moves }, pick) => {
    const squares = playOut(start, moves);
    const centre = squares[pick % squares.length];
    const window = { x: centre.x - 3, y: centre.y - 2, width: 7, height: 4 };
    const expected = Array.from({ length: 28 }, (_, i) => {
      const [x, y] = [window.x + (i % 7), window.y + Math.floor(i / 7)];
      return squares.findLastIndex((square) => square.x === x && square.y === y) + 1;
    });
    expect([...stepsInWindow({ start, rule }, window)]).toEqual(expected);
  });
});

test("slicing a rule slices its moves", () => {
  forAll(ruleWithMoves, fc.nat(), fc.nat(300), ({ rule, moves }, pick, length) => {
    const from = pick % (moves.length + 1);
    const expected = playOut(start, moves.slice(from, from + length));
    expect(squaresOf(sliceRule(rule, from, from + length))).toEqual(expected);
  });
});

test("a repeated rule plays its moves that many times", () => {
  for (let times = 0; times < 20; times++) {
    const expected = playOut(start, "031".repeat(times));
    expect(squaresOf(repeatRule(ruleOfMoves(KNIGHT, [0, 3, 1]), times))).toEqual(expected);
  }
});

test("a zigzag of 10^14 moves is queried without being written out", () => {
  const route = { start, rule: repeatRule(ruleOfMoves(KNIGHT, [0, 3]), 5e13) };
  expect(squareAt(route, 7e13 + 2)).toEqual({ x: 7e13 + 4, y: 7 });
  expect(stepAt(route, { x: 7e13 + 4, y: 7 })).toBe(7e13 + 2);
  expect(stepAt(route, { x: 7e13 + 4, y: 6 })).toBeNull();
});
