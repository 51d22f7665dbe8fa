import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { rectangle } from "../../src/core/knight/board/board.js";
import { SYMMETRIES } from "../../src/core/knight/input.js";
import { everyTour, imagesOf, statsByHand } from "../support/drawings.js";
import { useServer } from "../support/server.js";

const api = useServer();
const published = JSON.parse(readFileSync("test/reference/published-properties.json", "utf8"));
const FIELDS =
  "id board { width height } squares { x y } stats { turns crossings symmetries magic }";
const store = (text) =>
  api.get(`mutation ($text: String!) { importTour(input: {text: $text}) { ${FIELDS} } }`, { text });
const written = (squares) => squares.map(({ x, y }) => `${" abcdefghijk"[x]}${y}`).join(" ");
const idsOf = async (args) =>
  (await api.get(`{ tours(first: 100, ${args}) { nodes { id } } }`)).nodes.map(({ id }) => id);
const found = async (input) => (await api.submit(input, `tour { ${FIELDS} }`, 30)).tour;

/** Oldest first. */
const tours = [];
const idsWhere = (isWanted) =>
  tours
    .filter(isWanted)
    .map(({ id }) => id)
    .reverse();

beforeAll(async () => {
  tours.push(await found({ board: { width: 3, blocked: ["b2"] } }));
  for (const squares of everyTour(rectangle(10, 3), { closed: true }).slice(0, 12))
    tours.push(await store(written(squares)));
  tours.push(await store(JSON.stringify(published.find(({ rows }) => rows).rows)));
  for (const blocked of [[], ["a1", "b1"], ["a1", "d1"]])
    tours.push(await found({ board: { blocked } }));
});

test("found and imported tours have the stats that brute force finds", () => {
  for (const { board, squares, stats } of tours) expect(stats).toEqual(statsByHand(board, squares));
});

test.each(SYMMETRIES)("the filter for %s finds the tours that have it", async (symmetry) => {
  const expected = idsWhere(({ stats }) => stats.symmetries.includes(symmetry));
  expect(expected.length).toBeGreaterThan(0);
  expect(await idsOf(`filter: {symmetry: ${symmetry}}`)).toEqual(expected);
});

test.each([true, false])("the filter `magic: %s` finds those tours", async (magic) => {
  expect(await idsOf(`filter: {magic: ${magic}}`)).toEqual(
    idsWhere(({ stats }) => stats.magic === magic),
  );
});

test("the filter for a board tells blocked squares apart, however they are written", async () => {
  const [beverley, plain, near, far] = tours.slice(-4).map(({ id }) => id);
  expect(await idsOf("filter: {board: {}}")).toEqual([plain, beverley]);
  expect(await idsOf('filter: {board: {blocked: ["b1", "a1", "a1"]}}')).toEqual([near]);
  expect(await idsOf('filter: {board: {fen: "8/8/8/8/8/8/8/P2P4"}}')).toEqual([far]);
  expect(await api.refusal("{ tours(filter: {board: {infinite: true}}) { totalCount } }")).toMatch(
    /^BAD_USER_INPUT: .* has no tours/,
  );
});

test.each([
  ["FEWEST_TURNS", "turns"],
  ["FEWEST_CROSSINGS", "crossings"],
])("%s pages through ties, oldest first", async (order, measure) => {
  const expected = tours
    .toSorted((a, b) => a.stats[measure] - b.stats[measure])
    .map(({ id }) => id);
  const { edges } = await api.get(`{ tours(orderBy: ${order}) { edges { cursor node { id } } } }`);
  expect(edges.map(({ node }) => node.id)).toEqual(expected);
  for (const [i, { cursor }] of edges.entries())
    expect(await idsOf(`orderBy: ${order}, after: "${cursor}"`)).toEqual(expected.slice(i + 1));
});

test("`sameShapeAs` finds a tour turned, mirrored, reversed and restarted, and no other", async () => {
  const original = await found({ board: { width: 6, height: 7 }, closed: true });
  await found({ board: { width: 6, height: 7 }, closed: true, seed: 1 });
  const { squares, board } = original;
  const restarted = [...squares.slice(5), ...squares.slice(0, 5)].reverse();
  const same = [original.id];
  for (const image of imagesOf(board, restarted))
    same.push((await store(written(image.squares))).id);
  expect(await idsOf(`orderBy: OLDEST, filter: {sameShapeAs: "${same[3]}"}`)).toEqual(same);
});

test("a tour of 10^15 squares has exact stats as soon as its job has completed", async () => {
  const input = { board: { width: 1e9, height: 1e6 } };
  const { tour } = await api.submit(
    input,
    "tour { id downloadUrl(format: JSON) stats { turns crossings magic } }",
    30,
  );
  const text = await (await api.fetch(tour.downloadUrl)).text();
  const { stats } = await api.get(
    "query ($text: String!) { checkTour(input: {text: $text}) { stats { turns crossings magic } } }",
    { text },
  );
  expect(tour.stats).toEqual({ ...stats, magic: null });
  expect((await idsOf("orderBy: FEWEST_CROSSINGS")).at(-1)).toBe(tour.id);
});
