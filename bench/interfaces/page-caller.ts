// The page, already loaded, from a new address or a click until its answer has been drawn.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Browser } from "playwright-core";
import { KEY_ITEM } from "../../src/web/key-item.js";
import { MAX_INT } from "../../src/web/params.js";
import { timedAsync } from "../harness.js";
import type { Caller, Login } from "./callers.js";

/**
 * Runs before the page's own script. A change wakes `until`, as polling would round its time up. A
 * message that is posted from a frame's callback arrives once the frame has been rendered.
 */
const PROBE = `
  window.until = (find) => new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("The page shows: " + document.body.innerText.replaceAll("\\n", " "))), 15000);
    const observer = new MutationObserver(look);
    function look() {
      const found = find();
      if (!found) return;
      observer.disconnect();
      clearTimeout(timer);
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(found);
      requestAnimationFrame(() => port2.postMessage(null));
    }
    observer.observe(document, { subtree: true, childList: true, characterData: true });
    look();
  });
  const { random } = Math;
  window.drawNext = (value) => {
    Math.random = () => ((Math.random = random), value);
  };
  window.shows = (text) => 
    until(() => (location.hash + document.body.textContent).includes(text)).then(async () => {
      await Promise.all([...document.images].map((image) => image.decode()));
    });
  window.control = (name) =>
    until(() => [...document.querySelectorAll("button, a")].find((each) => each.textContent === name));
`;

/** Two views that ask the server nothing, and show no feature's answer. */
const AT_REST = { address: "#/distance", text: "How far is it?" };
const EMPTY = { address: "#/tour", text: "Set up a tour" };

const quoted = JSON.stringify;

export async function pageCaller(browser: Browser, { url, key }: Login): Promise<Caller> {
  // Reduced motion keeps the piece still, so that no tour plays on while the next is timed.
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
  });
  const devTools = await page.context().newCDPSession(page);
  await page.addInitScript(`${PROBE} sessionStorage.setItem(${quoted(KEY_ITEM)}, ${quoted(key)});`);
  await page.goto(`${url}/${AT_REST.address}`);

  const going = (address: string): string => `location.hash = ${quoted(address)}`;
  const doUntil = (action: string, text: string): Promise<unknown> =>
    page.evaluate(`${action}; shows(${quoted(text)})`);
  const rest = (): Promise<unknown> => doUntil(going(AT_REST.address), AT_REST.text);

  return {
    casesPerCall: 1,
    has: (feature) => Boolean(feature.page),
    async timeEmpty() {
      const time = await timedAsync(() => doUntil(going(EMPTY.address), EMPTY.text));
      await rest();
      return time;
    },
    async time({ page: steps, download, readsShelf }, [{ input, answer }]) {
      assert(steps);
      // Pictures that the browser had kept would flatter the time.
      if (readsShelf) await devTools.send("Network.clearBrowserCache");
      let action = going(steps.address(input));
      for (const name of steps.press ?? []) {
        await doUntil(action, name);
        await page.evaluate(`control(${quoted(name)}).then((found) => { window.next = found })`);
        action = "next.click()";
      }
      // The page draws the seed of a new puzzle itself.
      if (input.seed) await page.evaluate(`drawNext(${(input.seed + 0.5) / MAX_INT})`);
      const text = steps.shows?.(answer, input);
      let file = "";
      const time = await timedAsync(async () => {
        if (text) return doUntil(action, text);
        const [saved] = await Promise.all([page.waitForEvent("download"), page.evaluate(action)]);
        file = await saved.path();
      });
      if (!text) assert.deepEqual(download?.read(readFileSync(file)), answer);
      if (steps.settles) await doUntil("", steps.settles);
      await rest();
      return time;
    },
  };
}
