import { fork } from "node:child_process";
import { once } from "node:events";
import autocannon from "autocannon";
import { launchServer } from "../../test/support/process.js";
import { withBackend } from "../backends.js";
import { formatNumber, median, type Suite } from "../harness.js";

const ROUNDS = 7;
const KEY = crypto.randomUUID();

async function requestsPerSecond(url: string): Promise<number> {
  const { requests, duration, mismatches, errors } = await autocannon({
    url,
    method: "POST",
    headers: { "content-type": "application/json", authorization: `Bearer ${KEY}` },
    body: JSON.stringify({
      query: `query ($from: SquareInput!, $to: SquareInput!) {
        minMoves(board: {width: 30}, from: $from, to: $to) }`,
      variables: { from: [1, 1], to: [30, 30] },
    }),
    expectBody: '{"data":{"minMoves":20}}\n',
    connections: 32,
    duration: 2,
  });
  if (mismatches + errors > 0) throw new Error(`${url} gave ${mismatches + errors} wrong replies.`);
  return requests.total / duration;
}

export const run: Suite = (report) =>
  withBackend("embedded", async (newStore) => {
    const server = await launchServer({ ...(await newStore()), API_KEYS: KEY });
    const stock = fork(new URL("../baselines/stock-apollo.js", import.meta.url), {
      execArgv: [],
      env: { NODE_ENV: "production" },
    });
    try {
      const [stockUrl] = await once(stock, "message");
      const ours: number[] = [];
      const theirs: number[] = [];
      for (let round = 0; round <= ROUNDS; round++) {
        ours.push(await requestsPerSecond(`${server.url}/graphql`));
        theirs.push(await requestsPerSecond(stockUrl));
      }
      // The first round warms both up.
      const [rate, stockRate] = [ours, theirs].map((rates) => median(rates.slice(1)));
      report({
        name: "minMoves over HTTP, with a key and all guards, against stock Apollo Server",
        detail: `${formatNumber(rate)} against ${formatNumber(stockRate)} requests a second`,
        value: rate / stockRate,
        unit: "×",
        target: { atLeast: 1 },
      });
    } finally {
      stock.kill();
      await server.stop();
    }
  });
