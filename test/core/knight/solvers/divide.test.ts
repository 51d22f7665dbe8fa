import { expect, test } from "vitest";
import { rectangle, squareOfIndex } from "../../../../src/core/knight/board/board.js";
import { KNIGHT } from "../../../../src/core/knight/board/piece.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import { readFormula, writeFormula } from "../../../../src/core/knight/route/formula.js";
import { routeLength, squareAt } from "../../../../src/core/knight/route/route.js";
import { stepAt } from "../../../../src/core/knight/route/window.js";
import { cutIntoStrips, cutPanel } from "../../../../src/core/knight/solvers/divide/cut.js";
import { constructTour, panelSolver } from "../../../../src/core/knight/solvers/divide/divide.js";
import { findTourFault } from "../../../../src/core/knight/verify/verify.js";
import { isTourByExpansion } from "../route/plain-moves.js";

function coloursAllow({ width, height, start, end }) {
  const [first, last] = [(start.x + start.y) % 2, (end.x + end.y) % 2];
  if (start.x === end.x && start.y === end.y) return false;
  return (width * height) % 2 === 0 ? first !== last : first === 0 && last === 0;
}

function* panelsOf(width, height) {
  const squares = Array.from({ length: width * height }, (_, i) => squareOfIndex({ width }, i));
  for (const start of squares) {
    for (const end of squares) {
      if (coloursAllow({ width, height, start, end })) yield { width, height, start, end };
    }
  }
}

function* sizesUpTo(side) {
  for (let width = 6; width <= side; width++) {
    for (let height = 6; height <= side; height++) yield [width, height];
  }
}

function verifiedTour(request) {
  const { start, rule } = constructTour({ closed: false, seed: 0, ...request });
  const formula = writeFormula(rule);
  const board = rectangle(request.width, request.height);
  const fault = findTourFault({ board, start, formula, ...request });
  if (fault) expect.fail(`${fault} ${JSON.stringify(request)}`);
  return { start, formula };
}

/** Ends fall on the edges, beside the first cut or anywhere. */
function randomRequest(random, width, height) {
  const coordinate = (side) => {
    const cut = 6 * 2 ** Math.max(0, Math.floor(Math.log2(side / 6 - 1)));
    const choices = [1, side, cut - 1 + (random() % 4), 1 + (random() % side)];
    return Math.min(side, choices[random() % 4]);
  };
  const square = () => ({ x: coordinate(width), y: coordinate(height) });
  const request = { width, height, start: square(), end: square(), seed: random() | 0 };
  return coloursAllow(request) ? request : randomRequest(random, width, height);
}

test("every tile has a tour, which is the base of the induction", () => {
  let tiles = 0;
  for (const [width, height] of sizesUpTo(13)) {
    for (const panel of panelsOf(width, height)) {
      if (cutPanel(panel) === null) verifiedTour({ ...panel, seed: tiles++ });
    }
  }
  // Up to 11×11 there are n²/2 pairs on an even board of n squares, and (n² − 1)/4 on an odd one.
  expect(tiles).toBeGreaterThan(85_000);
});

test("a panel that is 14 or more long is always cut into two panels", () => {
  const isPanel = ({ width, height, offset }, ...ends) => {
    const [start, end] = ends.map(({ x, y }) => ({ x: x - offset.x, y: y - offset.y }));
    return Math.min(width, height) >= 6 && coloursAllow({ width, height, start, end });
  };
  for (let width = 14; width <= 31; width++) {
    const stuck = [...panelsOf(width, 6), ...panelsOf(width, 7)].filter((panel) => {
      const cut = cutPanel(panel);
      if (!cut) return true;
      const [[exit, entry], back] = cut.gates;
      return back
        ? !isPanel(cut.near, panel.start, panel.end) || !isPanel(cut.far, entry, back[1])
        : !isPanel(cut.near, panel.start, exit) || !isPanel(cut.far, entry, panel.end);
    });
    expect(stuck).toEqual([]);
  }
});

test("tours of small boards visit every square once when written out", () => {
  const random = createRandom(1);
  for (const [width, height] of sizesUpTo(32)) {
    const request = randomRequest(random, width, height);
    const inStrips = writeFormula(panelSolver(createRandom(0), cutIntoStrips)(request));
    for (const formula of [verifiedTour(request).formula, inStrips])
      expect(isTourByExpansion(request, request.start, formula)).toBe(true);
  }
});

test("boards of every scale get verified tours on which stepAt inverts squareAt", () => {
  const random = createRandom(2);
  const side = (most) => Math.floor(6 * (most / 6) ** (random() / 2 ** 32));
  const sizes = [
    ...[6, 7, 8, 9, 10, 11].flatMap((width) => [
      [width, 1e9],
      [1e9 - 1, width],
    ]),
    ...[
      [1e9, 1e6],
      [1e6, 1e9],
      [31_622_775, 31_622_775],
    ],
    ...Array.from({ length: 60 }, () => [side(1e6), side(1e9)]),
  ];
  for (const [width, height] of sizes) {
    const { start, formula } = verifiedTour(randomRequest(random, width, height));
    const route = { start, rule: readFormula(KNIGHT, formula) };
    const length = routeLength(route);
    const steps = Array.from({ length: 20 }, () => 1 + ((random() * 2 ** 20 + random()) % length));
    for (const step of [1, length, ...steps])
      expect(stepAt(route, squareAt(route, step))).toBe(step);
  }
});

test("absent ends are chosen to fit, for open and for closed tours", () => {
  const random = createRandom(3);
  for (const [width, height] of sizesUpTo(20)) {
    const { start, end, seed } = randomRequest(random, width, height);
    for (const closed of (width * height) % 2 === 0 ? [false, true] : [false]) {
      for (const ends of [{}, { start }, { end }]) {
        const request = { width, height, closed, seed, ...ends };
        const tour = verifiedTour(request);
        expect(isTourByExpansion(request, tour.start, tour.formula)).toBe(true);
      }
    }
  }
});

test("a seed gives the same tour whatever came before, and other seeds give other tours", () => {
  const seeds = [-(2 ** 31), -1, 0, 1, 2, 3, 4, 2 ** 31 - 1];
  for (const side of [8, 100]) {
    const formulaOf = (seed) => verifiedTour({ width: side, height: side, seed }).formula;
    const formulas = seeds.map(formulaOf);
    expect(seeds.toReversed().map(formulaOf).reverse()).toEqual(formulas);
    expect(new Set(formulas).size).toBe(seeds.length);
  }
});

test("a request that has no tour is a fault, not an endless search", () => {
  const a1 = { x: 1, y: 1 };
  for (const request of [
    { width: 8, height: 8, start: a1, end: { x: 8, y: 8 } },
    { width: 8, height: 8, start: a1, end: { x: 8, y: 1 }, closed: true },
    { width: 7, height: 7, start: { x: 2, y: 1 } },
    { width: 7, height: 7, closed: true },
  ]) {
    expect(() => constructTour({ closed: false, seed: 0, ...request })).toThrow(RangeError);
  }
});
