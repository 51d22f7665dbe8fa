import assert from "node:assert/strict";
import { once } from "node:events";
import { isMainThread, parentPort, Worker } from "node:worker_threads";
import { findTour, loadTour, minMoves } from "knightroute-core";
import { expected } from "./expected.js";
import { play } from "./play.js";

if (isMainThread) {
  assert.equal(minMoves({ from: "a1", to: "h8" }), 6);
  const [{ tour }] = await once(new Worker(new URL(import.meta.url)), "message");
  assert.equal(loadTour(tour).stepAt("e4"), 1);
  assert.deepEqual(await play(), expected);
  setTimeout(() => assert.fail("A worker keeps Node alive."), 10_000).unref();
} else {
  parentPort.postMessage(findTour({ start: "e4" }));
}
