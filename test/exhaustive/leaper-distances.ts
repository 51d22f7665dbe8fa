// The distances of every piece on the open board, and of many on boards that a search can check.
import { deepStrictEqual } from "node:assert";
import { MAX_LEAP } from "../../src/core/knight/board/piece.js";
import { createRandom } from "../../src/core/knight/random.js";
import {
  compareWithSearch,
  randomBoard,
  wrongOnOpenBoard,
} from "../core/knight/distance/leapers.js";
import { SMALL_PIECES } from "../support/pieces.js";

const random = createRandom(1);
const leaps = Array.from({ length: MAX_LEAP }, (_, i) => i + 1).flatMap((long) =>
  Array.from({ length: long + 1 }, (_, short) => [short, long]),
);
const fourWay = leaps
  .filter(([short, long]) => short === 0 || short === long)
  .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
const pieces = [
  ...leaps.map((leap) => [leap]),
  ...fourWay.flatMap((leap, i) => fourWay.slice(i + 1).map((other) => [leap, other])),
];
for (const piece of pieces) deepStrictEqual(wrongOnOpenBoard(random, piece, 10), []);
console.log(`The open board's distances hold for all ${pieces.length} pieces.`);

const SHAPES = [
  [[16, 40], [16, 40], 0],
  [[16, 40], [16, 40], 15],
  [[1, 9], [1500, 1600], 0],
  [[2, 12], [2000, 2100], 3],
];
let journeys = 0;
for (const piece of SMALL_PIECES) {
  for (const [widths, heights, holes] of SHAPES) {
    for (let board = 0; board < 5; board++, journeys += 10) {
      deepStrictEqual(
        compareWithSearch(randomBoard(random, piece, widths, heights, holes), 10),
        [],
      );
    }
  }
}
for (const leap of leaps.filter(([, long]) => long <= 20)) {
  const sides = [4 * leap[1], 6 * leap[1]];
  deepStrictEqual(compareWithSearch(randomBoard(random, [leap], sides, sides, 0), 20), []);
  journeys += 20;
}
console.log(`${journeys} journeys agree with breadth-first search.`);
