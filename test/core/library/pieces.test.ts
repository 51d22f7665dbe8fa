// A worker runs compiled code, so these tests use the package as it is built.
import { createRequire } from "node:module";
import { expect, test } from "vitest";

const require = createRequire(import.meta.url);
const { checkTour, findTour, loadTour } = require("knightroute");
const worker = require("knightroute/worker");

const WAZIR = {
  name: "wazir",
  leaps: [[0, 1]],
  moves: [[0, 1], [1, 0], null, null, [0, -1], [-1, 0], null, null],
};
const RING = { board: { width: 3, blocked: ["b2"], piece: [1, 0] }, prefix: ["a1", "b1"] };
const namesOf = (tour) => [...tour.squares()].map(({ name }) => name).join(" ");

test("a tour keeps its piece through a worker, a copy, a download and its own board", async () => {
  const { tour } = findTour(RING);
  for (const same of [
    tour,
    (await worker.findTour(RING)).tour,
    (await worker.allTours(RING).next()).value,
    loadTour(structuredClone(tour)),
    loadTour(tour.json()),
    findTour({ ...RING, board: tour.board }).tour,
  ]) {
    expect(same).toMatchObject({ piece: WAZIR, closed: true });
    expect(namesOf(same)).toBe("a1 b1 c1 c2 c3 b3 a3 a2");
  }
});

test("the knight's tour says its piece, and its board leaves it out", () => {
  const { tour } = findTour({ board: { width: 1, piece: [2, 1] } });
  expect(tour.piece).toMatchObject({ name: "knight", leaps: [[1, 2]] });
  expect(tour.board).toEqual({ width: 1, height: 1 });
});

test("a verdict's board says its piece", () => {
  const { valid, board } = checkTour({ text: "a1 b1 b2 a2", board: { piece: "wazir" } });
  expect(valid).toBe(true);
  expect(board).toEqual({ width: 2, height: 2, blockedCount: 0, piece: WAZIR });
});

test("a result's piece cannot be changed, as other results share it", () => {
  const { piece } = findTour({ board: { width: 1 } }).tour;
  expect(() => piece.leaps[0].reverse()).toThrow(TypeError);
  expect(() => piece.moves.pop()).toThrow(TypeError);
});

test.each([[() => "zebra"], [[2n, 3n]], [Number.NaN]])(
  "a worker's call refuses the piece %s, which JSON would lose",
  async (piece) => {
    await expect(worker.findTour({ board: { piece } })).rejects.toThrow(/^`piece` is /);
  },
);
