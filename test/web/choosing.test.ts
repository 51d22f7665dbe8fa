// Asking for a symmetric or an untangled tour.
import { expect, test } from "vitest";
import { statsByHand } from "../support/drawings.js";
import { useServer } from "../support/server.js";
import {
  addressOf,
  button,
  enter,
  field,
  heading,
  jobIdOf,
  outcomeSays,
  PHONE,
  STILL,
  watchTexts,
} from "./board.js";
import { openPage } from "./support.js";

const api = useServer();
const open = (query) => openPage(`${api.url}/#/tour?${query}`, STILL);
const choose = (page, name, option) => page.getByRole("combobox", { name }).selectOption(option);
const jobCount = async () => (await api.get("{ jobs { totalCount } }")).totalCount;

async function jobOf(page) {
  const id = await jobIdOf(page);
  return api.get(`{ job(id: "${id}") { status ... on TourJob { symmetry minimize effort } } }`);
}

async function foundStats(page) {
  await outcomeSays(page, "verified");
  const id = (await addressOf(page)).get("tour");
  const tour = await api.get(`{ tour(id: "${id}") { board { width height } squares { x y } } }`);
  return statsByHand(tour.board, tour.squares);
}

test("a chosen symmetry stays in the address, and gives such a tour or the reason for none", async () => {
  const page = await open("width=10&height=10&closed=true");
  await choose(page, "Symmetry", "Quarter turn");
  await page.reload();
  await button(page, "Find a tour").click();
  expect((await foundStats(page)).symmetries).toContain("QUARTER_TURN");
  await choose(page, "Symmetry", "Mirror");
  expect((await addressOf(page)).has("tour")).toBe(false);
  await button(page, "Find a tour").click();
  await outcomeSays(page, /Impossible.*mirror/s);
  await page.goBack();
  await page.goBack();
  await outcomeSays(page, "Closed tour of 10×10");
  expect(await page.getByRole("combobox", { name: "Symmetry" }).inputValue()).toBe("QUARTER_TURN");
});

test("minimizing takes its effort from the address, and an effort alone is not sent", async () => {
  const page = await open("closed=true");
  expect(await field(page, "Effort").isDisabled()).toBe(true);
  await choose(page, "Minimize", "Turns");
  await enter(page, "Effort", "3");
  await page.reload();
  await button(page, "Find a tour").click();
  const few = await foundStats(page);
  expect(await jobOf(page)).toMatchObject({ minimize: "TURNS", effort: 3 });
  await choose(page, "Minimize", "Nothing");
  await button(page, "Find a tour").click();
  expect((await foundStats(page)).turns).toBeGreaterThan(few.turns);
  expect(await jobOf(page)).toMatchObject({ minimize: null, effort: null });
});

test("minimizing shows its progress, and can be cancelled", async () => {
  const page = await open("width=40&height=40&minimize=CROSSINGS&effort=1000");
  await button(page, "Find a tour").click();
  await page.waitForFunction(() => document.querySelector("progress")?.value > 0);
  await button(page, "Cancel").click();
  await heading(page, "Cancelled").waitFor();
  expect(await jobOf(page)).toMatchObject({ status: "CANCELLED", effort: 1000 });
});

test.each([
  ["symmetry=HALF_TURN&strategy=WARNSDORFF", "Find a tour", /Warnsdorff and Symmetry together/],
  ["width=300&height=300&minimize=TURNS", "Find a tour", /Minimize on more than 40,000 free/],
  ["symmetry=HALF_TURN", "Step through every tour", "cannot be listed by their symmetry"],
  ["magicSums=true", "Step through every tour", "Magic tours cannot be listed"],
  ["magicSums=true", "Count tours", "Magic tours cannot be counted"],
])("with %s, %s is refused by name and keeps the request", async (query, name, words) => {
  const before = await jobCount();
  const page = await open(query);
  await button(page, name).click();
  await outcomeSays(page, words);
  expect(Object.fromEntries(await addressOf(page))).toMatchObject(
    Object.fromEntries(new URLSearchParams(query)),
  );
  expect(await jobCount()).toBe(before);
});

test("a magic tour shows its sums beside the rows and above the columns", async () => {
  const page = await open("width=12&height=8");
  const texts = await watchTexts(page);
  await page.getByLabel("Magic: one sum").check();
  await button(page, "Find a tour").click();
  // The numbers 1 to 96 add up to 4,656.
  await outcomeSays(page, "each row adds up to 582, and each column to 388");
  const timesDrawn = async (sum) => (await texts()).filter(({ text }) => text === sum).length;
  await expect.poll(() => timesDrawn("582")).toBe(8);
  await expect.poll(() => timesDrawn("388")).toBe(12);
});

test("on a phone, long sums run down the margin and leave the last column in sight", async () => {
  const address = `${api.url}/#/tour?width=16&height=12&magicSums=true`;
  const page = await openPage(address, { ...STILL, ...PHONE });
  const texts = await watchTexts(page);
  await button(page, "Find a tour").click();
  await outcomeSays(page, "each row adds up to 1,544");
  // In a turned frame, y is the distance from the right edge. The margin is 22 pixels wide.
  const depths = async () =>
    (await texts()).filter(({ text }) => text === "1,544").map(({ y }) => y);
  await expect.poll(async () => [...new Set(await depths())]).toEqual([11]);
});

test("the untangled preset sets the controls, and the next preset clears them", async () => {
  const page = await open("strategy=WARNSDORFF");
  await button(page, "Untangled").click();
  await expect.poll(() => jobIdOf(page)).not.toBeNull();
  expect(await jobOf(page)).toMatchObject({ symmetry: "QUARTER_TURN", minimize: "CROSSINGS" });
  await button(page, "20×3").click();
  await outcomeSays(page, "tour of 20×3");
  expect(await jobOf(page)).toMatchObject({ symmetry: null, minimize: null });
});
