import { expect, test } from "vitest";
import { runTask } from "../../src/api/tasks/tasks.js";
import { Budget } from "../../src/api/work/budget.js";
import { DEFAULT_CORE_LIMITS } from "../../src/core/knight/limits.js";

test("a task pays for work that is too little for its monitor to have paid on the way", () => {
  const task = { name: "shortestPath", args: [{ board: { width: 8 }, from: "a1", to: "h8" }] };
  const runWith = (MAX_REQUEST_WORK) =>
    runTask(task, new Budget({ ...DEFAULT_CORE_LIMITS, MAX_REQUEST_WORK }));
  expect(runWith(2000).route.rule.moves).toBe(6);
  expect(() => runWith(500)).toThrow("a request may read or search 500 at most");
});
