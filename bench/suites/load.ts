import { setTimeout as sleep } from "node:timers/promises";
import { connect, ENDLESS } from "../../test/support/client.js";
import { launchServer } from "../../test/support/process.js";
import { type NewStore, withBackend } from "../backends.js";
import { behindAccounts } from "../behind-accounts.js";
import {
  type Finding,
  formatNumber,
  formatTime,
  medianTimes,
  runMany,
  type Suite,
  timedAsync,
} from "../harness.js";
import { startTourJobs } from "../tour-jobs.js";

type Report = (finding: Finding) => void;

const SEARCH_THREADS = 2;
const LONG_JOBS = 200;
const SUBSCRIBERS = 2000;

async function whileSearching(newStore: NewStore, report: Report): Promise<void> {
  const settings = { SOLVER_THREADS: `${SEARCH_THREADS}`, MAX_MUTATIONS_PER_SECOND: "100000" };
  const server = await launchServer({ ...(await newStore()), ...settings, LOG_LEVEL: "warn" });
  const api = connect(server.url);
  let seed = 0;
  const calls = {
    "an 8×8 job": () => api.submit({ seed: seed++ }, "outcome", 30),
    minMoves: () => api.get('{ minMoves(from: "a1", to: "h8") }'),
  };
  for (const call of Object.values(calls)) await runMany(500, 8, call);
  const idle = await medianTimes(150, Object.values(calls));
  for (let i = 0; i < 2 * SEARCH_THREADS; i++) await api.submit(ENDLESS);
  await sleep(1000);
  const busy = await medianTimes(150, Object.values(calls));
  const { totalCount } = await api.get("{ jobs(status: RUNNING) { totalCount } }");
  await server.stop("SIGKILL");
  if (totalCount !== SEARCH_THREADS) throw new Error(`${totalCount} searches were running.`);

  for (const [i, name] of Object.keys(calls).entries()) {
    report({
      name: `${name} while searches fill every thread, over its idle time`,
      detail: `${formatTime(busy[i])} against ${formatTime(idle[i])}`,
      value: busy[i] / idle[i],
      unit: "×",
      target: { atMost: 5 },
    });
  }
}

async function behindLongJobs(newStore: NewStore, report: Report): Promise<void> {
  const server = await launchServer({ ...(await newStore()), API_KEYS: "a,b", LOG_LEVEL: "warn" });
  const [a, b] = ["a", "b"].map((key) =>
    connect(server.url, { headers: { authorization: `Bearer ${key}` } }),
  );
  const count = (api: typeof a, input: object, wait = 0) =>
    api.get(
      "mutation ($input: CountJobInput!, $wait: Float) { submitCountJob(input: $input, waitSeconds: $wait) { count { directed } } }",
      { input, wait },
    );
  let sample = 0;
  async function holeyTour(api = b): Promise<void> {
    const { outcome } = await api.submit(
      { board: { blocked: ["d4", "d5"] }, seed: sample++ },
      "outcome",
      30,
    );
    if (outcome !== "FOUND") throw new Error("A small search did not end.");
  }
  /** The same 5×5 each time, but in another place on its board, so that no stored count answers. */
  async function smallCount(): Promise<void> {
    const diagram = `${".....\n".repeat(5)}${"#####\n".repeat(++sample % 300)}`;
    const reply = await count(b, { board: { diagram } }, 30);
    if (reply.count?.directed !== "1728") throw new Error("A small count did not end.");
  }
  const calls = { "a holey 8×8 job": holeyTour, "a 5×5 count": smallCount };
  await medianTimes(30, Object.values(calls));
  const idle = await medianTimes(30, Object.values(calls));

  const hour = { timeLimitSeconds: 3600 };
  await runMany(LONG_JOBS, 50, () =>
    Promise.all([
      a.submit({ ...ENDLESS, ...hour }),
      count(a, { board: { width: 6, height: 10_000 }, closed: true, ...hour }),
    ]),
  );
  const own = timedAsync(async () => {
    const { id } = await a.submit({ board: { blocked: ["d4", "d5"] } });
    while (!(await a.job(id, "outcome", 30)).outcome);
  });
  const busy = await medianTimes(15, Object.values(calls));
  const sliced = await a.metric('knightroute_job_duration_seconds_count{outcome="MOVED"}');
  const ownTime = await own;
  const { totalCount: running } = await a.get("{ jobs(status: RUNNING) { totalCount } }");
  const { totalCount: queued } = await a.get("{ jobs(status: QUEUED) { totalCount } }");
  await server.stop("SIGKILL");

  for (const [i, name] of Object.keys(calls).entries()) {
    report({
      name: `${name} just after another caller queues 400 long jobs, over its idle time`,
      detail: `${formatTime(busy[i])} against ${formatTime(idle[i])}; ${sliced} of the 400 had had their slice by the last sample`,
      value: busy[i] / idle[i],
      unit: "×",
      target: { atMost: 10 },
    });
  }
  report({
    name: "of those 400, the share still unfinished when their own caller's small job ends",
    detail: `it took ${formatTime(ownTime)}`,
    value: Math.min(100, (100 * (running + queued)) / (2 * LONG_JOBS)),
    unit: "%",
    target: { atLeast: 100 },
  });
}

async function manySubscribers(newStore: NewStore, report: Report): Promise<void> {
  const server = await launchServer({ ...(await newStore()), LOG_LEVEL: "warn" });
  const api = connect(server.url);
  const { id } = await api.submit(ENDLESS);
  const clients: ReturnType<typeof connect>[] = [];
  const subscriptions: Promise<{ events: unknown[] }>[] = [];
  await runMany(SUBSCRIBERS, 50, async () => {
    const client = connect(server.url);
    clients.push(client);
    subscriptions.push(
      client.subscribe(`subscription { jobCompleted(id: "${id}") { status } }`).done,
    );
    await client.settle();
  });
  const time = await timedAsync(() => Promise.all([api.cancel(id), ...subscriptions]));
  const served = (await Promise.all(subscriptions)).filter(({ events }) => events.length === 1);
  await Promise.all(clients.map((client) => client.close()));
  await server.stop();
  report({
    name: "of 2,000 subscribers, each on a socket, those who get exactly one event",
    detail: `all within ${formatTime(time)} of the job's end`,
    value: (100 * served.length) / SUBSCRIBERS,
    unit: "%",
    target: { atLeast: 100 },
  });
}

async function memoryOverJobs(newStore: NewStore, report: Report): Promise<void> {
  const NODE_OPTIONS = `--import ${new URL("../collect-garbage.cjs", import.meta.url)}`;
  const runner = await startTourJobs({ ...(await newStore()), NODE_OPTIONS });
  // The least of several readings is the one just after a collection: what is really held.
  async function heapDuring(jobs: number): Promise<number> {
    let least = Number.POSITIVE_INFINITY;
    for (let done = 0; done < jobs; done += 100) {
      await runMany(100, 100, runner.runJob);
      const metrics = await (await fetch(`${runner.url}/metrics`)).text();
      const bytes = /^nodejs_heap_space_size_used_bytes\{space="old"\} (\d+)/m.exec(metrics)?.[1];
      least = Math.min(least, Number(bytes) / 1e6);
    }
    return least;
  }
  await heapDuring(2000);
  const early = await heapDuring(6000);
  await heapDuring(14_000);
  const late = await heapDuring(6000);
  await runner.stop();
  report({
    name: "the server's old heap after 20,000 more jobs, over its size before them",
    detail: `${formatNumber(late)} MB against ${formatNumber(early)} MB`,
    value: late / early,
    unit: "×",
    target: { atMost: 1.1 },
  });
}

export const run: Suite = async (report) => {
  await withBackend("embedded", async (newStore) => {
    await whileSearching(newStore, report);
    await behindLongJobs(newStore, report);
    await behindAccounts(newStore, report);
    await manySubscribers(newStore, report);
  });
  await withBackend("PostgreSQL and Redis", (newStore) => memoryOverJobs(newStore, report));
};
