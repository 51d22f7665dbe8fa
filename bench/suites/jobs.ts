import { BACKENDS, withBackend } from "../backends.js";
import { startNoOpJobs } from "../baselines/no-op-jobs.js";
import { formatNumber, formatTime, medianTimes, type Suite } from "../harness.js";
import { startJobLayer } from "../job-layer.js";
import { jobsPerSecond } from "../job-rates.js";
import { startTourJobs } from "../tour-jobs.js";

/** The no-op worker gets as many jobs at once as the quick lane does. */
const NO_OP_CONCURRENCY = 128;
/** At commit e356b5e the API ran 184 jobs a second, beside 287 no-op jobs. */
const EARLIER_RATIO = 0.64;

export const run: Suite = async (report) => {
  for (const backend of BACKENDS) {
    await withBackend(backend, async (newStore) => {
      const runners = [
        await startNoOpJobs(await newStore(), NO_OP_CONCURRENCY),
        await startJobLayer(await newStore()),
        await startTourJobs(await newStore()),
      ];
      const rates = await jobsPerSecond(runners);
      const times = await medianTimes(
        150,
        runners.map((runner) => runner.runJob),
      );
      for (const runner of runners) await runner.stop();

      report({
        name: `${backend}: 8×8 job from submit to event, over a no-op job`,
        detail: `${formatTime(times[1])} against ${formatTime(times[0])}; ${formatTime(times[2])} from a WebSocket client`,
        value: times[1] / times[0],
        unit: "×",
        target: { atMost: 2 },
      });
      report({
        name: `${backend}: rate of 8×8 jobs, over no-op jobs`,
        detail: `${formatNumber(rates[1])} against ${formatNumber(rates[0])} a second; ${formatNumber(rates[2])} from a WebSocket client`,
        value: rates[1] / rates[0],
        unit: "×",
        target: { atLeast: backend === "PostgreSQL" ? 0.98 : 0.5 },
      });
      if (backend !== "embedded") return;
      report({
        name: "embedded: rate of 8×8 jobs through the API, over no-op jobs",
        detail: `${formatNumber(rates[2])} against ${formatNumber(rates[0])} a second`,
        value: rates[2] / rates[0],
        unit: "×",
        target: { atLeast: 2 * EARLIER_RATIO },
      });
    });
  }
};
