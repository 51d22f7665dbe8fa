import { expect, test } from "vitest";
import { loadTour } from "../../src/core/index.js";
import { rectangle } from "../../src/core/knight/board/board.js";
import { everyTour, freeSquares } from "../support/brute-force.js";
import { useServer } from "../support/server.js";
import {
  addressOf,
  button,
  clickSquare,
  colourOf,
  enter,
  field,
  heading,
  link,
  outcomeSays,
  themeColour,
} from "./board.js";
import { openPage } from "./support.js";

const api = useServer();
const FIVE = { width: 5 };
const nameOf = ({ x, y }) => "abcde"[x - 1] + y;
const TOURS = everyTour({ board: rectangle(5, 5) }).map((tour) => tour.map(nameOf));
const isSafe = (...played) => TOURS.some((tour) => played.every((name, i) => tour[i] === name));
const storedCount = async () => {
  const { data } = await api.request("{ tours { totalCount } jobs { totalCount } }");
  return data.tours.totalCount + data.jobs.totalCount;
};

test("a game marks the starts and the moves that brute force can finish", async () => {
  const page = await openPage(`${api.url}/#/play?width=5&height=5`);
  await field(page, "Show which moves are safe").check();
  await outcomeSays(page, "Safe starts: 13 of 25.");
  const [good, bad] = [await themeColour(page, "good"), await themeColour(page, "bad")];
  for (const name of freeSquares(rectangle(5, 5)).map(nameOf).slice(0, 7)) {
    expect(await colourOf(page, name, FIVE), name).toBe(isSafe(name) ? good : bad);
  }
  const played = TOURS[500].slice(0, 3);
  for (const name of played) await clickSquare(page, name, FIVE);
  await page.reload();
  await outcomeSays(page, "Safe moves:");
  const labels = await page
    .locator(".outcome .chip")
    .evaluateAll((chips) => chips.map((chip) => chip.getAttribute("aria-label").split(", ")));
  expect(new Set(labels.map(([, words]) => words)).size).toBe(2);
  for (const [name, words] of labels) {
    expect(words, name).toBe(isSafe(...played, name) ? "safe" : "leads to no tour");
    expect(await colourOf(page, name, FIVE), name).toBe(words === "safe" ? good : bad);
  }
  await field(page, "Show which moves are safe").uncheck();
  expect(await colourOf(page, labels[0][0], FIVE)).toBe(await themeColour(page, "accent"));
  expect(await storedCount()).toBe(0);
});

test("a board with too many starts says so, and still marks its moves", async () => {
  const page = await openPage(`${api.url}/#/play?width=60&height=60&safe=true`);
  await outcomeSays(page, "Safe starts are shown for up to 2,500 free squares.");
  await page.goto(`${api.url}/#/play?width=60&height=60&safe=true&played=a1`);
  await outcomeSays(page, "Safe moves: 2 of 2.");
});

/** The page's link to import the tour on show holds all of it. */
async function shownTour(page) {
  const address = await link(page, "import it").getAttribute("href");
  const tour = loadTour(new URLSearchParams(address.split("?")[1]).get("text"));
  return [...tour.squares()].map(({ name }) => name);
}

test("the tours of 5×5 are stepped through in brute force's order, both ways and after a reload", async () => {
  const page = await openPage(`${api.url}/#/tour?width=5&height=5`);
  const expectTour = async (nth, title = `Tour ${nth}`) => {
    await heading(page, title).waitFor();
    await expect.poll(() => shownTour(page)).toEqual(TOURS[nth - 1]);
  };
  await button(page, "Step through every tour").click();
  await expectTour(1);
  expect(await button(page, "Previous tour").isDisabled()).toBe(true);
  await enter(page, "Number", "100");
  await expectTour(100);
  await button(page, "Next tour").click();
  await expectTour(101);
  await page.reload();
  await expectTour(101);
  await button(page, "Previous tour").click();
  await expectTour(100);
  await enter(page, "Number", "5000");
  await expectTour(1728, "Tour 1,728 of 1,728");
  expect((await addressOf(page)).get("nth")).toBe("1728");
  expect(await button(page, "Next tour").isDisabled()).toBe(true);
  expect(await storedCount()).toBe(0);
  await link(page, "import it").click();
  await outcomeSays(page, /valid/i);
});

test("a changed request leaves the list, an empty list says so, and a large board has none", async () => {
  const page = await openPage(`${api.url}/#/tour?width=5&height=5&nth=3`);
  await link(page, "import it").waitFor();
  await field(page, "Closed: end one move from the start").check();
  expect((await addressOf(page)).has("nth")).toBe(false);
  await button(page, "Step through every tour").click();
  await heading(page, "There is no such tour").waitFor();
  await enter(page, "Width", "1000");
  await button(page, "Step through every tour").waitFor({ state: "detached" });
});
