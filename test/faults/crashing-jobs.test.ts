import { expect, test } from "vitest";
import { attemptsOf, startApi, startSearch, startWorker } from "../support/cluster.js";
import { hearEndings, startLoad } from "../support/load.js";
import { newStore } from "../support/server.js";
import { runSql } from "../support/services.js";

test("a job that passes its thread's memory cap fails at its fifth crash, and others go on", async () => {
  const memory = { SOLVER_MEMORY_MB: "16", NODE_OPTIONS: "--max-old-space-size=2000" };
  const settings = { ...(await newStore()), ...memory };
  const api = await startApi(settings);
  const endings = await hearEndings(api);
  const blocked = Array.from({ length: 1000 }, (_, i) => [7 + 29_989 * i, 9 + 30 * i * i]);
  const greedy = await api.submit({ board: { width: 30_000_000, blocked } });
  // Filling the heap takes seconds, so the first three crashes are written in.
  await runSql(settings.DATABASE_URL, `UPDATE "Job" SET "attempt" = 3, "crashes" = 3`);
  await startWorker(settings);
  const load = startLoad([api]);
  await load.flowing();
  await load.expectPromiseKept(api, endings);

  expect(await api.job(greedy.id, "status reason")).toEqual({
    status: "FAILED",
    reason: "The job was tried 5 times, and its solver ran out of memory: try a smaller board.",
  });
  expect(await attemptsOf(settings, greedy)).toMatchObject({ attempt: 5 });
});

test("a job fails with its fifth dead worker, and those close to it run one at a time", async () => {
  const settings = { ...(await newStore()), SOLVER_THREADS: "3" };
  const [api, killed] = await Promise.all([startApi(settings), startWorker(settings)]);
  const endings = await hearEndings(api);
  const [culprit, ...neighbours] = await Promise.all([1, 2, 3].map(() => startSearch(api)));
  // Each death takes a lease to notice, so the earlier ones are written in.
  const earlier = `UPDATE "Job" SET "crashes" = CASE WHEN "id" = $1 THEN 4 ELSE 2 END`;
  await runSql(settings.DATABASE_URL, earlier, [culprit.id]);
  await killed.stop("SIGKILL");
  const load = startLoad([api]);
  await startWorker(settings);

  expect(await api.job(culprit.id, "status reason", 30)).toEqual({
    status: "FAILED",
    reason: "The job was tried 5 times, and its worker stopped before it could finish.",
  });
  const attempts = () =>
    Promise.all(neighbours.map(async (job) => (await attemptsOf(settings, job)).attempt));
  await expect.poll(attempts, { interval: 250 }).toContain(2);
  await load.flowing();
  const now = await attempts();
  expect(now.toSorted()).toEqual([1, 2]);
  await api.cancel(neighbours[now.indexOf(2)].id);
  await expect.poll(attempts, { interval: 250 }).toEqual([2, 2]);
  await api.cancel(neighbours[now.indexOf(1)].id);
  await load.expectPromiseKept(api, endings);
});
