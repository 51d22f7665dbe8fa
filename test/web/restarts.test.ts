// What becomes of a waiting change when the server comes back with other settings.
import { expect, test } from "vitest";
import { newStore, startServer } from "../support/server.js";
import { button, field, heading, STILL } from "./board.js";
import { findTour, saveTour } from "./store.js";
import { openPage } from "./support.js";

const OFFLINE = { ...STILL, expectedErrors: /^WebSocket connection|ERR_/ };
const notices = (page) => page.getByRole("list", { name: "Changes" });

async function changeAcrossRestart(server, page, verb, settings) {
  await button(page, verb).waitFor();
  await server.stop();
  await page.getByText("Reconnecting…").waitFor();
  await button(page, verb).click();
  await startServer({ ...settings, PORT: new URL(server.url).port });
}

test("if it now needs a key, its collections leave the screen, and the change waits for the key", async () => {
  const store = await newStore();
  const open = await startServer(store);
  await saveTour(open, await findTour(open, { board: { width: 6 } }), "Mine", "Hidden");
  const page = await openPage(`${open.url}/#/collection?name=Mine`, OFFLINE);
  await changeAcrossRestart(open, page, "Publish", { ...store, API_KEYS: "new" });
  await button(page, "Not now").click();
  await notices(page).getByText("Waiting for an API key…").waitFor();
  expect(await page.content()).not.toMatch("Hidden");
  await button(page, "Enter API key").click();
  await field(page, "API key").fill("new");
  await button(page, "Connect").click();
  await button(page, "Make private").waitFor();
});

test("a change that is now too large is refused, and is not sent for ever", async () => {
  const store = await newStore();
  const roomy = await startServer(store);
  const page = await openPage(`${roomy.url}/#/import`, OFFLINE);
  await field(page, "A tour as text").fill(
    `3 6 9 12\n8 11 2 5\n1 4 7 10\n\n${"searching ".repeat(9000)}`,
  );
  await button(page, "Check").click();
  await heading(page, "A valid open tour of 4×3").waitFor();
  const settings = { ...store, MAX_REQUEST_BYTES: "65536" };
  await changeAcrossRestart(roomy, page, "Add to the gallery", settings);
  await notices(page).getByText("more than the server accepts").waitFor();
});
