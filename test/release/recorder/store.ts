// Fills a store through a release's own API and processes, dumps it, and notes what that release
// reads from it. No row is written by SQL: a failed job has really lost its workers.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { buildSchema } from "graphql";
import { connectAs } from "../../support/client.js";
import { launch, launchServer, launchWorker, shiftedClock } from "../../support/process.js";
import { findProgram, runSql, startPostgres } from "../../support/services.js";
import { commandOf, IMPORT, KEYS, sha256, submission } from "../observe.js";
import { fillAccounts, readAccounts } from "./accounts.js";
import * as cases from "./store-cases.js";

/** Links that are signed this far ahead never expire under the tests. */
const TWO_CENTURIES = 200 * 365 * 86_400;
const TEXT_FORMATS = ["TXT", "CSV", "MOVES"];

export async function recordStore(root) {
  const schema = buildSchema(readFileSync(join(root, "schema.graphql"), "utf8"));
  assertEveryFieldIsRead(schema);
  const postgres = await startPostgres();
  const settings = { DATABASE_URL: postgres.url, ...KEYS, LOG_LEVEL: "debug" };
  const processes = [];
  async function startApi(more) {
    const server = await launchServer({ ...settings, ...more }, ["--no-workers"], commandOf(root));
    processes.push(server);
    return { ...server, ...connectAs(server, "main") };
  }
  async function startWorker() {
    processes.push(await launchWorker(settings, commandOf(root)));
    return processes.at(-1);
  }

  try {
    const { jobs, tourNames, storedKey } = await fill(await startApi(), startWorker);
    const exported = await launch(["export"], settings, commandOf(root)).exited;
    assert.equal(exported.code, 0, exported.stderr);
    const files = {
      "export.jsonl": exported.stdout,
      "store.sql": dump(postgres.url, "--exclude-schema=bullmq"),
      // Nearly all of this is BullMQ's own functions.
      "queue.sql.gz": gzipSync(dump(postgres.url, "--schema=bullmq"), { level: 9 }),
    };
    const api = await startApi(shiftedClock(TWO_CENTURIES));
    const formats = schema.getType("FileFormat").getValues();
    const stored = {
      migrations: await runSql(
        postgres.url,
        "SELECT migration_name AS name, checksum FROM _prisma_migrations ORDER BY 1",
      ),
      tourQuery: cases.TOUR_QUERY,
      jobQuery: cases.JOB_QUERY,
      tours: await Promise.all([...tourNames].map((tour) => readTour(api, tour, formats))),
      jobs,
      lists: await Promise.all(cases.LISTS.map((list) => readList(api, list))),
      readings: await readAccounts(api, storedKey),
      reworded: cases.REWORDED,
      conflicting: cases.CONFLICTING,
      slowCounts: cases.SLOW_COUNTS.map((job) => ({ ...cases.hurried(job), name: job.name })),
      definedTour: cases.DEFINED_TOUR.name,
    };
    for (const job of jobs) job.reply = await api.get(cases.JOB_QUERY, { id: job.id });
    await assertKeysBehave(api, jobs);
    await startWorker();
    for (const job of jobs.filter(({ reply }) => !reply.finishedAt)) {
      const ended = await api.get(cases.JOB_QUERY, { id: job.id, wait: 30 });
      const { status, outcome, count, estimate } = ended;
      assert.equal(status, "COMPLETED", job.name);
      job.ending = { status, outcome, count, estimate };
    }
    return { ...files, "store.json": stored };
  } finally {
    await Promise.all(processes.map((each) => each.stop("SIGKILL")));
    await postgres.remove();
  }
}

async function fill(api, startWorker) {
  const jobs = [];
  const tourNames = new Map();
  const read = (id, wait) => api.get(cases.JOB_QUERY, { id, wait });
  async function submit({ name, type, input, key = name }) {
    const { id } = await api.get(submission(type), { input, key });
    jobs.push({ name, type, input, key, id });
    return id;
  }
  async function finish(job) {
    const reply = await read(await submit(job), 30);
    assert.equal(reply.status, "COMPLETED", job.name);
    const { tour } = reply.puzzle ?? reply;
    if (tour && !tourNames.has(tour.id)) tourNames.set(tour.id, job.name);
    return reply;
  }

  await api.cancel(await submit(cases.CANCELLED_QUEUED));
  let worker = await startWorker();
  for (const job of cases.FINISHED) await finish(job);
  for (const job of cases.SLOW_COUNTS) {
    assert.equal((await finish(cases.hurried(job))).count, null, job.name);
    assert.notEqual((await finish(job)).count, null, job.name);
  }
  for (const [name, text] of Object.entries(cases.IMPORTED)) {
    tourNames.set((await api.get(IMPORT, { text })).id, name);
  }
  const { tour } = await finish(cases.DELETED);
  await api.get("mutation ($id: ID!) { deleteTour(id: $id) }", tour);
  tourNames.delete(tour.id);
  const storedKey = await fillAccounts(api, [...tourNames.keys()]);

  const cancelled = await submit(cases.CANCELLED_RUNNING);
  await until(async () => (await read(cancelled)).progress !== null);
  await api.cancel(cancelled);

  const failed = await submit(cases.FAILED);
  const hasFailed = async () => (await read(failed)).status === "FAILED";
  for (;;) {
    await until(async () => hasStarted(worker, failed) || (await hasFailed()));
    if (await hasFailed()) break;
    await worker.stop("SIGKILL");
    worker = await startWorker();
  }

  const runningTour = await submit(cases.RUNNING_TOUR);
  await until(async () => (await read(runningTour)).progress !== null);
  const runningCount = await submit(cases.RUNNING_COUNT);
  await until(() => hasStarted(worker, runningCount));
  await worker.stop("SIGKILL");
  for (const id of [runningTour, runningCount]) assert.equal((await read(id)).status, "RUNNING");

  for (const job of cases.QUEUED) await submit(job);
  await api.stop();
  return { jobs, tourNames, storedKey };
}

function hasStarted(worker, id) {
  const lines = worker.output.stderr.split("\n");
  return lines.some((line) => line.includes(id) && line.includes('"job started"'));
}

async function until(condition) {
  const deadline = Date.now() + 60_000;
  while (!(await condition())) {
    assert(Date.now() < deadline, `This never became true: ${condition}`);
    await sleep(10);
  }
}

/** Plain SQL that any client can run: no COPY, no psql commands, no headings. */
function dump(url, selection) {
  const args = [selection, "--no-owner", "--no-privileges", "--inserts", url];
  return execFileSync(findProgram("pg_dump"), args, { encoding: "utf8" })
    .replace(/^(--\n-- .*\n--|-- Dumped .*|\\(un)?restrict .*)\n/gm, "")
    .replace(/\n{3,}/g, "\n\n")
    .trimStart();
}

async function readTour(api, [id, name], formats) {
  const variables = { id, window: { x: 1, y: 1, width: 3, height: 3 } };
  const tour = { name, variables, reply: await api.get(cases.TOUR_QUERY, variables), links: [] };
  for (const { name: format } of formats) {
    const { data } = await api.request(`{ tour(id: "${id}") { downloadUrl(format: ${format}) } }`);
    const path = data.tour.downloadUrl;
    if (path === null) continue;
    const response = await fetch(api.url + path);
    assert.equal(response.status, 200, path);
    const text = await response.text();
    if (format === "JSON") tour.download = text;
    // A picture may be drawn better later, but programs read the text formats.
    const digest = TEXT_FORMATS.includes(format) ? sha256(text) : undefined;
    tour.links.push({ format, path, type: response.headers.get("content-type"), digest });
  }
  return tour;
}

async function readList(api, [field, args]) {
  const { edges } = await api.get(
    `{ ${field}(first: 100 ${args}) { edges { cursor node { id } } } }`,
  );
  assert(edges.length > 1, `${field}(${args}) has too few rows to page through`);
  return { field, args, edges: edges.map(({ cursor, node }) => ({ cursor, id: node.id })) };
}

async function assertKeysBehave(api, jobs) {
  for (const { type, input, key } of cases.REWORDED) {
    const { id } = await api.get(submission(type), { input, key });
    assert.equal(id, jobs.find((job) => job.key === key).id);
  }
  for (const { type, input, key } of cases.CONFLICTING) {
    assert.match(await api.refusal(submission(type), { input, key }), /^CONFLICT/);
  }
}

function assertEveryFieldIsRead(schema) {
  const selected = `${cases.TOUR_QUERY} ${cases.JOB_QUERY} downloadUrl thumbnailUrl`.match(/\w+/g);
  for (const type of [schema.getType("Tour"), ...schema.getPossibleTypes(schema.getType("Job"))]) {
    const missing = Object.keys(type.getFields()).filter((field) => !selected.includes(field));
    assert.deepEqual(missing, [], `Add these fields of ${type} to store-cases.ts: ${missing}`);
  }
}
