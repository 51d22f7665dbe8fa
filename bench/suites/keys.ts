// What 100,000 stored keys cost, on the embedded database, which is the slowest to read them.
import autocannon from "autocannon";
import { createLog } from "../../dist/runtime/log.js";
import { openDatabase } from "../../dist/store/database.js";
import { launchServer } from "../../test/support/process.js";
import { runSql } from "../../test/support/services.js";
import { type Settings, withBackend } from "../backends.js";
import { formatNumber, median, type Suite } from "../harness.js";

const KEYS = 100_000;
const STARTS = 3;
const ROUNDS = 5;
const secretOf = (number: number): string => `knightroute_${String(number).padStart(64, "0")}`;
/** Of the same length as the others. */
const IN_SETTINGS = secretOf(0);

async function addKeys({ DATA_DIR: dataDir }: Settings): Promise<void> {
  const database = await openDatabase({ dataDir, log: createLog("silent"), announce() {} });
  await runSql(
    database.connection,
    `INSERT INTO "Account" ("name") SELECT 'a' || generate_series(1, ${KEYS});
     INSERT INTO "Key" ("id", "account", "hash")
     SELECT gen_random_uuid(), 'a' || n, encode(sha256(('knightroute_' || lpad(n::text, 64, '0'))::bytea), 'hex')
     FROM generate_series(1, ${KEYS}) AS n`,
  );
  await database.close();
}

async function start(store: Settings) {
  const began = performance.now();
  const server = await launchServer({ ...store, API_KEYS: IN_SETTINGS });
  const milliseconds = performance.now() - began;
  const headers = { authorization: `Bearer ${IN_SETTINGS}` };
  const metrics = await (await fetch(`${server.url}/metrics`, { headers })).text();
  const megabytes = Number(/^process_resident_memory_bytes (.+)$/m.exec(metrics)?.[1]) / 1e6;
  return { ...server, milliseconds, megabytes };
}

async function queriesPerSecond(url: string, nextKey: () => string): Promise<number> {
  const { requests, duration, mismatches, errors } = await autocannon({
    url: `${url}/graphql`,
    method: "POST",
    body: JSON.stringify({ query: '{ minMoves(from: "a1", to: "h8") }' }),
    requests: [
      {
        setupRequest: (request) => ({
          ...request,
          headers: { "content-type": "application/json", authorization: `Bearer ${nextKey()}` },
        }),
      },
    ],
    verifyBody: (body) => String(body).trim() === '{"data":{"minMoves":6}}',
    connections: 32,
    duration: 2,
  });
  if (mismatches + errors > 0) throw new Error(`${url} gave ${mismatches + errors} wrong replies.`);
  return requests.total / duration;
}

export const run: Suite = (report) =>
  withBackend("embedded", async (newStore) => {
    const [full, empty] = [await newStore(), await newStore()];
    for (const store of [full, empty]) await (await start(store)).stop();
    await addKeys(full);

    const starts: Awaited<ReturnType<typeof start>>[][] = [];
    for (let round = 0; round < STARTS; round++) {
      for (const server of starts.at(-1) ?? []) await server.stop();
      starts.push([await start(full), await start(empty)]);
    }
    const [many, one] = starts[STARTS - 1];
    const rates: number[][] = [];
    let sent = 0;
    try {
      for (let round = 0; round <= ROUNDS; round++) {
        rates.push([
          await queriesPerSecond(many.url, () => secretOf(1 + (sent++ % KEYS))),
          await queriesPerSecond(one.url, () => secretOf(0)),
        ]);
      }
    } finally {
      await Promise.all([many.stop(), one.stop()]);
    }

    function ratio(pairs: number[][], unit: string) {
      const [ours, baseline] = [0, 1].map((index) => median(pairs.map((pair) => pair[index])));
      const detail = `${formatNumber(ours)} against ${formatNumber(baseline)} ${unit}`;
      return { detail, value: ours / baseline, unit: "×" as const };
    }
    const ofStarts = (figure: "milliseconds" | "megabytes"): number[][] =>
      starts.map((pair) => pair.map((server) => server[figure]));
    report({
      name: "minMoves with each of 100,000 stored keys in turn, against one key in the settings",
      // The first round warms them up.
      ...ratio(rates.slice(1), "a second"),
      target: { atLeast: 0.9 },
    });
    report({
      name: "A start with 100,000 stored keys, against none",
      ...ratio(ofStarts("milliseconds"), "ms"),
      target: { atMost: 2 },
    });
    report({
      name: "Memory after that start",
      ...ratio(ofStarts("megabytes"), "MB"),
      target: { atMost: 1.5 },
    });
  });
