import { expect, test } from "vitest";
import { batched } from "../../src/runtime/batched.js";

test("calls made during a round trip share the next one, and each gets its own result", async () => {
  const batches = [];
  const later = [];
  const double = batched(async (numbers) => {
    if (batches.push(numbers) === 1) later.push(double(2), double(3));
    return numbers.map((n) => 2 * n);
  });
  expect([await double(1), ...(await Promise.all(later))]).toEqual([2, 4, 6]);
  expect(batches).toEqual([[1], [2, 3]]);
});

test("a heavy item ends its batch, and a failure reaches that batch alone", async () => {
  const echo = batched(
    async (words) => {
      if (words.includes("heavy")) throw new Error("dropped");
      return words;
    },
    { weigh: (word) => (word === "heavy" ? 1 : 0) },
  );
  const results = await Promise.allSettled(["a", "heavy", "b"].map(echo));
  expect(results.map((result) => result.value ?? result.reason.message)).toEqual([
    "dropped",
    "dropped",
    "b",
  ]);
});

test("an error that is the fault of some items reaches only those", async () => {
  const echo = batched(
    async (numbers) => (numbers.some((n) => n < 0) ? Promise.reject("negative") : numbers),
    { failsSome: (error) => error === "negative" },
  );
  const results = await Promise.all([1, -2, 3, 4, -5].map((n) => echo(n).catch(String)));
  expect(results).toEqual([1, "negative", 3, 4, "negative"]);
});
