// Expected counts are from OEIS A165134 (open tours of squares) and A175881 (closed, width 6).

import { expect, test } from "vitest";
import { rectangle } from "../../src/core/knight/board/board.js";
import { withHoles } from "../../src/core/knight/board/holes.js";
import { everyTour, imagesOf } from "../support/drawings.js";
import { newStore, startServer, useServer } from "../support/server.js";

const SUBMIT = `mutation ($input: CountJobInput!, $wait: Float, $key: String) {
  submitCountJob(input: $input, waitSeconds: $wait, idempotencyKey: $key) {
    id status reason progress closed timeLimitSeconds start { name } count { directed undirected } } }`;
const OUT_OF_REACH = { board: { width: 8 }, precision: 0.5 };

const api = useServer({ SOLVER_THREADS: "1" });
const count = (input, wait = 30) => api.get(SUBMIT, { input, wait });
const statusOf = async (id) => (await api.get(`{ job(id: "${id}") { status } }`)).status;

test("a count job echoes its request and ends with both counts", async () => {
  expect(await count({ board: { width: 5 } })).toMatchObject({
    status: "COMPLETED",
    reason: null,
    progress: 1,
    closed: false,
    timeLimitSeconds: 600,
    start: null,
    count: { directed: "1728", undirected: "864" },
  });
  // The ring of eight squares is one loop, which a fixed start can leave in two ways.
  const ring = await count({ board: { width: 3, blocked: ["b2"] }, start: "a1" });
  expect(ring).toMatchObject({ start: { name: "a1" }, count: { directed: "2", undirected: "2" } });
});

test("count jobs are listed and announced beside tour jobs, with keys of their own", async () => {
  const { id } = await api.get(SUBMIT, {
    input: { board: { width: 6, height: 5 }, closed: true },
    key: "k",
  });
  const fields = "__typename ... on CountJob { count { undirected } }";
  const expected = [{ __typename: "CountJob", count: { undirected: "8" } }];
  expect(
    (await api.subscribe(`subscription { jobCompleted(id: "${id}") { ${fields} } }`).done).events,
  ).toEqual(expected);
  expect(await api.get(`{ jobs(first: 1) { nodes { ${fields} } } }`)).toEqual({ nodes: expected });
  const sameAsTour = `mutation { submitTourJob(idempotencyKey: "k",
    input: {board: {width: 6, height: 5}, closed: true, timeLimitSeconds: 600}) { id } }`;
  expect(await api.refusal(sameAsTour)).toMatch(/^CONFLICT/);
});

test("a stored count, a quick proof and a search answer while a long count runs, reports progress and is cancelled", async () => {
  await count({ board: { width: 5 } });
  const long = await count({ board: { width: 5, height: 100_000 }, closed: true }, 0);
  const progress = async () => (await api.get(`{ job(id: "${long.id}") { progress } }`)).progress;
  await expect
    .poll(() => api.metric('knightroute_queue_depth{lane="count",status="RUNNING"}'))
    .toBe(1);
  await expect.poll(progress).not.toBeNull();
  const again = await count({ board: { width: 5, height: 5 }, timeLimitSeconds: 1e-9 });
  expect(again.count).toEqual({ directed: "1728", undirected: "864" });
  const odd = await count({ board: { width: 1_000_001 }, closed: true });
  expect(odd.count).toEqual({ directed: "0", undirected: "0" });
  const lopsided = await count({ board: { width: 6, blocked: ["a1"] }, closed: true });
  expect(lopsided.count).toEqual({ directed: "0", undirected: "0" });
  expect(await api.submit({ strategy: "WARNSDORFF" }, "outcome", 30)).toEqual({ outcome: "FOUND" });
  expect(await statusOf(long.id)).toBe("RUNNING");
  expect(await api.cancel(long.id)).toMatchObject({ status: "CANCELLED" });
  expect((await count({ board: { width: 1 } })).count).toEqual({ directed: "1", undirected: "1" });
});

test("a count that runs out of time completes with a reason, and is not remembered", async () => {
  const input = { board: { width: 6 }, closed: true };
  expect(await count({ ...input, timeLimitSeconds: 1e-6 })).toMatchObject({
    status: "COMPLETED",
    count: null,
    reason: expect.stringMatching(/time limit/),
  });
  expect((await count(input)).count).toEqual({ directed: "19724", undirected: "9862" });
});

test("a count that passes its memory cap completes with a reason, and the worker goes on", async () => {
  const small = await startServer({
    ...(await newStore()),
    SOLVER_MEMORY_MB: "48",
    SOLVER_THREADS: "1",
  });
  // The key makes each request wait for the same job, however busy the machine is.
  const wait = () => small.get(SUBMIT, { input: OUT_OF_REACH, key: "once", wait: 30 });
  await expect.poll(wait, { timeout: 100_000 }).toMatchObject({
    status: "COMPLETED",
    count: null,
    reason: expect.stringMatching(/memory/),
  });
  expect(
    (await small.get(SUBMIT, { input: { board: { width: 5 } }, wait: 30 })).count.directed,
  ).toBe("1728");
});

test("a board too large to sweep is refused", async () => {
  expect(await api.refusal(SUBMIT, { input: { board: { width: 3, height: 1e9 } } })).toMatch(
    /^LIMIT_EXCEEDED/,
  );
});

const ASK = `mutation ($input: CountJobInput!, $wait: Float) {
  submitCountJob(input: $input, waitSeconds: $wait) {
    id status reason prefix { name } symmetry distinct byStart estimateOnly precision
    count { undirected distinct byStart } estimate { directed undirected relativeError } } }`;
const ask = (input, wait = 30) => api.get(ASK, { input, wait });
/** Too short for any sweep, so that only a stored count can answer. */
const IN_A_HURRY = { timeLimitSeconds: 1e-9 };

test("a prefix or a symmetry narrows a count, and has a stored count of its own", async () => {
  const board = { width: 6 };
  // Every loop uses both moves of a corner, so it can be read from b3 through a1 in one way.
  expect(await ask({ board, closed: true, prefix: ["b3", "a1"] })).toMatchObject({
    prefix: [{ name: "b3" }, { name: "a1" }],
    count: { undirected: "9862" },
  });
  expect(
    (await ask({ board, closed: true, prefix: ["b3", "c5", "d3"] })).count.undirected,
  ).not.toBe("9862");
  // Knuth, Pre-Fascicle 8A.
  expect(
    await ask({ board: { width: 6, height: 5 }, closed: true, symmetry: "MIRROR" }),
  ).toMatchObject({
    symmetry: "MIRROR",
    count: { undirected: "4" },
  });
});

test("a stored count gains `distinct`, and shows it only to a job that asks", async () => {
  // OEIS A169696 and A169777.
  const board = { width: 3, height: 9 };
  expect((await ask({ board })).count).toEqual({
    undirected: "560",
    distinct: null,
    byStart: null,
  });
  expect((await ask({ board, distinct: true })).count.distinct).toBe("146");
  expect((await ask({ board, distinct: true, ...IN_A_HURRY })).count.distinct).toBe("146");
  expect((await ask({ board })).count.distinct).toBeNull();
});

test("a stored count answers for each turned and mirrored board, with `byStart` turned too", async () => {
  const size = { width: 5, height: 4 };
  const [hole, end] = [
    { x: 1, y: 1 },
    { x: 2, y: 1 },
  ];
  const inputOf = ({ width, height, squares: [blocked, end] }) => ({
    board: { width, height, blocked: [blocked] },
    end,
    byStart: true,
  });
  const images = imagesOf(size, [hole, end]);
  expect((await ask({ ...inputOf(images[0]), ...IN_A_HURRY })).count).toBeNull();
  expect(Number((await ask(inputOf(images[0]))).count.undirected)).toBeGreaterThan(0);
  for (const image of images) {
    const {
      width,
      height,
      squares: [blocked, last],
    } = image;
    const tours = everyTour(withHoles(rectangle(width, height), [blocked]));
    const rows = Array.from({ length: height }, () => Array(width).fill(0));
    for (const tour of tours) {
      if (tour.at(-1).x === last.x && tour.at(-1).y === last.y)
        rows[height - tour[0].y][tour[0].x - 1]++;
    }
    const expected = rows.map((row) => row.map(String));
    expected[height - blocked.y][blocked.x - 1] = null;
    expect((await ask({ ...inputOf(image), ...IN_A_HURRY })).count.byStart).toEqual(expected);
  }
});

test("a running count shows an estimate to its watchers, and keeps it when it is cancelled", async () => {
  const { id } = await ask({ closed: true, precision: 0.1 }, 0);
  const fields =
    "status ... on CountJob { count { directed } estimate { undirected relativeError } }";
  const watching = api.subscribe(`subscription { jobUpdated(id: "${id}") { ${fields} } }`);
  await expect
    .poll(() => watching.events.some(({ estimate }) => estimate), { timeout: 60_000 })
    .toBe(true);
  expect(watching.events.find(({ estimate }) => estimate).status).toBe("RUNNING");
  await api.cancel(id);
  const { status, count, estimate } = await api.get(`{ job(id: "${id}") { ${fields} } }`);
  expect([status, count]).toEqual(["CANCELLED", null]);
  // OEIS A001230.
  expect(Math.abs(13_267_364_410_532 / estimate.undirected - 1)).toBeLessThan(
    4 * estimate.relativeError,
  );
});

test("`estimateOnly` ends at the job's precision", async () => {
  const { id } = await ask({ estimateOnly: true, precision: 0.05 }, 0);
  const fields =
    "status ... on CountJob { precision count { directed } estimate { relativeError } }";
  const completion = api.subscribe(`subscription { jobCompleted(id: "${id}") { ${fields} } }`);
  const [{ estimate, ...job }] = (await completion.done).events;
  expect(job).toMatchObject({ status: "COMPLETED", precision: 0.05, count: null });
  expect(estimate.relativeError).toBeLessThanOrEqual(0.05);
  expect(estimate.relativeError).toBeGreaterThan(0.01);
});

test.each([
  [{ precision: 0 }, "`precision` is 0: use a number from 0.0001 to 0.5."],
  [{ distinct: true, end: "a1" }, "`distinct` cannot be combined with `end`"],
  [{ byStart: true, closed: true }, "`byStart` cannot be combined with `closed`"],
  [{ byStart: true, prefix: ["a1"] }, "`byStart` cannot be combined with `prefix`"],
  [{ byStart: true, board: { width: 101 } }, "`byStart` can have 10,000 at most"],
])("%j is refused", async (input, words) => {
  expect(await api.refusal(SUBMIT, { input })).toContain(words);
});
