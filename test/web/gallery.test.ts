import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { useServer } from "../support/server.js";
import {
  button,
  colourAt,
  enter,
  heading,
  link,
  outcomeSays,
  pointOf,
  themeColour,
} from "./board.js";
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
});

test("a pasted tour is checked and imported", async () => {
  const page = await openPage(`${api.url}/#/gallery`, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await link(page, "Import a tour").click();
  await page.evaluate(() => navigator.clipboard.writeText("3 6 9 12\n8 11 2 5\n1 4 7 10"));
  await page.getByLabel("A tour as text").press("ControlOrMeta+v");
  await heading(page, "A valid open tour of 4×3").waitFor();
  await button(page, "Add to the gallery").click();
  await outcomeSays(page, "12 squares from a1 to d3");
  await link(page, "Gallery").click();
  await page.getByRole("link", { name: "4×3" }).waitFor();
});

test("a dropped file's bad move is marked on the board", async () => {
  const page = await openPage(`${api.url}/#/play`);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["a1 c2 e3 g4 g7 h8"], "tour.txt"));
    return transfer;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await outcomeSays(page, /Not a tour.*g7/s);
  const edgeOf = async (name) => {
    const [[, y], [x]] = [await pointOf(page, name), await pointOf(page, name, { off: 0.43 })];
    return colourAt(page, [x, y]);
  };
  expect(await edgeOf("g7")).toBe(await themeColour(page, "bad"));
  expect(await edgeOf("g4")).not.toBe(await themeColour(page, "bad"));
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
