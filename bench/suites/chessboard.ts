// The closed tours of 8×8 within the default limits. With WITH_RELEASE=1 the first release counts
// them too, which takes half an hour and over 4 GB.

import { DEFAULT_MEMORY_MB } from "../../dist/core/knight/limits.js";
import { defaultSeconds } from "../../dist/core/knight/options.js";
import { releasedCounter } from "../baselines/released-counter.js";
import { count, timeCount } from "../counts.js";
import { formatTime, type Suite } from "../harness.js";

/** OEIS A001230. */
const TOURS = 13_267_364_410_532n;

export const run: Suite = async (report) => {
  const time = timeCount(() => count({ closed: true }, 2), TOURS);
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  report({
    name: "closed 8×8 on two threads",
    detail: `${TOURS}, as published, in ${formatTime((userCPUTime + systemCPUTime) / 1000)} of CPU time`,
    value: time / 1000,
    unit: " s",
    target: { atMost: defaultSeconds("count") },
  });
  report({
    name: "peak resident memory",
    detail: "the whole process",
    value: maxRSS / 1024,
    unit: " MB",
    target: { atMost: DEFAULT_MEMORY_MB },
  });
  if (process.env.WITH_RELEASE !== "1") return;

  const released = await releasedCounter();
  const before = timeCount(() => released(8, 8), TOURS);
  report({
    name: "closed 8×8, speed over the first release",
    detail: `${formatTime(time)} against ${formatTime(before)}`,
    value: before / time,
    unit: "×",
    target: { atLeast: 3 },
  });
};
