import { once } from "node:events";
import { request } from "node:http";
import { createClient } from "graphql-sse";
import { expect, onTestFinished, test } from "vitest";
import { newStore, startServer, useServer } from "../support/server.js";

const api = useServer({ CORS_ORIGINS: "https://app.example" });
const HEADERS = { "content-type": "application/json", accept: "text/event-stream" };
const ENDINGS = "subscription { jobCompleted { id } }";
/** Some 18 MB for a tour of 500×500, which is more than the system's buffers hold. */
const LARGE_EVENTS = `subscription { jobCompleted { ... on TourJob {
  tour { squares(limit: 250000) { ${"a".repeat(60)}: x } } } } }`;

/** Everything that graphql-sse's own client gets for an operation. */
async function resultsOf(url, query, variables, headers) {
  const client = createClient({ url: `${url}/graphql`, headers, retryAttempts: 0 });
  const results = [];
  for await (const result of client.iterate({ query, variables })) results.push(result);
  return results;
}

/** A stream whose headers have come, and whose body is not being read. */
async function open(url, query, headers) {
  const options = { method: "POST", agent: false, headers: { ...HEADERS, ...headers } };
  const sent = request(`${url}/graphql`, options).end(JSON.stringify({ query }));
  onTestFinished(() => sent.destroy());
  const [response] = await once(sent, "response");
  return response.on("error", () => {}).setEncoding("utf8");
}

async function readToTheEnd(response) {
  let text = "";
  await new Promise((resolve) =>
    response.on("data", (part) => (text += part)).on("close", resolve),
  );
  return text;
}

const listeners = (server) => server.metric("knightroute_job_listeners");

test.each([
  ["small", {}],
  ["large", { unused: "x".repeat(20_000) }],
])("a %s request follows a job to its end, with its lists filled in", async (_, padding) => {
  const { id } = await api.submit({ board: { width: 5 }, start: "c3" });
  const query = `subscription ($id: ID!) { jobUpdated(id: $id) {
    status ... on TourJob { tour { squares(limit: 1) { name } } } } }`;
  expect((await resultsOf(api.url, query, { id, ...padding })).at(-1)).toEqual({
    data: { jobUpdated: { status: "COMPLETED", tour: { squares: [{ name: "c3" }] } } },
  });
});

test.each([
  ['{ minMoves(from: "a1", to: "h8") }', { data: { minMoves: 6 } }],
  ['mutation { deleteTour(id: "1") }', { data: { deleteTour: false } }],
  ["subscription {", "GRAPHQL_PARSE_FAILED"],
  ["subscription { nothing }", "GRAPHQL_VALIDATION_FAILED"],
  ["subscription ($id: ID!) { jobUpdated(id: $id) { id } }", "BAD_USER_INPUT"],
  ['subscription { jobUpdated(id: "7") { id } }', "NOT_FOUND"],
])("%s is answered with one event", async (query, result) => {
  const expected = result.data ? result : { errors: [{ extensions: { code: result } }] };
  expect(await resultsOf(api.url, query)).toMatchObject([expected]);
});

test("a client that accepts JSON too gets events only for a subscription", async () => {
  const headers = { accept: "application/json, text/event-stream", origin: "https://app.example" };
  const [query, subscription] = [
    await open(api.url, "{ __typename }", headers),
    await open(api.url, ENDINGS, headers),
  ];
  expect(query.headers["content-type"]).toMatch(/^application\/json/);
  expect(subscription.headers).toMatchObject({
    "content-type": "text/event-stream; charset=utf-8",
    "access-control-allow-origin": "https://app.example",
  });
});

test("a GET needs the header that prevents CSRF, and cannot be a mutation", async () => {
  const statusOf = async (query, headers) =>
    (
      await fetch(`${api.url}/graphql?${new URLSearchParams({ query })}`, {
        headers: { accept: HEADERS.accept, ...headers },
      })
    ).status;
  const preflight = { "apollo-require-preflight": "true" };
  const unknown = 'subscription { jobUpdated(id: "7") { id } }';
  expect(await statusOf(unknown)).toBe(400);
  expect(await statusOf(unknown, preflight)).toBe(200);
  expect(await statusOf('mutation { deleteTour(id: "1") }', preflight)).toBe(405);
});

test("a subscription by GET counts as an error only when it is refused", async () => {
  const { id } = await api.submit({}, "id", 30);
  const query = `subscription { jobCompleted(id: "${id}") { id } }`;
  const textWith = async (accept) => {
    const headers = { accept, "apollo-require-preflight": "true" };
    return (
      await fetch(`${api.url}/graphql?${new URLSearchParams({ query })}`, { headers })
    ).text();
  };
  const errors = async () => {
    const counts = (await (await api.fetch("/metrics")).text()).matchAll(
      /errors_total\S+ (\d+)$/gm,
    );
    return [...counts].reduce((sum, [, count]) => sum + Number(count), 0);
  };
  const before = await errors();
  expect(await textWith("text/event-stream")).toContain(id);
  expect(await errors()).toBe(before);
  expect(await textWith("application/json")).toContain("A subscription needs a WebSocket");
  expect(await errors()).toBe(before + 1);
});

test("each event has a whole reply's allowance, and a client that leaves is forgotten", async () => {
  const stream = await open(
    api.url,
    "subscription { jobCompleted { ... on TourJob { tour { text } } } }",
  );
  let text = "";
  stream.on("data", (part) => (text += part));
  for (const seed of [1, 2]) await api.submit({ board: { width: 400 }, seed });
  await expect.poll(() => text.match(/"text":/g)?.length).toBe(2);
  expect(text).not.toContain("errors");
  stream.destroy();
  await expect.poll(() => listeners(api)).toBe(0);
});

test("a stream needs the key, and breaks off without `complete` when the server stops", async () => {
  const server = await startServer({ ...(await newStore()), API_KEYS: "secret" });
  expect((await open(server.url, ENDINGS)).statusCode).toBe(401);
  expect((await open(server.url, ENDINGS, { authorization: "Bearer wrong" })).statusCode).toBe(401);
  const text = readToTheEnd(await open(server.url, ENDINGS, { authorization: "Bearer secret" }));
  await server.stop();
  expect(await text).toBe(":\n\n");
});

test("a reader that stalls is cut off, and one that has nothing to read is not", async () => {
  const server = await startServer({ ...(await newStore()), MAX_UNSENT_SECONDS: "1" });
  let heard = "";
  (await open(server.url, ENDINGS)).on("data", (part) => (heard += part));
  const stalled = await open(server.url, LARGE_EVENTS);
  expect(await listeners(server)).toBe(2);
  await server.submit({ board: { width: 500 } });
  await expect.poll(() => listeners(server)).toBe(1);
  expect(await readToTheEnd(stalled)).not.toContain("event: complete");
  const { id } = await server.submit({});
  await expect.poll(() => heard).toContain(id);
});

test("a reader that falls too far behind is told so", async () => {
  const server = await startServer({ ...(await newStore()), MAX_PENDING_EVENTS: "2" });
  const slow = await open(server.url, LARGE_EVENTS);
  await server.submit({ board: { width: 500 } }, "id", 30);
  for (const seed of [1, 2, 3]) await server.submit({ seed }, "id", 30);
  await expect.poll(() => listeners(server)).toBe(0);
  expect((await readToTheEnd(slow)).slice(-400)).toMatch(
    /fell more than 2 events behind.*event: complete/s,
  );
});
