// An account's export from a running server, and the keys and quotas of a whole one.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer, get } from "node:http";
import { join } from "node:path";
import { text as textOf } from "node:stream/consumers";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { DownloadLinks } from "../../dist/api/http/download-links.js";
import { scratch } from "../cli/support.js";
import { connectAs } from "../support/client.js";
import { launch } from "../support/process.js";
import { backend, newStore, startServer, useServer } from "../support/server.js";

const TIME = "2027-01-31T12:00:00.000Z";
const own = (type, account) => ({ type, id: randomUUID(), account });
const fileOf = (items) =>
  [{ format: "knightroute-store", version: 1 }, ...items, { type: "end", items: items.length }]
    .map((line) => `${JSON.stringify(line)}\n`)
    .join("");
const itemsOf = (text) => text.trimEnd().split("\n").slice(1, -1).map(JSON.parse);

function imported(store, text, ...args) {
  const command = launch(["import", ...args], store);
  command.child.stdin.on("error", () => {}).end(text);
  return command.exited;
}

/** SHA-256 of "abc", from FIPS 180. */
const HASH = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
const ACCESS = [
  { type: "quota", account: "alice", storedBytesQuota: 0, solverSecondsPerDayQuota: null },
  { ...own("key", "alice"), hash: HASH, label: "laptop", createdAt: TIME },
];
const tour = {
  ...own("tour", "alice"),
  ...{ createdAt: TIME, strategy: null, board: { diagram: "...\n.#.\n..." } },
  ...{ start: [1, 1], formula: "0361472" },
};
const HERS = [
  tour,
  { ...own("collection", "alice"), name: "c", description: null, published: false },
  {
    ...own("entry", "alice"),
    ...{ collection: "c", name: "e", note: "secret", tourId: tour.id, savedAt: TIME },
  },
];
/** More than a connection's buffers hold. */
const LARGE = Array.from({ length: 24 }, (_, index) => [
  {
    ...{ type: "count", key: `k${index}`, directed: "2", undirected: "1" },
    ...{ byStart: ",".repeat(1_000_000), createdAt: TIME },
  },
  {
    ...own("job", "large"),
    ...{ kind: "count", idempotencyKey: null, board: { width: 3 }, input: {}, prefix: null },
    ...{ timeLimitSeconds: 60, status: "COMPLETED", progress: 1, outcome: "COUNTED" },
    ...{ reason: null, result: { countKey: `k${index}` } },
    ...{ createdAt: TIME, startedAt: TIME, finishedAt: TIME },
  },
]).flat();

let store;
const server = useServer(
  {
    OPERATOR_KEYS: "operator",
    API_KEYS: "main",
    ACCOUNT_KEYS: "large:large",
    MAX_UNSENT_SECONDS: "600",
    JOB_RETENTION_DAYS: "0",
  },
  async () => {
    store = await newStore();
    const { stderr } = await imported(store, fileOf([...ACCESS, ...HERS, ...LARGE]), "--keys");
    expect(stderr).toMatch(/^Imported 1 quota, 1 key, 1 tour, /);
    return store;
  },
);
const as = (key) => connectAs(server, key);
const downloaded = (key, ...args) =>
  launch(["export", "--url", ...args], { KNIGHTROUTE_URL: server.url, KNIGHTROUTE_KEY: key })
    .exited;
const newKey = (account) =>
  as("operator").get(`mutation { createKey(account: "${account}") { secret key { id } } }`);

/** A download that has begun, and that nobody reads. */
async function stalled(path, key) {
  const headers = key ? { authorization: `Bearer ${key}` } : {};
  const [response] = await once(get(server.url + path, { headers, agent: false }), "response");
  onTestFinished(() => response.destroy());
  return response.on("error", () => {});
}

let hers;
beforeAll(async () => {
  hers = await (await as("abc").fetch("/export")).text();
});

test("an imported key and quota work, and past its quota an account gets just its own items", async () => {
  expect(await as("abc").get("{ usage { storedBytesQuota } }")).toEqual({ storedBytesQuota: 0 });
  expect(itemsOf(hers)).toEqual(HERS);
  expect(itemsOf(await (await as("main").fetch("/export")).text())).toEqual([]);
  expect(Object.fromEntries((await as("abc").fetch("/export")).headers)).toMatchObject({
    "cache-control": "no-store",
    "content-encoding": "gzip",
    "content-disposition": expect.stringMatching(/^attachment; .*"knightroute-alice-.*\.jsonl"$/),
  });
});

test("a link needs no key, and ends with the key that asked for it, as does its download", async () => {
  const { secret, key } = await newKey("large");
  const path = await as(secret).get("{ exportUrl }");
  const response = await stalled(path);
  expect(response.statusCode).toBe(200);
  await as("operator").get(`mutation { revokeKey(id: "${key.id}") }`);
  await expect.poll(async () => (await server.fetch(path)).status).toBe(401);
  await expect(textOf(response)).rejects.toThrow("aborted");
});

test("a link lasts a minute, and only in the store that made it", () => {
  const [links, others] = ["one", "two"].map((secret) => new DownloadLinks(secret, {}));
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const [, ticket] = links.pathOfExport(HASH).split("=");
  expect(() => others.keyHashIn(ticket)).toThrow("is not one of this server's");
  vi.advanceTimersByTime(59_000);
  expect(links.keyHashIn(ticket)).toBe(HASH);
  vi.advanceTimersByTime(1000);
  expect(() => links.keyHashIn(ticket)).toThrow("has expired");
});

test("readers that stall hold up nobody, and an account has two at most until one leaves", async () => {
  const admitted = () =>
    vi.waitUntil(async () => {
      const response = await stalled("/export", "large");
      return response.statusCode === 200 && response;
    }, 60_000);
  const [first, second] = [await admitted(), await admitted()];
  expect((await stalled("/export", "large")).statusCode).toBe(429);
  expect(await (await as("abc").fetch("/export")).text()).toBe(hers);
  expect(await as("large").submit({}, "outcome", 30)).toEqual({ outcome: "FOUND" });
  first.destroy();
  await admitted();
  expect(await textOf(second)).toMatch(/\n{"type":"end","items":48}\n$/);
});

test("a download goes into a store of one's own, once its account is chosen", async () => {
  const file = join(scratch(), "mine.jsonl");
  expect(await downloaded("abc", "-o", file)).toMatchObject({ stderr: "Exported 3 items.\n" });
  const target = await newStore();
  expect(await launch(["import", file], target).exited).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/account "alice", .* add --as main .*\n.* Imported nothing/),
  });
  expect((await launch(["import", "--as", "main", file], target).exited).code).toBe(0);
  expect(itemsOf((await launch(["export"], target).exited).stdout)).toEqual(
    HERS.map((item) => ({ ...item, account: "main" })),
  );
});

// This opens a store three times, which is slow for the embedded database.
const onServers = test.skipIf(backend.name === "embedded");
onServers("a count edited in a download answers no new job, whatever the header says", async () => {
  const counted = (api) =>
    api.get(`mutation { submitCountJob(input: {board: {width: 5}}, waitSeconds: 30) {
      id count { directed } } }`);
  const { secret } = await newKey("forger");
  const { id } = await counted(as(secret));
  const edited = (await (await as(secret).fetch("/export")).text()).replace(
    '"directed":"1728","undirected":"864"',
    '"directed":"2","undirected":"1"',
  );
  const target = await newStore();
  expect((await imported(target, edited, "--as", "forger")).stderr).toMatch(
    /--trust-counts.*\nImported 1 count and 1 job/,
  );
  expect((await imported(target, fileOf(itemsOf(edited)))).stderr).toContain("Imported nothing");

  const other = await startServer({ ...target, ACCOUNT_KEYS: "forger:forger,bob:bob" });
  // OEIS A165134.
  expect((await counted(connectAs(other, "bob"))).count).toEqual({ directed: "1728" });
  expect(
    await connectAs(other, "forger").get(
      `{ job(id: "${id}") { ... on CountJob { count { directed } } } }`,
    ),
  ).toEqual({ count: { directed: "2" } });
});

test("a reply that ends early replaces no file", async () => {
  const proxy = createServer((_request, response) =>
    response.setHeader("content-type", "application/x-ndjson").end(hers.replace(/.*\n$/, "")),
  );
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => proxy.close());
  const file = join(scratch(), "mine.jsonl");
  writeFileSync(file, "earlier");
  const address = `http://127.0.0.1:${proxy.address().port}`;
  expect(await downloaded("abc", address, "-o", file)).toMatchObject({
    code: 4,
    stderr: expect.stringContaining("was cut off"),
  });
  expect(readFileSync(file, "utf8")).toBe("earlier");
});

test.runIf(backend.name === "embedded")("a store that is in use points to --url", async () => {
  expect((await launch(["export"], store).exited).stderr).toContain("`knightroute export --url`");
});

test("the whole store has keys and quotas, and an account's export has none", async () => {
  await server.stop();
  const exported = async (...args) =>
    itemsOf((await launch(["export", ...args], store).exited).stdout);
  expect((await exported()).slice(0, 2)).toEqual(ACCESS);
  expect(await exported("--account", "alice")).toEqual(HERS);
});
