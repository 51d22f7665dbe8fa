import { expect, test } from "vitest";
import { ENDLESS } from "../support/client.js";
import { useServer } from "../support/server.js";

const api = useServer({ MAX_REQUEST_WORK: "10000000" });

test("a shortest path comes with its count and all its equals", async () => {
  // 108 routes join opposite corners of 8×8 (OEIS A120399).
  const path = await api.get(`{ shortestPath(from: "a1", to: "h8") {
    moves count squares { name } few: all(limit: 3) { name } all(limit: 1000) { name } } }`);
  expect(path).toMatchObject({ moves: 6, count: "108", few: path.all.slice(0, 3) });
  expect(new Set(path.all.map((route) => JSON.stringify(route))).size).toBe(108);
  expect(path.all).toContainEqual(path.squares);
});

test("a blocked target has no route, and a blocked start is an error", async () => {
  const { data } = await api.request(`{
    minMoves(board: {blocked: ["h8"]}, from: "a1", to: "h8")
    shortestPath(board: {blocked: ["b3", "c2"]}, from: "a1", to: "h8") { moves } }`);
  expect(data).toEqual({ minMoves: null, shortestPath: null });
  expect(await api.refusal('{ minMoves(board: {blocked: "a1"}, from: "a1", to: "h8") }')).toBe(
    'BAD_USER_INPUT: Square "a1" in `from` is blocked: choose a free square.',
  );
});

test("a route across 10^9 is read in its middle, and only counting it is refused", async () => {
  const { data, errors } = await api.request(`{
    shortestPath(board: {width: 1000000000}, from: [1, 1], to: [1000000000, 1000000000]) {
      moves count all { x } squares(fromStep: 333333333, limit: 2) { x y } } }`);
  expect(data.shortestPath).toMatchObject({ moves: 666666666, count: null, all: null });
  const [a, b] = data.shortestPath.squares;
  // Every move of this route gains 3 along the diagonal.
  expect([a.x + a.y, b.x + b.y]).toEqual([2 + 3 * 333333332, 2 + 3 * 333333333]);
  expect(errors.map((error) => error.extensions.code)).toEqual([
    "LIMIT_EXCEEDED",
    "LIMIT_EXCEEDED",
  ]);
});

test("a distance map lists the top row first, with null where the knight cannot go", async () => {
  const { data } = await api.request(`{
    ring: distanceMap(board: {width: 3}, from: "a1")
    cut: distanceMap(board: {diagram: "...\\n..#\\n..."}, from: "a1")
    infinite: distanceMap(board: {infinite: true}, from: [0, 0], window: {x: -1, y: 0, width: 4, height: 1}) }`);
  expect(data).toEqual({
    ring: [
      [2, 1, 4],
      [3, null, 1],
      [0, 3, 2],
    ],
    cut: [
      [6, 1, 4],
      [3, null, null],
      [0, 5, 2],
    ],
    infinite: [[3, 0, 3, 2]],
  });
  expect(await api.refusal('{ distanceMap(board: {infinite: true}, from: "a1") }')).toMatch(
    /needs a `window`/,
  );
  expect(await api.refusal('{ distanceMap(board: {width: 501}, from: "a1") }')).toMatch(
    /^LIMIT_EXCEEDED/,
  );
});

test("searches of large boards answer while tour jobs fill every thread", async () => {
  const jobs = await Promise.all(Array.from({ length: 9 }, () => api.submit(ENDLESS)));
  // Every shortest route takes 333 of each of two moves. With b3 blocked, the first is fixed.
  const path =
    await api.get(`{ shortestPath(board: {width: 1000, blocked: ["b3"]}, from: "a1", to: [1000, 1000]) {
    moves count all(limit: 2) { x } } }`);
  let choices = 1n;
  for (let k = 1n; k <= 332n; k++) choices = (choices * (333n + k)) / k;
  expect([path.moves, path.count, path.all.length]).toEqual([666, String(choices), 2]);
  await Promise.all(jobs.map(({ id }) => api.cancel(id)));
});

test("the work of one request is bounded across its aliases", async () => {
  const field = 'minMoves(board: {width: 2000, blocked: ["h8"]}, from: "a1", to: "b3")';
  const { data, errors } = await api.request(`{ a: ${field} b: ${field} c: ${field} }`);
  expect(data).toEqual({ a: 1, b: 1, c: null });
  expect(errors[0].message).toMatch(/read or search 10,000,000 at most/);
});
