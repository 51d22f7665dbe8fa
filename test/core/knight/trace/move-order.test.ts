import { expect, test } from "vitest";
import { KNIGHT } from "../../../../src/core/boards.js";
import { readMoveOrder, readOrderText, writeOrderText } from "../../../../src/core/traces.js";

const DX = [2, 1, -1, -2, -2, -1, 1, 2];
const DY = [1, 2, 2, 1, -1, -2, -2, -1];
const ORDER = DX.map((dx, i) => [dx, DY[i]]);
const each = (write, between) => ORDER.map(([x, y], i) => write(x, y, i)).join(between);
const signed = (value) => (value < 0 ? `- ${-value}` : `+ ${value}`);

test.each([
  writeOrderText(ORDER),
  writeOrderText(ORDER).replaceAll("-", "−"),
  writeOrderText(ORDER).replaceAll("-", "–").replaceAll(",", "，"),
  ORDER.join(" "),
  ORDER.join(";"),
  ORDER.join(", "),
  `${ORDER.slice(0, 4).join(" ")}\n${ORDER.slice(4).join(" ")}`,
  `${ORDER.slice(0, 4).join(" ")}; ${ORDER.slice(4).join(" ")}`,
  `\ufeff${each((x, y) => `${x}\t${y}`, "\r\n")}\r\n`,
  `dx,dy\n${ORDER.join("\n")}`,
  JSON.stringify(ORDER, null, 2),
  JSON.stringify([DX, DY]),
  `[${DX.join(" ")};${DY.join(" ")}]`,
  each((x, y) => `(${x}; ${y})`, " "),
  each((x, y) => `"${x}";"${y}"`, "\r\n"),
  JSON.stringify(ORDER.map(([x, y]) => ({ x, y }))),
  `int moves[8][2] = {${each((x, y) => `{${x}, ${y}}`, ", ")}}; // all 8`,
  `MOVES = [  # 8 of them\n${each((x, y, i) => `(${x}, ${y}),  # move ${i}`, "\n")}\n]`,
  `up = ${JSON.stringify(ORDER.slice(0, 4))}; down = ${JSON.stringify(ORDER.slice(4))}`,
  each((x, y) => `new Vec2(${x}, ${y})`, ", "),
  each((x, y) => `(x ${signed(x)}, y ${signed(y)})`, ", "),
  each((x, y) => `{row: ${x}, col: ${y}}`, ", "),
  `dx = {${DX}}; dy = {${DY}}`,
  "dx = { 2,1, -1,-2, -2,-1, 1,2 }; dy = { 1,2, 2,1, -1,-2, -2,-1 }",
  `dx: ${DX.join(" ")}\ndy: ${DY.join(" ")}`,
  `int xMove[8] = { ${DX.join(", ")} };\n/* 2nd */ int yMove[8] = { ${DY.join(",\n")} };`,
  `int[] dx = new int[]{${DX}}, dy = new int[]{${DY}};`,
  // The first array is the first number of a move, whatever it is called.
  `dr = [${DX}]\ndc = [${DY}]`,
  `for dr, dc in [${writeOrderText(ORDER)}]:`,
  `var dx = [8]int{${DX}}\nvar dy = [8]int{${DY}}`,
  `di = [${DX}]\ndj = [${DY}]`,
  `dy, dx = [${DX}], [${DY}]`,
  `const X: [i32; 8] = [${DX}];\nconst Y: [i32; 8] = [${DY}];`,
  `const rows: number[] = [${DX}];\nconst cols: number[] = [${DY}];`,
  `std::array<int, 8> dx{${DX}}; std::array<int, 8> dy{${DY}};`,
  `dx <- c(${DX})\ndy <- c(${DY})`,
  each((x, _, i) => `horizontal[${i}] = ${x};`, " ") +
    each((_, y, i) => `vertical[${i}] = ${y};`, " "),
])("%j is the usual order", (text) => {
  expect(readOrderText(text)).toEqual(ORDER);
});

test.each([
  [ORDER.slice(0, 6), "`moveOrder` lacks (2,-1) and (1,-2): give each of the 8 moves once."],
  [
    ORDER.with(7, [2, 1]),
    "`moveOrder` has (2,1) more than once, and lacks (2,-1): give each of the 8 moves once.",
  ],
  [[...ORDER, [1, 2]], "`moveOrder` has (1,2) more than once: give each of the 8 moves once."],
  [Array(1000).fill([1, 2]), "`moveOrder` has 1,000 moves: give each of the 8 moves once."],
  [
    ORDER.with(2, [2, 2]),
    "(2,2) in `moveOrder` is not a move of a knight, which goes two squares one way and one the other: correct it, or choose another `piece`.",
  ],
  [
    [DX, DY],
    "[2, 1, -1, -2, -2, -1, 1, 2] in `moveOrder` is not a move: write [columns to the right, rows up], such as [2, -1].",
  ],
  ["(2.5,1)", "[2.5, 1] in `moveOrder` is not a move"],
  [7, "`moveOrder` is 7: use a list"],
  ["clockwise", '`moveOrder` is "clockwise", which has no numbers: write "(2,1) (1,2) …", or'],
  [
    `dx = {${DX}}; dy = {${DY.slice(1)}}`,
    "has neither pairs of numbers nor two arrays of one length",
  ],
  ["2,1 1,2 -1", "has neither pairs of numbers nor two arrays of one length"],
  [`${DX.join(" ")}\n${DY.join(" ")}`, "could be pairs or two arrays"],
  [" ".repeat(2001), "`moveOrder` has 2,001 characters, and may have 2,000: give only the moves."],
])("wrong order %# is refused with its fault and the remedy", (order, message) => {
  expect(() => readMoveOrder(KNIGHT, order)).toThrow(message);
});
