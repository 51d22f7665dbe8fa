import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch, shell } from "../cli/support.js";
import { expectRestored, fillStore } from "../support/backup.js";
import { launch } from "../support/process.js";
import { newStore, startServer } from "../support/server.js";

test("the commands in moving.md take an embedded store to PostgreSQL, and an export takes it back", async () => {
  const cwd = scratch();
  const embedded = { DATA_DIR: join(cwd, "data") };
  const original = await startServer(embedded);
  const replies = await fillStore(original);
  expect((await launch(["export"], embedded).exited).stderr).toMatch(
    /server is using .* or stop it/,
  );
  await original.stop();

  const settings = await newStore();
  const [, commands] = /^```sh\r?\n(.*?)^```/ms.exec(
    readFileSync("docs/operating/moving.md", "utf8"),
  );
  const run = (line) => shell(`set -eo pipefail; NEW_URL='${settings.DATABASE_URL}'; ${line}`, cwd);
  expect(run(commands)).toMatchObject({ code: 0 });
  expect(
    run("DATABASE_URL=$NEW_URL knightroute export | DATA_DIR=back knightroute import"),
  ).toMatchObject({ code: 0 });
  await expectRestored(await startServer(settings), replies);
  await expectRestored(await startServer({ DATA_DIR: join(cwd, "back") }), replies);
}, 300_000);
