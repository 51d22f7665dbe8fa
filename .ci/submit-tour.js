// Waits for the server whose log is named, submits a tour job, and fails unless a tour is found.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const log = () => readFileSync(process.argv[2], "utf8");
const deadline = Date.now() + 120_000;

async function waitFor(what, look) {
  while (Date.now() < deadline) {
    const found = await look();
    if (found) return found;
    await sleep(200);
  }
  assert.fail(`Gave up waiting for ${what}. The server printed:\n${log()}`);
}

const url = await waitFor("the server", () => /The API +(\S+)\n/.exec(log())?.[1]);

async function ask(query) {
  const headers = { "content-type": "application/json" };
  const reply = await fetch(url, { method: "POST", headers, body: JSON.stringify({ query }) });
  const { data, errors } = await reply.json();
  assert.equal(errors, undefined);
  return data;
}

const { submitTourJob } = await ask("mutation { submitTourJob(input: {closed: true}) { id } }");
const ended = await waitFor("the job", async () => {
  const fields = "... on TourJob { outcome tour { length } }";
  const { job } = await ask(`{ job(id: "${submitTourJob.id}") { ${fields} } }`);
  return job.outcome && job;
});
assert.deepEqual(ended, { outcome: "FOUND", tour: { length: 64 } });
