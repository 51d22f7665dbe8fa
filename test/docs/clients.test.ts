// Runs the set-ups of docs/reference/clients.md as they are written, against a server that needs a
// key.
import { execFile } from "node:child_process";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { scratch } from "../cli/support.js";
import { useServer } from "../support/server.js";

const api = useServer({ API_KEYS: "KEY" });

function blocks() {
  const page = readFileSync("docs/reference/clients.md", "utf8").replaceAll("\r", "");
  return [...page.replaceAll("http://localhost:4000", api.url).matchAll(/^```(\w*)\n(.*?)^```/gms)]
    .map(([, language, code]) => ({ language, code, file: /^(?:\/\/|#) (\S+)\n/.exec(code)?.[1] }))
    .map((block, index, all) => ({ ...block, output: all[index + 1]?.code }));
}

/** A project with the page's files. Returns its directory, and a way to run a command in it. */
function project(moreFiles = {}) {
  const directory = scratch();
  const files = {
    ...Object.fromEntries(blocks().flatMap(({ file, code }) => (file ? [[file, code]] : []))),
    "package.json": '{ "type": "module" }',
    "socket.mjs": 'import WebSocket from "ws"; globalThis.WebSocket ??= WebSocket;',
    ...moreFiles,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(directory, name), text);
  symlinkSync(resolve("node_modules"), join(directory, "node_modules"), "junction");
  const options = { cwd: directory, env: { PATH: process.env.PATH }, timeout: 60_000 };
  const run = (command, ...args) => promisify(execFile)(command, args, options);
  const node = (...args) => run(process.execPath, "--import", "./socket.mjs", ...args);
  return { directory, run, node };
}

test("the Apollo Client example prints what is shown, with no warning from the cache", async () => {
  const { output } = blocks().find(({ file }) => file === "example.js");
  const printed = await project().node("--conditions=development", "example.js");
  expect(printed).toEqual({ stdout: output, stderr: "" });
});

test("that client batches, sends each document once, and keeps one copy of a board", async () => {
  const probe = `
    import { gql } from "@apollo/client";
    import { client } from "./client.js";
    const requests = [];
    const send = fetch;
    globalThis.fetch = (url, options) => {
      requests.push(JSON.parse(options.body).map(({ query }) => (query ? "document" : "hash")));
      return send(url, options);
    };
    const mutation = gql\`mutation ($seed: Int, $width: Int) {
      submitTourJob(input: {board: {width: $width, blocked: ["a1", "b1"]}, seed: $seed}, waitSeconds: 30) {
        id board { id width } tour { id board { id blockedCount } } } }\`;
    const submit = (width, seed) => client.mutate({ mutation, variables: { width, seed } }).then(
      ({ data }) => data.submitTourJob.board.width, ({ errors }) => errors[0].extensions.code);
    const results = [await submit(8, 1), ...(await Promise.all([submit(8, 2), submit("wide"), submit(8, 3)]))];
    const boards = Object.values(client.extract()).filter(({ __typename }) => __typename === "Board");
    console.log(JSON.stringify({ results, requests, boards }));`;
  const { stdout } = await project({ "probe.js": probe }).node("probe.js");
  const { results, requests, boards } = JSON.parse(stdout);
  expect(results).toEqual([8, 8, "BAD_USER_INPUT", 8]);
  expect(requests.flat()).toEqual(["hash", "document", "hash", "hash", "hash"]);
  expect(boards).toMatchObject([{ width: 8, blockedCount: 2 }]);
});

test("the urql example prints what is shown", async () => {
  const { output } = blocks().find(({ file }) => file === "urql.js");
  expect(await project().node("urql.js")).toEqual({ stdout: output, stderr: "" });
});

test("Code Generator's set-up gives every scalar a type", async () => {
  const { directory, node } = project();
  await node("node_modules/@graphql-codegen/cli/esm/bin.js");
  const types = readFileSync(join(directory, "types.ts"), "utf8");
  expect(types).toContain("export type ToursQuery =");
  expect(types).toContain("SafeInt: { input: number; output: number; }");
});

test("the curl commands print what is shown", async () => {
  const { run } = project();
  const commands = blocks().filter(({ language }) => language === "bash");
  expect(commands).toHaveLength(2);
  for (const { code, output } of commands)
    expect((await run("sh", "-c", code)).stdout).toBe(output);
});
