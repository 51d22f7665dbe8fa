import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { shiftedClock } from "../support/process.js";
import { newStore, startServer } from "../support/server.js";
import {
  addressOf,
  button,
  expectInSight,
  field,
  heading,
  link,
  outcomeSays,
  PHONE,
  STILL,
} from "./board.js";
import { relayTo } from "./relay.js";
import { openPage } from "./support.js";

const KEY = "a-key-for-the-page";

async function giveKey(page, key) {
  await field(page, "API key").fill(key);
  await button(page, "Connect").click();
}

test("the page says that it is reconnecting, and carries on when the server is back", async () => {
  const store = await newStore();
  const first = await startServer(store);
  const page = await openPage(`${first.url}/#/gallery`, {
    // Pictures cannot be fetched either while the server is away.
    expectedErrors: /^WebSocket connection to .* failed|ERR_CONNECTION_|ERR_EMPTY_RESPONSE/,
  });
  await heading(page, "No tours here yet").waitFor();
  await first.stop();
  await page.getByText("Reconnecting…").waitFor();
  const second = await startServer({ ...store, PORT: new URL(first.url).port });
  await second.submit({ board: { width: 6 } }, "id", 30);
  await page.getByRole("link", { name: "6×6" }).waitFor();
  await page.getByText("Reconnecting…").waitFor({ state: "hidden" });
  await second.submit({ board: { width: 7 } }, "id", 30);
  await page.getByRole("link", { name: "7×7" }).waitFor();

  const opacity = () => page.locator(".shelf").evaluate((list) => getComputedStyle(list).opacity);
  await expect.poll(opacity).toBe("1");
  await second.stop();
  await page.getByLabel("Holes").selectOption("with");
  await expect.poll(opacity, { message: "tours from before the filter are faded" }).toBe("0.3");
});

test("a locked server's page asks for a key, refuses a wrong one and keeps the right one", async () => {
  const { url } = await startServer({ ...(await newStore()), API_KEYS: KEY, OPERATOR_KEYS: "op" });
  const page = await openPage(`${url}/#/distance?start=a1&end=h8`);
  await button(page, "Not now").click();
  await button(page, "Enter API key").click();
  await giveKey(page, "wrong");
  await page.getByText("That key was not accepted.").waitFor();
  await giveKey(page, "op");
  await page.getByText("That is an operator's key, which has no tours").waitFor();
  await giveKey(page, KEY);
  await outcomeSays(page, "6 moves from a1 to h8");
  await page.reload();
  await outcomeSays(page, "6 moves from a1 to h8");
  expect(await page.getByRole("dialog").isVisible()).toBe(false);
});

test("with public reads a key is asked for only to submit, and the request then goes ahead", async () => {
  const { url } = await startServer({ ...(await newStore()), API_KEYS: KEY, PUBLIC_READS: "true" });
  const page = await openPage(`${url}/#/distance?start=a1&end=h8`);
  await outcomeSays(page, "6 moves from a1 to h8");
  expect(await page.getByRole("dialog").isVisible()).toBe(false);
  await page.goto(`${url}/#/tour?width=6&height=6`);
  await button(page, "Find a tour").click();
  await giveKey(page, "wrong");
  await page.getByText("That key was not accepted.").waitFor();
  await giveKey(page, KEY);
  await outcomeSays(page, "tour of 6×6");
});

test("with public reads, a wrong key and then Not now leaves the public tours open", async () => {
  const { url } = await startServer({ ...(await newStore()), API_KEYS: KEY, PUBLIC_READS: "true" });
  const page = await openPage(`${url}/#/tour`);
  await button(page, "Find a tour").click();
  await giveKey(page, "wrong");
  await page.getByText("That key was not accepted.").waitFor();
  await button(page, "Not now").click();
  await link(page, "Gallery").click();
  await heading(page, "No tours here yet").waitFor();
  expect(await page.getByRole("dialog").isVisible()).toBe(false);
});

test("a download works after its link has expired", async () => {
  const settings = { ...(await newStore()), API_KEYS: KEY };
  const first = await startServer(settings);
  const page = await openPage(`${first.url}/#/tour`, {
    ...STILL,
    expectedErrors: /^WebSocket connection/,
  });
  await giveKey(page, KEY);
  await button(page, "Find a tour").click();
  const oldLink = await link(page, "Download as JSON").evaluate(({ href }) => href);
  await first.stop();
  await startServer({
    ...settings,
    PORT: new URL(first.url).port,
    ...shiftedClock(2 * 3600),
  });
  expect((await fetch(oldLink)).status).toBe(401);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    link(page, "Download as JSON").click(),
  ]);
  expect(file.suggestedFilename()).toMatch(/8x8.*\.json$/);
  expect(JSON.parse(readFileSync(await file.path(), "utf8"))).toMatchObject({ version: 1 });
});

test("a connection that falls silent is noticed, and the job's end is shown", async () => {
  const api = await startServer(await newStore());
  const relay = await relayTo(api.url);
  const page = await openPage(`${relay.url}/#/tour?closed=true`, {
    expectedErrors: /^WebSocket connection/,
  });
  await button(page, "Count tours").click();
  await heading(page, "Counting…").waitFor();
  relay.fallSilent();
  await api.cancel((await addressOf(page)).get("job"));
  await heading(page, "Cancelled").waitFor();
});

test("on a phone, Reconnecting… is in sight from the foot of the page", async () => {
  const api = await startServer(await newStore());
  const page = await openPage(`${api.url}/#/distance?start=a1`, {
    ...PHONE,
    expectedErrors: /^WebSocket connection/,
  });
  await heading(page, "Fewest moves from a1").waitFor();
  await page.getByText("The GraphQL behind this view").scrollIntoViewIfNeeded();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(60);
  await api.stop();
  await expectInSight(page.getByText("Reconnecting…"));
});
