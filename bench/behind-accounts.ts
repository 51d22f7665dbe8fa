// A second's search, count or puzzle, while other accounts have hour-long jobs running and queued.
import { setTimeout as sleep } from "node:timers/promises";
import { connectAs, ENDLESS } from "../test/support/client.js";
import { launchServer } from "../test/support/process.js";
import type { NewStore } from "./backends.js";
import { type Finding, formatTime, medianTimes, runMany } from "./harness.js";

const HOUR = { timeLimitSeconds: 3600 };
const COUNT = "mutation ($input: CountJobInput!) { submitCountJob(input: $input) { id } }";
const PUZZLE = "mutation { submitPuzzleJob(input: {board: {width: 30}, difficulty: HARD}) { id } }";
const STATUS = "query ($id: ID!) { job(id: $id, waitSeconds: 30) { status } }";
/** Of 30 seconds each. */
const MAX_WAITS = 10;
/** Each joins those before it, with so many searches and as many counts. Puzzles share the searches' lane. */
const ARRIVALS = [
  { who: "one account", accounts: ["a"], jobs: 200 },
  { who: "two accounts", accounts: ["b"], jobs: 20 },
  { who: "five accounts", accounts: ["c", "d", "e"], jobs: 20 },
];

export async function behindAccounts(
  newStore: NewStore,
  report: (finding: Finding) => void,
): Promise<void> {
  const names = ["bob", ...ARRIVALS.flatMap(({ accounts }) => accounts)];
  const server = await launchServer({
    ...(await newStore()),
    ACCOUNT_KEYS: names.map((name) => `${name}:${name}`).join(),
    API_KEYS: "main",
    MAX_MUTATIONS_PER_SECOND: "100000",
    SOLVER_THREADS: "2",
    LOG_LEVEL: "warn",
  });
  const [main, bob] = ["main", "bob"].map((key) => connectAs(server, key));
  let sample = 0;
  async function complete(submitted: Promise<{ id: string }>): Promise<void> {
    const job = await submitted;
    for (let i = 0; i < MAX_WAITS; i++)
      if ((await bob.get(STATUS, job)).status === "COMPLETED") return;
    throw new Error("A second's job did not end.");
  }
  const calls = {
    search: () => complete(bob.submit({ minimize: "CROSSINGS", effort: 20 })),
    /** In another place on its board each time, so that no stored count answers. */
    count(): Promise<void> {
      const diagram = `${"......\n".repeat(32)}${"######\n".repeat(++sample)}`;
      return complete(bob.get(COUNT, { input: { board: { diagram }, closed: true } }));
    },
    puzzle: () => complete(bob.get(PUZZLE)),
  };
  const slicesToCome = (): Promise<number> =>
    main.metric('knightroute_queue_depth{lane="quick",status="RUNNING"}');

  try {
    const idle = await medianTimes(3, Object.values(calls));
    for (const { who, accounts, jobs } of ARRIVALS) {
      for (const api of accounts.map((name) => connectAs(server, name))) {
        const input = { board: { width: 6, height: 10_000 }, closed: true, ...HOUR };
        await runMany(jobs, 20, () =>
          Promise.all([api.submit({ ...ENDLESS, ...HOUR }), api.get(COUNT, { input })]),
        );
      }
      const early = await medianTimes(1, Object.values(calls));
      do await sleep(500);
      while ((await slicesToCome()) > 0);
      const busy = await medianTimes(3, Object.values(calls));
      for (const [i, name] of Object.keys(calls).entries()) {
        report({
          name: `a second's ${name} behind the hour-long jobs of ${who}, over its idle time`,
          detail: `${formatTime(busy[i])} against ${formatTime(idle[i])}; ${formatTime(early[i])} just after they were submitted`,
          value: busy[i] / idle[i],
          unit: "×",
          target: { atMost: 5 },
        });
      }
    }
  } finally {
    await server.stop("SIGKILL");
  }
}
