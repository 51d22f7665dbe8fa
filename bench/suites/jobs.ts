import { setTimeout as sleep } from "node:timers/promises";
import { BACKENDS, withBackend } from "../backends.js";
import { type JobRunner, startNoOpJobs } from "../baselines/no-op-jobs.js";
import { formatTime, median, type Suite, timedAsync } from "../harness.js";
import { startTourJobs } from "../tour-jobs.js";

const WARM_UP_JOBS = 1000;
const SAMPLES = 200;
const IN_FLIGHT = 32;

async function runMany(runner: JobRunner, count: number): Promise<void> {
  let left = count;
  const submitter = async (): Promise<void> => {
    while (left-- > 0) await runner.runJob();
  };
  await Promise.all(Array.from({ length: IN_FLIGHT }, submitter));
}

/** Median times of lone jobs. The runners take turns, so that noise falls on both. */
async function latencies(runners: JobRunner[]): Promise<number[]> {
  const times: number[][] = runners.map(() => []);
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (const [index, runner] of runners.entries()) {
      times[index].push(await timedAsync(runner.runJob));
      // The queue tidies up after the event, and must not do so on the next job's time.
      await sleep(10);
    }
  }
  return times.map(median);
}

export const run: Suite = async (report) => {
  for (const backend of BACKENDS) {
    await withBackend(backend, async (newStore) => {
      const runners = [
        await startTourJobs(await newStore()),
        await startNoOpJobs(await newStore(), 8),
      ];
      for (const runner of runners) await runMany(runner, WARM_UP_JOBS);

      const [tour, noOp] = await latencies(runners);
      report({
        name: `8×8 job from submit to event against a no-op job, ${backend}`,
        detail: `${formatTime(tour)} against ${formatTime(noOp)}`,
        value: tour / noOp,
        unit: "×",
        target: { atMost: 2 },
      });
      for (const runner of runners) await runner.stop();
    });
  }
};
