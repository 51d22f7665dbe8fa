// Expected counts are from OEIS A175881 and A165134.
import { expect, test } from "vitest";
import { countHelpers } from "../../dist/core/counts.js";
import { count } from "../core/knight/count/support.js";
import { tourRequest } from "../support/tour-requests.js";

/** Real helpers, which also note that they were started. */
function noting(threads) {
  const helpers = countHelpers(threads);
  const started = [];
  const start = (memory) => started.push(helpers.start(memory));
  return { helpers: { ...helpers, start }, started };
}

test.each([1, 2, 5])("%i threads count closed 6×16, whose number has several limbs", (threads) => {
  const { helpers, started } = noting(threads);
  const answer = count(tourRequest(6, 16, { closed: true }), { helpers, timeLimitSeconds: 600 });
  expect(answer.undirected).toBe(16378998506224697063588n);
  expect(started).toHaveLength(threads - 1);
});

test("a helper that never starts is not missed", () => {
  const helpers = { count: 3, start() {} };
  const answer = count(tourRequest(6, 16, { closed: true }), { helpers, timeLimitSeconds: 600 });
  expect(answer.undirected).toBe(16378998506224697063588n);
});

test("a small count starts no thread", () => {
  const { helpers, started } = noting(4);
  expect(count(tourRequest(6, 10, { closed: true }), { helpers }).undirected).toBe(239187240144n);
  expect(started).toEqual([]);
});
