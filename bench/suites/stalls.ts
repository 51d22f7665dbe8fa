// How long one request can keep the server from answering another.
import { setTimeout as sleep } from "node:timers/promises";
import { readConfig } from "../../dist/config/config.js";
import { createLog } from "../../dist/runtime/log.js";
import { openDatabase } from "../../dist/store/database.js";
import { openStore } from "../../dist/store/store.js";
import { connectAs } from "../../test/support/client.js";
import { launchServer } from "../../test/support/process.js";
import { type Settings, withBackend } from "../backends.js";
import { startBaseline } from "../baselines/servers.js";
import { type CostlyRequest, costlyRequests } from "../costly-requests.js";
import { COSTLY_SCANS, OPERATOR_REQUESTS } from "../costly-scans.js";
import { formatTime, median, type Suite, timedAsync } from "../harness.js";
import { fillAccounts, fillDoomed, fillJobs, fillNotes, fillTours } from "../large-stores.js";

/** A scan repeats the same statements, so its client leaves after this long. */
const SCAN_MILLISECONDS = 2000;

type Probe = () => Promise<unknown>;

const getting =
  (url: string): Probe =>
  async () =>
    (await fetch(url)).arrayBuffer();

/** The longest that each probe waits until a request is answered, or `signal` ends it. */
async function longestWaits(
  url: string,
  probes: Probe[],
  { account = "main", copies = 1, ...request }: CostlyRequest,
  signal?: AbortSignal,
): Promise<number[]> {
  // The client's own work is done first, and its parsing last, so that neither counts as a wait.
  const options = {
    method: "POST",
    headers: {
      "content-type": "application/json",
      authorization: `Bearer ${account}`,
      accept: "application/json, text/event-stream",
    },
    signal,
    body: Buffer.from(JSON.stringify(request)),
  };
  async function send(): Promise<Uint8Array[]> {
    const chunks: Uint8Array[] = [];
    for await (const chunk of (await fetch(url, options)).body ?? []) chunks.push(chunk);
    return chunks;
  }
  let isAnswered = false;
  const answered = Promise.all(Array.from({ length: copies }, send))
    .catch((error) => (signal?.aborted ? [] : Promise.reject(error)))
    .finally(() => {
      isAnswered = true;
    });
  async function watch(probe: Probe): Promise<number> {
    let longest = 0;
    while (!isAnswered) {
      longest = Math.max(longest, await timedAsync(probe));
      await sleep(25);
    }
    return longest;
  }
  const [replies, ...waits] = await Promise.all([answered, ...probes.map(watch)]);
  for (const chunks of replies) {
    // A subscription's one event has other lines around it.
    const text = Buffer.concat(chunks).toString();
    const { data, errors } = JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1));
    const fault = errors?.find(
      ({ extensions }: { extensions: { code: string } }) => !/LIMIT/.test(extensions.code),
    );
    if (data === undefined || fault)
      throw new Error(
        `${request.query.slice(0, 80)}… is not legal: ${(fault ?? errors[0]).message}`,
      );
  }
  return waits;
}

async function stockWait(): Promise<number> {
  const stock = await startBaseline("stock-apollo");
  const request = { query: "{ squares(limit: 250000) { x y name } }" };
  const waits: number[] = [];
  for (let round = 0; round < 5; round++) {
    waits.push(...(await longestWaits(stock.url, [getting(stock.url)], request)));
  }
  stock.stop();
  return median(waits);
}

async function fill(settings: Settings): Promise<void> {
  const config = readConfig({ ...settings });
  const log = createLog("error");
  const database = await openDatabase({ ...config, log, announce: () => {} });
  await (await openStore(database.connection, config.limits, log)).close();
  const address = settings.DATABASE_URL ?? database.connection;
  await fillTours(address, 200_000, 100);
  await fillJobs(address, 100_000);
  await fillNotes(address, 24_000);
  await fillDoomed(address, 100_000, 10_000);
  await fillAccounts(address, 100_000);
  await database.close();
}

interface Waits {
  readonly name: string;
  readonly health: number;
  /** Of `/readyz` or another account's query, whichever is longer. */
  readonly database: number;
}

async function waitsOn(settings: Settings, withComputed: boolean): Promise<Waits[]> {
  await fill(settings);
  const server = await launchServer({
    ...settings,
    ACCOUNT_KEYS: "main:main,a0:a0,a1:a1",
    OPERATOR_KEYS: "operator",
    LOG_LEVEL: "error",
  });
  try {
    const watcher = connectAs(server, "a1");
    const probes = [
      getting(`${server.url}/healthz`),
      getting(`${server.url}/readyz`),
      () => watcher.get("{ tours { totalCount nodes { id } } }"),
    ];
    const { computed, stored } = await costlyRequests(connectAs(server, "main"), server.url);
    const requests = {
      ...COSTLY_SCANS,
      ...(withComputed ? computed : {}),
      ...stored,
      ...OPERATOR_REQUESTS,
    };
    const results: Waits[] = [];
    for (const [name, make] of Object.entries(requests)) {
      const signal = name in COSTLY_SCANS ? AbortSignal.timeout(SCAN_MILLISECONDS) : undefined;
      const [health, ...others] = await longestWaits(
        `${server.url}/graphql`,
        probes,
        make(),
        signal,
      );
      results.push({ name, health, database: Math.max(...others) });
    }
    return results;
  } finally {
    await server.stop();
  }
}

function worstOf(
  results: Waits[],
  probe: "health" | "database",
): { wait: number; lines: string[] } {
  const sorted = results.toSorted((a, b) => b[probe] - a[probe]);
  const lines = sorted.map((each) => `${formatTime(each[probe])}: ${each.name}`);
  return { wait: sorted[0][probe], lines };
}

const INDENT = "\n        ";

export const run: Suite = async (report) => {
  const baseline = await stockWait();
  for (const backend of ["embedded", "PostgreSQL"] as const) {
    await withBackend(backend, async (newStore) => {
      // What never reaches the database is the same on both.
      const results = await waitsOn(await newStore(), backend === "embedded");
      if (backend === "embedded") {
        const { wait, lines } = worstOf(results, "health");
        report({
          name: "the longest wait of /healthz behind any request, over graphql-js's list of 250,000 squares",
          detail: [`${formatTime(baseline)}: that list, in stock Apollo Server`, ...lines].join(
            INDENT,
          ),
          value: wait / baseline,
          unit: "×",
          target: { atMost: 1 },
        });
      }
      const { wait, lines } = worstOf(results, "database");
      report({
        name: `the longest wait for the database behind any request, on a large store (${backend})`,
        detail: lines.join(INDENT),
        value: wait / 1000,
        unit: " s",
        target: { atMost: 1 },
      });
    });
  }
};
