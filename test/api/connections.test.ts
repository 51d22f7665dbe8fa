import { once } from "node:events";
import { request } from "node:http";
import { connect as openSocket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { connect, ENDLESS } from "../support/client.js";
import { newStore, startServer } from "../support/server.js";

const LARGE = `{ shortestPath(board: {width: 1000000}, from: "a1", to: [999999, 1]) {
  squares(limit: 250000) { ${"a".repeat(60)}: x } } }`;

/** The reply to a request, with its headers read and its body not. */
async function send(url, { query = LARGE, headers, localAddress } = {}) {
  const options = {
    method: "POST",
    agent: false,
    localAddress,
    headers: { "content-type": "application/json", ...headers },
  };
  const sent = request(`${url}/graphql`, options).end(JSON.stringify({ query }));
  onTestFinished(() => sent.destroy());
  return (await once(sent, "response"))[0];
}

/** Reads on, and tells whether the whole body came. */
async function isWhole(response) {
  await new Promise((resolve) =>
    response
      .on("error", () => {})
      .on("close", resolve)
      .resume(),
  );
  return response.complete;
}

test("clients that do not read their replies are cut off, the slowest first or when their time is up", async () => {
  // Each reply is some 18 MB.
  const limits = { MAX_TOTAL_UNSENT_BYTES: "40000000", MAX_UNSENT_SECONDS: "4" };
  const { url } = await startServer({ ...(await newStore()), ...limits });
  const replies = [await send(url), await send(url), await send(url)];
  expect(await Promise.all([replies[0], replies[2]].map(isWhole))).toEqual([false, true]);
  // The first period sees the progress of filling the system's buffers.
  await sleep(9000);
  expect(await isWhole(replies[1])).toBe(false);
});

test("clients that reset their connections are no fault, even as the server stops", async () => {
  const server = await startServer(await newStore());
  const { id } = await server.submit(ENDLESS);
  // The wait ends when its client leaves, and the reply is long enough to be compressed.
  const query = `{ job(id: "${id}", waitSeconds: 30) { id } __schema { types { fields { description } } } }`;
  const listeners = () => server.metric("knightroute_job_listeners");
  const before = await listeners();
  const headers = { "content-type": "application/json", "accept-encoding": "gzip" };
  const waiting = request(`${server.url}/graphql`, { method: "POST", agent: false, headers });
  waiting.on("error", () => {}).end(JSON.stringify({ query }));
  await expect.poll(listeners).toBeGreaterThan(before);
  waiting.socket.resetAndDestroy();
  const upgrading = openSocket(new URL(server.url).port, "127.0.0.1").on("error", () => {});
  const head =
    "GET /graphql HTTP/1.1\r\nhost: localhost\r\nconnection: upgrade\r\nupgrade: websocket\r\n";
  await new Promise((resolve) => upgrading.write(head, resolve));
  await server.cancel(id);

  const stopped = server.stop();
  await expect.poll(() => server.fetch("/healthz").catch(() => "closed")).toBe("closed");
  await new Promise((resolve) => upgrading.write("\r\n", resolve));
  await sleep(100);
  upgrading.resetAndDestroy();
  const { code, stderr } = await stopped;
  expect(stderr).not.toMatch(/error/i);
  expect(code).toBe(0);
});

// Only Linux lets a client choose any address of the loopback range.
test.runIf(process.platform === "linux")(
  "an address that fills the server makes room for another",
  async () => {
    const { url } = await startServer({ ...(await newStore()), MAX_CONNECTIONS: "5" });
    const sockets = Array.from({ length: 8 }, () =>
      openSocket(new URL(url).port, "127.0.0.1")
        .on("error", () => {})
        .resume(),
    );
    onTestFinished(() => sockets.map((socket) => socket.destroy()));
    const open = () => sockets.filter((socket) => !socket.closed).length;
    await expect.poll(open).toBe(5);
    const reply = await send(url, { query: "{ __typename }", localAddress: "127.0.0.2" });
    expect(reply.statusCode).toBe(200);
    await expect.poll(open).toBe(4);
  },
);

test("wrong keys are slowed down, while a key that has worked and other addresses go on", async () => {
  const settings = {
    API_KEYS: "old,new",
    PUBLIC_READS: "true",
    MAX_WRONG_KEYS_PER_MINUTE: "2",
    TRUST_PROXY: "loopback",
  };
  const { url } = await startServer({ ...(await newStore()), ...settings });
  const statusWith = async (key, address = "192.0.2.1") =>
    (
      await send(url, {
        query: "{ __typename }",
        headers: { authorization: `Bearer ${key}`, "x-forwarded-for": address },
      })
    ).statusCode;
  const statuses = [];
  for (const key of ["old", "a", "b", "c", "new", "old"]) statuses.push(await statusWith(key));
  expect(statuses).toEqual([200, 401, 401, 429, 429, 200]);
  expect(await statusWith("new", "192.0.2.2")).toBe(200);

  const codes = [];
  for (const key of ["a", "b", "c"]) {
    const client = connect(url, { connectionParams: { authorization: `Bearer ${key}` } });
    codes.push((await client.subscribe("{ __typename }").done).errors[0].code);
  }
  expect(codes).toEqual([4403, 4403, 1013]);

  const { statusCode, headers } = await send(url, { query: 'mutation { deleteTour(id: "1") }' });
  expect([statusCode, headers["www-authenticate"]]).toEqual([401, "Bearer"]);
});
