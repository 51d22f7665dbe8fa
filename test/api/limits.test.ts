import { once } from "node:events";
import { readFileSync } from "node:fs";
import { serverAudits } from "graphql-http";
import { describe, expect, test } from "vitest";
import WebSocket from "ws";
import { connect, ENDLESS } from "../support/client.js";
import { startSearch } from "../support/cluster.js";
import { useServer } from "../support/server.js";

const repeat = (count, text) => Array.from({ length: count }, (_, i) => text(i)).join(" ");
const MOVE = 'minMoves(from: "a1", to: "b3")';

describe("by default", () => {
  const api = useServer();

  test("every limit that the server lists is in the manual", async () => {
    const limits = await api.get("{ limits { name value } }");
    expect(limits).toContainEqual({ name: "MAX_OPERATION_FIELDS", value: 10_000 });
    const manual = readFileSync("docs/reference/limits.md", "utf8");
    expect(limits.filter(({ name }) => !manual.includes(`| \`${name}\` |`))).toEqual([]);
  });

  test("a batch of 10,000 fields is answered", async () => {
    const { data } = await api.request(`{ ${repeat(10_000, (i) => `m${i}: ${MOVE}`)} }`);
    expect(Object.values(data)).toEqual(Array(10_000).fill(1));
  });

  test.each([
    [
      "too many aliases",
      `{ ${repeat(10_001, (i) => `m${i}: ${MOVE}`)} }`,
      /more than 10,000 fields/,
    ],
    [
      "fragments that double forty times",
      `{ __schema { types { ...f0 } } } fragment f40 on __Type { name } ${repeat(40, (i) => `fragment f${i} on __Type { ...f${i + 1} ...f${i + 1} }`)}`,
      /more than 100 times in one place/,
    ],
    [
      "one field over and over",
      `{ ${repeat(5000, () => MOVE)} }`,
      /"minMoves" is selected more than 100 times/,
    ],
    [
      "a large unused fragment",
      `{ ${MOVE} } fragment f on Query { ${repeat(5000, () => MOVE)} }`,
      /more than 100 times/,
    ],
    [
      "deep fields",
      `{ __schema { types { ${repeat(20, () => "ofType {")} name ${"}".repeat(23)}`,
      /20 levels down/,
    ],
    [
      "deep lists",
      `{ minMoves(from: ${"[".repeat(100_000)}`,
      /column 81, brackets nest more than 64 deep/,
    ],
    [
      "a long chain of fragments",
      `{ ...f0 } ${repeat(9000, (i) => `fragment f${i} on Query { ...f${i + 1} }`)}`,
      /nests too deep/,
    ],
    [
      "a huge literal",
      `{ minMoves(from: [${"1 ".repeat(1_000_000)}]) }`,
      /more than 1,000,000 tokens/,
    ],
    ["long aliases", `{ ${"a".repeat(65)}: ${MOVE} }`, /use 64 characters at most/],
    [
      "aliases about the schema",
      `{ __schema { types { ${repeat(501, (i) => `a${i}: description`)} } } }`,
      /500 fields about the schema/,
    ],
    [
      "repeats of a long literal",
      `{ ${repeat(50, () => `minMoves(from: [${"1 ".repeat(2000)}], to: "a1")`)} }`,
      /repeats written out/,
    ],
    [
      "wide pages",
      `{ tours(first: 100) { nodes { ${repeat(100, (i) => `a${i}: id`)} } } }`,
      /has 10,100 fields/,
    ],
    [
      "many pages",
      `{ ${repeat(201, (i) => `a${i}: jobs(first: 0) { totalCount }`)} }`,
      /may read or search/,
    ],
    [
      "aliases under a long list",
      `{ shortestPath(board: {width: 1000000}, from: "a1", to: [999999, 1]) { squares(limit: 250000) { ${repeat(5, (i) => `a${i}: x`)} } } }`,
      /has 500,000 squares/,
    ],
    [
      "more than a day of jobs",
      `mutation { ${repeat(25, (i) => `a${i}: submitTourJob(input: {timeLimitSeconds: 3600}) { id }`)} }`,
      /may run for 86,400 at most/,
    ],
  ])("%s are refused alike on HTTP and WebSocket", async (_name, query, message) => {
    const expected = [
      { message: expect.stringMatching(message), extensions: { code: "LIMIT_EXCEEDED" } },
    ];
    expect((await api.request(query)).errors).toMatchObject(expected);
    expect((await api.subscribe(query).done).errors).toMatchObject(expected);
  });

  test.each([
    ["a deep square", `${"[".repeat(200_000)}${"]".repeat(200_000)}`, "null"],
    ["a deep board", '"a1"', `${'{"blocked":'.repeat(100_000)}1${"}".repeat(100_000)}`],
    ["a huge number", "[1e999, 1]", "null"],
    ["a huge side", '"a1"', '{"width": 1e30}'],
    ["a NUL in a square", '"a\\u00001"', "null"],
    ["a NUL in a diagram", '"a1"', '{"diagram": ".\\u0000"}'],
    ["a very long value", '"a1"', `{"width": "${"9".repeat(1_000_000)}"}`],
    ["a key that names the prototype", '{"__proto__": {"x": 1, "y": 1}}', "null"],
  ])("%s in the variables gets a short refusal", async (_name, from, board) => {
    const query =
      'query ($from: SquareInput!, $board: BoardInput) { minMoves(board: $board, from: $from, to: "a1") }';
    const response = await fetch(`${api.url}/graphql`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: `{"query": ${JSON.stringify(query)}, "variables": {"from": ${from}, "board": ${board}}}`,
    });
    const { errors } = await response.json();
    expect([response.status < 500, errors[0].extensions.code]).toEqual([true, "BAD_USER_INPUT"]);
    expect(errors[0].message.length).toBeLessThan(1000);
  });

  test("graphql-http's audits find no error", async () => {
    const results = await Promise.all(
      serverAudits({ url: `${api.url}/graphql` }).map((audit) => audit.fn()),
    );
    expect(results.length).toBeGreaterThan(50);
    expect(results.filter(({ status }) => status === "error").map(({ name }) => name)).toEqual([]);
  });
});

describe("as an operator has set them", () => {
  const api = useServer({
    SOLVER_THREADS: "1",
    MAX_UNSENT_BYTES: "100000",
    MAX_QUEUED_JOBS: "3",
    MAX_REQUEST_BYTES: "2000",
    MAX_SEARCH_SQUARES: "4000",
    MAX_SUBSCRIPTIONS_PER_SOCKET: "3",
  });
  const metric = (name) => api.metric(name);

  test("they are listed and enforced", async () => {
    expect(await api.get("{ limits { name value } }")).toContainEqual({
      name: "MAX_SEARCH_SQUARES",
      value: 4000,
    });
    expect(await api.refusal("{ allTours(input: {board: {width: 64}}) { __typename } }")).toMatch(
      /^LIMIT_EXCEEDED: .* 4,000 at most/,
    );
    const large = `{ ${MOVE} } #${"x".repeat(2000)}`;
    expect(await api.refusal(large)).toBe(
      "LIMIT_EXCEEDED: The request is too large: send 2,000 bytes at most.",
    );
    expect((await connect(api.url).subscribe(large).done).errors[0].code).toBe(1009);
  });

  test("a wait ends with its client", async () => {
    const { id } = await startSearch(api);
    const client = connect(api.url);
    client.subscribe(`{ ${repeat(20, (i) => `a${i}: job(id: "${id}", waitSeconds: 30) { id }`)} }`);
    await expect.poll(() => metric("knightroute_job_listeners")).toBe(21);
    await client.close();
    await expect.poll(() => metric("knightroute_job_listeners"), { timeout: 20_000 }).toBe(1);
    await api.cancel(id);
  });

  test("completing an operation on a socket ends its waits, and the socket goes on", async () => {
    const { id } = await startSearch(api);
    const wait = api.subscribe(`{ job(id: "${id}", waitSeconds: 30) { id } }`);
    await expect.poll(() => metric("knightroute_job_listeners")).toBe(2);
    wait.unsubscribe();
    await expect.poll(() => metric("knightroute_job_listeners"), { timeout: 20_000 }).toBe(1);
    expect((await api.subscribe(`{ ${MOVE} }`).done).events).toEqual([1]);
    await api.cancel(id);
  });

  test("an oversized message closes its socket with 1009, even while it is still being sent", async () => {
    for (let round = 0; round < 5; round++) {
      const { errors } = await connect(api.url).subscribe(`#${"x".repeat(8_000_000)}`).done;
      expect(errors[0].code).toBe(1009);
    }
  });

  test("a socket that is not read is cut off", async () => {
    const socket = new WebSocket(
      `${api.url.replace("http", "ws")}/graphql`,
      "graphql-transport-ws",
    );
    await once(socket, "open");
    socket.send('{"type": "connection_init"}');
    await once(socket, "message");
    socket.on("error", () => {}).pause();
    const payload = { query: '{ distanceMap(board: {width: 500}, from: "a1") }' };
    const requests = (from) =>
      repeat(3, (i) =>
        socket.send(JSON.stringify({ id: `${from} ${i}`, type: "subscribe", payload })),
      );
    // A paused socket finds out that it was cut off when it next writes.
    for (let round = 0; round < 100 && socket.readyState === WebSocket.OPEN; round++) {
      requests(round);
      await api.get(payload.query);
      repeat(3, (i) => socket.send(JSON.stringify({ id: `${round} ${i}`, type: "complete" })));
    }
    expect(socket.readyState).not.toBe(WebSocket.OPEN);
    socket.terminate();
  });

  test("a full queue refuses new jobs until there is room, and the metrics show it", async () => {
    const running = await startSearch(api);
    const waiting = () => metric('knightroute_queue_depth{lane="search",status="QUEUED"}');
    // One at a time, since a job does not wait while it has its slice.
    const queued = [];
    while (queued.length < 3) {
      queued.push(await api.submit(ENDLESS));
      await expect.poll(waiting).toBe(queued.length);
    }
    const results = await Promise.allSettled(Array.from({ length: 3 }, () => api.submit(ENDLESS)));
    expect(results.filter((result) => result.value)).toEqual([]);
    expect(results.find((result) => result.reason).reason.message).toMatch(
      /The queue is full.*LIMIT_EXCEEDED/,
    );
    expect(await waiting()).toBe(3);

    for (const { id } of [...queued, running]) await api.cancel(id);
    expect(await api.submit({}, "outcome", 30)).toEqual({ outcome: "FOUND" });
    await expect
      .poll(() => metric('knightroute_job_duration_seconds_count{outcome="FOUND"}'))
      .toBe(1);
    expect(
      await metric(
        'knightroute_http_request_duration_seconds_count{route="/graphql",status="200"}',
      ),
    ).toBeGreaterThan(10);
    expect(await metric('knightroute_errors_total{code="LIMIT_EXCEEDED"}')).toBeGreaterThan(2);
    expect(await metric("nodejs_eventloop_lag_p99_seconds")).toBeGreaterThan(0);
  });

  test("a socket's subscriptions are bounded, and leave no listeners once closed or cut off", async () => {
    const listeners = () => metric("knightroute_job_listeners");
    const { id } = await startSearch(api);
    // The worker listens for a cancel.
    await expect.poll(listeners).toBe(1);
    const client = connect(api.url);
    const fields = ["jobCompleted", `jobCompleted(id: "${id}")`, `jobUpdated(id: "${id}")`];
    const open = fields.map((field) => client.subscribe(`subscription { ${field} { id } }`));
    await expect.poll(listeners).toBe(4);
    expect(
      (await client.subscribe("subscription { jobCompleted { id } }").done).errors,
    ).toMatchObject([
      { message: "This socket has 3 operations open, which is the most: end some first." },
    ]);
    open[1].unsubscribe();
    await expect.poll(listeners).toBe(3);
    await client.close();
    await expect.poll(listeners).toBe(1);
    await api.cancel(id);
    await expect.poll(listeners).toBe(0);
  });
});
