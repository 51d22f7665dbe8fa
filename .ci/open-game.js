// Opens the game in Chromium, as built and from Vite's development server, and fails unless it gets
// the right answers.
import assert from "node:assert/strict";
import { createServer, preview } from "vite";
import { launchChromium } from "../test/support/browser.js";
import { expected } from "./game/expected.js";

const address = { host: "127.0.0.1", port: 0 };
const config = { configFile: false, root: process.argv[2], preview: address, server: address };
const servers = [await preview(config), await (await createServer(config)).listen()];
const browser = await launchChromium();
try {
  for (const server of servers) {
    const page = await browser.newPage();
    page.on("pageerror", console.error);
    const abortedWorkerEnds = page.waitForEvent("worker").then((it) => it.waitForEvent("close"));
    await page.goto(server.resolvedUrls.local[0]);
    assert.equal(await page.locator("output:not(:empty)").textContent(), "6 36");
    assert.deepEqual(await page.evaluate("played"), expected);
    await abortedWorkerEnds;
    await page.close();
  }
  console.log("knightroute-core works in Node, in a worker and through Vite.");
} finally {
  await browser.close();
  for (const server of servers) await server.close();
}
