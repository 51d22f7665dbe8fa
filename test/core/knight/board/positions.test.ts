// Every question about a chess position, against playing the knight's moves out on a board of
// letters and looking for attacks after each. Squares are numbered from 0 at a8, as a FEN lists them.
import { expect, test } from "vitest";
import {
  allTours,
  checkTour,
  countShortestPaths,
  countTours,
  distanceMap,
  findTour,
  minMoves,
  minMovesForPairs,
  nextMoves,
  shortestPath,
} from "../../../../src/core/index.js";
import { createRandom } from "../../../../src/core/knight/random.js";

const SQUARES = [...Array(64).keys()];
const nameOf = (square) => "abcdefgh"[square % 8] + (8 - (square >> 3));
const offset = (a, b) => [(b % 8) - (a % 8), (b >> 3) - (a >> 3)];
const isLeap = (a, b) => Math.abs(offset(a, b)[0] * offset(a, b)[1]) === 2;
const LEAPS = SQUARES.map((from) => SQUARES.filter((to) => isLeap(from, to)));

function attacks(cells, from, to) {
  const [dx, dy] = offset(from, to);
  const reach = Math.max(Math.abs(dx), Math.abs(dy));
  const kind = cells[from].toLowerCase();
  if (kind === "n") return isLeap(from, to);
  if (kind === "k") return reach === 1;
  if (kind === "p") return Math.abs(dx) === 1 && dy === (cells[from] === "p" ? 1 : -1);
  const [isStraight, isDiagonal] = [dx * dy === 0, Math.abs(dx) === Math.abs(dy)];
  if (!((isStraight && kind !== "b") || (isDiagonal && kind !== "r"))) return false;
  for (let i = 1; i < reach; i++) if (cells[from + (i * (to - from)) / reach]) return false;
  return reach > 0;
}

/** The position after a move, or null if it is not allowed. The knight is "*". */
function play({ enemy, walls }, cells, from, to, target) {
  if (walls.includes(to) || (cells[to] && to !== target)) return null;
  const after = cells.with(from, "").with(to, "*");
  const isAttacked = after.some((piece, at) => enemy?.test(piece) && attacks(after, at, to));
  return isAttacked ? null : after;
}

/** The length and the number of the shortest routes. */
function shortest(game, from, target) {
  const seen = new Set([from]);
  let layer = new Map([[from, { cells: game.cells.with(from, "*"), routes: 1n }]]);
  for (let moves = 0; layer.size > 0; moves++) {
    if (layer.has(target)) return { moves, routes: layer.get(target).routes };
    const next = new Map();
    for (const [at, { cells, routes }] of layer) {
      for (const to of LEAPS[at]) {
        const after = !seen.has(to) && play(game, cells, at, to, target);
        if (after) next.set(to, { cells: after, routes: routes + (next.get(to)?.routes ?? 0n) });
      }
    }
    for (const square of next.keys()) seen.add(square);
    layer = next;
  }
  return { moves: null, routes: 0n };
}

/** Every route that visits no square twice, and stops on `target`. */
function* routesOf(game, cells, route, target) {
  const at = route.at(-1);
  if (at === target) return yield route;
  for (const to of LEAPS[at]) {
    const after = !route.includes(to) && play(game, cells, at, to, target);
    if (after) yield* routesOf(game, after, [...route, to], target);
  }
}

function seededGame(random, pieces) {
  const cells = Array(64).fill("");
  for (let i = 0; i < pieces; i++) cells[random() % 64] = "qrbnppQRBNPP"[random() % 12];
  for (const king of "kK") if (random() % 2) cells[random() % 64] = king;
  const side = ["BLACK", "BLACK", "WHITE", undefined][random() % 4];
  const fen = cells
    .map((piece) => piece || 1)
    .join("")
    .match(/.{8}/g)
    .join("/");
  return {
    cells,
    enemy: { BLACK: /[a-z]/, WHITE: /[A-Z]/ }[side],
    board: { fen: fen.replace(/1+/g, (run) => run.length), avoidAttacksBy: side },
    occupied: SQUARES.filter((square) => cells[square]),
    walls: [],
  };
}

const pick = (random, list) => list[random() % list.length];

test.each([
  ["6k1/5ppp/8/8/8/8/r4PPP/6NK", "g1", "a2", 5, 14n],
  ["8/8/8/3q4/8/8/8/7N", "h1", "d5", 4, 6n],
  ["8/8/8/3q4/8/8/8/7N", "a5", "d5", null, 0n],

  ["8/8/8/8/8/1p6/8/N7", "a1", "b3", 1, 1n],
  // The bishop defends b3 through the square that the knight leaves.
  ["8/8/8/8/8/1p6/2N5/3b4", "c2", "b3", null, 0n],
])("in %s, %s to %s takes %s moves out of Black's reach", (fen, from, to, moves, routes) => {
  const input = { board: { fen, avoidAttacksBy: "BLACK" }, from, to };
  expect([minMoves(input), countShortestPaths(input)]).toEqual([moves, routes]);
});

test("distances, routes, their counts, pairs and maps are those of playing the moves", () => {
  const random = createRandom(1);
  let captures = 0;
  for (let round = 0; round < 40; round++) {
    const game = seededGame(random, 2 + (random() % 10));
    const from = pick(random, round % 2 ? SQUARES : game.occupied);
    game.walls = [pick(random, SQUARES), pick(random, game.occupied)].filter((at) => at !== from);
    const board = { ...game.board, blocked: game.walls.map(nameOf) };
    const pairs = SQUARES.map((to) => ({ from: nameOf(from), to: nameOf(to) }));
    const expected = SQUARES.map((to) => shortest(game, from, to));
    const moves = expected.map((each) => each.moves);
    const label = JSON.stringify([board, nameOf(from)]);

    expect(minMovesForPairs({ board, pairs }), label).toEqual(moves);
    expect(distanceMap({ board, from: nameOf(from) }).flat(), label).toEqual(moves);
    const window = { x: 2, y: 3, width: 3, height: 4 };
    expect(distanceMap({ board, from: nameOf(from), window }), label).toEqual(
      [2, 3, 4, 5].map((row) => moves.slice(8 * row + 1, 8 * row + 4)),
    );
    for (const to of [...game.occupied, pick(random, SQUARES)]) {
      const input = { board, ...pairs[to] };
      expect({ moves: minMoves(input), routes: countShortestPaths(input) }, label).toEqual(
        expected[to],
      );
      const route = shortestPath(input)?.squares.map(({ x, y }) => 8 * (8 - y) + x - 1) ?? [];
      expect(route.length - 1, label).toBe(moves[to] ?? -1);
      let cells = game.cells.with(from, "*");
      for (let i = 1; i < route.length; i++) {
        cells = play(game, cells, route[i - 1], route[i], to);
        expect(cells, label).not.toBeNull();
      }
      if (game.cells[to] && moves[to]) captures++;
    }
  }
  expect(captures).toBeGreaterThan(60);
});

test("tours that end in a capture, their counts, safe moves and checks are those of playing the moves", () => {
  const random = createRandom(2);
  let withTours = 0;
  for (let round = 0; round < 150; round++) {
    const game = seededGame(random, 2 + (random() % 3));
    // All but a short walk from the target is walled off, so that every tour can be played out.
    const walk = [pick(random, game.occupied)];
    while (walk.length < 12) {
      const onward = LEAPS[walk[0]].filter((to) => !walk.includes(to));
      const safe = onward.filter((to) => play(game, game.cells, to, to, -1));
      if (onward.length === 0) break;
      walk.unshift(pick(random, safe.length > 0 ? safe : onward));
    }
    const [start, end] = [walk[0], walk.at(-1)];
    game.walls = SQUARES.filter((square) => !walk.includes(square));
    const board = { ...game.board, blocked: game.walls.map(nameOf) };
    const input = { board, start: nameOf(start), end: nameOf(end) };
    const label = JSON.stringify({ ...input, board: game.board, walk });
    const cells = game.cells.with(start, "*");
    const free = walk.filter((to) => to === start || play(game, cells, start, to, end));
    if (!free.includes(end)) {
      for (const ask of [findTour, countTours, allTours])
        expect(() => ask(input)).toThrow("blocked");
      continue;
    }
    const tours = [...routesOf(game, cells, [start], end)]
      .filter((route) => route.length === free.length)
      .map((route) => route.map(nameOf));
    const namesOf = (tour) => Array.from(tour.squares(), ({ name }) => name);

    expect([...allTours(input)].map(namesOf), label).toEqual(tours);
    expect(Number(countTours(input).directed), label).toBe(tours.length);
    const found = findTour(input);
    if (tours.length > 0) expect(tours, label).toContainEqual(namesOf(found.tour));
    else expect(found.outcome, label).toBe("IMPOSSIBLE");
    for (const tour of tours) {
      expect(checkTour({ ...input, text: tour.join(" ") }).valid, label).toBe(true);
    }
    const judged = nextMoves({ board, prefix: [input.start], end: input.end });
    expect(
      judged.map(({ square, outcome }) => [square.name, outcome]),
      label,
    ).toEqual(
      LEAPS[start]
        .filter((to) => free.includes(to))
        .map(nameOf)
        .map((name) => [name, tours.some((tour) => tour[1] === name) ? "FOUND" : "IMPOSSIBLE"]),
    );
    if (tours.length > 0) withTours++;
  }
  expect(withTours).toBeGreaterThan(50);
});

test("a tour that has to end on a defended piece is told of the attack", () => {
  const board = { fen: "6k1/5ppp/8/8/8/8/8/7N", avoidAttacksBy: "BLACK" };
  expect(() => findTour({ board, start: "h1", end: "g7" })).toThrow(
    'Square "g7" in `end` is blocked, or attacked by black: choose a safe square, or leave out `avoidAttacksBy`.',
  );
});
