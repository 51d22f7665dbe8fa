import { expect, test } from "vitest";
import { useServer } from "../support/server.js";
import {
  button,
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
  expect((await texts()).slice(-63).map(({ text }) => Number(text))).toEqual(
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

test("a game shows the legal moves, ignores any other, and can be undone", async () => {
  const page = await openPage(`${api.url}/#/play`);
  const offered = async () => (await page.locator(".outcome button").allTextContents()).sort();
  await clickSquare(page, "a1");
  expect(await offered()).toEqual(["b3", "c2"]);
  expect(await colourOf(page, "b3")).toBe(await themeColour(page, "accent"));
  await clickSquare(page, "d4");
  await clickSquare(page, "b3");
  await expect.poll(() => page.url()).toMatch(/played=a1-b3$/);
  expect(await offered()).toEqual(["a5", "c1", "c5", "d2", "d4"]);
  await button(page, "Undo").click();
  expect(await offered()).toEqual(["b3", "c2"]);
});

test("hints lead from an empty board to a whole tour", async () => {
  const page = await openPage(`${api.url}/#/play?width=4&height=3`);
  for (let move = 0; move < 12; move++) {
    await button(page, "Hint").click();
    const square = await page.locator(".outcome b").textContent();
    await clickSquare(page, square, { width: 4, height: 3 });
  }
  await outcomeSays(page, "You visited all 12 squares.");
});

test("a hint says when the game is lost, and a knight with no move is stuck", async () => {
  // A tour of 5×5 begins on the corners' colour.
  const page = await openPage(`${api.url}/#/play?width=5&height=5&played=b1-c3`);
  await button(page, "Hint").click();
  await heading(page, "This tour can no longer be finished").waitFor();
  await page.goto(`${api.url}/#/play?played=c2-d4-b3-a1`);
  await outcomeSays(page, /Stuck\s+There is no move, with 60 squares left/);
});
