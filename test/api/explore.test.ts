import { expect, test } from "vitest";
import { rectangle } from "../../src/core/knight/board/board.js";
import { everyTour } from "../support/brute-force.js";
import { newStore, startServer, useServer } from "../support/server.js";

const api = useServer();
const list = (fields) =>
  `query ($input: AllToursInput!, $first: Int, $after: String) {
    allTours(input: $input, first: $first, after: $after) { ${fields} }
  }`;
const PAGE = list("nodes { squares { x y } } pageInfo { hasNextPage endCursor }");
const NEXT =
  "query ($input: NextMovesInput!) { nextMoves(input: $input) { square { name } outcome } }";
const FIVE = { board: { width: 5 } };

async function readAll(server, input, first) {
  const pages = [];
  for (let info = { hasNextPage: true }; info.hasNextPage; ) {
    const page = await server.get(PAGE, { input, first, after: info.endCursor });
    pages.push(page.nodes.map(({ squares }) => squares));
    info = page.pageInfo;
  }
  return pages;
}

test("the pages of 5×5 are brute force's 1,728 tours, and nothing is stored", async () => {
  const pages = await readAll(api, FIVE, 96);
  expect(pages.map((page) => page.length)).toEqual(Array(18).fill(96));
  expect(pages.flat()).toEqual(everyTour({ board: rectangle(5, 5) }));
  await api.get(NEXT, { input: {} });
  const { data } = await api.request("{ tours { totalCount } jobs { totalCount } }");
  expect(data).toEqual({ tours: { totalCount: 0 }, jobs: { totalCount: 0 } });
});

test("a page that runs out of work is short, and its cursor goes on from there", async () => {
  const input = { board: { width: 20 }, closed: true };
  const query = list("nodes { formula } pageInfo { hasNextPage endCursor }");
  const { nodes } = await api.get(query, { input, first: 100 });
  const small = await startServer({ ...(await newStore()), MAX_REQUEST_WORK: "600000" });
  const found = [];
  for (let after; found.length < 100; ) {
    const page = await small.get(query, { input, first: 100, after });
    expect(page.nodes.length).toBeLessThan(100);
    expect(page.pageInfo.hasNextPage).toBe(true);
    found.push(...page.nodes);
    after = page.pageInfo.endCursor;
  }
  expect(found.slice(0, 100)).toEqual(nodes);
  // No request can pay for the first step on a large board, so splitting it would not help.
  expect(await small.refusal(query, { input: { board: { width: 1000 } } })).toMatch(
    /600,000 at most.*: use a smaller board or input, or a server with a larger MAX_REQUEST_WORK\./,
  );
});

test("a listed tour has the fields that it has when it is stored", async () => {
  const input = { board: { blocked: ["a1", "b1"] }, closed: true, prefix: ["e4", "f6"] };
  const fields = `start { name } end { name } closed formula squares(fromStep: 60) { name }
    text(window: {x: 1, y: 1, width: 3, height: 2})`;
  const stats = "stats { turns crossings symmetries magic }";
  const { nodes } = await api.get(list(`nodes { ${fields} }`), { input, first: 1 });
  const job = await api.submit({ ...input, strategy: "BACKTRACKING" }, `tour { ${fields} }`, 30);
  expect(nodes).toEqual([job.tour]);
  const [{ text, ...listed }] = (await api.get(list(`nodes { text ${stats} }`), { input })).nodes;
  const CHECK = `query ($text: String!) { checkTour(input: {text: $text}) { ${stats} } }`;
  expect(listed).toEqual(await api.get(CHECK, { text }));
});

test("each edge's cursor goes on after that edge", async () => {
  const query = list(
    "edges { cursor node { formula } } pageInfo { startCursor endCursor hasPreviousPage }",
  );
  const input = { closed: true };
  const { edges, pageInfo } = await api.get(query, { input });
  expect(pageInfo).toEqual({
    startCursor: edges[0].cursor,
    endCursor: edges[19].cursor,
    hasPreviousPage: false,
  });
  const later = await api.get(query, { input, first: 13, after: edges[6].cursor });
  expect(later).toMatchObject({ edges: edges.slice(7), pageInfo: { hasPreviousPage: true } });
});

test("a request with no tour has an empty list", async () => {
  expect(await api.get(PAGE, { input: { ...FIVE, closed: true } })).toEqual({
    nodes: [],
    pageInfo: { hasNextPage: false, endCursor: null },
  });
});

test("a cursor works in a new process on the same store", async () => {
  const store = await newStore();
  const first = await startServer(store);
  const after = (await first.get(PAGE, { input: FIVE })).pageInfo.endCursor;
  const expected = await first.get(PAGE, { input: FIVE, after });
  await first.stop();
  const second = await startServer(store);
  // The same board, written in another way.
  const input = { board: { diagram: ".....\n".repeat(5) } };
  expect(await second.get(PAGE, { input, after })).toEqual(expected);
});

test("a cursor that was changed, or is from another request, is refused", async () => {
  const input = { board: { width: 6 }, prefix: ["a1", "b3"] };
  const after = (await api.get(PAGE, { input })).pageInfo.endCursor;
  const refused = /^BAD_USER_INPUT: .* in `after` is not a cursor of this list/;
  const changed = Array.from(
    after,
    (letter, at) => after.slice(0, at) + (letter === "A" ? "B" : "A") + after.slice(at + 1),
  );
  for (const forged of [...changed, "", "x", `${after}AAAA`, `${after}!`, after.slice(0, -2)]) {
    expect(await api.refusal(PAGE, { input, after: forged }), forged).toMatch(refused);
  }
  for (const other of [
    { board: { width: 6, height: 7 } },
    { board: { width: 6, blocked: ["f6", "f5"] } },
    { closed: true },
    { end: "f1" },
    { prefix: ["a1", "c2"] },
    { prefix: ["a1"] },
    { prefix: ["b1", "c3"] },
  ]) {
    expect(await api.refusal(PAGE, { input: { ...input, ...other }, after })).toMatch(refused);
  }
});

test("nextMoves gives the starts of 5×5 that brute force finds, and the moves after a prefix", async () => {
  const tours = everyTour({ board: rectangle(5, 5) });
  const query =
    "query ($input: NextMovesInput!) { nextMoves(input: $input) { square { x y } outcome } }";
  for (const length of [0, 3]) {
    const prefix = tours[500].slice(0, length);
    const moves = await api.get(query, { input: { ...FIVE, prefix } });
    expect(new Set(moves.map(({ outcome }) => outcome))).toEqual(new Set(["FOUND", "IMPOSSIBLE"]));
    for (const { square, outcome } of moves) {
      const played = JSON.stringify([...prefix, square]);
      const isSafe = tours.some((tour) => JSON.stringify(tour.slice(0, length + 1)) === played);
      expect(outcome, played).toBe(isSafe ? "FOUND" : "IMPOSSIBLE");
    }
  }
});

test.each([
  [
    NEXT,
    { input: { timeLimitSeconds: 11 } },
    /^LIMIT_EXCEEDED: `timeLimitSeconds` is 11: .* at most 10\./,
  ],
  [NEXT, { input: { prefix: ["a1", "a2"] } }, /^BAD_USER_INPUT: Move 1 of `prefix`/],
  [NEXT, { input: { board: { width: 1e6 }, prefix: ["a1"] } }, /^LIMIT_EXCEEDED: .*smaller board/],
  [NEXT, { input: { board: { width: 101 } } }, /^LIMIT_EXCEEDED: .*table of starts/],
  [NEXT, { input: { board: { width: 100 } } }, /^LIMIT_EXCEEDED: .*fewer fields/],
  [PAGE, { input: { board: { width: 2001 } } }, /^LIMIT_EXCEEDED: .*smaller board/],
  [PAGE, { input: { board: { infinite: true } } }, /^BAD_USER_INPUT: .*no tours/],
  [PAGE, { input: {}, first: 101 }, /^LIMIT_EXCEEDED: `first` is 101/],
])("bad input is refused (%#)", async (query, variables, message) => {
  expect(await api.refusal(query, variables)).toMatch(message);
});

test("aliases pay for their searches, and the longest time limit fits one request", async () => {
  for (const [field, most] of [
    ["nextMoves(input: {timeLimitSeconds: 10}) { outcome }", 1],
    ["nextMoves(input: {}) { outcome }", 6],
    ["allTours(input: {board: {width: 3}}, first: 1) { __typename }", 142],
  ]) {
    const aliases = Array.from({ length: 150 }, (_, i) => `a${i}: ${field}`);
    const { data, errors } = await api.request(`{ ${aliases.join(" ")} }`);
    expect(errors[0].message).toMatch(/several requests\.$/);
    const answered = Object.values(data).filter(Boolean).length;
    expect(answered, field).toBeGreaterThan(most / 2);
    expect(answered, field).toBeLessThanOrEqual(most);
  }
});
