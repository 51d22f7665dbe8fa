import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";
import { BYTES, readQuota, SECONDS } from "../../src/cli/admin/amounts.js";
import { askServer, readServer } from "../../src/cli/server-client.js";
import { connectAs, ENDLESS } from "../support/client.js";
import { operatorOf } from "../support/operator.js";
import { launch } from "../support/process.js";
import { useServer } from "../support/server.js";
import { BIN, shell } from "./support.js";

const OPERATOR = "operator-secret";
const server = useServer({ OPERATOR_KEYS: OPERATOR, MAX_MUTATION_BURST: "1000" });

const run = (args, settings) => launch(["admin", ...args], settings, BIN).exited;
const admin = (...args) => run(args, { KNIGHTROUTE_URL: server.url, KNIGHTROUTE_KEY: OPERATOR });
const show = async (name) => JSON.parse((await admin("show", name, "--json")).stdout);
const refusal = (code, message) => ({ code, stdout: "", stderr: expect.stringMatching(message) });

const ask = (key, query) => connectAs(server, key).request(query);
const keyFor = (account) => operatorOf(server, OPERATOR).createKey(account);

describe("on a running server", () => {
  test("a key is made with only its secret on standard output, and then revoked", async () => {
    const made = await admin("create-key", "bob", "--label", "laptop");
    const [, secret] = /^(\S+)\n$/.exec(made.stdout);
    expect((await ask(secret, "{ account }")).data).toEqual({ account: "bob" });
    const [key] = (await show("bob")).keys;
    expect(key.label).toBe("laptop");
    expect(made.stderr).toContain(key.id);
    expect(made.stderr).not.toContain(secret);

    const bySecret = await admin("revoke-key", secret);
    expect(bySecret).toEqual(refusal(2, /admin show ACCOUNT/));
    expect(bySecret.stderr).not.toContain(secret);
    expect((await admin("revoke-key", key.id)).code).toBe(0);
    const { errors } = await ask(secret, "{ usage { tours } }");
    expect(errors[0].extensions.code).toBe("UNAUTHENTICATED");
  });

  test("a label gives a terminal no orders, and is whole in JSON", async () => {
    const label = "é\u001b[2J\u009b31m\u202e\nend";
    await admin("create-key", "carol", "--label", label);
    expect((await admin("show", "carol")).stdout).toMatch(
      /Z {2}é\\u001b\[2J\\u009b31m\\u202e\\u000aend\n$/,
    );
    const { stdout } = await admin("show", "carol", "--json");
    expect(stdout).toMatch(/^[ -~é]+\n$/);
    expect(JSON.parse(stdout).keys[0].label).toBe(label);
  });

  test("a quota is set or reset without changing the other", async () => {
    const byDefault = (await ask(await keyFor("alice"), "{ usage { storedBytesQuota } }")).data
      .usage;
    const set = await admin("set-quota", "dave", "--stored-bytes=2GB", "--solver-seconds=2h");
    expect(set.stdout).toBe(
      "ACCOUNT  TOURS  QUEUED  RUNNING   STORED  QUOTA  SOLVER TODAY    QUOTA\n" +
        "dave         0       0        0  0 bytes   2 GB           0 s  7,200 s\n",
    );
    await admin("set-quota", "dave", "--stored-bytes", "default");
    expect((await show("dave")).usage).toMatchObject({
      ...byDefault,
      solverSecondsPerDayQuota: 7200,
    });
    expect(await admin("set-quota", "dave")).toEqual(refusal(2, /give --stored-bytes/));
  });

  test("the list has every page, and no name becomes a formula", async () => {
    const names = Array.from({ length: 105 }, (_, index) => `pupil${1000 + index}`);
    const fields = [...names, "-A1"].map(
      (name, index) => `a${index}: setQuota(account: "${name}", storedBytes: 5) { name }`,
    );
    expect((await ask(OPERATOR, `mutation { ${fields} }`)).errors).toBeUndefined();
    const [table, json, csv] = await Promise.all(
      [[], ["--json"], ["--csv"]].map((flags) => admin("accounts", ...flags)),
    );
    for (const { stdout } of [table, json, csv]) expect(stdout.match(/pupil\d+/g)).toEqual(names);
    expect(json.stdout.trimEnd().split("\n").map(JSON.parse)).toContainEqual({
      name: "-A1",
      inSettings: false,
      deleting: false,
      usage: expect.objectContaining({ storedBytesQuota: 5 }),
    });
    expect(csv.stdout).toMatch(/^\ufeffname,tours,queuedJobs,runningJobs,storedBytes,stored/);
    expect(csv.stdout).toContain("\n'-A1,0,0,0,0,5,0,");
  });

  test("an account's jobs are cancelled, and a misspelt name is refused", async () => {
    const erin = connectAs(server, await keyFor("erin"));
    const { id } = await erin.submit(ENDLESS);
    expect((await admin("cancel-jobs", "erin")).stdout).toBe("Cancelled 1 job of erin.\n");
    expect(await erin.job(id)).toEqual({ status: "CANCELLED" });
    expect(await admin("cancel-jobs", "eirn")).toEqual(refusal(2, /no account "eirn"/));
  });

  test("an account is deleted only by its name on a terminal, or by --yes", async () => {
    await Promise.all(["frank", "grace"].map(keyFor));
    const type = (keys) =>
      shell(
        `export KNIGHTROUTE_KEY=${OPERATOR}; printf '${keys}' | script -qec 'knightroute admin delete-account frank --url ${server.url}' /dev/null`,
      );
    expect(await admin("delete-account", "frank")).toEqual(refusal(2, /add --yes/));
    for (const keys of ["yes\\n", "\\4"])
      expect(type(keys)).toMatchObject({ code: 2, stdout: expect.stringMatching(/nothing was/) });
    const unasked = admin("delete-account", "grace", "--yes");
    expect(type("frank\\n")).toMatchObject({ code: 0, stdout: expect.stringMatching(/Deleted/) });
    expect((await unasked).code).toBe(0);
    expect(await admin("show", "grace")).toEqual(refusal(2, /no account "grace"/));
    expect(await admin("delete-account", "frank", "--yes")).toEqual(refusal(2, /no account/));
  });

  test("beside the server, its settings are enough", async () => {
    const settings = { HOST: "0.0.0.0", PORT: new URL(server.url).port, OPERATOR_KEYS: OPERATOR };
    expect((await run(["metrics"], settings)).stdout).toMatch(/^# TYPE knightroute_/m);
  });

  test.each([
    ["no key", "accounts", () => undefined, /needs a key: set KNIGHTROUTE_KEY to .* OPERATOR_KEYS/],
    ["a wrong key", "accounts", () => "wrong", /does not know this key: set KNIGHTROUTE_KEY/],
    ["an account's key", "accounts", keyFor, /KNIGHTROUTE_KEY to .* OPERATOR_KEYS/],
    ["an account's key", "metrics", keyFor, /KNIGHTROUTE_KEY to .* OPERATOR_KEYS/],
  ])("%s is refused by %s", async (_, command, keyOf, message) => {
    const result = await run([command, "--url", server.url], {
      KNIGHTROUTE_KEY: await keyOf("alice"),
    });
    expect(result).toEqual(refusal(2, message));
  });
});

describe("on something else", () => {
  async function serve(reply, tls) {
    const http = (tls ? createSecureServer(tls, reply) : createServer(reply)).listen(
      0,
      "127.0.0.1",
    );
    onTestFinished(() => http.close());
    await once(http, "listening");
    return `${tls ? "https" : "http"}://127.0.0.1:${http.address().port}`;
  }
  /** Without a process, since the exit codes are tested above and in the first test here. */
  const errorFrom = async (url) =>
    askServer(await readServer(url, {}), "{ account }").catch((error) => error);
  const error = (code, message) => ({ code, message: expect.stringMatching(message) });

  test("a server that does not reply is a failure", async () => {
    const url = await serve((request) => request.socket.destroy());
    expect(await admin("accounts", "--url", url)).toEqual(
      refusal(4, /^No reply came from .* the server is running/),
    );
  });

  test.each([
    [502, "text/html", "<h1>Bad Gateway</h1>"],
    [200, "text/html", "<h1>Sign in</h1>"],
    [200, "application/json", '{"data": {"acc'],
  ])("a reply of %i in %s is not shown", async (status, type, body) => {
    const url = await serve((_, reply) =>
      reply.writeHead(status, { "content-type": type }).end(body),
    );
    expect(await errorFrom(url)).toMatchObject(
      error("UNAVAILABLE", /^[^<]* check the server and any proxy[^<]*$/),
    );
  });

  test("a packed reply is read, and one that breaks off is a failure", async () => {
    const data = { account: "é".repeat(100_000) };
    const packed = gzipSync(JSON.stringify({ data }));
    const headers = { "content-type": "application/json", "content-encoding": "gzip" };
    const whole = await serve((_, reply) => reply.writeHead(200, headers).end(packed));
    expect(await askServer(await readServer(whole, {}), "{ account }")).toEqual(data);
    const broken = await serve((request, reply) =>
      reply.writeHead(200, headers).write(packed.subarray(0, 100), () => request.socket.end()),
    );
    expect(await errorFrom(broken)).toMatchObject(
      error("UNAVAILABLE", /cut short .* may have taken effect/),
    );
  });

  test("HTTPS needs a trusted certificate, and says so", async () => {
    const directory = mkdtempSync(join(tmpdir(), "knightroute-tls-"));
    onTestFinished(() => rmSync(directory, { recursive: true }));
    const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(directory, name));
    const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1`;
    execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", cert], {
      stdio: "pipe",
    });
    const keys = [];
    const url = await serve(
      ({ headers }, reply) => {
        keys.push(headers.authorization);
        reply.writeHead(200, { "content-type": "text/plain" }).end("up 1\n");
      },
      { key: readFileSync(key), cert: readFileSync(cert) },
    );
    expect(await admin("metrics", "--url", url)).toEqual(
      refusal(4, /^The certificate .* not trusted .* NODE_EXTRA_CA_CERTS/),
    );
    const trusting = { KNIGHTROUTE_KEY: "trusting", NODE_EXTRA_CA_CERTS: cert };
    expect(await run(["metrics", "--url", url], trusting)).toMatchObject({
      code: 0,
      stdout: "up 1\n",
    });
    expect(keys).toEqual(["Bearer trusting"]);
  });

  test("HTTPS to a plain port is not put down to a server that is down", async () => {
    const url = await serve(() => {});
    expect(await errorFrom(url.replace("http", "https"))).toMatchObject(
      error("UNAVAILABLE", /^No secure connection .* check the port/),
    );
  });

  test("a redirect is not followed", async () => {
    const paths = [];
    const url = await serve((request, reply) => {
      paths.push(request.url);
      reply.writeHead(307, { location: "/moved" }).end();
    });
    expect(await errorFrom(url)).toMatchObject(
      error("BAD_USER_INPUT", /redirects to "\/moved", and the key is not sent/),
    );
    expect(paths).toEqual(["/graphql"]);
  });

  test("a server that lacks the field is called older", async () => {
    const lacking = JSON.stringify(await ask(OPERATOR, "{ fieldOfALaterRelease }"));
    const url = await serve((_, reply) => reply.writeHead(400).end(lacking));
    expect(await errorFrom(url)).toMatchObject(error("UNAVAILABLE", /upgrade it if it is older/));
  });
});

describe("the address and the key", () => {
  test.each([
    [undefined, {}, "http://127.0.0.1:4000"],
    [undefined, { HOST: "::", PORT: "81" }, "http://[::1]:81"],
    [undefined, { PORT: "81", KNIGHTROUTE_URL: "https://a.test/kr/" }, "https://a.test/kr"],
    ["https://b.test/graphql", { KNIGHTROUTE_URL: "https://a.test" }, "https://b.test"],
  ])("%s with %j is %s", async (url, environment, expected) => {
    expect((await readServer(url, environment)).url).toBe(expected);
  });

  test("OPERATOR_KEYS is used only for the local server, and only by the operator", async () => {
    const environment = { OPERATOR_KEYS: "one,two" };
    expect((await readServer(undefined, environment, "operator")).key).toBe("one");
    expect((await readServer("https://a.test", environment, "operator")).key).toBeUndefined();
    expect((await readServer(undefined, environment)).key).toBeUndefined();
  });

  test.each([
    ["localhost:4000", {}, /use one such as https:/],
    ["", {}, /use one such as https:/],
    ["https://me:hidden@a.test", {}, /^(?!.*hidden).*KNIGHTROUTE_KEY/],
    [undefined, { KNIGHTROUTE_KEY: "Bearer hidden" }, /^(?!.*hidden).*no spaces/],
  ])("%j with %j is refused", async (url, environment, message) => {
    await expect(readServer(url, environment)).rejects.toThrow(message);
  });
});

describe("a quota as it is typed", () => {
  test.each([
    ["0", BYTES, 0],
    ["2GB", BYTES, 2_000_000_000],
    [" 1.1 gb ", BYTES, 1_100_000_000],
    ["500M", BYTES, 500_000_000],
    ["2GiB", BYTES, 2_147_483_648],
    ["Default", BYTES, null],
    ["3600", SECONDS, 3600],
    ["90 min", SECONDS, 5400],
    [".5h", SECONDS, 1800],
  ])("%j is read", (text, measure, amount) => {
    expect(readQuota(text, measure)).toBe(amount);
  });

  test.each(["", "GB", "-1", "1,5GB", "1.000", "2h", "2GB 5MB", "unlimited", "9999999TB"])(
    "%j is refused",
    (text) => {
      expect(() => readQuota(text, BYTES)).toThrow(`--stored-bytes is "${text}": use a s`);
    },
  );
});
