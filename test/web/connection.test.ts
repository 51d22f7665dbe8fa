import { expect, test } from "vitest";
import { newStore, startServer } from "../support/server.js";
import { button, field, heading, outcomeSays } from "./board.js";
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
    expectedErrors: /^WebSocket connection to .* failed/,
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
  // The second server is ended before the page is closed, which would cut off a loading thumbnail.
  await page.waitForFunction(() => [...document.images].every((image) => image.naturalWidth > 0));
});

test("a locked server's page asks for a key, refuses a wrong one and keeps the right one", async () => {
  const { url } = await startServer({ ...(await newStore()), API_KEYS: KEY });
  const page = await openPage(`${url}/#/distance?start=a1&end=h8`);
  await button(page, "Not now").click();
  await button(page, "Enter API key").click();
  await giveKey(page, "wrong");
  await page.getByText("That key was not accepted.").waitFor();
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
