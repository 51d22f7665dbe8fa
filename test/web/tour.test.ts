import { expect, test } from "vitest";
import { useServer } from "../support/server.js";
import {
  button,
  clickSquare,
  colourOf,
  enter,
  field,
  heading,
  jobIdOf,
  link,
  outcomeSays,
  pointOf,
  position,
  STILL,
  stepShown,
  themeColour,
  urlOf,
  watchTexts,
} from "./board.js";
import { openPage } from "./support.js";

const api = useServer();

test("the page opens on a touring knight that can be paused, stepped, scrubbed and sped up", async () => {
  const page = await openPage(api.url);
  await expect.poll(() => stepShown(page)).toBeGreaterThan(2);
  await button(page, "Pause").click();
  await button(page, "Play").waitFor();
  const texts = await watchTexts(page);
  await field(page, "Step").fill("29");
  expect(await position(page)).toMatch(/^Step 30 of 64/);
  await button(page, "Next step").click();
  expect(await stepShown(page)).toBe(31);
  const square = (await position(page)).slice(-2);
  expect(await colourOf(page, square, { off: 0.12 })).toBe("#ffffff");
  await button(page, "Previous step").click();
  expect(await stepShown(page)).toBe(30);

  const numbers = async () => (await texts()).map(({ text }) => Number(text)).filter((n) => n > 8);
  expect(Math.max(...(await numbers()))).toBe(30);
  await field(page, "Numbers").uncheck();
  expect(await numbers()).toEqual([]);

  await field(page, "Speed").selectOption("200");
  await button(page, "Play").click();
  await expect.poll(() => stepShown(page)).toBe(64);
  await button(page, "Play").waitFor();
});

test("the size, strategy, seed and clicked ends make the tour, and its address can be shared", async () => {
  const page = await openPage(api.url, STILL);
  await enter(page, "Width", "6");
  await enter(page, "Height", "5");
  await page.getByLabel("Strategy").selectOption("BACKTRACKING");
  await enter(page, "Seed", "12");
  await clickSquare(page, "a1", { width: 6, height: 5 });
  await clickSquare(page, "f1", { width: 6, height: 5 });
  await button(page, "Find a tour").click();
  await outcomeSays(page, /Open tour of 6×5\s+30 squares from a1 to f1, verified/);
  expect(await api.job(await jobIdOf(page), "strategy seed")).toEqual({
    strategy: "BACKTRACKING",
    seed: 12,
  });

  const shared = await openPage(await urlOf(page), STILL);
  await outcomeSays(shared, /30 squares from a1 to f1/);
  expect(await field(shared, "Seed").inputValue()).toBe("12");
  await page.goBack();
  await heading(page, "Set up a tour").waitFor();
  await page.goForward();
  await heading(page, "Open tour of 6×5").waitFor();
});

test("a drag paints holes as one entry in the history, and a closed tour goes round them", async () => {
  const page = await openPage(`${api.url}/#/tour`, STILL);
  await page.getByText("Holes", { exact: true }).click();
  await page.mouse.move(...(await pointOf(page, "c4")));
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(page, "f4")), { steps: 6 });
  await page.mouse.up();
  await expect.poll(() => page.url()).toContain("blocked=c4-d4-e4-f4");
  await page.goBack();
  await expect.poll(() => page.url()).not.toContain("blocked");
  await page.goForward();
  await page.getByLabel("Closed").check();
  await button(page, "Find a tour").click();
  await outcomeSays(page, /Closed tour of 8×8 with 4 holes\s+60 squares/);
  expect(await colourOf(page, "d4", { off: 0.4 })).toBe(await themeColour(page, "hole"));
});

test("an impossible request shows the server's reason", async () => {
  const page = await openPage(`${api.url}/#/tour?width=5&height=5&closed=true`);
  await button(page, "Find a tour").click();
  await heading(page, "Impossible").waitFor();
  await outcomeSays(
    page,
    (await api.job(await jobIdOf(page), "reason")).reason.replaceAll("`", ""),
  );
});

test("a long search shows its progress and can be cancelled", async () => {
  const request = "width=60&height=60&strategy=BACKTRACKING&start=ad30&end=ad31";
  const page = await openPage(`${api.url}/#/tour?${request}`);
  await button(page, "Find a tour").click();
  await heading(page, "Searching…").waitFor();
  await page.waitForFunction(() => document.querySelector("progress")?.value > 0);
  await button(page, "Cancel").click();
  await heading(page, "Cancelled").waitFor();
  expect(await api.job(await jobIdOf(page))).toEqual({ status: "CANCELLED" });
});

test("a preset makes the board that it names, and the back button crosses views", async () => {
  const page = await openPage(api.url, STILL);
  await button(page, "20×3").click();
  await outcomeSays(page, "tour of 20×3");
  await link(page, "Distance").click();
  await heading(page, "How far is it?").waitFor();
  await page.goBack();
  await outcomeSays(page, "tour of 20×3");
});

test("the count button gives the published number of tours, at an address that can be shared", async () => {
  const page = await openPage(`${api.url}/#/tour?width=5&height=5`);
  await button(page, "Count tours").click();
  // OEIS A165134.
  await heading(page, "864 tours").waitFor();
  await page.getByText("Counting each direction gives 1,728.").waitFor();
  await heading(await openPage(await urlOf(page)), "864 tours").waitFor();
});
