import { beforeAll, expect, test } from "vitest";
import { connectAs, ENDLESS, saving } from "../support/client.js";
import { backend, newStore, useServer } from "../support/server.js";

const QUOTA = 10_000;
const OPERATOR = "the-key-of-the-operator";
const NAMES = ["filler", "jobs", "racer", "aliases", "batch", "copier", "publisher", "solver"];
const settings = {
  API_KEYS: "main",
  OPERATOR_KEYS: OPERATOR,
  ACCOUNT_KEYS: NAMES.map((name) => `${name}:${name}`).join(),
  MAX_STORED_BYTES: String(QUOTA),
};
let stored;
const sharedStore = () => (stored ??= newStore());
const first = useServer(settings, sharedStore);
const second = backend.name === "embedded" ? first : useServer(settings, sharedStore);

const as = (name, server = first) => connectAs(server, name);
const bytesOf = async (api) => (await api.get("{ usage { storedBytes } }")).storedBytes;
const FULL = /^QUOTA_EXCEEDED: This account stores /;

/** Different tours, as text. */
const texts = [];
const importing = (index) => `importTour(input: {text: ${JSON.stringify(texts[index])}}) { id }`;
const importTour = async (api, index) => (await api.get(`mutation { ${importing(index)} }`)).id;
/** It stores no tour. */
const submitting = (key) =>
  `submitTourJob(input: {board: {width: 2}}, idempotencyKey: "${key}", waitSeconds: 30) { id }`;

async function fill(api) {
  for (let i = 0; (await bytesOf(api)) < QUOTA; i++) await api.get(`mutation { ${submitting(i)} }`);
}

beforeAll(async () => {
  for (let width = 5; width < 21; width++)
    texts.push((await as("main").submit({ board: { width } }, "tour { text }", 30)).tour.text);
});

test("main has no quota, and any other account has the server's", async () => {
  const usage = "{ usage { tours storedBytesQuota solverSecondsPerDayQuota } }";
  expect(await bytesOf(as("main"))).toBeGreaterThan(QUOTA);
  expect(await as("main").get(usage)).toEqual({
    tours: texts.length,
    storedBytesQuota: null,
    solverSecondsPerDayQuota: null,
  });
  expect(await as("filler").get(usage)).toEqual({
    tours: 0,
    storedBytesQuota: QUOTA,
    solverSecondsPerDayQuota: 360_000,
  });
});

test("a full account can add nothing, and can do all else", async () => {
  const api = as("filler");
  const [tourId, otherId] = [await importTour(api, 0), await importTour(api, 1)];
  const entry = { tourId, collection: "c", name: "e" };
  await api.save({ ...entry, note: "four" });
  const describing = (text) => `updateCollection(name: "c", description: "${text}") { name }`;
  await api.get(`mutation { ${describing("four")} }`);
  await fill(api);
  const before = await bytesOf(api);

  for (const field of [
    importing(2),
    submitting("new"),
    "submitCountJob(input: {board: {width: 3}}) { id }",
    "submitPuzzleJob(input: {board: {width: 5}}) { id }",
    describing("ééé"),
  ])
    expect(await api.refusal(`mutation { ${field} }`), field).toMatch(FULL);
  for (const change of [{ name: "new" }, { collection: "new" }, { note: "ééé" }])
    expect(await api.refusal(saving(), { ...entry, ...change })).toMatch(FULL);
  expect(await api.refusal(saving(), { ...entry, tourId: otherId })).toMatch(/^CONFLICT/);
  expect(await bytesOf(api)).toBe(before);

  expect(await importTour(api, 0)).toBe(tourId);
  await api.get(`mutation { ${submitting(0)} ${describing("éé")} }`);
  await api.get('mutation { updateCollection(name: "c", published: true) { name } }');
  expect(await api.save(entry, "note")).toEqual({ note: "four" });
  await api.save({ ...entry, note: "two" });
  await api.save({ ...entry, tourId: otherId, replace: true });
  expect((await api.fetch(`/tours/${tourId}.txt`)).status).toBe(200);
  expect(await bytesOf(api)).toBe(before - "four".length);

  await api.get('mutation { deleteCollection(name: "c") }');
  await importTour(api, 2);
});

test("an account that is full of finished jobs is told a remedy that works", async () => {
  const api = as("jobs");
  await fill(api);
  expect(await api.refusal(`mutation { ${submitting("new")} }`)).toBe(
    "QUOTA_EXCEEDED: This account stores 10 kB (10,000 bytes), and its quota of stored bytes is 10 kB (10,000 bytes): delete tours or collections, delete finished jobs with `deleteFinishedJobs`, or ask the operator for a larger quota.",
  );
  expect(await api.get("mutation { deleteFinishedJobs }")).toBe(10);
  expect(await bytesOf(api)).toBe(0);
  await api.get(`mutation { ${submitting("new")} }`);
});

test("a published tour and its entry are one item, and a refused save leaves no copy", async () => {
  const [publisher, api] = [as("publisher"), as("copier")];
  const ids = [await importTour(publisher, 0), await importTour(publisher, 1)];
  for (const tourId of ids) await publisher.save({ tourId, collection: "c", name: tourId });
  await publisher.get('mutation { updateCollection(name: "c", published: true) { name } }');
  for (let i = 0; i < 9; i++) await api.get(`mutation { ${submitting(i)} }`);
  await api.save({ tourId: ids[0], collection: "c", name: "e" });
  for (const tourId of ids)
    expect(await api.refusal(saving(), { tourId, collection: "c", name: "f" })).toMatch(FULL);
  expect(await api.get("{ usage { tours } }")).toEqual({ tours: 1 });
});

test("a running job uses up the day's seconds, and runs on", async () => {
  const api = as("solver", second);
  const setting = (seconds) =>
    `mutation { setQuota(account: "solver", storedBytes: 1000000000, solverSecondsPerDay: ${seconds}) { name } }`;
  await as(OPERATOR).get(setting(1));
  const { id } = await api.submit(ENDLESS);
  let keys = 0;
  await expect
    .poll(() => api.refusal(`mutation { ${submitting(keys++)} }`), { interval: 250 })
    .toMatch(
      /^QUOTA_EXCEEDED: This account has used \d+ of its quota of 1 solver second a day: .* midnight/,
    );
  await expect.poll(() => api.job(id)).toEqual({ status: "RUNNING" });
  await api.cancel(id);
  await as(OPERATOR).get(setting(null));
  await api.get(`mutation { ${submitting("new")} }`);
});

test("the aliases of one request stop at the quota", async () => {
  const fields = texts.map((_, i) => `a${i}: ${submitting(i)}`);
  const { errors } = await as("aliases").request(`mutation { ${fields.join(" ")} }`);
  expect(errors.map(({ path }) => path[0])).toEqual(["a10", "a11", "a12", "a13", "a14", "a15"]);
});

test("the operations of one batch stop at the quota", async () => {
  await fetch(`${first.url}/graphql`, {
    method: "POST",
    headers: { "content-type": "application/json", authorization: "Bearer batch" },
    body: JSON.stringify(texts.map((_, i) => ({ query: `mutation { ${importing(i)} }` }))),
  });
  const api = as("batch");
  const { nodes } = await api.get("{ tours { nodes { formula } } }");
  const sizes = nodes.map(({ formula }) => 1000 + formula.length);
  const bytes = await bytesOf(api);
  expect(bytes).toBe(sizes.reduce((a, b) => a + b));
  expect(bytes).toBeGreaterThanOrEqual(QUOTA);
  expect(bytes - Math.max(...sizes)).toBeLessThan(QUOTA);
});

test("requests that race on two processes pass the quota by less than a job for each", async () => {
  await Promise.all(
    [first, second, first, second].map((server, racer) => {
      const fields = texts.map((_, i) => `a${i}: ${submitting(`${racer}-${i}`)}`);
      return as("racer", server).request(`mutation { ${fields.join(" ")} }`);
    }),
  );
  expect([10_000, 11_000, 12_000, 13_000]).toContain(await bytesOf(as("racer")));
});
