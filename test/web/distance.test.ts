import { expect, test } from "vitest";
import { useServer } from "../support/server.js";
import {
  clickSquare,
  colourAt,
  colourOf,
  heading,
  link,
  outcomeSays,
  pointOf,
  themeColour,
  watchTexts,
} from "./board.js";
import { openPage } from "./support.js";

const api = useServer();

test("one click maps the distances, and a second gives a route and the number of routes", async () => {
  const page = await openPage(`${api.url}/#/distance`);
  const texts = await watchTexts(page);
  await clickSquare(page, "a1");
  await heading(page, "Fewest moves from a1").waitFor();
  const map = await api.get('{ distanceMap(from: "a1") }');
  expect((await texts()).slice(0, 63).map(({ text }) => Number(text))).toEqual(
    map.flat().filter(Boolean),
  );
  expect(await colourOf(page, "b3")).not.toBe(await colourOf(page, "h7"));

  await clickSquare(page, "h8");
  await outcomeSays(page, /6 moves from a1 to h8\s+This is one of 108 shortest routes/);
  const stop = /→ (\w+) → h8/.exec(await page.locator(".outcome").innerText())[1];
  const [x, y] = await pointOf(page, stop);
  for (const point of [
    [x - 6, y],
    [x + 6, y],
    [x, y - 6],
    [x, y + 6],
  ]) {
    expect(await colourAt(page, point)).toBe(await themeColour(page, "ink"));
  }
});

test("holes narrow the routes, and then cut them off", async () => {
  const page = await openPage(`${api.url}/#/distance?start=a1&end=d4`);
  await outcomeSays(page, "one of 2 shortest routes");
  await page.getByText("Holes", { exact: true }).click();
  await clickSquare(page, "b3");
  await outcomeSays(page, /only shortest route.\s+a1 → c2 → d4/);
  await clickSquare(page, "c2");
  await heading(page, "No route from a1 to d4").waitFor();
});

test("a pasted FEN blocks its pieces' squares, and the squares that they attack", async () => {
  const page = await openPage(`${api.url}/#/distance`, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.evaluate(() => navigator.clipboard.writeText("2r5/8/8/8/8/1P6/8/N7 w - - 0 1"));
  await page.getByLabel("Chess position").press("ControlOrMeta+v");
  await page.getByLabel("Avoid squares").waitFor();
  await clickSquare(page, "a1");
  await clickSquare(page, "d4");
  await outcomeSays(page, /only shortest route.\s+a1 → c2 → d4/);
  await page.getByLabel("Avoid squares").selectOption("BLACK");
  await heading(page, "No route from a1 to d4").waitFor();
});

test("an address with a start off the board is explained, and has a way out", async () => {
  const page = await openPage(`${api.url}/#/distance?start=z9`);
  await outcomeSays(page, /off the 8×8 board/);
  await link(page, "Start afresh").click();
  await heading(page, "How far is it?").waitFor();
});

test("a target that is attacked is given as the reason for no route", async () => {
  const page = await openPage(
    `${api.url}/#/distance?fen=2r5/8/8/8/8/8/8/8&avoid=BLACK&start=a1&end=c2`,
  );
  await outcomeSays(page, /No route from a1 to c2\s+c2 is attacked by Black/);
});

test("a route to a piece stays out of its reach, which stays shaded", async () => {
  const page = await openPage(`${api.url}/#/distance?fen=8/8/8/3q4/8/8/8/7N&avoid=BLACK&start=h1`);
  await heading(page, "Fewest moves from h1").waitFor();
  const attacked = await colourOf(page, "a8");
  await page.evaluate(() => {
    location.hash += "&end=d5";
  });
  await outcomeSays(page, /4 moves from h1 to d5\s+This is one of 6 shortest routes/);
  await expect.poll(() => colourOf(page, "a8")).toBe(attacked);
});
