// Counts of every kind beside the enumeration of all tours. Each comparison passes over the boards
// with more than `most` tours, throws at a difference, and says how much it found to compare.
import assert from "node:assert/strict";
import { rectangle } from "../../../../src/core/knight/board/board.js";
import { SYMMETRIES } from "../../../../src/core/knight/input.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import { freeSquares, prefixOf, randomWalk } from "../../../support/brute-force.js";
import { drawingOf, imagesOf, symmetriesByHand } from "../../../support/drawings.js";
import { allTours, countAmong, isJump, same } from "./enumerate.js";
import { boardOf, count } from "./support.js";

const GROUPS = [[0], [0, 1], [0, 4], [0, 5], [0, 6], [0, 1, 2, 3], [0, 1, 4, 5], [0, 1, 6, 7]];

/** Small boards with holes, of which most map onto themselves in one or several ways. */
export function* smallBoards(piece, seed, rounds, mostSquares) {
  const random = createRandom(seed);
  const side = () => piece.reach + 1 + (random() % (piece.reach + 3));
  const seen = new Set();
  for (let round = 0; round < rounds; round++) {
    const group = GROUPS[round % GROUPS.length];
    const width = side();
    const isSquare = group.some((index) => [2, 6].includes(index));
    const size = rectangle(width, isSquare ? width : side(), piece);
    const walk = randomWalk(random, size, 1 + (random() % ((mostSquares / group.length) | 0)));
    const board = boardOf(
      size,
      group.flatMap((index) => imagesOf(size, walk)[index].squares),
    );
    const key = describe(board);
    if (!seen.has(key)) yield board;
    seen.add(key);
  }
}

export function* rectangles(piece, mostSquares) {
  for (let width = 1; width <= mostSquares; width++) {
    for (let height = 1; width * height <= mostSquares; height++)
      yield rectangle(width, height, piece);
  }
}

/** Returns how many counts of each symmetry were not 0. */
export function compareSymmetric(boards, most) {
  const random = createRandom(5);
  const positive = Object.fromEntries([...SYMMETRIES, "severalKinds"].map((name) => [name, 0]));
  for (const [board, tours] of withTours(boards, most)) {
    if (tours.length === 0) continue;
    const symmetries = tours.map((tour) => symmetriesByHand(board, tour, closes(board, tour)));
    for (const symmetry of SYMMETRIES) {
      const symmetric = tours.filter((_, index) => symmetries[index].includes(symmetry));
      const choices = (symmetric.length > 0 ? [symmetric, tours] : []).flatMap((list) => {
        const tour = list[random() % list.length];
        const [start, end] = [tour[0], tour.at(-1)];
        const played = tour.slice(0, 1 + (random() % tour.length));
        return [{ start }, { end }, { start, end }, { played }, { played, end }];
      });
      for (const choice of [{}, ...choices]) {
        for (const closed of [false, true]) {
          positive[symmetry] += agrees(board, symmetric, { ...choice, closed, symmetry });
        }
      }
    }
    positive.severalKinds += symmetries.some(
      (kinds) => kinds.length > 1 && !kinds.includes("QUARTER_TURN"),
    );
  }
  return positive;
}

/** With no prefix, and with parts of tours and of random walks. Returns how many counts were not 0. */
export function comparePrefixes(boards, most) {
  const random = createRandom(6);
  let positive = 0;
  for (const [board, tours] of withTours(boards, most)) {
    const walks = [0, 1, 2].map(() => randomWalk(random, board, 20));
    for (const model of [...walks, ...tours.slice(0, 2), ...tours.slice(-1)]) {
      for (const length of new Set([random() % 2, 1 + (random() % model.length), model.length])) {
        for (const end of [undefined, model.at(-1)]) {
          for (const closed of [false, true]) {
            positive += agrees(board, tours, { played: model.slice(0, length), end, closed });
          }
        }
      }
    }
  }
  return positive;
}

/** `distinct` and `byStart`. Returns how many counts had symmetric tours among them. */
export function compareDistinct(boards, most) {
  let withSymmetricTours = 0;
  for (const [board, tours] of withTours(boards, most)) {
    const free = freeSquares(board);
    const fits = imagesOf(board, free).map(
      ({ width, squares }) =>
        width === board.width &&
        squares.every((square) => free.some((other) => same(square, other))),
    );
    for (const closed of [false, true]) {
      const shapes = tours
        .filter((tour) => !closed || closes(board, tour))
        .map((tour) => imagesOf(board, tour).filter((_, index) => fits[index]))
        .map((images) => images.map(({ squares }) => drawingOf(squares, closed)).sort()[0]);
      const { distinct, undirected } = count({ board, closed, distinct: true });
      assert.equal(distinct, BigInt(new Set(shapes).size), describe(board, { closed }));
      withSymmetricTours += distinct * BigInt(fits.filter(Boolean).length) > undirected;
    }
    for (const end of [undefined, tours[0]?.at(-1)]) {
      const ending = tours.filter((tour) => !end || same(tour.at(-1), end));
      const rows = Array.from({ length: board.height }, () => Array(board.width).fill(null));
      for (const square of free) {
        const from = ending.filter(([start]) => same(start, square));
        rows[board.height - square.y][square.x - 1] = BigInt(from.length);
      }
      const { byStart } = count({ board, closed: false, end, byStart: true });
      assert.deepEqual(byStart, rows, describe(board, { end }));
    }
  }
  return withSymmetricTours;
}

function* withTours(boards, most) {
  for (const board of boards) {
    const tours = allTours(board, most);
    if (tours.length <= most) yield [board, tours];
  }
}

const closes = (board, tour) => isJump(board, tour[0], tour.at(-1));

function describe(board, terms = {}) {
  const free = freeSquares(board).map(({ x, y }) => `${x},${y}`);
  return `${board.piece.id} on ${board.width}×${board.height} (${free.join(" ")}) ${JSON.stringify(terms)}`;
}

/** Compares a count with the tours that meet its request, and says whether there are any. */
function agrees(board, tours, { played = [], ...terms }) {
  const request = { board, ...terms, ...(played.length > 0 && prefixOf(played, board.piece)) };
  const begun = tours.filter((tour) => played.every((square, i) => same(square, tour[i])));
  const { directed, undirected } = countAmong(begun, request);
  const answer = count(request);
  if (answer.directed !== directed || answer.undirected !== undirected) {
    assert.fail(
      `${describe(board, { ...terms, played })} has ${directed} and ${undirected} tours, not ${answer.directed} and ${answer.undirected}.`,
    );
  }
  return directed > 0n;
}
