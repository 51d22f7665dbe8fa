import { once } from "node:events";
import { request } from "node:http";
import { connect as openConnection } from "node:net";
import { json } from "node:stream/consumers";
import { afterEach, describe, expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { connectAs, ENDLESS } from "../support/client.js";
import { refusedStart } from "../support/process.js";
import { useServer } from "../support/server.js";

const api = useServer({
  API_KEYS: "a,b,c,d",
  PUBLIC_READS: "true",
  TRUST_PROXY: "loopback",
  MAX_REQUEST_BYTES: "1000000",
  MAX_ARRIVING_BYTES: "2000000",
  MAX_TOTAL_ARRIVING_BYTES: "4000000",
});
const TOO_MUCH = "Your unanswered requests would pass 2,000,000 bytes: send fewer at a time.";

function client(key) {
  const opened = connectAs(api, key);
  onTestFinished(opened.close);
  return opened;
}

const held = () => connectAs(api, "d").metric("knightroute_arriving_bytes");
const padded = (bytes, query = "{ __typename }") => `${query} #${"x".repeat(bytes)}`;

/** What a test leaves half sent. Closing it has to give all its room back. */
const leftovers = [];
afterEach(async () => {
  for (const close of leftovers.splice(0)) close();
  await expect.poll(held).toBe(0);
});

/** Sends a body but for its last byte. `finish` gives the status and the reply. */
function startBody(key, bytes, { chunked = false, path = "/graphql" } = {}) {
  const body = JSON.stringify({ query: padded(bytes - 28) });
  const headers = { "content-type": "application/json", authorization: `Bearer ${key}` };
  if (!chunked) headers["content-length"] = body.length;
  const sent = request(api.url + path, { method: "POST", headers, agent: false });
  // Or the server would close a connection as soon as it had refused its request.
  sent.setHeader("connection", "keep-alive");
  sent.write(body.slice(0, -1));
  leftovers.push(() => sent.destroy());
  const reply = once(sent, "response").then(
    async ([response]) => ({ status: response.statusCode, ...(await json(response)) }),
    (error) => ({ status: error.code }),
  );
  sent.on("error", () => {});
  return { reply, finish: () => sent.end("}") && reply };
}

async function openSocket(key) {
  const url = `${api.url.replace("http", "ws")}/graphql`;
  const socket = new WebSocket(url, "graphql-transport-ws").on("error", () => {});
  leftovers.push(() => socket.terminate());
  const closed = new Promise((resolve) => socket.on("close", resolve));
  await once(socket, "open");
  if (key) {
    socket.send(init(key));
    await once(socket, "message");
  }
  return Object.assign(socket, { closed });
}

const init = (key) =>
  JSON.stringify({ type: "connection_init", payload: { authorization: `Bearer ${key}` } });
const subscribe = (query) => JSON.stringify({ id: "1", type: "subscribe", payload: { query } });

describe("before a key", () => {
  test("a socket is closed as soon as its message is known to be long", async () => {
    const socket = await openSocket();
    socket.send("x".repeat(16 * 1024 + 1), { fin: false });
    expect(await socket.closed).toBe(1009);
  });

  /** In one write, so that the server reads the start of the operation along with the key. */
  async function sendTogether(key, bytes, options = {}) {
    const socket = await openSocket();
    socket._socket.cork();
    socket.send(init(key));
    socket.send(subscribe(padded(bytes)), options);
    socket._socket.uncork();
    return socket;
  }

  test.each([0, 900_000])(
    "an operation of %i more bytes may follow the key without waiting for its acknowledgement",
    async (bytes) => {
      const socket = await sendTogether("a", bytes);
      const messages = [];
      socket.on("message", (data) => messages.push(JSON.parse(data).type));
      socket.on("close", (code) => messages.push(code));
      await expect
        .poll(() => messages, { timeout: 20_000 })
        .toEqual(["connection_ack", "next", "complete"]);
    },
  );

  test("a long message after a wrong key is not collected, though the client never closes", async () => {
    const socket = await sendTogether("wrong", 900_000, { fin: false });
    socket.pause();
    socket._socket.on("error", () => {});
    // Only a write can tell a client that does not read that the server has gone.
    const isGone = () =>
      new Promise((resolve) => socket.ping("", true, (error) => resolve(Boolean(error))));
    await expect.poll(isGone, { timeout: 20_000 }).toBe(true);
  });

  test("an unknown path is answered without waiting for its body", async () => {
    expect((await startBody("none", 900_000, { path: "/nowhere" }).reply).status).toBe(404);
  });
});

describe("one caller", () => {
  test("shares its room among bodies, chunks and messages, and leaves others theirs", async () => {
    const bodies = [startBody("a", 600_000), startBody("a", 600_000, { chunked: true })];
    (await openSocket("a")).send("x".repeat(600_000), { fin: false });
    await expect.poll(held).toBeGreaterThan(1_800_000);

    for (const chunked of [false, true]) {
      expect(await startBody("a", 200_100, { chunked }).reply).toEqual({
        status: 429,
        errors: [{ message: TOO_MUCH, extensions: { code: "RATE_LIMITED" } }],
      });
    }
    const socket = await openSocket("a");
    socket.send("x".repeat(200_100), { fin: false });
    // 1006 if the rest of the message met a closed connection before the code was read.
    expect([1013, 1006]).toContain(await socket.closed);

    expect(await client("a").get("{ __typename }")).toBe("Query");
    expect(await client("b").get(padded(900_000))).toBe("Query");
    for (const { finish } of bodies) expect((await finish()).data).toEqual({ __typename: "Query" });
    expect(await client("a").get(padded(900_000))).toBe("Query");
  });

  test("pays for requests that have arrived, until they are answered", async () => {
    const a = client("a");
    const { id } = await a.submit(ENDLESS);
    const waiting = padded(990_000, `{ job(id: "${id}", waitSeconds: 30) { status } }`);
    const replies = [a.get(waiting), a.subscribe(waiting).done.then(({ events }) => events[0])];
    await expect.poll(held).toBeGreaterThan(1_980_000);
    expect(await a.refusal(padded(21_000))).toBe(`RATE_LIMITED: ${TOO_MUCH}`);
    const { errors } = await client("a").subscribe(padded(21_000)).done;
    expect(errors).toMatchObject([{ code: 1013, reason: TOO_MUCH }]);
    await client("b").cancel(id);
    expect(await Promise.all(replies)).toEqual([{ status: "CANCELLED" }, { status: "CANCELLED" }]);
  });

  test("pays for a parsed document once, however many of its operations share it", async () => {
    const a = client("a");
    // At 300 bytes a line, there is room for three.
    const subscribe = (more) =>
      a.subscribe(`subscription { jobCompleted { id } }${"#\n".repeat(2000 + more)}`);
    const admitted = [0, 0, 0, 0, 1, 2].map(subscribe);
    expect((await subscribe(3).done).errors).toMatchObject([
      { message: TOO_MUCH, extensions: { code: "RATE_LIMITED" } },
    ]);
    expect((await a.request(`{ __typename }${"#\n".repeat(2000)}`)).status).toBe(429);
    expect(admitted.flatMap(({ errors }) => errors)).toEqual([]);
    for (const { unsubscribe } of admitted.slice(0, 3)) unsubscribe();
    expect((await subscribe(3).done).errors).toHaveLength(1);
    admitted[3].unsubscribe();
    await expect.poll(held).toBeLessThan(1_300_000);
    await a.close();
  });

  test("gets back the room of subscriptions that took the id of one that was still ending", async () => {
    const socket = await openSocket("a");
    const subscription = "subscription { jobCompleted { id } }";
    // Those that wait behind a long message are all taken up at once.
    socket.send(subscribe(padded(100_000, subscription)));
    socket.send(JSON.stringify({ id: "1", type: "complete" }));
    socket.send(subscribe(subscription));
    socket.send(JSON.stringify({ type: "ping" }));
    await once(socket, "message");
    socket.close();
    await expect.poll(held).toBe(0);
  });

  test("is charged nothing for what its open socket has finished sending", async () => {
    const socket = await openSocket("a");
    for (const bytes of [0, 96, 97, 65_506, 65_507]) {
      for (let count = 0; count < 200; count++) socket.ping("x".repeat(125));
      for (let count = 0; count < 200; count++) socket.pong("x".repeat(125));
      socket.send(JSON.stringify({ type: "ping", padding: "x".repeat(bytes + 1) }));
      await once(socket, "message");
      await expect.poll(held).toBe(0);
    }
  });
});

test("a full server drops the largest request of the caller with the most, for one with less", async () => {
  const dropped = startBody("a", 1_000_000);
  const socket = await openSocket("b");
  socket.send("x".repeat(999_000), { fin: false });
  const kept = [startBody("a", 990_000), startBody("b", 900_000)];
  await expect.poll(held).toBeGreaterThan(3_889_000);

  kept.push(startBody("c", 950_000));
  expect(await dropped.reply).toEqual({ status: "ECONNRESET" });
  expect((await startBody("c", 1_000_000).reply).errors).toEqual([
    {
      message: "The server has no room for this request: try again in a few seconds.",
      extensions: { code: "UNAVAILABLE" },
    },
  ]);
  expect(await client("d").get(padded(500_000))).toBe("Query");
  expect(await socket.closed).toBe(1013);
  for (const { finish } of kept) expect((await finish()).status).toBe(200);
});

test("a chunked body that is too long is refused as any other", async () => {
  expect((await startBody("a", 1_000_002, { chunked: true }).reply).status).toBe(413);
});

test("a limit that could not hold two requests stops the start", async () => {
  expect(await refusedStart({ MAX_ARRIVING_BYTES: "20000000" })).toMatch(
    /^.*MAX_ARRIVING_BYTES is "20000000": use a whole number from 33554432 .*, or lower MAX_REQUEST_BYTES\.$/,
  );
});

// A stopped process takes up a connection only after its reset, and the address is then lost.
test.runIf(process.platform === "linux").each([
  ["a small", 0, ""],
  ["a large", 20_000, ""],
  ["a forwarded", 0, "x-forwarded-for: 192.0.2.1\r\nx-forwarded-host: localhost\r\n"],
])("%s mutation runs though its connection was reset at once", async (_, bytes, headers) => {
  const jobs = async () => (await client("a").get("{ jobs { totalCount } }")).totalCount;
  const before = await jobs();
  const query = padded(bytes, "mutation { submitTourJob(input: {}) { id } }");
  const body = JSON.stringify({ query });
  api.child.kill("SIGSTOP");
  try {
    const connection = openConnection(new URL(api.url).port, "127.0.0.1");
    const head = `POST /graphql HTTP/1.1\r\nhost: localhost\r\nauthorization: Bearer a\r\n${headers}content-type: application/json\r\ncontent-length: ${body.length}\r\n\r\n`;
    await new Promise((resolve) => connection.write(head + body, resolve));
    await once(connection.resetAndDestroy(), "close");
  } finally {
    api.child.kill("SIGCONT");
  }
  await expect.poll(jobs, { timeout: 20_000 }).toBe(before + 1);
  expect(api.output.stderr).not.toContain("TypeError");
});
