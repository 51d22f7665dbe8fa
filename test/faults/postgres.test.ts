import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import {
  attemptsOf,
  expectNoErrorsLogged,
  freeze,
  metric,
  ownServer,
  startApi,
  startSearch,
  startWorker,
} from "../support/cluster.js";
import { hearEndings, startLoad } from "../support/load.js";
import { backend, startServer } from "../support/server.js";
import { runSql, startPostgres } from "../support/services.js";

const PAST_A_LEASE = 7000;

async function startCluster() {
  const postgres = await ownServer(startPostgres);
  const settings = { DATABASE_URL: postgres.url, REDIS_URL: backend.redis, SHUTDOWN_SECONDS: "1" };
  const [api, worker] = await Promise.all([startApi(settings), startWorker(settings)]);
  return { postgres, settings, api, worker };
}

async function expectOutage(api, worker, { id }) {
  const operations = [
    "mutation { submitTourJob(input: {}) { id } }",
    `mutation { cancelJob(id: "${crypto.randomUUID()}") { id } }`,
    `{ job(id: "${id}") { id } }`,
    "{ jobs { totalCount } }",
    "{ tours { nodes { id } } }",
  ];
  const status = async ({ url }, path) => (await fetch(url + path)).status;
  const [moves, refusals, ready, metrics] = await Promise.all([
    api.get("{ minMoves(from: [1, 1], to: [8, 8]) }"),
    Promise.all(operations.map((operation) => api.refusal(operation))),
    Promise.all([api, worker].map((each) => status(each, "/readyz"))),
    Promise.all([api, worker].map((each) => status(each, "/metrics"))),
  ]);
  expect({ moves, ready, metrics }).toEqual({ moves: 6, ready: [503, 503], metrics: [200, 200] });
  for (const refusal of refusals) expect(refusal).toMatch(/^UNAVAILABLE: /);
}

test("everything recovers by itself after PostgreSQL stops, hangs or crashes", async () => {
  const { postgres, settings, api, worker } = await startCluster();
  const endings = await hearEndings(api);
  const search = await startSearch(api);
  const waiting = api.subscribe(`subscription { jobCompleted(id: "${search.id}") { status } }`);
  const load = startLoad([api]);
  await load.flowing();

  await postgres.stop();
  await Promise.all([expectOutage(api, worker, search), sleep(PAST_A_LEASE)]);
  await postgres.start();
  await load.flowing();

  const thaw = freeze(postgres);
  await Promise.all([expectOutage(api, worker, search), sleep(PAST_A_LEASE)]);
  thaw();
  await load.flowing();

  // An immediate shutdown: the next start recovers from the log, as after a crash.
  await postgres.stop("SIGQUIT");
  await postgres.start();
  await load.flowing();

  await load.stop();
  await expect
    .poll(() => api.get("{ jobs(status: QUEUED) { totalCount } }"), { interval: 250 })
    .toEqual({ totalCount: 0 });
  expect(await attemptsOf(settings, search)).toEqual({ status: "RUNNING", attempt: 1, crashes: 0 });
  await api.cancel(search.id);
  expect(await waiting.done).toEqual({ events: [{ status: "CANCELLED" }], errors: [] });
  await load.expectPromiseKept(api, endings);
  for (const refusal of load.refusals) expect(refusal).toContain("UNAVAILABLE");
  expectNoErrorsLogged(api, worker);
});

test("processes that PostgreSQL turns away do not spin, and still obey SIGTERM", async () => {
  const { postgres, settings, api, worker } = await startCluster();
  const load = startLoad([api]);
  await load.flowing();
  // Unlike a closed port, this is an error after which BullMQ does not wait.
  const other = new URL("template1", postgres.url).href;
  await runSql(other, "ALTER DATABASE postgres ALLOW_CONNECTIONS false");
  await runSql(
    other,
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = 'postgres'",
  );
  await load.stop();
  async function cpuInThreeSeconds() {
    const before = await metric(worker, "process_cpu_seconds_total");
    await sleep(3000);
    return (await metric(worker, "process_cpu_seconds_total")) - before;
  }
  // The jobs that were under way first finish their work.
  await expect.poll(cpuInThreeSeconds).toBeLessThan(0.5);
  await runSql(other, "ALTER DATABASE postgres ALLOW_CONNECTIONS true");

  const search = await startSearch(api);
  const thaw = freeze(postgres);
  const exits = await Promise.all([api.stop("SIGTERM"), worker.stop("SIGTERM")]);
  expect(exits.map(({ code }) => code)).toEqual([0, 0]);
  thaw();

  const next = await startServer(settings);
  await expect
    .poll(() => attemptsOf(settings, search), { interval: 250 })
    .toMatchObject({ status: "RUNNING", attempt: 2 });
  await next.cancel(search.id);
  await load.expectPromiseKept(next);
});
