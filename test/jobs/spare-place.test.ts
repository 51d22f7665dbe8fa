import { expect, test } from "vitest";
import { connectAs, ENDLESS, PAST_A_SLICE } from "../support/client.js";
import { expectNoErrorsLogged } from "../support/cluster.js";
import { newStore, startServer } from "../support/server.js";

const HOGS = ["a", "b", "c", "d", "e"];
const SETTINGS = {
  ACCOUNT_KEYS: [...HOGS, "bob"].map((name) => `${name}:${name}`).join(),
  SOLVER_THREADS: "1",
  LOG_LEVEL: "debug",
};
const COUNT = `mutation ($input: CountJobInput!) { submitCountJob(input: $input) { id } }`;
const COUNTED = `query ($id: ID!) { job(id: $id) { ... on CountJob { count { undirected } } } }`;
const ENDLESS_COUNT = { board: { width: 6, height: 10_000 }, closed: true, timeLimitSeconds: 3600 };
const PATIENTLY = { timeout: 100_000, interval: 100 };

const linesOf = (server, { id }, msg) =>
  server.logLines().filter((line) => line.jobId === id && line.msg === msg);
/** The attempt numbers of a job's starts, of which the first is its slice. */
const startsOf = (server, job) => linesOf(server, job, "job started").map(({ attempt }) => attempt);
const expectStarts = (server, job, attempts) =>
  expect.poll(() => startsOf(server, job), PATIENTLY).toEqual(attempts);

test("a search and a count end while five accounts have long jobs running and queued", async () => {
  const server = await startServer({ ...(await newStore()), ...SETTINGS });
  const submitBoth = (api) =>
    Promise.all([api.submit(ENDLESS), api.get(COUNT, { input: ENDLESS_COUNT })]);
  const regular = await submitBoth(connectAs(server, "a"));
  for (const job of regular) await expectStarts(server, job, [1, 1]);
  for (const name of [...HOGS, ...HOGS]) await submitBoth(connectAs(server, name));
  await expect
    .poll(() => server.logLines().filter(({ msg }) => msg === "job started").length, PATIENTLY)
    .toBeGreaterThanOrEqual(22 + 4);

  const bob = connectAs(server, "bob");
  const search = await bob.submit(PAST_A_SLICE);
  const count = await bob.get(COUNT, { input: { board: { width: 6, height: 12 }, closed: true } });
  await expect.poll(() => bob.job(search.id, "outcome"), PATIENTLY).toEqual({ outcome: "FOUND" });
  // OEIS A175881.
  await expect
    .poll(() => bob.get(COUNTED, count), PATIENTLY)
    .toEqual({ count: { undirected: "964730606632516" } });

  for (const job of [search, count]) expect(startsOf(server, job).length).toBeGreaterThan(1);
  for (const job of regular) {
    expect(startsOf(server, job)).toEqual([1, 1]);
    expect(await connectAs(server, "a").get(`{ job(id: "${job.id}") { status } }`)).toEqual({
      status: "RUNNING",
    });
  }
  const aboutJobs = server.logLines().filter(({ jobId }) => jobId);
  expect(new Set(aboutJobs.map(({ account }) => account))).toEqual(new Set([...HOGS, "bob"]));
  expectNoErrorsLogged(server);
}, 240_000);

test("a job in the spare place gives way at no cost, is safe once promoted, and outlives a kill", async () => {
  const settings = { ...(await newStore()), ...SETTINGS };
  const server = await startServer(settings);
  const [a, b, bob] = ["a", "b", "bob"].map((key) => connectAs(server, key));
  const first = await a.submit(ENDLESS);
  await expectStarts(server, first, [1, 1]);
  const his = await bob.submit(ENDLESS);
  await expectStarts(server, his, [1, 1]);

  const charged = async () =>
    (await bob.get("{ usage { solverSecondsToday } }")).solverSecondsToday;
  const forSlice = await charged();
  await expect.poll(charged, PATIENTLY).toBeGreaterThan(forSlice + 1);

  const other = await b.submit(ENDLESS);
  await expectStarts(server, other, [1, 1]);
  await expect.poll(() => linesOf(server, his, "job gave way")).toHaveLength(1);
  await expect.poll(charged).toBeLessThan(forSlice + 0.001);
  await b.cancel(other.id);
  await expectStarts(server, his, [1, 1, 1]);

  await a.cancel(first.id);
  await expect
    .poll(() => linesOf(server, first, "job stopped: it was cancelled or taken over"))
    .toHaveLength(1);
  const hers = await a.submit(ENDLESS);
  await expectStarts(server, hers, [1, 1]);
  expect(await bob.job(his.id)).toEqual({ status: "RUNNING" });
  expect(startsOf(server, his)).toEqual([1, 1, 1]);

  await server.stop("SIGKILL");
  const successor = await startServer(settings);
  for (const job of [his, hers]) {
    await expect.poll(() => startsOf(successor, job), PATIENTLY).toHaveLength(1);
  }
}, 240_000);
