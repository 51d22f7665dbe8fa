// Keys that an operator makes while the server runs. On PostgreSQL they are made on one API process
// and used on another.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { connectAs, ENDLESS } from "../support/client.js";
import { launchServer } from "../support/process.js";
import { backend, newStore, startServer, useServer } from "../support/server.js";
import { runSql } from "../support/services.js";

const isShared = backend.name !== "embedded";
const CREATE = `mutation ($account: String!, $label: String) {
  createKey(account: $account, label: $label) { secret key { id label createdAt } } }`;
const REVOKE = "mutation ($id: ID!) { revokeKey(id: $id) }";
const bearer = (key) => ({ authorization: `Bearer ${key}` });

function client(server, key) {
  const opened = connectAs(server, key);
  onTestFinished(opened.close);
  return opened;
}

describe("a server with an operator", () => {
  const SETTINGS = {
    OPERATOR_KEYS: "operator-key",
    API_KEYS: "main-key",
    ACCOUNT_KEYS: "busy:busy-key",
    MAX_KEYS_PER_ACCOUNT: "3",
    MAX_MUTATION_BURST: "100",
    MAX_MUTATIONS_PER_SECOND: "1",
    MAX_WRONG_KEYS_PER_MINUTE: "100000",
  };
  let store, second, operator;
  const first = useServer(SETTINGS, async () => {
    store = await newStore();
    return store;
  });
  beforeAll(async () => {
    second = isShared ? await launchServer({ ...store, ...SETTINGS }, ["--no-workers"]) : first;
    operator = connectAs(first, "operator-key");
  });
  afterAll(() => Promise.all([operator.close(), isShared && second.stop("SIGKILL")]));

  async function newKey(account, label) {
    const { secret, key } = await operator.get(CREATE, { account, label });
    const revoke = () => operator.get(REVOKE, key);
    return { ...key, secret, revoke, api: client(second, secret) };
  }
  const isRefused = ({ api }) =>
    expect.poll(() => api.refusal("{ account }").catch(String)).toMatch(/^UNAUTHENTICATED/);

  test("a new key works at once, over HTTP and on a socket, and its secret is kept nowhere", async () => {
    const key = await newKey("alice", "laptop");
    expect(key).toMatchObject({
      label: "laptop",
      secret: expect.stringMatching(/^knightroute_[0-9a-f]{64}$/),
    });
    expect(await key.api.get("{ account }")).toBe("alice");
    const other = await newKey("alice");
    expect((await other.api.subscribe("{ account }").done).events).toEqual(["alice"]);

    await expect
      .poll(first.logLines)
      .toContainEqual(
        expect.objectContaining({ msg: "key created", account: "alice", keyId: key.id }),
      );
    expect(first.output.stderr + second.output.stderr).not.toContain(key.secret.slice(-64));
    if (!isShared) return;
    const [row] = await runSql(store.DATABASE_URL, 'SELECT * FROM "Key" WHERE id = $1', [key.id]);
    expect(row.hash).toBe(createHash("sha256").update(key.secret).digest("hex"));
    expect(JSON.stringify(row)).not.toContain(key.secret.slice(-64));
  });

  test("revoking a key closes what it has open, and leaves its account's other keys alone", async () => {
    const [key, kept] = [await newKey("bob"), await newKey("bob")];
    const { tour } = await key.api.submit({ board: { width: 3000 } }, "tour { id }", 30);
    const job = await key.api.submit(ENDLESS);
    const subscription = `subscription { jobCompleted(id: "${job.id}") { status } }`;
    const [socket, keptSocket] = [key, kept].map(({ api }) => api.subscribe(subscription));
    await Promise.all([key.api.settle(), kept.api.settle()]);
    const stream = await fetch(`${second.url}/graphql`, {
      method: "POST",
      headers: {
        "content-type": "application/json",
        accept: "text/event-stream",
        ...bearer(key.secret),
      },
      body: JSON.stringify({ query: subscription }),
    });
    const download = await key.api.fetch(`/tours/${tour.id}.csv`);
    expect([stream.status, download.status]).toEqual([200, 200]);

    expect(await key.revoke()).toBe(true);
    expect(await client(first, key.secret).refusal("{ account }")).toMatch(/^UNAUTHENTICATED/);
    expect((await socket.done).errors).toMatchObject([
      { code: 4403, reason: "This API key has been revoked." },
    ]);
    await expect(stream.text()).rejects.toThrow("terminated");
    await expect(download.arrayBuffer()).rejects.toThrow("terminated");
    await isRefused(key);
    expect(await key.revoke()).toBe(false);
    expect(await operator.get(REVOKE, { id: "no id" })).toBe(false);

    await kept.api.cancel(job.id);
    expect(await keptSocket.done).toEqual({ events: [{ status: "CANCELLED" }], errors: [] });
  });

  test("a waiting request is cut off, and its later mutations do not run", async () => {
    const [key, kept] = [await newKey("carol"), await newKey("carol")];
    const waiting = key.api
      .request(
        `mutation ($input: TourJobInput!) {
          a: submitTourJob(input: $input, waitSeconds: 30) { id }
          b: submitTourJob(input: {}) { id } }`,
        { input: ENDLESS },
      )
      .catch(String);
    const jobs = async () => (await kept.api.get("{ jobs { nodes { id } } }")).nodes;
    await expect.poll(jobs).toHaveLength(1);
    await key.revoke();
    expect(await waiting).toMatch(/fetch failed/);
    await kept.api.cancel((await jobs())[0].id);
    expect(await jobs()).toHaveLength(1);
  });

  test("a connection that a proxy shares outlives a key whose request has ended", async () => {
    const key = await newKey("dave");
    const agent = new Agent({ keepAlive: true, maxSockets: 1 });
    onTestFinished(() => agent.destroy());
    async function wasReused(secret) {
      const sent = request(`${second.url}/graphql?query={account}`, {
        agent,
        headers: bearer(secret),
      });
      const [response] = await once(sent.end(), "response");
      await once(response.resume(), "end");
      return sent.reusedSocket;
    }
    expect(await wasReused(key.secret)).toBe(false);
    await key.revoke();
    await isRefused(key);
    expect(await wasReused("main-key")).toBe(true);
  });

  test("a stored key shares its account's rate", async () => {
    const { api } = await newKey("busy");
    const fields = Array.from({ length: 100 }, (_, i) => `m${i}: deleteTour(id: "0")`);
    const burst = `mutation { ${fields} }`;
    expect(await client(second, "busy-key").refusal(burst)).toBeUndefined();
    expect(await api.refusal(burst)).toMatch(/^RATE_LIMITED/);
  });

  test("the operator and any key of main read /metrics, and nobody else", async () => {
    const [main, other] = [await newKey("main"), await newKey("erin")];
    const keys = ["operator-key", "main-key", main.secret, other.secret, undefined];
    const replies = await Promise.all(keys.map((key) => client(second, key).fetch("/metrics")));
    expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 403, 401]);
    expect(await main.api.refusal(CREATE, { account: "erin" })).toBe(
      'FORBIDDEN: `createKey` is not open to the account "main": use a key from OPERATOR_KEYS.',
    );
  });

  test("a signed link needs no key, and outlives the one that asked for it", async () => {
    const key = await newKey("frank");
    const { tour } = await key.api.submit({}, "tour { downloadUrl(format: CSV) }", 30);
    await key.revoke();
    await isRefused(key);
    expect((await fetch(second.url + tour.downloadUrl)).status).toBe(200);
    const [unsigned] = tour.downloadUrl.split("?");
    expect((await fetch(second.url + unsigned)).status).toBe(401);
    expect((await operator.fetch(unsigned)).status).toBe(403);
  });

  test("names and labels are checked", async () => {
    for (const account of ["", "a b", "é", "a:b", "alice\n", "x".repeat(65)]) {
      expect(await operator.refusal(CREATE, { account })).toMatch(
        /^BAD_USER_INPUT: .* cannot be the name of an account: use 1 to 64 /,
      );
    }
    const withLabel = (label) => operator.refusal(CREATE, { account: "gina", label });
    expect(await withLabel("x".repeat(201))).toMatch(/`label` .* at most 200 characters/);
    expect(await withLabel("a\0")).toMatch(/`label` .* leave out NUL/);
    expect(await newKey("gina", "")).toMatchObject({ label: null });
  });

  test("racing requests cannot pass the limit on an account's keys", async () => {
    const operators = [operator, client(second, "operator-key")];
    const refusals = await Promise.all(
      Array.from({ length: 8 }, (_, i) => operators[i % 2].refusal(CREATE, { account: "hal" })),
    );
    expect(refusals.filter(Boolean)).toEqual(
      Array(5).fill(
        'LIMIT_EXCEEDED: The account "hal" has 3 keys, and MAX_KEYS_PER_ACCOUNT is 3: revoke some first.',
      ),
    );
  });

  test
    .runIf(isShared)
    .each([
      `DELETE FROM "Account" WHERE "name" = 'ivy'`,
      `UPDATE "Key" SET "hash" = reverse("hash") WHERE "account" = 'ivy'`,
      'TRUNCATE "Key"',
    ])("a key stops working after %s", async (statement) => {
    const key = await newKey("ivy");
    expect(await key.api.get("{ account }")).toBe("ivy");
    await runSql(store.DATABASE_URL, statement);
    await isRefused(key);
  });

  test("a store with keys stays closed when it is started with no key settings", async () => {
    const { secret } = await newKey("judy");
    await first.stop("SIGKILL");

    const bare = await startServer({ ...store, ALLOW_ANONYMOUS: "true" });
    expect(await bare.refusal("{ account }")).toMatch(/^UNAUTHENTICATED/);
    expect(await client(bare, "operator-key").refusal("{ account }")).toMatch(/^UNAUTHENTICATED/);
    expect(await client(bare, secret).get("{ account }")).toBe("judy");
    await expect
      .poll(() => bare.output.stderr)
      .toContain("the store has keys, so callers need one");
  });
});
