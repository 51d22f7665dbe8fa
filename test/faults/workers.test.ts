import { expect, test } from "vitest";
import { ENDLESS } from "../support/client.js";
import {
  attemptsOf,
  expectNoErrorsLogged,
  freeze,
  startApi,
  startSearch,
  startWorker,
} from "../support/cluster.js";
import { hearEndings, startLoad } from "../support/load.js";
import { newStore } from "../support/server.js";

test("jobs outlive an API and workers that are killed, paused or told to stop", async () => {
  const settings = { ...(await newStore()), SHUTDOWN_SECONDS: "1" };
  const starts = [startApi, startApi, startWorker];
  const [api, doomedApi, killed] = await Promise.all(starts.map((start) => start(settings)));
  const endings = await hearEndings(api);
  const search = await startSearch(api);
  const expectSearch = (row) =>
    expect.poll(() => attemptsOf(settings, search), { interval: 250 }).toEqual(row);
  const load = startLoad([api, doomedApi]);
  await load.flowing();

  await Promise.all([killed.stop("SIGKILL"), doomedApi.stop("SIGKILL")]);
  const paused = await startWorker({ ...settings, LOG_LEVEL: "debug" });
  await expectSearch({ status: "RUNNING", attempt: 2, crashes: 1 });
  // Frozen before it has read the reply to its claim, it would never learn that the job was its own.
  await expect
    .poll(() => paused.logLines())
    .toContainEqual(expect.objectContaining({ jobId: search.id, msg: "job started" }));

  const thaw = freeze(paused.child);
  const stopped = await startWorker(settings);
  await expectSearch({ status: "RUNNING", attempt: 3, crashes: 2 });
  thaw();
  await expect
    .poll(() => paused.logLines())
    .toContainEqual(
      expect.objectContaining({ jobId: search.id, msg: expect.stringMatching(/taken over$/) }),
    );
  // The paused worker had not died after all, so the job gets that crash back.
  expect(await attemptsOf(settings, search)).toEqual({ status: "RUNNING", attempt: 3, crashes: 1 });

  // A job that is handed back is not charged a crash.
  expect((await stopped.stop("SIGTERM")).code).toBe(0);
  await expectSearch({ status: "RUNNING", attempt: 4, crashes: 1 });

  await api.cancel(search.id);
  await load.expectPromiseKept(api, endings);
  expectNoErrorsLogged(api, paused, stopped);
});

test("a worker that is told to stop first finishes what it can", async () => {
  const settings = { ...(await newStore()), SHUTDOWN_SECONDS: "60", LOG_LEVEL: "debug" };
  const [api, worker] = await Promise.all([startApi(settings), startWorker(settings)]);
  const search = await api.submit({ ...ENDLESS, timeLimitSeconds: 1 });
  // The second start is the run that follows its slice. A busy machine may let the job end unseen.
  const isPastItsSlice = async () =>
    worker.logLines().filter(({ msg }) => msg === "job started").length === 2 ||
    (await api.job(search.id)).status === "COMPLETED";
  await expect.poll(isPastItsSlice).toBe(true);
  expect((await worker.stop("SIGTERM")).code).toBe(0);
  expect(await attemptsOf(settings, search)).toEqual({
    status: "COMPLETED",
    attempt: 1,
    crashes: 0,
  });
});

test("a count with helper threads survives the kill of its worker", async () => {
  const settings = await newStore();
  const [api, killed] = await Promise.all([startApi(settings), startWorker(settings)]);
  const submit = "submitCountJob(input: { board: { width: 7, height: 8 }, closed: true })";
  const job = await api.get(`mutation { ${submit} { id } }`);
  const inLongLane = () => api.metric('knightroute_queue_depth{lane="count",status="RUNNING"}');
  await expect.poll(inLongLane).toBe(1);
  await killed.stop("SIGKILL");
  expect(await attemptsOf(settings, job)).toMatchObject({ status: "RUNNING" });

  const successor = await startWorker(settings);
  await expect
    .poll(() => attemptsOf(settings, job), { interval: 250, timeout: 100_000 })
    .toEqual({ status: "COMPLETED", attempt: 2, crashes: 1 });
  // OEIS A193055.
  expect(
    await api.get(`{ job(id: "${job.id}") { ... on CountJob { count { undirected } } } }`),
  ).toEqual({
    count: { undirected: "34524432316" },
  });
  expectNoErrorsLogged(api, successor);
});
