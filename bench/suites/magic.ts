import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { findTour } from "../../dist/core/index.js";
import { cpuTime, formatTime, median, type Suite } from "../harness.js";

const CASES = [
  { side: 8, seeds: 101, targetSeconds: 0.2 },
  { side: 100, seeds: 21, targetSeconds: 10 },
];

export const run: Suite = (report) => {
  for (const { side, seeds, targetSeconds } of CASES) {
    for (const closed of [false, true]) {
      const times = Array.from({ length: seeds }, () => {
        const input = { board: { width: side }, magic: true, closed, seed: randomInt(2 ** 31) };
        return cpuTime(() => assert.equal(findTour(input).outcome, "FOUND"));
      });
      report({
        name: `${closed ? "A closed" : "An open"} magic tour of ${side}×${side}`,
        detail: `the median of ${seeds} fresh seeds; the slowest took ${formatTime(Math.max(...times))}`,
        value: median(times) / 1000,
        unit: " s",
        target: { atMost: targetSeconds },
      });
    }
  }
};
