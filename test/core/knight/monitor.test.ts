import { expect, test } from "vitest";
import { Monitor } from "../../../src/core/knight/monitor.js";
import { solveTour } from "../../../src/core/knight/solvers/solve.js";
import { unless } from "../../../src/core/knight/stop.js";
import { tourRequest } from "../../support/tour-requests.js";

function forever(monitor) {
  for (;;) monitor.charge(10);
}

test("a ration ends its own search, and the work goes on", () => {
  const monitor = new Monitor();
  expect(monitor.ration(95, () => forever(monitor))).toBe("out of ration");
  monitor.charge(1000);
  expect(monitor.work).toBe(1100);
});

test.each([
  ["out of time", { timeLimitSeconds: 0 }],
  ["out of work", { workLimit: 50 }],
])("%s passes through a ration to whoever set the limit", (reason, options) => {
  const monitor = new Monitor(options);
  const search = () => monitor.ration(1e6, () => forever(monitor));
  expect(unless(reason, () => unless("out of memory", search))).toBe(reason);
  expect(monitor.work).toBeLessThan(1e6);
});

test.each([{ strategy: "WARNSDORFF" }, { minimize: { measure: "TURNS", effort: 1 } }])(
  "an abort in `spend` reaches the caller of %j",
  (rest) => {
    const signal = AbortSignal.abort(new Error("Stop now."));
    const options = { timeLimitSeconds: 60, spend: () => signal.throwIfAborted() };
    expect(() => solveTour(tourRequest(60, 60, rest), options)).toThrow("Stop now.");
  },
);

test("a step that outlasts its seconds ends alone, and gets no more than are left", () => {
  const monitor = new Monitor();
  expect(monitor.within(0, () => forever(monitor))).toBe("out of time");
  monitor.charge(1e6);
  const late = new Monitor({ timeLimitSeconds: 0 });
  expect(late.within(3600, () => forever(late))).toBe("out of time");
  expect(() => late.charge(1e6)).toThrow("out of time");
});

test("a supervisor interrupts only the work that it was given, and not its own", () => {
  const monitor = new Monitor();
  let calls = 0;
  const supervisor = () => {
    calls++;
    monitor.charge(1e6);
  };
  monitor.supervised(supervisor, () => {
    monitor.charge(1e6);
    monitor.charge(1e6);
  });
  monitor.charge(1e6);
  expect([calls, monitor.work]).toEqual([2, 5e6]);
});
