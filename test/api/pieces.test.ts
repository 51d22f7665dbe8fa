// The piece goes with a board through jobs, the store, lists, files and exports.
import { describe, expect, test } from "vitest";
import { rectangle } from "../../src/core/knight/board/board.js";
import { readPiece } from "../../src/core/knight/board/read-piece.js";
import { everyTour } from "../support/brute-force.js";
import { movesOf } from "../support/pieces.js";
import { useServer } from "../support/server.js";

const api = useServer();

const HOPIDO = [
  [0, 3],
  [2, 2],
];
const TOURS = "query ($filter: TourFilter) { tours(filter: $filter) { totalCount nodes { id } } }";
const IMPORT = "mutation ($input: WrittenTourInput!) { importTour(input: $input) { id } }";
const MOVES = 'query ($board: BoardInput) { minMoves(board: $board, from: "a1", to: "h8") }';
const COUNT = `mutation ($input: CountJobInput!) {
  submitCountJob(input: $input, waitSeconds: 30) { count { directed } } }`;

const found = async (input, fields) => (await api.submit(input, `tour { ${fields} }`, 30)).tour;
const idsOf = async (filter) => (await api.get(TOURS, { filter })).nodes.map(({ id }) => id);

describe("a piece in a request", () => {
  test.each([
    ["king", 7],
    [" WAZIR ", 14],
    [[1, 0], 14],
    [[[7, 7]], 1],
    [null, 6],
  ])("%j goes from a1 to h8 in %i", async (piece, moves) => {
    expect(await api.get(MOVES, { board: { piece } })).toBe(moves);
  });

  test("may be a literal, with variables in it or for it", async () => {
    const field = (piece) => `minMoves(board: {piece: ${piece}}, from: "a1", to: "h8")`;
    const query = `query ($n: Int, $name: String) {
      a: ${field("[[0, 1], [1, 1]]")} b: ${field("[0, $n]")} c: ${field("$name")} }`;
    expect((await api.request(query, { n: 1, name: "king" })).data).toEqual({ a: 7, b: 14, c: 7 });
  });

  test.each([
    ["queen", /^BAD_USER_INPUT: `piece` is "queen": use knight, camel/],
    [[0, 0], /^BAD_USER_INPUT: .* goes nowhere/],
    [[1, 101], /^LIMIT_EXCEEDED: .* at most 100/],
    [[[1, 2], ...HOPIDO], /^LIMIT_EXCEEDED: .* has 16 moves/],
    // Each of these begins as a wazir.
    [[...Array(8).fill([0, 1]), [1, 1]], /^BAD_USER_INPUT: `piece` is /],
    [`0,1${" ".repeat(100)}1,1`, /^BAD_USER_INPUT: `piece` is /],
  ])("%j is refused", async (piece, message) => {
    expect(await api.refusal(MOVES, { board: { piece } })).toMatch(message);
  });

  test("a filter's is refused by name", async () => {
    expect(await api.refusal(TOURS, { filter: { piece: 3 } })).toMatch(
      /^BAD_USER_INPUT: `filter.piece` is 3: /,
    );
  });

  test.each([
    "minMoves(BOARD, FROM, to: TO)",
    "minMovesForPairs(BOARD, pairs: [{FROM, to: TO}])",
    "shortestPath(BOARD, FROM, to: TO) { moves }",
    "distanceMap(BOARD, FROM, window: {x: 1000000000, y: ROW, width: 1, height: 1})",
  ])("%s refuses a distance that an Int cannot hold", async (field) => {
    const query = (row) =>
      `{ ${field} }`
        .replace("BOARD", 'board: {infinite: true, piece: "wazir"}')
        .replace("FROM", "from: [-1000000000, 0]")
        .replace("TO", "[1000000000, ROW]")
        .replace("ROW", row);
    expect(JSON.stringify(await api.get(query(147_483_647)))).toContain("2147483647");
    expect(await api.refusal(query(147_483_648))).toMatch(
      /^LIMIT_EXCEEDED: A route takes 2,147,483,648 moves/,
    );
  });

  test("reaches the count and the list of shortest routes round a hole", async () => {
    const path = await api.get(`{
      shortestPath(board: {width: 3, blocked: ["b2"], piece: "wazir"}, from: "a1", to: "c3") {
        moves count all { name } } }`);
    expect(path).toMatchObject({ moves: 4, count: "2" });
    expect(path.all.map((squares) => squares[2].name).sort()).toEqual(["a3", "c1"]);
  });
});

test("a board says its piece, with the move of each digit", async () => {
  const shown = async (piece) =>
    (await api.submit({ board: { width: 1, piece } }, "board { piece { name leaps moves } }")).board
      .piece;
  expect(await shown([1, 0])).toEqual({
    name: "wazir",
    leaps: [[0, 1]],
    moves: [[0, 1], [1, 0], null, null, [0, -1], [-1, 0], null, null],
  });
  expect(await shown(HOPIDO.toReversed())).toMatchObject({ name: null, leaps: HOPIDO });
  expect((await shown()).moves.join(" ")).toBe("1,2 2,1 2,-1 1,-2 -1,-2 -2,-1 -2,1 -1,2");
});

test.each([
  { leaps: [[2, 3]], width: 10, prefix: ["a1", "c4"], closed: true, file: "zebras-tour-10x10" },
  { leaps: [[0, 1]], width: 3, prefix: ["a1", "a2"], closed: false, file: "wazirs-tour-3x3" },
  { leaps: HOPIDO, width: 5, prefix: ["a1", "c3"], closed: true, file: "leapers-tour-0-3-2-2-5x5" },
])("$file is found, stored, downloaded and imported", async (each) => {
  const { leaps, width, prefix, closed, file } = each;
  const job = await api.submit(
    { board: { width, piece: leaps }, prefix, closed },
    `prefix { name } tour { id closed text squares { x y } board { piece { leaps } }
      json: downloadUrl(format: JSON) moves: downloadUrl(format: MOVES) }`,
    30,
  );
  expect(job.prefix.map(({ name }) => name)).toEqual(prefix);
  const { id, squares, text, json, moves } = job.tour;
  expect(job.tour).toMatchObject({ closed, board: { piece: { leaps } } });
  expect(new Set(squares.map(({ x, y }) => `${x} ${y}`)).size).toBe(width * width);
  for (const [i, { x, y }] of squares.slice(1).entries())
    expect(movesOf(leaps)).toContainEqual([x - squares[i].x, y - squares[i].y]);

  const download = await api.fetch(json);
  expect(download.headers.get("content-disposition")).toContain(`"${file}-${id.slice(0, 8)}.json"`);
  const board = { piece: leaps };
  for (const input of [
    { text: await download.text() },
    { text, board },
    { text: await (await api.fetch(moves)).text(), board },
  ]) {
    expect(await api.get(IMPORT, { input })).toEqual({ id });
  }
  expect(await api.refusal(IMPORT, { input: { text } })).toMatch(/^BAD_USER_INPUT: /);
});

test("on one square, each piece has a tour, a board and a shape of its own", async () => {
  const ids = new Set();
  for (const piece of ["knight", "camel", "king", HOPIDO]) {
    const { id, board } = await found({ board: { width: 1, piece } }, "id board { id }");
    ids.add(id).add(board.id);
    expect(await idsOf({ sameShapeAs: id })).toEqual([id]);
    expect(await idsOf({ width: 1, piece })).toEqual([id]);
    expect(await idsOf({ board: { width: 1, piece } })).toEqual([id]);
    expect(await idsOf({ board: { width: 1 }, piece })).toEqual([id]);
  }
  expect(ids.size).toBe(8);
  expect(await idsOf({ board: { width: 1 } })).toEqual(await idsOf({ width: 1, piece: [2, 1] }));
  expect(await idsOf({ board: { width: 1, piece: "king" }, piece: "camel" })).toEqual([]);
  expect((await idsOf({ width: 1 })).length).toBeGreaterThanOrEqual(4);
});

test("one route is closed for the king and open for the wazir, and is stored for each", async () => {
  const imported = (piece) =>
    api.get(
      "mutation ($input: WrittenTourInput!) { importTour(input: $input) { closed stats { turns } } }",
      { input: { text: "a1 b1 b2", board: { width: 2, blocked: ["a2"], piece } } },
    );
  expect(await imported("king")).toEqual({ closed: true, stats: { turns: 3 } });
  expect(await imported("wazir")).toEqual({ closed: false, stats: { turns: 1 } });
});

test("no piece gets the stored count of another, on a board or on its image", async () => {
  for (const [width, height] of [
    [4, 3],
    [3, 4],
  ]) {
    for (const piece of ["knight", "wazir", "camel"]) {
      const tours = everyTour({ board: rectangle(width, height, readPiece(piece)), closed: false });
      const { count } = await api.get(COUNT, { input: { board: { width, height, piece } } });
      expect(count, piece).toEqual({ directed: String(tours.length) });
    }
  }
});

test("an idempotency key holds to its piece, however that is written", async () => {
  const query = `mutation ($piece: PieceInput, $key: String) {
    submitTourJob(input: {board: {width: 2, piece: $piece}}, idempotencyKey: $key) { id } }`;
  for (const [key, first, same, other] of [
    ["zebra", "zebra", [3, 2], null],
    ["knight", null, [1, 2], "zebra"],
  ]) {
    const job = await api.get(query, { key, piece: first });
    expect(await api.get(query, { key, piece: same })).toEqual(job);
    expect(await api.refusal(query, { key, piece: other })).toMatch(/^CONFLICT: /);
  }
});

test("a list of tours follows its piece, and its cursor serves no other", async () => {
  const query = `query ($piece: PieceInput, $after: String) {
    allTours(input: {board: {width: 2, piece: $piece}, start: "a1"}, after: $after) {
      edges { cursor node { closed text stats { turns } } } } }`;
  const { edges } = await api.get(query, { piece: "wazir" });
  expect(edges.map(({ node }) => node)).toEqual([
    { closed: true, text: " 2 3\n 1 4", stats: { turns: 4 } },
    { closed: true, text: " 4 3\n 1 2", stats: { turns: 4 } },
  ]);
  const after = edges[0].cursor;
  expect((await api.get(query, { piece: [0, 1], after })).edges).toEqual(edges.slice(1));
  for (const piece of ["king", null])
    expect(await api.refusal(query, { piece, after })).toMatch(/is not a cursor of this list/);
});
