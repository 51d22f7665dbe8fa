import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_CORE_LIMITS } from "../../src/core/boards.js";
import { readTraceRequest, startSearch } from "../../src/core/traces.js";
import { Timeline } from "../../src/web/learn/timeline.js";

const requestOf = (input) => readTraceRequest({ start: "a1", ...input }, DEFAULT_CORE_LIMITS);

test.each([
  { method: "BACKTRACKING", board: { width: 4 } },
  { method: "BACKTRACKING", board: { width: 5, blocked: ["e5"] }, closed: true, maxAdvances: 2000 },
  { method: "WARNSDORFF", board: { width: 20 } },
  { method: "BREADTH_FIRST", board: { width: 30, height: 20, piece: "zebra" } },
])("any way to an event of $method shows what stepping straight to it does", (input) => {
  const request = requestOf(input);
  const search = startSearch(request);
  const events = [];
  while (!search.ending) events.push(search.next());
  const depths = [0, ...events.map(({ depth }) => depth)];
  const goals = fc.array(fc.oneof(fc.nat(events.length + 200), fc.nat(60)), { maxLength: 6 });

  const property = fc.property(goals, (each) => {
    const timeline = new Timeline(request);
    for (const goal of each) {
      while (!timeline.approach(goal, 1000));
      const { at, event, heat, samples } = timeline.frame();
      expect([at, event]).toEqual([Math.min(goal, events.length), events[at - 1]]);

      const arrivals = heat.map((row) => row.map(() => null));
      for (const { kind, to } of events.slice(0, at))
        if (kind === "ADVANCE") arrivals[heat.length - to.y][to.x - 1] += 1;
      expect(heat).toEqual(arrivals);

      const retreat = events.findIndex(({ kind }, index) => index >= at && kind === "RETREAT");
      expect(timeline.nextRetreat()).toBe(retreat + 1 || Number.POSITIVE_INFINITY);

      expect(samples.length).toBeGreaterThanOrEqual(Math.min(at, 48));
      expect(samples.map(({ depth }) => depth)).toEqual(samples.map((one) => depths[one.at]));
      if (input.method !== "BACKTRACKING") continue;
      const leastOf = (one, i) => Math.min(...depths.slice(samples[i - 1]?.at ?? 0, one.at + 1));
      expect(samples.map(({ least }) => least)).toEqual(samples.map(leastOf));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 12 });
});

test("its checkpoints do not grow with the search", () => {
  const timeline = new Timeline(
    requestOf({ method: "BACKTRACKING", board: { width: 7 }, start: "b1" }),
  );
  timeline.approach(5_000_000);
  const { at, samples } = timeline.frame();
  expect(at).toBe(5_000_000);
  expect(samples.length).toBeLessThan(260);
});
