import { once } from "node:events";
import { request } from "node:http";
import { Client, fetchExchange } from "@urql/core";
import { describe, expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { connect } from "../support/client.js";
import { useServer } from "../support/server.js";

const QUERY = '{ minMoves(from: "a1", to: "b3") }';
const MUTATION = 'mutation { deleteTour(id: "0") }';

function client(api, key, headers = {}) {
  const credentials = key ? { authorization: `Bearer ${key}` } : {};
  const opened = connect(api.url, {
    headers: { ...credentials, ...headers },
    connectionParams: credentials,
  });
  onTestFinished(opened.close);
  return opened;
}

async function statusOf(url, headers) {
  const [response] = await once(request(url, { headers }).end(), "response");
  return response.resume().statusCode;
}

/** 101 when the socket opens, and otherwise the status that refused it. */
function upgradeStatus(api, origin) {
  const socket = new WebSocket(`${api.url.replace("http", "ws")}/graphql`, "graphql-transport-ws", {
    origin,
  });
  return new Promise((resolve) => {
    socket
      .on("open", () => resolve(101))
      .on("error", ({ message }) => resolve(Number(message.slice(-3))));
  }).finally(() => socket.terminate());
}

/** The method that urql uses for a query, and the answer or the error that it gets. */
async function askWithUrql({ url }, { headers, ...options } = {}) {
  let method;
  const { data, error } = await new Client({
    url: `${url}/graphql`,
    exchanges: [fetchExchange],
    fetchOptions: { headers },
    fetch(target, init) {
      method = init.method;
      return fetch(target, init);
    },
    ...options,
  }).query(QUERY);
  return [method, data?.minMoves ?? error.graphQLErrors[0].message];
}

const burst = (count) =>
  `mutation { ${Array.from({ length: count }, (_, i) => `m${i}: deleteTour(id: "0")`).join(" ")} }`;
const SLOW_RATE = { MAX_MUTATIONS_PER_SECOND: "1", MAX_MUTATION_BURST: "50" };

describe("with API keys", () => {
  const api = useServer({
    API_KEYS: "first-secret, second-secret",
    LOG_LEVEL: "trace",
    ...SLOW_RATE,
  });

  test.each([undefined, "wrong", "first-secre", "first-secret2"])(
    "the key %j opens nothing",
    async (key) => {
      const stranger = client(api, key);
      expect(await stranger.request(QUERY)).toMatchObject({
        status: 401,
        errors: [{ extensions: { code: "UNAUTHENTICATED" } }],
      });
      const { events, errors } = await stranger.subscribe(QUERY).done;
      expect([events, errors[0].code]).toEqual([[], 4403]);
      expect(await statusOf(`${api.url}/metrics`, key && { authorization: `Bearer ${key}` })).toBe(
        401,
      );
    },
  );

  test("health checks need no key", async () => {
    expect([await statusOf(`${api.url}/healthz`), await statusOf(`${api.url}/readyz`)]).toEqual([
      200, 200,
    ]);
  });

  test("either key opens both transports and the metrics, and is never logged", async () => {
    for (const key of ["first-secret", "second-secret"]) {
      const owner = client(api, key);
      expect(await owner.submit({}, "outcome", 30)).toEqual({ outcome: "FOUND" });
      expect((await owner.subscribe(MUTATION).done).events).toEqual([false]);
      expect(await statusOf(`${api.url}/metrics`, { authorization: `bearer ${key}` })).toBe(200);
    }
    await expect.poll(() => api.output.stderr).toContain("job completed");
    expect(api.output.stdout + api.output.stderr).not.toMatch(/secre/);
  });

  test("each key has its own rate of mutations, across aliases and transports, and queries are free", async () => {
    const first = client(api, "first-secret");
    const { data, errors } = await first.request(burst(100));
    expect(data.m0).toBe(false);
    expect(errors.at(-1)).toMatchObject({
      message: "Too many mutations: send at most 1 a second, in bursts of up to 50 mutations.",
      extensions: { code: "RATE_LIMITED" },
    });
    expect((await first.subscribe(burst(45)).done).errors[0].extensions.code).toBe("RATE_LIMITED");
    expect(await first.get(QUERY)).toBe(1);
    expect((await client(api, "second-secret").request(burst(45))).errors).toBeUndefined();
    await expect.poll(() => first.refusal(MUTATION)).toBeUndefined();
  });
});

describe("with public reads and a listed site", () => {
  const api = useServer({
    API_KEYS: "secret",
    PUBLIC_READS: "true",
    CORS_ORIGINS: "https://chess.example/",
  });

  test("anyone may query and subscribe, but not mutate or read the metrics", async () => {
    const stranger = client(api);
    const { id } = await client(api, "secret").submit({});
    expect(await stranger.get(QUERY)).toBe(1);
    const completed = stranger.subscribe(`subscription { jobCompleted(id: "${id}") { id } }`);
    expect((await completed.done).events).toEqual([{ id }]);
    expect((await stranger.request(MUTATION)).status).toBe(401);
    expect((await stranger.subscribe(MUTATION).done).errors[0].extensions.code).toBe(
      "UNAUTHENTICATED",
    );
    expect(await statusOf(`${api.url}/metrics`)).toBe(401);
    expect(await client(api, "wrong").refusal(QUERY)).toMatch(
      /^UNAUTHENTICATED: This API key is not known/,
    );
  });

  test("urql's GET works with a key, and without one is told of remedies that work", async () => {
    const withHeader = (name, value) => askWithUrql(api, { headers: { [name]: value } });
    expect(await withHeader("authorization", "Bearer secret")).toEqual(["GET", 1]);
    const refusal = await askWithUrql(api);
    expect(refusal[1]).toMatch(/CSRF.*"apollo-require-preflight: true".*`preferGetMethod: false`/);
    expect(await withHeader("apollo-require-preflight", "true")).toEqual(["GET", 1]);
    expect(await askWithUrql(api, { preferGetMethod: false })).toEqual(["POST", 1]);
    // A browser adds a proxy's password to the requests of any page.
    expect(await withHeader("authorization", "Basic YTpi")).toEqual(refusal);
  });

  test.each([
    ["https://chess.example", "https://chess.example", 101],
    ["https://other.example", null, 403],
  ])("a page of %s is allowed as %s, and its socket gets %i", async (origin, allowed, status) => {
    const headers = { origin, "access-control-request-method": "POST" };
    const preflight = await fetch(`${api.url}/graphql`, { method: "OPTIONS", headers });
    expect(preflight.headers.get("access-control-allow-origin")).toBe(allowed);
    expect(await upgradeStatus(api, origin)).toBe(status);
  });
});

describe("with no keys", () => {
  const api = useServer(SLOW_RATE);

  test("another site's page cannot post a form, open a socket or rebind its name", async () => {
    const body = JSON.stringify({ query: MUTATION });
    expect((await fetch(`${api.url}/graphql`, { method: "POST", body })).status).toBe(400);
    expect(await upgradeStatus(api, "https://other.example")).toBe(403);
    expect(await upgradeStatus(api, "null")).toBe(403);
    expect(await upgradeStatus(api, api.url)).toBe(101);
    expect(await statusOf(`${api.url}/healthz`, { host: "other.example:4000" })).toBe(403);
    expect(await statusOf(`${api.url}/healthz`, { host: "localhost:4000" })).toBe(200);
  });

  test("a forwarded address does not count unless its proxy is trusted", async () => {
    await client(api, undefined, { "x-forwarded-for": "192.0.2.1" }).request(burst(50));
    const other = client(api, undefined, { "x-forwarded-for": "192.0.2.2" });
    expect(await other.refusal(burst(50))).toMatch(/^RATE_LIMITED/);
  });
});

describe("behind a trusted proxy", () => {
  const api = useServer({ TRUST_PROXY: "loopback", ...SLOW_RATE });

  test("each forwarded address has its own rate, and cannot pose as another", async () => {
    const from = (addresses) =>
      client(api, undefined, { "x-forwarded-for": addresses }).refusal(burst(50));
    expect([await from("192.0.2.1"), await from("192.0.2.2")]).toEqual([undefined, undefined]);
    expect(await from("192.0.2.3, 192.0.2.1")).toMatch(/^RATE_LIMITED/);
  });

  test("a forwarded host does not hide a rebound name", async () => {
    const headers = { host: "other.example", "x-forwarded-host": "localhost" };
    expect(await statusOf(`${api.url}/healthz`, headers)).toBe(403);
  });
});
