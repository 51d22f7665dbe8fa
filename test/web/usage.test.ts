import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { connectAs } from "../support/client.js";
import { useServer } from "../support/server.js";
import { button, field, STILL } from "./board.js";
import { confirm } from "./dialogs.js";
import { openPage } from "./support.js";

const server = useServer({ ACCOUNT_KEYS: "alice:alice", MAX_STORED_BYTES: "2000" });

test("a full account sees its usage, downloads its export, and makes room", async () => {
  const alice = connectAs(server, "alice");
  const jobs = [];
  for (const width of [2, 3]) jobs.push(await alice.submit({ board: { width } }, "id", 30));
  const page = await openPage(`${server.url}/#/gallery`, STILL);
  await field(page, "API key").fill("alice");
  await button(page, "Connect").click();
  await button(page, "Usage…").click();
  await page.getByText("Stored: 2 kB of 2 kB, used up").waitFor();
  await page.getByText(/^Solving since midnight UTC: \d+ seconds? of 360,000 seconds$/).waitFor();

  const downloading = page.waitForEvent("download");
  await button(page, "Download everything").click();
  const exported = readFileSync(await (await downloading).path(), "utf8");
  for (const { id } of jobs) expect(exported).toContain(id);
  expect(exported.trim().split("\n").at(-1)).toMatch(/^{"type":"end"/);

  await button(page, "Delete finished jobs…").click();
  await confirm(page, "Delete");
  await button(page, "Usage…").click();
  await page.getByText("Stored: 0 bytes of 2 kB", { exact: true }).waitFor();
});
