import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { expectNoErrorsLogged, startApi, startSearch, startWorker } from "../support/cluster.js";
import { hearEndings, startLoad } from "../support/load.js";
import { newStore } from "../support/server.js";

test("processes that start at once share an empty store, its keys, events and cancels", async () => {
  const settings = await newStore();
  // The URL's own options must add to the settings that the store and the queue need.
  settings.DATABASE_URL += "?options=-c%20work_mem%3D8MB";
  const starts = [startApi, startApi, startWorker, startWorker];
  const [a, b, ...workers] = await Promise.all(starts.map((start) => start(settings)));
  const listeners = await Promise.all([a, b].map(hearEndings));
  const load = startLoad([a, b]);

  const submitWithKey = `mutation ($key: String) {
    submitTourJob(input: {}, idempotencyKey: $key) { id createdAt }
  }`;
  const keys = Array.from({ length: 10 }, (_, index) => `key ${index}`);
  const replies = await Promise.all(
    keys.map((key) => Promise.all([a, b, a, b].map((api) => api.get(submitWithKey, { key })))),
  );
  for (const jobs of replies) expect(jobs).toEqual(Array(4).fill(jobs[0]));
  // The server's time zone is five and a half hours from UTC.
  const { createdAt } = await a.job(replies[0][0].id, "createdAt");
  expect(Math.abs(Date.parse(createdAt) - Date.now())).toBeLessThan(3_600_000);

  const search = await startSearch(a);
  await b.cancel(search.id);
  await expect
    .poll(() => workers.flatMap((worker) => worker.logLines()))
    .toContainEqual(
      expect.objectContaining({ jobId: search.id, msg: expect.stringMatching(/^job stopped/) }),
    );

  // The delays put cancels before, during and after the run.
  const races = 20;
  for (let seed = 0; seed < races; seed++) {
    const { id } = await a.submit({ seed });
    await sleep(seed);
    const { status } = await b.cancel(id);
    expect([
      { status: "CANCELLED", tour: null },
      { status: "COMPLETED", tour: { length: 64 } },
    ]).toContainEqual(await a.job(id, "status tour { length }"));
    await expect
      .poll(() => listeners[0].events)
      .toContainEqual(expect.objectContaining({ id, status }));
  }

  await load.expectPromiseKept(a, ...listeners);
  expect(load.refusals).toEqual([]);
  expect(listeners[0].events).toHaveLength(load.accepted.size + keys.length + 1 + races);
  expectNoErrorsLogged(a, b, ...workers);
});
