import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { json, text } from "node:stream/consumers";
import { buildClientSchema, getIntrospectionQuery } from "graphql";
import { expect, test } from "vitest";
import WebSocket from "ws";
import { newStore, startServer, useServer } from "../support/server.js";

const api = useServer();

test("the server reports that it is alive and ready", async () => {
  expect((await fetch(`${api.url}/healthz`)).status).toBe(200);
  expect((await fetch(`${api.url}/readyz`)).status).toBe(200);
});

test("introspection is on", async () => {
  const schema = buildClientSchema((await api.request(getIntrospectionQuery())).data);
  expect(schema.getSubscriptionType().getFields()).toHaveProperty("jobCompleted");
});

test.each([
  ["{ minMoves(", "GRAPHQL_PARSE_FAILED"],
  [
    "subscription ($s: Boolean!) { jobCompleted @skip(if: $s) { id } }",
    "GRAPHQL_VALIDATION_FAILED",
  ],
  ["{ nothing }", "GRAPHQL_VALIDATION_FAILED"],
  ['query ($x: Boolean!) { minMoves(from: [$x, 1], to: "a1") }', "GRAPHQL_VALIDATION_FAILED"],
  ['query ($w: Int!) { minMoves(board: {width: $w}, from: "a1", to: "a1") }', "BAD_USER_INPUT"],
])("%s gives %s on both transports, and the socket lives on", async (query, code) => {
  const reply = await api.request(query);
  expect([reply.status, reply.errors[0].extensions]).toEqual([400, { code }]);
  expect((await api.subscribe(query).done).errors).toEqual(reply.errors);
  expect((await api.subscribe("{ __typename }").done).events).toEqual(["Query"]);
});

test("an operation name that the document lacks is refused", async () => {
  const response = await fetch(`${api.url}/graphql`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ query: "query A { __typename }", operationName: "B" }),
  });
  expect([response.status, (await response.json()).errors]).toEqual([
    400,
    [
      {
        message: 'Unknown operation named "B".',
        extensions: { code: "OPERATION_RESOLUTION_FAILURE" },
      },
    ],
  ]);
});

test("a client that closes its sending side after a short query gets the reply", async () => {
  const { hostname, port } = new URL(api.url);
  const socket = connect(Number(port), hostname);
  socket.end(
    "GET /graphql?query={__typename} HTTP/1.1\r\nhost: localhost\r\napollo-require-preflight: true\r\n\r\n",
  );
  expect(await text(socket)).toContain('{"data":{"__typename":"Query"}}');
});

test("the first socket may offer the old protocol before the one that is served", async () => {
  const { url } = await startServer(await newStore());
  const protocols = ["graphql-ws", "graphql-transport-ws"];
  const socket = new WebSocket(`${url.replace("http", "ws")}/graphql`, protocols);
  await once(socket, "open");
  expect(socket.protocol).toBe("graphql-transport-ws");
  socket.close();
});

test("a GET's reply may not be cached", async () => {
  const headers = { "apollo-require-preflight": "true" };
  const response = await fetch(`${api.url}/graphql?query={__typename}`, { headers });
  expect([response.status, response.headers.get("cache-control")]).toEqual([200, "no-store"]);
});

test("large replies and downloads are compressed for a client that accepts it", async () => {
  const { tour } = await api.submit(
    { board: { width: 400 } },
    "tour { downloadUrl(format: CSV) }",
    30,
  );
  const query = '{ distanceMap(board: {width: 100}, from: "a1") }';
  for (const path of [tour.downloadUrl, `/graphql?query=${encodeURIComponent(query)}`]) {
    const [zipped, plain] = await Promise.all(
      ["gzip", "identity"].map((encoding) =>
        fetch(api.url + path, {
          headers: { "accept-encoding": encoding, "apollo-require-preflight": "true" },
        }),
      ),
    );
    expect([zipped, plain].map(({ headers }) => headers.get("content-encoding"))).toEqual([
      "gzip",
      null,
    ]);
    expect(await zipped.text()).toBe(await plain.text());
  }
});

test("a seed that is too large is told the range of a whole number, and nothing about coordinates", async () => {
  const refusals = await Promise.all([
    api.refusal("mutation { submitTourJob(input: {seed: 3000000000}) { id } }"),
    api.refusal("mutation ($input: TourJobInput!) { submitTourJob(input: $input) { id } }", {
      input: { seed: 3e9 },
    }),
  ]);
  for (const refusal of refusals)
    expect(refusal).toMatch(/from -2,147,483,648 to 2,147,483,647\.$/);
});

test("a subscription sent over HTTP is told where to go", async () => {
  expect(await api.refusal("subscription { jobCompleted { id } }")).toMatch(
    /^BAD_USER_INPUT: A subscription needs a WebSocket/,
  );
});

test.each([
  ["text/html", 406, "application/json"],
  ["application/json;q=0", 406, "application/json"],
  ["application/graphql+json", 406, "application/json"],
  ["", 200, "application/json"],
  ["text/html, */*;q=0.1", 200, "application/json"],
  [
    "application/json;q=0.9, application/graphql-response+json",
    200,
    "application/graphql-response+json",
  ],
  ["text/event-stream, application/ld+json", 200, "text/event-stream"],
])(
  "a mutation that accepts %j gets %i as %s, and runs only with 200",
  async (accept, status, type) => {
    const jobs = async () => (await api.get("{ jobs { totalCount } }")).totalCount;
    const before = await jobs();
    const response = await fetch(`${api.url}/graphql`, {
      method: "POST",
      headers: { "content-type": "application/json", accept },
      body: JSON.stringify({ query: "mutation { submitTourJob(input: {}) { id } }" }),
    });
    expect(response.status).toBe(status);
    expect(response.headers.get("content-type")).toBe(`${type}; charset=utf-8`);
    expect(await response.text()).toContain(
      status === 200 ? "submitTourJob" : "so nothing was run: accept application/json",
    );
    expect(await jobs()).toBe(before + (status === 200 ? 1 : 0));
  },
);

test("a body that is not JSON and an unknown path get errors in GraphQL's shape", async () => {
  const headers = { "content-type": "application/json" };
  const broken = await fetch(`${api.url}/graphql`, { method: "POST", headers, body: "{" });
  expect(broken.status).toBe(400);
  expect((await broken.json()).errors[0].extensions.code).toBe("BAD_REQUEST");
  const missing = await fetch(`${api.url}/nowhere`);
  expect(missing.status).toBe(404);
  expect((await missing.json()).errors[0].extensions.code).toBe("NOT_FOUND");
});

test("a request that offers another protocol is answered as plain HTTP", async () => {
  const headers = { "content-type": "application/json", connection: "Upgrade", upgrade: "h2c" };
  const sent = request(`${api.url}/graphql`, { method: "POST", headers }).end(
    '{"query": "{ __typename }"}',
  );
  const [response] = await once(sent, "response");
  expect(await json(response)).toEqual({ data: { __typename: "Query" } });
});
