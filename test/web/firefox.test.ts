// The Tour and Distance flows in a second engine. The other files use Chromium.
import { expect, test } from "vitest";
import { launchFirefox } from "../support/browser.js";
import { useServer } from "../support/server.js";
import {
  addressOf,
  button,
  canvasBox,
  centreOf,
  chooseTool,
  clickSquare,
  colourOf,
  field,
  heading,
  jump,
  outcomeSays,
  pointOf,
  stepShown,
  themeColour,
  watchTexts,
} from "./board.js";
import { openPage } from "./support.js";

const api = useServer();

async function open(address) {
  const page = await openPage(`${api.url}/#/${address}`, { launch: launchFirefox });
  expect(await page.evaluate(() => navigator.userAgent)).toContain("Firefox");
  return page;
}

/** Key by key, since `fill` makes Firefox report no change. */
async function typeInto(page, name, text, lastKey) {
  await field(page, name).click({ position: { x: 10, y: 10 } });
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type(text);
  await page.keyboard.press(lastKey);
}

test("clicked ends and painted holes make a tour, which plays and survives a reload", async () => {
  const page = await open("tour");
  const board = { width: 8, height: 6 };
  await typeInto(page, "Height", "6", "Tab");
  await clickSquare(page, "a1", board);
  await clickSquare(page, "h1", board);
  await chooseTool(page, "Holes");
  await page.mouse.move(...(await pointOf(page, "c4", board)));
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(page, "f4", board)));
  await page.mouse.up();
  expect((await addressOf(page)).get("blocked")).toBe("c4-d4-e4-f4");
  await button(page, "Find a tour").click();
  await outcomeSays(page, "44 squares from a1 to h1, verified");
  await expect.poll(() => stepShown(page)).toBeGreaterThan(2);
  expect(await colourOf(page, "d4", { ...board, off: 0.4 })).toBe(await themeColour(page, "hole"));
  await page.reload();
  await outcomeSays(page, "44 squares from a1 to h1, verified");
  await page.evaluate(() => history.back());
  await heading(page, "Set up a tour").waitFor();
});

test("the wheel zooms into 10^15 squares, and a jump shows the step's number", async () => {
  const page = await open("tour");
  await button(page, "10¹⁵ squares").click();
  await outcomeSays(page, "1,000,000,000,000,000 squares");
  const { x, y, width, height } = await canvasBox(page);
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.wheel(0, -240);
  await page.locator(".stage[data-zoomed=true]").waitFor();
  const texts = await watchTexts(page);
  await jump(page, "1,234");
  expect(await stepShown(page)).toBe(1234);
  expect((await texts()).map(({ text }) => text)).toContain("1234");
});

test("a click straight after typing finds a tour of the new size", async () => {
  const page = await open("tour");
  await button(page, "10¹⁵ squares").click();
  await outcomeSays(page, "verified");
  await typeInto(page, "Width", "9", "End");
  await page.mouse.click(...(await centreOf(button(page, "Find a tour"))), { delay: 100 });
  await outcomeSays(page, "tour of 9×25,000,000");
});

test("two clicks count once, and Cancel stops the count", async () => {
  const page = await open("tour?closed=true");
  const jobCount = async () => (await api.get("{ jobs { totalCount } }")).totalCount;
  const before = await jobCount();
  // Firefox's driver sends a double click as two single ones, and the first moves the button.
  for (const _ of [1, 2]) await button(page, "Count tours").click();
  // Until then, Cancel would withdraw the request instead.
  await heading(page, "Counting…").waitFor();
  await button(page, "Cancel").click();
  await heading(page, "Cancelled").waitFor();
  expect(await jobCount()).toBe(before + 1);
});

test("two clicks give a route, and do so again after Clear and after a FEN", async () => {
  const page = await open("distance");
  await clickSquare(page, "a1");
  await clickSquare(page, "h8");
  await outcomeSays(page, /6 moves from a1 to h8\s+This is one of 108 shortest routes/);
  await button(page, "Clear").click();
  await clickSquare(page, "g7");
  await clickSquare(page, "h8");
  await outcomeSays(page, "4 moves from g7 to h8");
  await typeInto(page, "Chess position (FEN)", "8/8/8/8/8/1P6/8/8", "Enter");
  await heading(page, "How far is it?").waitFor();
  await clickSquare(page, "a1");
  await clickSquare(page, "d4");
  await outcomeSays(page, /only shortest route.\s+a1 → c2 → d4/);
});
