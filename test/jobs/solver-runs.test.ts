import { expect, onTestFinished, test, vi } from "vitest";
import { SolverRuns } from "../../src/jobs/solver-runs.js";

/** One thread, whose trips the test ends by hand. */
function oneThread() {
  const trips = [];
  const run = (tasks, { signal }) =>
    new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      const names = tasks.map(({ name }) => name);
      trips.push({ names, answer: (count) => resolve(names.slice(0, count)), crash: reject });
    });
  const solvers = new SolverRuns({ run }, 1, 1);
  return {
    solve: (name, signal = new AbortController().signal) =>
      solvers
        .run(name.charCodeAt(0), { name, workLimit: 1, request: {} }, signal)
        .catch((error) => error.message),
    async next(...names) {
      await expect.poll(() => trips.length, { interval: 1 }).toBe(1);
      expect(trips[0].names).toEqual(names);
      return trips.pop();
    },
  };
}

test("what a thread leaves keeps its order, behind another caller's turn", async () => {
  const { solve, next } = oneThread();
  const answers = ["a1", "a2", "a3"].map((name) => solve(name));
  const first = await next("a1", "a2", "a3");
  answers.push(solve("a4"), solve("b1"));
  first.answer(1);
  (await next("b1")).answer(1);
  (await next("a2", "a3", "a4")).answer(3);
  expect(await Promise.all(answers)).toEqual(["a1", "a2", "a3", "a4", "b1"]);
});

test("a crash or a cancel fails only its own job", async () => {
  const { solve, next } = oneThread();
  const crashing = [solve("a1"), solve("a2")];
  (await next("a1", "a2")).crash(new Error("both"));
  (await next("a1")).answer(1);
  (await next("a2")).crash(new Error("alone"));
  expect(await Promise.all(crashing)).toEqual(["a1", "alone"]);

  const cancel = new AbortController();
  const cancelled = [solve("a3"), solve("a4", cancel.signal)];
  await next("a3", "a4");
  cancel.abort(new Error("cancelled"));
  (await next("a3")).answer(1);
  expect(await Promise.all(cancelled)).toEqual(["a3", "cancelled"]);
});

test("many callers wait for a thread without a warning from Node", async () => {
  const warn = vi.spyOn(process, "emitWarning");
  onTestFinished(() => warn.mockRestore());
  const { solve, next } = oneThread();
  const names = [..."abcdefghijklmnop"];
  const answers = names.map((name) => solve(name));
  for (const name of names) (await next(name)).answer(1);
  expect(await Promise.all(answers)).toEqual(names);
  expect(warn.mock.calls).toEqual([]);
});
