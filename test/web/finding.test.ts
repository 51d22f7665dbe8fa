// Any square of any board can be reached, and read in full.
import { expect, test } from "vitest";
import { countTours } from "../../src/core/index.js";
import { useServer } from "../support/server.js";
import {
  addressOf,
  button,
  canvasBox,
  chooseTool,
  colourAt,
  drawn,
  field,
  jump,
  outcomeSays,
  PHONE,
  pointOf,
  STILL,
  stepShown,
  themeColour,
} from "./board.js";
import { openPage } from "./support.js";

const api = useServer();

const reads = (page, text) =>
  expect.poll(() => page.locator(".readout").textContent()).toMatch(text);

async function middleOf(page) {
  const { x, y, width, height } = await canvasBox(page);
  return [x + width / 2, y + height / 2];
}

test.each([
  [100_000, 4],
  [4, 100_000],
])("clicks beside a %i×%i board zoom into it, and then set a square", async (width, height) => {
  const page = await openPage(`${api.url}/#/tour?width=${width}&height=${height}`);
  const [left, top] = await middleOf(page);
  const advice = page.getByText("Click to zoom in");
  await advice.waitFor();
  for (let click = 0; click < 8 && (await advice.isVisible()); click++) {
    await page.mouse.click(left + 150, top + 150);
    await drawn(page);
  }
  expect(await advice.isVisible()).toBe(false);
  await page.mouse.click(left + 3, top + 3);
  expect((await addressOf(page)).has("start")).toBe(true);
});

test("the cursor stays in sight as the keyboard zooms in and out", async () => {
  const page = await openPage(`${api.url}/#/tour?width=30&height=30`);
  await canvasBox(page);
  await page.locator("canvas").focus();
  for (let press = 0; press < 15; press++)
    for (const key of ["ArrowLeft", "ArrowDown"]) await page.keyboard.press(key);
  await reads(page, /^a1$/);
  const accent = (await themeColour(page, "accent"))
    .match(/\w\w/g)
    .map((hex) => Number.parseInt(hex, 16));
  for (const key of "++++--") {
    await page.keyboard.press(key);
    await drawn(page);
    const isDrawn = await page.locator("canvas").evaluate((canvas, rgb) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      for (let at = 0; at < data.length; at += 4)
        if (rgb.every((channel, index) => data[at + index] === channel)) return true;
      return false;
    }, accent);
    expect(isDrawn).toBe(true);
  }
  await page.keyboard.press("Enter");
  expect((await addressOf(page)).get("start")).toBe("a1");
});

test("a hole on a huge board is found by its name, with a tour and without, and filled", async () => {
  const holes = "blocked=abc500000-abd500000";
  const page = await openPage(`${api.url}/#/tour?width=1000000&height=1000000&${holes}`, STILL);
  async function expectHole() {
    await reads(page, "abc500000, a hole");
    expect(await colourAt(page, await middleOf(page))).toBe(await themeColour(page, "hole"));
  }
  await field(page, "Square to jump to").fill("abc500000");
  await button(page, "Go").click();
  await expectHole();

  await button(page, "Find a tour").click();
  await outcomeSays(page, "999,999,999,998 squares");
  await jump(page, "1");
  await jump(page, "abc500000");
  await expectHole();
  expect(await stepShown(page)).toBe(1);
  await chooseTool(page, "Holes");
  await page.mouse.click(...(await middleOf(page)));
  expect((await addressOf(page)).get("blocked")).toBe("abd500000");
});

test("the mouse reads a step whose number is cut short on its square", async () => {
  const page = await openPage(`${api.url}/#/tour?width=40000000&height=25000000`, STILL);
  await button(page, "Find a tour").click();
  await outcomeSays(page, "verified");
  await jump(page, "123,456,789,012,345");
  await page.mouse.move(...(await middleOf(page)));
  await reads(page, /, step 123,456,789,012,345$/);
});

test.each([
  ["a click", {}, (page, point) => page.mouse.click(...point)],
  ["a tap", PHONE, (page, point) => page.touchscreen.tap(...point)],
])("%s reads a square's whole count, and keeps the map", async (_name, options, point) => {
  const board = { width: 20, height: 3 };
  const page = await openPage(`${api.url}/#/tour?width=20&height=3`, options);
  await button(page, "Count tours").click();
  await button(page, "Count from each square").click();
  await outcomeSays(page, "Each square shows");
  const address = await addressOf(page);
  const tours = countTours({ board, start: "a1" }).directed;
  expect(tours).toBeGreaterThan(1e7);
  await page.locator("canvas").scrollIntoViewIfNeeded();
  await point(page, await pointOf(page, "a1", board));
  await page.locator(".readout").click();
  await reads(page, `a1, ${tours.toLocaleString("en")} tours`);
  expect(String(await addressOf(page))).toBe(String(address));
});
