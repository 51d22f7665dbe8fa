// Opens the built game in Chromium, and fails unless it shows the right answers.
import assert from "node:assert/strict";
import { preview } from "vite";
import { launchChromium } from "../test/support/browser.js";

const server = await preview({
  configFile: false,
  build: { outDir: process.argv[2] },
  preview: { host: "127.0.0.1", port: 0 },
});
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  page.on("pageerror", console.error);
  await page.goto(server.resolvedUrls.local[0]);
  assert.equal(await page.locator("output:not(:empty)").textContent(), "6 36");
  console.log("knightroute-core works in Node, in a worker and in a Vite build.");
} finally {
  await browser.close();
  await server.close();
}
