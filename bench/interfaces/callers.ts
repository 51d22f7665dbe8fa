// The interfaces other than the page. Each checks its answers once the clock has stopped.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createClient } from "graphql-ws";
import WebSocket from "ws";
import { packagePath } from "../../dist/runtime/paths.js";
import type { connectAs } from "../../test/support/client.js";
import { timedAsync } from "../harness.js";
import type { Feature, Reply } from "./feature.js";

/** An input, with the library's answer and its time in milliseconds. */
export interface Case {
  readonly input: Reply;
  readonly answer: Reply;
  readonly time: number;
}

export interface Caller {
  /** How many cases one call takes. */
  readonly casesPerCall: number;
  has(feature: Feature): boolean;
  /** Milliseconds for a call that asks for nothing. */
  timeEmpty(): Promise<number>;
  /** Milliseconds until the answers have come. It throws if one is not the library's. */
  time(feature: Feature, cases: readonly Case[]): Promise<number>;
}

export interface Login {
  readonly url: string;
  readonly key: string;
  readonly client: ReturnType<typeof connectAs>;
}

interface Operation {
  readonly query: string;
  readonly variables?: Reply;
}

const EMPTY = { query: "{ __typename }" };
/** The operations of a batch share one request's work, which has room for six searches. */
const BATCH_SIZE = 5;

async function timeAndCheck<Result>(
  call: () => Result | Promise<Result>,
  check: (result: Result) => void,
): Promise<number> {
  const begin = performance.now();
  const result = await call();
  const time = performance.now() - begin;
  check(result);
  return time;
}

export function commandCaller({ url, key }: Login): Caller {
  const { bin } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  const run = (args: string[], input = ""): Buffer =>
    execFileSync(process.execPath, [packagePath(bin.knightroute), ...args], {
      input,
      env: { KNIGHTROUTE_URL: url, KNIGHTROUTE_KEY: key },
      stdio: "pipe",
      maxBuffer: Number.POSITIVE_INFINITY,
    });
  return {
    casesPerCall: 1,
    has: ({ command }) => Boolean(command),
    timeEmpty: () => timedAsync(async () => run(["--version"])),
    time({ command }, [{ input, answer }]) {
      assert(command);
      const [args, stdin] = [[command.name, ...command.args(input)], command.stdin?.(input)];
      return timeAndCheck(
        () => run(args, stdin),
        (output) => assert.deepEqual(command.read(output), answer),
      );
    },
  };
}

function valueIn({ data, errors }: Reply): Reply {
  if (errors) throw new Error(errors[0].message);
  return Object.values(data)[0];
}

function apiCaller(casesPerCall: number, send: (all: Operation[]) => Promise<Reply[]>): Caller {
  return {
    casesPerCall,
    has: ({ api }) => Boolean(api),
    timeEmpty: () => timedAsync(() => send(Array(casesPerCall).fill(EMPTY))),
    time({ api }, cases) {
      assert(api);
      const operations = cases.map(({ input }) => ({
        query: api.query,
        variables: api.variables?.(input) ?? input,
      }));
      return timeAndCheck(
        () => send(operations),
        (values) =>
          assert.deepEqual(
            values.map(api.read),
            cases.map(({ answer }) => answer),
          ),
      );
    },
  };
}

export function httpCaller({ client }: Login): Caller {
  const queries = apiCaller(1, async ([{ query, variables }]) => [
    await client.get(query, variables),
  ]);
  return {
    ...queries,
    has: ({ api, download }) => Boolean(api ?? download),
    async time(feature, cases) {
      const { download } = feature;
      if (!download) return queries.time(feature, cases);
      const [{ input, answer }] = cases;
      const path = download.path(await client.get(download.query, { id: input.id }));
      return timeAndCheck(
        async () => (await client.fetch(path)).arrayBuffer(),
        (file) => assert.deepEqual(download.read(Buffer.from(file)), answer),
      );
    },
  };
}

export function batchCaller({ url, key }: Login): Caller {
  return apiCaller(BATCH_SIZE, async (operations) => {
    const response = await fetch(`${url}/graphql`, {
      method: "POST",
      headers: { "content-type": "application/json", authorization: `Bearer ${key}` },
      body: JSON.stringify(operations),
    });
    return (await response.json()).map(valueIn);
  });
}

/** Its socket stays open until the server stops. */
export function socketCaller({ url, key }: Login): Caller {
  const socket = createClient({
    url: `${url.replace("http", "ws")}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: { authorization: `Bearer ${key}` },
    lazy: false,
    retryAttempts: 0,
    onNonLazyError: () => {},
  });
  return apiCaller(1, async ([operation]) => {
    const replies: Reply[] = [];
    for await (const reply of socket.iterate(operation)) replies.push(reply);
    return replies.map(valueIn);
  });
}
