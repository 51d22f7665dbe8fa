import { expect, test } from "vitest";
import { rectangle } from "../../../../src/core/knight/board/board.js";
import { withHoles } from "../../../../src/core/knight/board/holes.js";
import { pieceOfLeaps } from "../../../../src/core/knight/board/piece.js";
import { readPiece } from "../../../../src/core/knight/board/read-piece.js";
import { DEFAULT_CORE_LIMITS } from "../../../../src/core/knight/limits.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import { routeThrough } from "../../../../src/core/knight/route/play.js";
import { joinRules, ruleOfMoves } from "../../../../src/core/knight/route/rule.js";
import { tourStats } from "../../../../src/core/knight/stats/stats.js";
import { randomWalk } from "../../../support/brute-force.js";
import { drawingOf, everyTour, imagesOf, isMove, statsByHand } from "../../../support/drawings.js";
import { SMALL_PIECES } from "../../../support/pieces.js";

const UNWALKABLE = { ...DEFAULT_CORE_LIMITS, MAX_SEARCH_SQUARES: 1 };
const statsOf = (board, squares, limits?) =>
  tourStats(board, routeThrough(board.piece, squares), limits);
const squaresOf = (text) => text.split(" ").map(([x, y]) => ({ x: x.charCodeAt(0) - 96, y: +y }));

test("routes of every small piece, and of long leaps, have the stats that plain geometry gives", () => {
  const random = createRandom(23);
  let split = 0;
  for (const leaps of [
    ...SMALL_PIECES,
    [[11, 14]],
    [
      [0, 17],
      [12, 12],
    ],
  ]) {
    const piece = pieceOfLeaps(leaps);
    for (const side of [2 * piece.reach + 1, 20 + 2 * piece.reach]) {
      const board = withHoles(rectangle(side, side + 1, piece), [{ x: 1, y: 1 }]);
      const walks = Array.from({ length: 3 }, () => randomWalk(random, board, 400));
      const [squares] = walks.sort((a, b) => b.length - a.length);
      const expected = { ...statsByHand(board, squares), magic: false };
      expect(statsOf(board, squares), piece.id).toMatchObject(expected);
      expect(statsOf(board, squares, UNWALKABLE).crossings, piece.id).toBe(expected.crossings);
      split += +(squares.length > 130);
    }
  }
  expect(split).toBeGreaterThan(15);
});

test.each([
  ["a longer leap straight on is no turn", "0,1+0,2", "a1 b1 d1", 0, 0],
  ["going back along a move is a turn and no crossing", "0,1+0,3", "a1 d1 c1", 1, 0],
  ["a move that ends on another does not cross it", "0,1+0,2", "a2 c2 c1 b1 b2 b3", 3, 0],
  ["moves cross on a square's centre", "0,1+0,2", "a2 c2 c1 b1 b3", 3, 1],
])("%s", (_, id, route, turns, crossings) => {
  expect(statsOf(rectangle(5, 5, readPiece(id)), squaresOf(route))).toMatchObject({
    turns,
    crossings,
  });
});

test.each([
  ["king", 3, 3],
  ["wazir", 4, 4],
  ["0,1+0,2", 2, 3],
  ["0,1+0,3", 6, 1],
  ["0,1+2,2", 3, 3],
])(
  "tours of the %s on %i×%i share a shape just when they have one drawing",
  (id, width, height) => {
    const board = rectangle(width, height, readPiece(id));
    const pairs = everyTour(board).map((squares) => {
      const { shape, ...stats } = statsOf(board, squares);
      expect(stats).toEqual(statsByHand(board, squares));
      const closed = isMove(squares[0], squares.at(-1), board.piece);
      return [
        shape,
        imagesOf(board, squares)
          .map((image) => drawingOf(image.squares, closed))
          .sort()[0],
      ];
    });
    const distinct = (keyOf) => new Set(pairs.map(keyOf)).size;
    expect(distinct(String)).toBeGreaterThan(1);
    expect(distinct(([shape]) => shape)).toBe(distinct(String));
    expect(distinct(([, drawing]) => drawing)).toBe(distinct(String));
  },
);

test("no two pieces share a shape, even for the one drawing that all can make", () => {
  const shapes = [
    ...SMALL_PIECES,
    [[99, 100]],
    [
      [0, 100],
      [100, 100],
    ],
  ].map((leaps) => statsOf(rectangle(1, 1, pieceOfLeaps(leaps)), [{ x: 1, y: 1 }]).shape);
  expect(new Set(shapes).size).toBe(shapes.length);
  for (const shape of shapes) expect(shape).toMatch(/^[0-9a-f]{32}$/);
});

test("the crossings of very many very long leaps are null, and the other stats are given", () => {
  const piece = readPiece("99,100");
  const random = createRandom(1);
  const moves = Array.from({ length: 50_000 }, () => random() % 2);
  const route = { start: { x: 5e5, y: 5e5 }, rule: ruleOfMoves(piece, moves) };
  const { crossings, turns } = tourStats(rectangle(1e6, 1e6, piece), route);
  expect(crossings).toBeNull();
  expect(turns).toBe(moves.filter((move, i) => i > 0 && move !== moves[i - 1]).length);
});

test("crossings are exact below 2^53, and null from there", () => {
  const piece = readPiece("0,1+0,2");
  const [knot, up, left] = ["a2 c2 c1 b1 b3 c3 e3 e2", "a1 a3", "c1 a1"].map(
    (text) => routeThrough(piece, squaresOf(text)).rule,
  );
  const doubled = (rule, times) =>
    times === 0 ? rule : doubled(joinRules([rule, rule]), times - 1);
  // A row of 2^27 knots, each with one crossing, and the way back to the start of the next row.
  const row = joinRules([doubled(knot, 27), up, doubled(left, 28), up]);
  const [fewer, more] = [25, 26].map((times) =>
    tourStats(
      rectangle(1e9, 1e9, piece),
      { start: { x: 1, y: 2 }, rule: doubled(row, times) },
      UNWALKABLE,
    ),
  );
  expect([fewer.crossings, more.crossings]).toEqual([2 ** 52, null]);
});
