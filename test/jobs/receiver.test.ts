import { Queue } from "bullmq";
import { expect, onTestFinished, test, vi } from "vitest";
import { readConfig } from "../../src/config/config.js";
import { openQueueBackend } from "../../src/jobs/backend.js";
import { Queues } from "../../src/jobs/queues.js";
import { Receiver } from "../../src/jobs/receiver.js";
import { createLog } from "../../src/runtime/log.js";
import { openDatabase } from "../../src/store/database.js";
import { openStore } from "../../src/store/store.js";
import { newStore } from "../support/server.js";

async function openQueues() {
  const config = readConfig(await newStore());
  const log = createLog("silent");
  const database = await openDatabase({ ...config, log, announce() {} });
  const store = await openStore(database.connection, config.limits, log);
  const backend = await openQueueBackend(store, config.redisUrl, log);
  const queues = new Queues(backend, log);
  onTestFinished(async () => {
    await Promise.all([queues.close(), store.close()]);
    backend.close();
    await database.close();
  });
  await expect.poll(() => backend.isUp()).toBe(true);
  return { backend, queues, log };
}

test("of jobs that share an entry, each waits in the queue for a place and for its turn", async () => {
  const { backend, queues, log } = await openQueues();
  const running = new Map();
  const hold = (id) => new Promise((end) => running.set(id, end));
  const job = (caller, turn) => ({ id: caller + turn, lane: "quick", caller, turn });
  const burst = [1, 2, 3, 4, 5].map((turn) => job("a", turn));
  await Promise.all(burst.map((each) => queues.add(each)));
  expect(await queues.restore("quick", burst)).toBe(0);

  const receiver = new Receiver("quick", 3, { backend, queues, log }, hold);
  onTestFinished(() => receiver.close(true));
  const expectRunning = (...ids) => expect.poll(() => [...running.keys()]).toEqual(ids);
  await expectRunning("a1", "a2", "a3");
  await queues.add(job("b", 3));
  for (const [ended, then] of [
    ["a1", ["a2", "a3", "b3"]],
    ["b3", ["a2", "a3", "a4"]],
    ["a2", ["a3", "a4", "a5"]],
  ]) {
    running.get(ended)();
    running.delete(ended);
    await expectRunning(...then);
  }
});

test("an entry without data, as an earlier release left it, is delivered without a warning", async () => {
  const { backend, queues, log } = await openQueues();
  const queue = new Queue("quick", backend.options, backend.factory);
  await queue.add("job", null, { jobId: "old" });
  await queue.close();
  const [handle, warn] = [vi.fn(async () => {}), vi.spyOn(log, "warn")];
  const receiver = new Receiver("quick", 3, { backend, queues, log }, handle);
  onTestFinished(() => receiver.close(true));
  await expect.poll(() => handle.mock.calls).toEqual([["old"]]);
  expect(warn.mock.calls).toEqual([]);
});
