import { expect, onTestFinished, test } from "vitest";
import { connectAs, ENDLESS } from "../support/client.js";
import { useServer } from "../support/server.js";

const server = useServer({
  API_KEYS: "main",
  ACCOUNT_KEYS: "alice:old, alice:new:er, bob:bob, carol:carol, carol:carol2, dan:dan",
  PUBLIC_READS: "true",
  SOLVER_THREADS: "1",
  MAX_QUEUED_JOBS: "3",
  MAX_MUTATIONS_PER_SECOND: "1",
  MAX_MUTATION_BURST: "50",
});

function as(key) {
  const api = connectAs(server, key);
  onTestFinished(api.close);
  return api;
}

test("two keys of one account see the same store, and a caller without a key sees main", async () => {
  const [hers, mains] = [await as("old").submit({}), await as("main").submit({})];
  expect(await as("new:er").get("{ account }")).toBe("alice");
  expect(await as("new:er").job(hers.id, "outcome", 30)).toEqual({ outcome: "FOUND" });
  expect(await as().get("{ account }")).toBe("main");
  expect(await as().job(mains.id, "outcome", 30)).toEqual({ outcome: "FOUND" });
});

test("an account's link is signed though reads are public, and only its signature opens it", async () => {
  const linkOf = async (key) =>
    (await as(key).submit({}, "tour { downloadUrl(format: TXT) }", 30)).tour.downloadUrl;
  const statusOf = async (path) => (await as().fetch(path)).status;
  const [hers, mains] = [await linkOf("old"), await linkOf("main")];
  const [file, signature] = hers.split("?");
  expect(mains).not.toContain("?");
  expect(await statusOf(hers)).toBe(200);
  expect(await statusOf(file)).toBe(404);
  expect(await statusOf(`${file}?expires=99999999999&signature=x`)).toBe(401);
  expect(await statusOf(`${file.replace(".txt", ".csv")}?${signature}`)).toBe(401);
  expect(await statusOf(`${mains}?expires=1&signature=x`)).toBe(200);
});

test("only main reads the metrics", async () => {
  expect((await as("main").fetch("/metrics")).status).toBe(200);
  expect((await as("bob").fetch("/metrics")).status).toBe(403);
});

test("an account's keys share one rate, which leaves other accounts alone", async () => {
  const burst = `mutation { ${Array.from({ length: 45 }, (_, i) => `m${i}: deleteTour(id: "0")`)} }`;
  expect(await as("carol").refusal(burst)).toBeUndefined();
  expect(await as("carol2").refusal(burst)).toMatch(/^RATE_LIMITED/);
  expect(await as("dan").refusal(burst)).toBeUndefined();
});

test("an account with a full queue takes neither the room nor the turn of another", async () => {
  const [alice, bob, main] = [as("old"), as("bob"), as("main")];
  const depth = (status) =>
    main.metric(`knightroute_queue_depth{lane="search",status="${status}"}`);
  const hers = [await alice.submit(ENDLESS)];
  await expect.poll(() => depth("RUNNING")).toBe(1);
  // By either key: a second key is no second place in line.
  for (const key of ["old", "new:er", "old"]) {
    hers.push(await as(key).submit(ENDLESS));
    await expect.poll(() => depth("QUEUED")).toBe(hers.length - 1);
  }
  await expect(alice.submit({})).rejects.toThrow("The queue is full, with 3 jobs waiting");
  const his = await bob.submit(ENDLESS);
  await expect.poll(() => depth("RUNNING")).toBe(2);
  expect(await bob.job(his.id)).toEqual({ status: "RUNNING" });
  expect(await alice.job(hers[1].id)).toEqual({ status: "QUEUED" });
});
