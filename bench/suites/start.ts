// From the command to /readyz on the embedded database, and the job that is sent straight after it.
import { randomInt } from "node:crypto";
import { join } from "node:path";
import { packagePath } from "../../dist/runtime/paths.js";
import { launch, launchServer } from "../../test/support/process.js";
import { withBackend } from "../backends.js";
import { formatTime, median, type Suite, timedAsync } from "../harness.js";

const ROUNDS = 5;
const LATER_JOBS = 20;

async function runJob(url: string): Promise<void> {
  const input = `{ closed: true, seed: ${randomInt(2 ** 31)} }`;
  const query = `mutation { submitTourJob(input: ${input}, waitSeconds: 20) { outcome } }`;
  const reply = await fetch(`${url}/graphql`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ query }),
  });
  const text = await reply.text();
  if (!text.includes('"FOUND"')) throw new Error(`The job found no tour: ${text}`);
}

/** The milliseconds until the server is ready, and those of each of its first jobs. */
async function timeServer(DATA_DIR: string, jobs: number): Promise<number[]> {
  const begin = performance.now();
  const server = await launchServer({ DATA_DIR });
  try {
    const reply = await fetch(`${server.url}/readyz`);
    if (!reply.ok) throw new Error(`The server is not ready: ${await reply.text()}`);
    const times = [performance.now() - begin];
    for (let job = 0; job < jobs; job++) times.push(await timedAsync(() => runJob(server.url)));
    return times;
  } finally {
    await server.stop();
  }
}

async function timePglite(dataDir: string): Promise<number> {
  const begin = performance.now();
  const alone = launch(
    [join(dataDir, "postgres")],
    {},
    packagePath("bench/baselines/pglite-alone.js"),
  );
  await alone.printed(/ready/);
  const time = performance.now() - begin;
  await alone.exited;
  return time;
}

export const run: Suite = (report) =>
  withBackend("embedded", async (newStore) => {
    const rounds: Record<"created" | "opened" | "alone" | "firstJob" | "laterJob", number>[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const dataDir = (await newStore()).DATA_DIR as string;
      const [created] = await timeServer(dataDir, 0);
      const [opened, firstJob, ...later] = await timeServer(dataDir, 1 + LATER_JOBS);
      const alone = await timePglite(dataDir);
      rounds.push({ created, opened, alone, firstJob, laterJob: median(later) });
    }
    for (const [name, ours, baseline, atMost] of [
      ["a start on an existing store, to opening PGlite alone", "opened", "alone", 3],
      ["a start on a new store, to one on an existing store", "created", "opened", 2],
      ["the first job after a start, to a later one", "firstJob", "laterJob", 3],
    ] as const) {
      const [time, base] = [ours, baseline].map((key) => median(rounds.map((each) => each[key])));
      const detail = `${formatTime(time)} against ${formatTime(base)}`;
      report({ name, detail, value: time / base, unit: "×", target: { atMost } });
    }
  });
