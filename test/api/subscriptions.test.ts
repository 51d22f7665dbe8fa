import { expect, test } from "vitest";
import { ENDLESS, PAST_A_SLICE } from "../support/client.js";
import { startSearch } from "../support/cluster.js";
import { useServer } from "../support/server.js";

const api = useServer({ SOLVER_THREADS: "1" });
const COMPLETED = "subscription ($id: ID) { jobCompleted(id: $id) { id status } }";

/** A search that waits for the long lane's one thread. */
async function queueSearch() {
  const job = await api.submit(PAST_A_SLICE);
  await expect
    .poll(() => api.metric('knightroute_queue_depth{lane="search",status="QUEUED"}'))
    .toBe(1);
  return job;
}

test("a subscription made before, during or after a job's end gets exactly one event", async () => {
  const blocker = await startSearch(api);
  const { id } = await queueSearch();
  const subscriptions = [api.subscribe(COMPLETED, { id })];
  await api.settle();
  expect(await api.job(id)).toEqual({ status: "QUEUED" });
  expect(subscriptions[0].events).toEqual([]);

  await api.cancel(blocker.id);
  do subscriptions.push(api.subscribe(COMPLETED, { id }));
  while ((await api.job(id)).status !== "COMPLETED");
  subscriptions.push(api.subscribe(COMPLETED, { id }));

  for (const { done } of subscriptions) {
    expect(await done).toEqual({ events: [{ id, status: "COMPLETED" }], errors: [] });
  }
});

test("subscribing in a race with quick jobs never loses or repeats an event", async () => {
  for (let seed = 0; seed < 40; seed++) {
    const { id } = await api.submit({ seed });
    await new Promise((resolve) => setTimeout(resolve, seed % 8));
    const { events } = await api.subscribe(COMPLETED, { id }).done;
    expect(events).toEqual([{ id, status: "COMPLETED" }]);
  }
});

test("without an id, every job that ends from then on is sent once", async () => {
  // An earlier job's notification may lag behind its reply, so it is awaited too.
  const earlier = api.subscribe(COMPLETED);
  await api.settle();
  const { id } = await api.submit({}, "id", 30);
  await expect.poll(() => earlier.events.at(-1)?.id).toBe(id);
  earlier.unsubscribe();
  const all = api.subscribe(COMPLETED);
  await api.settle();
  const jobs = await Promise.all(Array.from({ length: 30 }, (_, seed) => api.submit({ seed })));
  await expect.poll(() => all.events.length).toBe(30);
  // This one outlasts a catch-up, which reads the other thirty again.
  jobs.push(await api.submit({ ...ENDLESS, timeLimitSeconds: 5.5 }));
  await expect.poll(() => all.events.at(-1).id).toBe(jobs[30].id);
  expect(all.events.map((job) => job.id).sort()).toEqual(jobs.map((job) => job.id).sort());
  all.unsubscribe();
});

test("jobUpdated sends the job as it is, then each change, and completes", async () => {
  const blocker = await startSearch(api);
  const { id } = await queueSearch();
  const updates = api.subscribe(
    "subscription ($id: ID!) { jobUpdated(id: $id) { status ... on TourJob { tour { length } } } }",
    { id },
  );
  await expect.poll(() => updates.events).toHaveLength(1);
  await api.cancel(blocker.id);
  const { events } = await updates.done;
  expect([...new Set(events.map((job) => job.status))]).toEqual(["QUEUED", "RUNNING", "COMPLETED"]);
  expect(events.at(-1).tour).toEqual({ length: 490_000 });
});

test("each event has a whole reply's allowance of squares", async () => {
  const all = api.subscribe("subscription { jobCompleted { ... on TourJob { tour { text } } } }");
  await api.settle();
  for (const seed of [1, 2]) await api.submit({ board: { width: 400 }, seed });
  await expect.poll(() => all.events.length).toBe(2);
  expect(all.errors).toEqual([]);
  all.unsubscribe();
});

test.each(["jobCompleted", "jobUpdated"])("%s with an unknown id is NOT_FOUND", async (field) => {
  const { events, errors } = await api.subscribe(`subscription { ${field}(id: "7") { id } }`).done;
  expect(events).toEqual([]);
  expect(errors).toMatchObject([{ extensions: { code: "NOT_FOUND" } }]);
});

test("a subscription whose field is skipped gets an error, and the socket's others go on", async () => {
  const { id } = await api.submit(ENDLESS);
  const other = api.subscribe(COMPLETED, { id: id.toUpperCase() });
  const { errors } = await api.subscribe("subscription { jobCompleted @skip(if: true) { id } }")
    .done;
  expect(errors[0].message).toMatch(/selects no field/);
  await api.cancel(id.toUpperCase());
  expect(await other.done).toEqual({ events: [{ id, status: "CANCELLED" }], errors: [] });
});
