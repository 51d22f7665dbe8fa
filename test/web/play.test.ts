import { expect, test } from "vitest";
import { findTour } from "../../src/core/index.js";
import { useServer } from "../support/server.js";
import {
  addressOf,
  button,
  centreOf,
  chooseTool,
  clickSquare,
  colourOf,
  enter,
  frameColourOf,
  heading,
  link,
  outcomeSays,
  themeColour,
} from "./board.js";
import { openPage } from "./support.js";

const api = useServer();
const SIX = { width: 6 };
const jobCount = async () => (await api.get("{ jobs { totalCount } }")).totalCount;

test("a game shows the legal moves, explains any other, and can be undone", async () => {
  const page = await openPage(`${api.url}/#/play`);
  const offered = async () => (await page.locator(".outcome button").allTextContents()).sort();
  await clickSquare(page, "a1");
  expect(await offered()).toEqual(["b3", "c2"]);
  expect(await colourOf(page, "b3")).toBe(await themeColour(page, "accent"));
  await clickSquare(page, "d4");
  await outcomeSays(page, "d4 is not a knight's move from a1.");
  expect(await frameColourOf(page, "d4")).toBe(await themeColour(page, "bad"));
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

test("a game that is lost from its first square says so, and a knight with no move is stuck", async () => {
  // A tour of 5×5 begins on the corners' colour.
  const page = await openPage(`${api.url}/#/play?width=5&height=5&played=b1-c3`);
  await button(page, "Go back to the empty board").waitFor();
  await heading(page, "This tour can no longer be finished").waitFor();
  await page.goto(`${api.url}/#/play?played=c2-d4-b3-a1`);
  await outcomeSays(page, /Stuck.*There is no move, with 60 squares left/s);
});

test("a move that cuts a square off is told at once and after a reload, with a way back", async () => {
  const before = await jobCount();
  const page = await openPage(`${api.url}/#/play?width=6&height=6`);
  for (const square of ["b3", "d4", "c2", "e3"]) await clickSquare(page, square, SIX);
  await outcomeSays(page, /can no longer be finished.*a1/s);
  await page.reload();
  await outcomeSays(page, /can no longer be finished.*a1/s);
  expect(await button(page, "Hint").isDisabled()).toBe(true);
  expect(await jobCount()).toBe(before);
  await page.getByRole("button", { name: "Go back to step" }).click();
  // The server's own search says that this is the longest beginning that can be finished.
  const prefix = (await addressOf(page)).get("played").split("-");
  const outcomeAfter = async (length) =>
    (
      await api.submit(
        { board: SIX, prefix: ["b3", "d4", "c2", "e3"].slice(0, length) },
        "outcome",
        30,
      )
    ).outcome;
  expect([await outcomeAfter(prefix.length), await outcomeAfter(prefix.length + 1)]).toEqual([
    "FOUND",
    "IMPOSSIBLE",
  ]);
  await outcomeSays(page, "squares to go");
});

test("a game survives another tab and a new hole, and a smaller board says what it took", async () => {
  const page = await openPage(`${api.url}/#/play?played=a1-b3-d4-f5-h6`);
  await link(page, "Gallery").click();
  await link(page, "Play").click();
  await chooseTool(page, "Holes");
  await clickSquare(page, "h1");
  await clickSquare(page, "b3");
  await outcomeSays(page, "The knight has been on b3");
  expect(String(await addressOf(page))).toBe("blocked=h1&played=a1-b3-d4-f5-h6");
  await enter(page, "Width", "7");
  await outcomeSays(page, "1 move did not fit this board");
  expect(await link(page, "Play").getAttribute("href")).toMatch(/played=a1-b3-d4-f5$/);
  await page.goBack();
  expect((await addressOf(page)).get("played")).toBe("a1-b3-d4-f5-h6");
});

test("a game can be played with the keyboard alone", async () => {
  const page = await openPage(`${api.url}/#/play?played=a1`);
  await button(page, "b3").focus();
  for (const left of [62, 61, 60]) {
    await page.keyboard.press("Enter");
    await expect
      .poll(async () => (await addressOf(page)).get("played").split("-").length)
      .toBe(64 - left);
    await expect
      .poll(() => page.evaluate(() => document.activeElement.textContent))
      .toMatch(/^[a-h]\d$/);
  }
});

test("if the solver's file does not arrive, a hint asks the server, stores nothing, and finds the way back", async () => {
  const page = await openPage(`${api.url}/#/distance`, { expectedErrors: /ERR_FAILED/ });
  await page.context().route("**/script.js", (request) => request.abort());
  const before = await jobCount();
  await page.goto(`${api.url}/#/play?width=6&height=6&played=b3-d4`);
  await button(page, "Hint").click();
  const hint = await page.locator(".outcome b").textContent();
  const prefix = ["b3", "d4", hint];
  expect(findTour({ board: SIX, prefix }).outcome).toBe("FOUND");
  for (const square of ["c2", "e3"]) await clickSquare(page, square, SIX);
  await outcomeSays(page, "32 squares to go");
  await button(page, "Hint").click();
  await outcomeSays(page, /Go back to step 2, on d4.*No next move leads to a tour/s);
  await clickSquare(page, "f5", SIX);
  await outcomeSays(page, /Go back to step 2, on d4.*No tour begins with these moves/s);
  await button(page, "Go back to step 2, on d4").click();
  await outcomeSays(page, "34 squares to go");
  expect(await jobCount()).toBe(before);
});

test("Undo stays under the pointer as the outcome changes", async () => {
  const page = await openPage(`${api.url}/#/play?width=6&height=6&played=b3-d4-c2-e3-f5`);
  await outcomeSays(page, "can no longer be finished");
  const undo = await centreOf(button(page, "Undo"));
  for (let click = 0; click < 4; click++) await page.mouse.click(...undo, { delay: 100 });
  expect((await addressOf(page)).get("played")).toBe("b3");
});

test("the last move of a game leaves the keyboard's focus on the way to keep it", async () => {
  const played = "a1-c2-a3-b1-d2-b3-c1-a2-c3-d1-b2";
  const page = await openPage(`${api.url}/#/play?width=4&height=3&played=${played}`);
  await button(page, "d3").press("Enter");
  await outcomeSays(page, "You visited all 12 squares.");
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe("Keep this tour");
});

test("a board with open tours only is said to have no closed tour", async () => {
  const page = await openPage(`${api.url}/#/play?width=5&height=5&closed=true`);
  await heading(page, "This board has no closed tour").waitFor();
});
