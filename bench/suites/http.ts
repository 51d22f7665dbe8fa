import autocannon from "autocannon";
import { createClient } from "graphql-ws";
import WebSocket from "ws";
import { launchServer } from "../../test/support/process.js";
import { withBackend } from "../backends.js";
import { startBaseline } from "../baselines/servers.js";
import { formatNumber, median, runMany, type Suite, type Target, timedAsync } from "../harness.js";

const ROUNDS = 5;
const IN_FLIGHT = 32;
const BATCH = 100;
const PAIRS = 10_000;
const KEY = crypto.randomUUID();
const HEADERS = { "content-type": "application/json", authorization: `Bearer ${KEY}` };

const PAIR = { from: [1, 1], to: [30, 30] };
const QUERY = {
  query: `query ($from: SquareInput!, $to: SquareInput!) {
    minMoves(board: {width: 30}, from: $from, to: $to) }`,
  variables: PAIR,
};
const ANSWER = { data: { minMoves: 20 } };

async function requestsPerSecond(
  url: string,
  request: unknown,
  reply: unknown,
  connections: number,
): Promise<number> {
  const expected = JSON.stringify(reply);
  const { requests, duration, mismatches, errors } = await autocannon({
    url,
    method: "POST",
    headers: HEADERS,
    body: JSON.stringify(request),
    verifyBody: (body) => String(body).replaceAll("\n", "") === expected,
    connections,
    duration: 1,
  });
  if (mismatches + errors > 0) throw new Error(`${url} gave ${mismatches + errors} wrong replies.`);
  return requests.total / duration;
}

const singly = (url: string): Promise<number> => requestsPerSecond(url, QUERY, ANSWER, IN_FLIGHT);

async function inBatches(url: string): Promise<number> {
  const [request, reply] = [QUERY, ANSWER].map((part) => Array(BATCH).fill(part));
  return BATCH * (await requestsPerSecond(url, request, reply, 4));
}

async function asPairs(url: string): Promise<number> {
  const request = {
    query: "query ($pairs: [SquarePair!]!) { minMovesForPairs(board: {width: 30}, pairs: $pairs) }",
    variables: { pairs: Array(PAIRS).fill(PAIR) },
  };
  const reply = { data: { minMovesForPairs: Array(PAIRS).fill(20) } };
  return PAIRS * (await requestsPerSecond(url, request, reply, 4));
}

async function overSocket(url: string): Promise<number> {
  const client = createClient({
    url: url.replace("http", "ws"),
    webSocketImpl: WebSocket,
    connectionParams: { authorization: HEADERS.authorization },
    lazy: false,
  });
  const queries = 10_000;
  try {
    const time = await timedAsync(() =>
      runMany(queries, IN_FLIGHT, async () => {
        const results = [];
        for await (const result of client.iterate(QUERY)) results.push(result);
        if (results[0].data?.minMoves !== 20) throw new Error(`${url} gave a wrong reply.`);
      }),
    );
    return (1000 * queries) / time;
  } finally {
    await client.dispose();
  }
}

export const run: Suite = (report) =>
  withBackend("embedded", async (newStore) => {
    const server = await launchServer({ ...(await newStore()), API_KEYS: KEY });
    const apollo = await startBaseline("stock-apollo");
    const mercurius = await startBaseline("mercurius");
    const ours = `${server.url}/graphql`;
    const rates: Record<string, number[]> = {};
    async function inTurn(loads: Record<string, () => Promise<number>>): Promise<void> {
      for (const [name, load] of Object.entries(loads)) {
        await load();
        rates[name] = [];
      }
      for (let round = 0; round < ROUNDS; round++)
        for (const [name, load] of Object.entries(loads)) rates[name].push(await load());
    }
    try {
      await inTurn({
        single: () => singly(ours),
        apollo: () => singly(apollo.url),
        mercurius: () => singly(mercurius.url),
        batches: () => inBatches(ours),
        socket: () => overSocket(ours),
      });
      // Last, so that the queries do not pay for collecting what these requests leave behind.
      await inTurn({ pairs: () => asPairs(ours), apolloPairs: () => asPairs(apollo.url) });
    } finally {
      apollo.stop();
      mercurius.stop();
      await server.stop();
    }

    function compare(name: string, own: string, other: string, target?: Target): void {
      const [rate, baseline] = [median(rates[own]), median(rates[other])];
      const detail = `${formatNumber(rate)} against ${formatNumber(baseline)} a second`;
      report({ name, detail, value: rate / baseline, unit: "×", target });
    }
    compare(
      "minMoves over HTTP, with a key and all guards, against stock Apollo Server",
      "single",
      "apollo",
      { atLeast: 1.2 },
    );
    compare("The same, against Mercurius", "single", "mercurius");
    compare(
      "minMoves in batches of 100, against Mercurius's single queries",
      "batches",
      "mercurius",
      { atLeast: 1 },
    );
    compare(
      "minMoves over one WebSocket, against stock Apollo Server over HTTP",
      "socket",
      "apollo",
      { atLeast: 1.2 },
    );
    compare(
      "minMovesForPairs, 10,000 pairs a request, against stock Apollo Server",
      "pairs",
      "apolloPairs",
      { atLeast: 1 },
    );
    // It has no target, as it compares computing with system calls, whose cost differs between machines.
    compare("The same, against Mercurius's single queries", "pairs", "mercurius");
  });
