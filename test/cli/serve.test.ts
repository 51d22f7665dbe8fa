import { execSync } from "node:child_process";
import { expect, test } from "vitest";
import { launch } from "../support/process.js";
import { newStore, startServer } from "../support/server.js";
import { findProgram, freePort } from "../support/services.js";

async function failedStart(settings) {
  const { code, stderr } = await launch(["serve"], { PORT: "0", ...settings }).exited;
  expect(code).toBe(1);
  expect(stderr.trimEnd().split("\n")).toHaveLength(1);
  return stderr;
}

test("a second server on the same directory or port stops with one line, and the first goes on", async () => {
  const settings = await newStore();
  const first = await startServer(settings);
  expect(await failedStart(settings)).toContain(settings.DATA_DIR);
  const { port } = new URL(first.url);
  expect(await failedStart({ ...(await newStore()), PORT: port })).toBe(
    `Port ${port} on 127.0.0.1 is in use: stop what is listening there, or set PORT to another.\n`,
  );
  expect(await first.submit({}, "outcome", 30)).toEqual({ outcome: "FOUND" });
});

test("a bad setting stops the start with one line", async () => {
  expect(await failedStart({ PORT: "eighty" })).toBe(
    'PORT is "eighty": use a whole number from 0 to 65,535.\n',
  );
});

test("a PostgreSQL that is not there is named, and its password is not", async () => {
  const port = await freePort();
  const line = await failedStart({ DATABASE_URL: `postgresql://me:hunter2@127.0.0.1:${port}/db` });
  expect(line).toContain(`Cannot use PostgreSQL at 127.0.0.1:${port}`);
  expect(line).not.toContain("hunter2");
});

test.runIf(findProgram("curl"))(
  "the printed query works, and Ctrl-C stops the server cleanly",
  async () => {
    const server = await startServer(await newStore());
    await expect.poll(() => server.output.stdout).toContain("minMoves");
    const [command] = /curl .*'/s.exec(server.output.stdout);
    const reply = execSync(`${command} --silent --noproxy '*'`, { encoding: "utf8" });
    expect(JSON.parse(reply)).toEqual({ data: { minMoves: 6 } });
    expect(await server.stop("SIGINT")).toMatchObject({ code: 0, stderr: "" });
  },
);

test("listening beyond loopback is refused without keys", async () => {
  expect(await failedStart({ HOST: "0.0.0.0" })).toBe(
    'HOST is "0.0.0.0", which other machines can reach: set API_KEYS or OPERATOR_KEYS, or ALLOW_ANONYMOUS=true to let anyone in.\n',
  );
});

test.each([[["worker"]], [["serve", "--no-workers"]]])("%j needs a shared store", async (args) => {
  expect(await launch(args).exited).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("set DATABASE_URL"),
  });
});
