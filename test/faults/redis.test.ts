import { Redis } from "ioredis";
import { expect, test } from "vitest";
import {
  attemptsOf,
  expectNoErrorsLogged,
  freeze,
  ownServer,
  startApi,
  startSearch,
  startWorker,
} from "../support/cluster.js";
import { hearEndings, startLoad } from "../support/load.js";
import { backend, newStore } from "../support/server.js";
import { startRedis } from "../support/services.js";

test.runIf(backend.name === "redis")(
  "jobs are accepted while Redis is down, hung or flushed, and all finish",
  async () => {
    const redis = await ownServer(startRedis);
    const settings = { ...(await newStore()), REDIS_URL: redis.url, SHUTDOWN_SECONDS: "1" };
    await redis.stop();
    const [api, worker] = await Promise.all([startApi(settings), startWorker(settings)]);
    const endings = await hearEndings(api);
    const load = startLoad([api]);
    async function expectCaughtUp() {
      const ids = [...load.accepted.keys()];
      await expect
        .poll(() => endings.events.map(({ id }) => id), { interval: 250 })
        .toEqual(expect.arrayContaining(ids));
    }
    await load.flowing();
    await redis.start();
    await expectCaughtUp();

    const search = await startSearch(api);
    await redis.stop("SIGKILL");
    await load.flowing();
    await redis.start();
    await expectCaughtUp();

    const thaw = freeze(redis);
    await load.flowing();
    thaw();
    await expectCaughtUp();

    // With the worker paused, the flush is sure to lose deliveries.
    const resume = freeze(worker.child);
    await load.flowing();
    const client = new Redis(redis.url);
    await client.flushall();
    client.disconnect();
    resume();
    await expectCaughtUp();
    expect(await attemptsOf(settings, search)).toEqual({
      status: "RUNNING",
      attempt: 1,
      crashes: 0,
    });

    await redis.stop();
    expect((await worker.stop("SIGTERM")).code).toBe(0);
    expect(await attemptsOf(settings, search)).toEqual({
      status: "QUEUED",
      attempt: 1,
      crashes: 0,
    });
    await api.cancel(search.id);
    await redis.start();
    const next = await startWorker(settings);
    await load.expectPromiseKept(api, endings);
    expect(load.refusals).toEqual([]);
    expectNoErrorsLogged(api, worker, next);
  },
);
