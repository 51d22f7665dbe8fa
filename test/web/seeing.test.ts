// What matters is in sight, and is named as the board names it.
import { expect, test } from "vitest";
import { useServer } from "../support/server.js";
import {
  addressOf,
  button,
  canvasBox,
  colourAt,
  expectInSight,
  field,
  jump,
  outcomeSays,
  PHONE,
  pointOf,
  position,
  STILL,
  scrollPastBoard,
  stepShown,
  themeColour,
  watchStrokes,
  watchTexts,
} from "./board.js";
import { openPage } from "./support.js";

const api = useServer();

async function find(request, options = STILL) {
  const page = await openPage(`${api.url}/#/tour?${request}`, options);
  await button(page, "Find a tour").click();
  await outcomeSays(page, "verified");
  return page;
}

test("on a phone a new tour comes into sight, and Numbers is ticked only while some are drawn", async () => {
  const page = await find("width=30&height=30", { ...PHONE, ...STILL });
  await expectInSight(page.locator("canvas"));
  expect(await field(page, "Numbers (zoom in)").isChecked()).toBe(false);
  const texts = await watchTexts(page);
  await jump(page, "500");
  expect((await texts()).map(({ text }) => text)).toContain("500");
  expect(await field(page, "Numbers").isChecked()).toBe(true);
});

test("zoomed in, the view follows the playing knight", async () => {
  const page = await find("width=100&height=100");
  const texts = await watchTexts(page);
  await jump(page, "1");
  await field(page, "Speed").selectOption("200");
  await button(page, "Play").click();
  await expect.poll(() => stepShown(page)).toBeGreaterThan(600);
  await button(page, "Pause").click();
  const [step, { width, height }] = [await stepShown(page), await canvasBox(page)];
  const { x, y } = (await texts()).find(({ text }) => text === String(step));
  expect([x > 0 && x < width, y > 0 && y < height]).toEqual([true, true]);
});

test("a closed tour's last move is drawn", async () => {
  const page = await find("width=6&height=6&closed=true&start=a1");
  const last = (await position(page)).slice(-2);
  const [[x1, y1], [x2, y2]] = [
    await pointOf(page, "a1", { width: 6 }),
    await pointOf(page, last, { width: 6 }),
  ];
  const squares = [await themeColour(page, "light"), await themeColour(page, "dark")];
  let bare = 0;
  for (let share = 0.3; share < 0.7; share += 0.02)
    if (squares.includes(await colourAt(page, [x1 + (x2 - x1) * share, y1 + (y2 - y1) * share])))
      bare++;
  // Of 20 points, a dashed line may leave half bare.
  expect(bare).toBeLessThan(13);
  const hasDashes = async (shown) => (await watchStrokes(shown)).some(({ isDashed }) => isDashed);
  expect(await hasDashes(page)).toBe(true);
  expect(await hasDashes(await find("width=6&height=6&start=a1&end=f1"))).toBe(false);
});

test("squares past column z are named by letters, in the page's words and in the server's", async () => {
  const page = await find("width=30&height=30&start=ad30");
  await outcomeSays(page, "from ad30 to");
  await page.goto(`${api.url}/#/tour?width=30&height=30&blocked=ab29-ac28-a1-c1&closed=true`);
  await button(page, "Find a tour").click();
  await outcomeSays(page, /Impossible/);
  await outcomeSays(page, "ad30");
  expect(await page.locator(".outcome").innerText()).not.toMatch(/\[\d/);
});

test("on a phone, asking again for the tour on show brings it into sight, with no new job", async () => {
  const page = await find("width=7&height=7", { ...PHONE, ...STILL });
  const job = (await addressOf(page)).get("job");
  await scrollPastBoard(page, button(page, "Find a tour"));
  await button(page, "Find a tour").tap();
  await outcomeSays(page, "verified");
  await expectInSight(page.locator("canvas"));
  expect((await addressOf(page)).get("job")).toBe(job);
});

test("the board keeps its size as the player's text grows, and when the tour goes", async () => {
  const page = await find("width=40000000&height=25000000");
  const box = await canvasBox(page);
  await jump(page, "1");
  expect(await canvasBox(page)).toEqual(box);
  await page.getByLabel("Closed").check();
  await outcomeSays(page, "Set up a tour");
  expect(await canvasBox(page)).toEqual(box);
});

test("a board whose squares are too small to draw has guides and some labels", async () => {
  const page = await openPage(`${api.url}/#/play?width=100&height=100`, PHONE);
  const texts = await watchTexts(page);
  await page.emulateMedia({ colorScheme: "dark" });
  // The 20th column is t.
  await expect
    .poll(async () => (await texts()).map(({ text }) => text))
    .toEqual(["t", "an", "bh", "cb", "cv", "20", "40", "60", "80", "100"]);
  const light = await themeColour(page, "light");
  expect(await colourAt(page, await pointOf(page, "j10", { width: 100 }))).toBe(light);
  expect(await colourAt(page, await pointOf(page, "t10", { width: 100 }))).not.toBe(light);
});

test("zoomed into the middle of a board, the knight's column and row are named", async () => {
  const page = await find("width=100&height=100");
  const texts = await watchTexts(page);
  await field(page, "Numbers (zoom in)").waitFor();
  await jump(page, "ax50");
  await field(page, "Numbers").uncheck();
  const [shown, { width, height }] = [await texts(), await canvasBox(page)];
  expect(shown.find(({ text }) => text === "ax").x).toBeCloseTo(width / 2, 0);
  expect(shown.find(({ text }) => text === "50").y).toBeCloseTo(height / 2, 0);
});

test("zoomed into a game, the view follows the knight as its moves are chosen by name", async () => {
  const page = await openPage(`${api.url}/#/play?width=26&height=26&played=m13`);
  const texts = await watchTexts(page);
  await canvasBox(page);
  for (const _ of [1, 2]) await button(page, "Zoom in").click();
  for (const square of ["o14", "q15", "s16", "u17"]) await button(page, square).click();
  await expect.poll(async () => (await texts()).map(({ text }) => text)).toContain("u");
});
