import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { niceIncrementOn } from "../../src/runtime/threads.js";
import { connect, ENDLESS } from "../support/client.js";
import { freeze, startSearch } from "../support/cluster.js";
import { newStore, startServer } from "../support/server.js";

const COUNT =
  "mutation ($input: CountJobInput!, $wait: Float) { submitCountJob(input: $input, waitSeconds: $wait) { id count { directed } } }";

test("small jobs pass long ones, and in the long lane callers take turns", async () => {
  const { url } = await startServer({
    ...(await newStore()),
    SOLVER_THREADS: "1",
    API_KEYS: "a,b",
  });
  const [a, b] = ["a", "b"].map((key) =>
    connect(url, { headers: { authorization: `Bearer ${key}` } }),
  );
  const moved = () => a.metric('knightroute_job_duration_seconds_count{outcome="MOVED"}');
  const searches = [{ ...(await startSearch(a)), caller: "a" }];
  for (const caller of "aaaabb") {
    searches.push({ ...(await { a, b }[caller].submit(ENDLESS)), caller });
    await expect.poll(moved).toBe(searches.length);
  }
  const longCount = await a.get(COUNT, {
    input: { board: { width: 5, height: 100_000 }, closed: true },
  });

  for (const api of [a, b]) {
    for (const input of [{ board: { blocked: ["d4", "d5"] } }, { prefix: ["a1", "b3"] }]) {
      expect(await api.submit(input, "outcome", 30)).toEqual({ outcome: "FOUND" });
    }
  }
  // OEIS A165134.
  expect((await a.get(COUNT, { input: { board: { width: 5 } }, wait: 30 })).count).toEqual({
    directed: "1728",
  });

  await a.cancel(longCount.id);
  // The first of b's is in the spare place, and is promoted when its turn comes.
  const running = async () => {
    const { nodes } = await a.get("{ jobs(status: RUNNING) { nodes { id } } }");
    return [...searches.keys()].filter((i) => nodes.some(({ id }) => id === searches[i].id));
  };
  await expect.poll(running).toEqual([0, 5]);
  for (const [cancelled, then] of [
    [0, [1, 5]],
    [1, [2, 5]],
    [5, [2, 6]],
    [6, [2]],
    [2, [3]],
    [3, [4]],
  ]) {
    await a.cancel(searches[cancelled].id);
    await expect.poll(running).toEqual(then);
  }
});

test("a server that stalls for longer than a lease keeps its running job", async () => {
  const server = await startServer({ ...(await newStore()), LOG_LEVEL: "debug" });
  const { id } = await startSearch(server);
  const thaw = freeze(server.child);
  await sleep(7000);
  thaw();
  // Two sweeps, either of which would deliver the job again.
  await sleep(4500);
  expect(await server.job(id)).toEqual({ status: "RUNNING" });
  const starts = server
    .logLines()
    .filter(({ msg, jobId }) => msg === "job started" && jobId === id);
  // Its slice, and its run.
  expect(starts.map(({ attempt }) => attempt)).toEqual([1, 1]);
});

test("a thread's priority is lowered only where that leaves its process alone", () => {
  expect(
    ["linux", "darwin", "win32"].map((platform) => niceIncrementOn(platform, "lowest")),
  ).toEqual([8, 0, 0]);
});
