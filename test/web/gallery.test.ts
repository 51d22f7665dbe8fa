import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { useServer } from "../support/server.js";
import {
  addressOf,
  button,
  centreOf,
  drawn,
  enter,
  expectInSight,
  field,
  heading,
  link,
  outcomeSays,
  PHONE,
} from "./board.js";
import { holdMessages } from "./relay.js";
import { openPage } from "./support.js";

const api = useServer();
const sizes = (page) => page.locator(".shelf b").allTextContents();
const expectSizes = (page, expected) => expect.poll(() => sizes(page)).toEqual(expected);

test("the gallery starts empty, fills as jobs end, and pages, filters and opens its tours", async () => {
  const page = await openPage(`${api.url}/#/gallery`);
  await heading(page, "No tours here yet").waitFor();
  const newest = [];
  for (let width = 6; width < 20; width++) {
    const blocked = width === 7 ? ["a1", "b1"] : [];
    await api.submit({ board: { width, height: width === 9 ? 5 : 6, blocked } }, "id", 30);
    newest.unshift(`${width}×${width === 9 ? 5 : 6}`);
  }
  await expectSizes(page, newest.slice(0, 12));
  await page.waitForFunction(() => document.querySelector(".shelf img").naturalWidth > 0);
  await button(page, "Next").click();
  await expectSizes(page, ["7×6", "6×6"]);
  await button(page, "Previous").click();
  await expectSizes(page, newest.slice(0, 12));

  await page.getByLabel("Order").selectOption("SHORTEST");
  await expect.poll(async () => (await sizes(page)).slice(0, 3)).toEqual(["6×6", "7×6", "9×5"]);
  await page.getByLabel("Holes").selectOption("with");
  await expectSizes(page, ["7×6"]);
  await page.goBack();
  await enter(page, "Height", "5");
  await expectSizes(page, ["9×5"]);
  // A board of 45 squares has no closed tour.
  await page.getByLabel("Kind").selectOption("closed");
  await expectSizes(page, []);
  await page.goBack();

  await page.getByRole("link", { name: "9×5" }).click();
  await heading(page, "Open tour of 9×5").waitFor();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    link(page, "Download as CSV").click(),
  ]);
  const text = readFileSync(await download.path(), "utf8");
  const checked = await api.get(
    "query ($text: String!) { checkTour(input: {text: $text}) { valid board { width } } }",
    { text },
  );
  expect(checked).toEqual({ valid: true, board: { width: 9 } });
  const [animation] = await Promise.all([
    page.waitForEvent("download"),
    link(page, "Download as GIF").click(),
  ]);
  expect(readFileSync(await animation.path(), "latin1")).toMatch(/^GIF89a/);
});

test("a malformed cursor and a missing tour are explained, and each has a way out", async () => {
  const page = await openPage(`${api.url}/#/gallery?after=nonsense`);
  await outcomeSays(page, /That did not work.*cursor/s);
  await link(page, "Start afresh").click();
  await button(page, "Next").waitFor();
  await page.goto(`${api.url}/#/tour?tour=999999`);
  await outcomeSays(page, "This tour is not stored here");
  await link(page, "Start afresh").click();
  await heading(page, "Set up a tour").waitFor();
});

const manyTours = useServer();
async function openFullGallery(options) {
  for (let seed = 0; (await manyTours.get("{ tours { totalCount } }")).totalCount < 30; seed++)
    await manyTours.submit({ board: { width: 1000 + seed } }, "id", 30);
  const page = await openPage(`${manyTours.url}/#/gallery`, options);
  await page.getByText(/^1–12 of 3\d$/).waitFor();
  return page;
}
const scrolled = (page) => page.evaluate(() => Math.round(scrollY));

test("on a phone, Next goes to the top, a tour opens on its board, and Back returns to its card", async () => {
  const page = await openFullGallery(PHONE);
  await button(page, "Next").click();
  await page.getByText("13–24 of 30").waitFor();
  expect(await scrolled(page)).toBe(0);
  const card = page.getByRole("link", { name: "1,007×1,007" });
  await card.scrollIntoViewIfNeeded();
  const top = await scrolled(page);
  expect(top).toBeGreaterThan(100);
  await card.click();
  await outcomeSays(page, "1,014,049 squares");
  await expectInSight(page.locator("canvas"));
  // However long the list takes to come.
  const release = await holdMessages(page);
  await page.goBack();
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 60_000;
  });
  await drawn(page);
  await release();
  await expect.poll(() => scrolled(page)).toBe(top);
});

test("new tours still appear after Next and Previous", async () => {
  const page = await openFullGallery();
  await button(page, "Next").click();
  await page.getByText("13–24 of 30").waitFor();
  await button(page, "Previous").click();
  await page.getByText("1–12 of 30").waitFor();
  await manyTours.submit({ board: { width: 6 } }, "id", 30);
  await expect.poll(async () => (await sizes(page))[0]).toBe("6×6");
});

test("a filter with no match says so, and Back restores the fields, in Tour too", async () => {
  const page = await openFullGallery();
  await field(page, "Width").fill("77");
  await page.keyboard.press("Enter");
  await heading(page, "No tour matches these filters").waitFor();
  await page.goBack();
  await expect.poll(() => field(page, "Width").inputValue()).toBe("");
  await link(page, "Tour").click();
  await field(page, "Seed").waitFor();
  await field(page, "Width").fill("12");
  await page.keyboard.press("Tab");
  await field(page, "Height").fill("0");
  await page.goBack();
  await expect
    .poll(() => Promise.all(["Width", "Height"].map((name) => field(page, name).inputValue())))
    .toEqual(["8", "8"]);
});

test("a stored tour's holes are all set in the controls, though they take two replies", async () => {
  const rows = Array.from({ length: 101 }, () => Array(101).fill("#"));
  [rows[0][0], rows[1][2]] = [1, 2];
  const { id } = await api.get(
    "mutation ($text: String!) { importTour(input: {text: $text}) { id } }",
    { text: rows.map((row) => row.join(" ")).join("\n") },
  );
  const page = await openPage(`${api.url}/#/tour?tour=${id}`);
  await page.locator(".tools").getByText("10,199 holes").waitFor();
});

test("a double click on Next does not open the tour that comes under the pointer", async () => {
  const page = await openFullGallery({ viewport: PHONE.viewport });
  const [x, y] = await centreOf(button(page, "Next"));
  await page.mouse.click(x, y);
  await page.getByText(/^13–24 of/).waitFor();
  expect(
    await page.evaluate((at) => !!document.elementFromPoint(...at).closest(".shelf a"), [x, y]),
  ).toBe(true);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect((await addressOf(page)).has("after")).toBe(true);
});

test("the pictures of a page stop loading when it is left, for the next page or for a tour", async () => {
  const page = await openFullGallery();
  const waiting = new Set();
  await page.route(/\.png/, (route) => void waiting.add(route.request()));
  page.on("requestfailed", (request) => waiting.delete(request));
  const expectOnlyShown = (count) =>
    expect
      .poll(async () => {
        const shown = await page
          .locator(".shelf img")
          .evaluateAll((all) => all.map(({ src }) => src));
        return [...waiting].map((request) => shown.includes(request.url()));
      })
      .toEqual(Array(count).fill(true));
  await button(page, "Next").click();
  await page.getByText(/^13–24 of/).waitFor();
  await expectOnlyShown(12);
  await button(page, "Next").click();
  await page.getByText(/^25–/).waitFor();
  await expectOnlyShown(await page.locator(".shelf img").count());
  await page.locator(".shelf a").first().click();
  await link(page, "Download as JSON").waitFor();
  await expectOnlyShown(0);
});
