// A regular place and the spare one can both be offered the job that comes next.
import { expect, test, vi } from "vitest";
import { SparePlace } from "../../src/jobs/spare-place.js";

function offering(id, claim) {
  const attempts = { nextForSpare: async () => ({ id, demand: 2 }) };
  return new SparePlace({ store: { attempts }, lane: "search", running: new Map(), claim });
}

test("the spare place leaves alone a job that a regular place is about to claim", async () => {
  const claim = vi.fn(async () => null);
  const spare = offering("next", claim);
  let finish;
  const regular = spare.promoteOr("next", () => new Promise((resolve) => (finish = resolve)));
  await spare.offer();
  expect(claim).not.toHaveBeenCalled();
  finish();
  await regular;
  await spare.offer();
  expect(claim).toHaveBeenCalledOnce();
});

test("a regular place waits for the spare place's claim of the same job", async () => {
  let refuse;
  const spare = offering("next", () => new Promise((resolve) => (refuse = () => resolve(null))));
  const offered = spare.offer();
  await expect.poll(() => refuse).toBeDefined();
  const runRegularly = vi.fn(async () => {});
  const regular = spare.promoteOr("next", runRegularly);
  await new Promise(setImmediate);
  expect(runRegularly).not.toHaveBeenCalled();
  refuse();
  await Promise.all([offered, regular]);
  expect(runRegularly).toHaveBeenCalledOnce();
});
