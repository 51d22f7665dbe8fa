// A click does what the page says that it will.
import { expect, test } from "vitest";
import { useServer } from "../support/server.js";
import {
  addressOf,
  button,
  CLIPBOARD,
  canvasBox,
  centreOf,
  chooseTool,
  clickSquare,
  enter,
  field,
  heading,
  jump,
  link,
  outcomeSays,
  PHONE,
  paste,
  pointOf,
  position,
  STILL,
  stepShown,
} from "./board.js";
import { openPage } from "./support.js";

const api = useServer();

async function openTour(size, options = STILL) {
  const page = await openPage(`${api.url}/#/tour?${size}`, options);
  await button(page, "Find a tour").click();
  await outcomeSays(page, "verified");
  return page;
}

test.each([
  ["Clear", (page) => button(page, "Clear").click(), 8],
  [
    "a pasted FEN",
    (page) =>
      page
        .getByLabel("Chess position")
        .focus()
        .then(() => paste(page, "8/8/8/8/8/8/8/7k")),
    8,
  ],
  [
    "a smaller board",
    (page) => enter(page, "Width", "6").then(() => enter(page, "Height", "6")),
    6,
  ],
])("after %s, two clicks give a route again", async (_name, reset, width) => {
  const page = await openPage(`${api.url}/#/distance`, CLIPBOARD);
  await clickSquare(page, "g7");
  await clickSquare(page, "h8");
  await outcomeSays(page, "4 moves from g7 to h8");
  await reset(page);
  await outcomeSays(page, "Click a square");
  await clickSquare(page, "a1", { width });
  await clickSquare(page, "d4", { width });
  await outcomeSays(page, "2 moves from a1 to d4");
});

test("in Tour, the first click after Clear sets the start, whichever tool was chosen", async () => {
  const page = await openPage(`${api.url}/#/tour?start=a1&end=h1`);
  for (const tool of ["End", "Holes"]) {
    await chooseTool(page, tool);
    await button(page, "Clear").click();
    await clickSquare(page, "c3");
    expect(String(await addressOf(page))).toBe("start=c3");
  }
});

test("the board stays still under a stroke that takes a tour away", async () => {
  const page = await openTour("");
  await chooseTool(page, "Holes");
  const [box, [x, y]] = [await canvasBox(page), await pointOf(page, "c2")];
  await page.mouse.move(x, y);
  await page.mouse.down();
  expect(await canvasBox(page)).toEqual(box);
  await page.mouse.move(x + 1, y);
  await page.mouse.up();
  expect(await canvasBox(page)).toEqual(box);
  expect((await addressOf(page)).get("blocked")).toBe("c2");
});

test("a fast drag paints every square on its way", async () => {
  const page = await openPage(`${api.url}/#/tour`);
  await chooseTool(page, "Holes");
  await page.mouse.move(...(await pointOf(page, "b4")));
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(page, "g4")));
  await page.mouse.up();
  expect((await addressOf(page)).get("blocked")).toBe("b4-c4-d4-e4-f4-g4");
});

test("with Holes chosen on a phone, two fingers zoom and one paints", async () => {
  const page = await openPage(`${api.url}/#/tour`, PHONE);
  await chooseTool(page, "Holes");
  await page.locator("canvas").scrollIntoViewIfNeeded();
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  await touch("touchStart", await pointOf(page, "a8"));
  await touch("touchEnd");
  await expect.poll(async () => (await addressOf(page)).get("blocked")).toBe("a8");

  const [x, y] = await pointOf(page, "d4");
  await touch("touchStart", [x - 10, y]);
  await touch("touchStart", [x - 10, y], [x + 10, y]);
  for (const spread of [30, 60, 90]) await touch("touchMove", [x - spread, y], [x + spread, y]);
  await touch("touchEnd");
  await page.locator(".stage[data-zoomed=true]").waitFor();
  expect((await addressOf(page)).get("blocked")).toBe("a8");
});

test("clicks zoom into 10^15 squares and then move the knight, and never throw the tour away", async () => {
  const page = await openTour("width=40000000&height=25000000");
  const [address, { x, y, width, height }] = [String(await addressOf(page)), await canvasBox(page)];
  for (let click = 0; click < 16; click++) {
    await page.mouse.click(x + width / 3, y + height / 2);
    await canvasBox(page);
  }
  expect(String(await addressOf(page))).toBe(address);
  await heading(page, "Closed tour of 40,000,000×25,000,000")
    .or(heading(page, "Open tour of 40,000,000×25,000,000"))
    .waitFor();
  expect(await stepShown(page)).toBeLessThan(1e15);
});

test.each(["width=1000&height=1000", "width=40000000&height=25000000"])(
  "on %s, the jump box reads a step and a square as the player prints them",
  async (size) => {
    const page = await openTour(size);
    await jump(page, "123,456");
    expect(await stepShown(page)).toBe(123_456);
    const square = (await position(page)).split(" · ")[1];
    await jump(page, "1");
    await jump(page, square);
    expect(await stepShown(page)).toBe(123_456);
    await jump(page, "[123, 456]");
    expect(await position(page)).toMatch(/ · ds456$/);
    expect(
      await field(page, "Step or square to jump to").evaluate((input) => input.validationMessage),
    ).toBe("");
  },
);

test("a click straight after typing lands, though the edit takes a tall outcome away", async () => {
  const page = await openTour("width=40000000&height=25000000");
  await field(page, "Width").fill("9");
  await page.mouse.click(...(await centreOf(button(page, "Find a tour"))), { delay: 100 });
  await outcomeSays(page, "tour of 9×25,000,000");
  await field(page, "Height").fill("6");
  await page.mouse.click(...(await centreOf(page.getByLabel("Closed"))), { delay: 100 });
  expect(String(await addressOf(page))).toBe("width=9&height=6&closed=true");
});

test("on a phone, a tap straight after typing lands too", async () => {
  const page = await openPage(`${api.url}/#/tour?width=4&height=4&closed=true`, PHONE);
  await button(page, "Find a tour").tap();
  await heading(page, "Impossible").waitFor();
  await field(page, "Width").fill("6");
  await page.touchscreen.tap(...(await centreOf(button(page, "Find a tour"))));
  await outcomeSays(page, "The 6×4 board has no closed tour");
});

test("a step that one tour lacks can be jumped to in the next", async () => {
  const page = await openTour("");
  await jump(page, "500");
  const box = field(page, "Step or square to jump to");
  expect(await box.evaluate((input) => input.validationMessage)).toMatch("from 1 to 64");
  await button(page, "30×30").click();
  await outcomeSays(page, "900 squares");
  await button(page, "Go").click();
  expect(await stepShown(page)).toBe(500);
});

test("the Tour tab leads back to the board that was set up there", async () => {
  const page = await openPage(`${api.url}/#/tour?blocked=c4-d4&start=a1`);
  await link(page, "Distance").click();
  await heading(page, "How far is it?").waitFor();
  await link(page, "Tour").click();
  await heading(page, "Set up a tour").waitFor();
  expect(String(await addressOf(page))).toBe("blocked=c4-d4&start=a1");
});

test("a click on the board straight after typing a size sets no square of the new board", async () => {
  const page = await openPage(`${api.url}/#/tour`);
  const point = await pointOf(page, "c5");
  await field(page, "Width").fill("20");
  await page.mouse.click(...point, { delay: 100 });
  expect(String(await addressOf(page))).toBe("width=20");
});

test.each([
  ["play", "A move", "played"],
  ["distance", "From", "start"],
  ["tour", "Holes", "blocked"],
])("in %s, squares too small to see are zoomed into before one is set", async (view, tool, set) => {
  const page = await openPage(`${api.url}/#/${view}?width=100&height=100`);
  await chooseTool(page, tool);
  await page.getByText("Click to zoom in").waitFor();
  const point = await pointOf(page, "z40", { width: 100 });
  await page.mouse.click(...point);
  await page.getByText("Click to zoom in").waitFor({ state: "hidden" });
  expect((await addressOf(page)).has(set)).toBe(false);
  await page.mouse.click(...point);
  expect((await addressOf(page)).get(set)).toBe("z40");
});

test.each([
  ["a found tour", "Find a tour", "verified"],
  ["a preset", "30×30", "900 squares"],
  ["a listed tour", "Step through every tour", "It is not stored"],
])("%s puts Holes down, so a drag to look round keeps the tour", async (_name, name, words) => {
  const page = await openPage(`${api.url}/#/tour?width=5&height=5`, STILL);
  await chooseTool(page, "Holes");
  await clickSquare(page, "a1", { width: 5 });
  await button(page, name).click();
  await outcomeSays(page, words);
  await button(page, "Zoom in").click();
  const [address, { x, y, width, height }] = [String(await addressOf(page)), await canvasBox(page)];
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 4, y + height / 2, { steps: 4 });
  await page.mouse.up();
  expect(String(await addressOf(page))).toBe(address);
});

test("in Play, a hint or Undo puts Holes down, so the next click is a move", async () => {
  const page = await openPage(`${api.url}/#/play?played=a1`);
  await chooseTool(page, "Holes");
  await clickSquare(page, "h1");
  await button(page, "Hint").click();
  const hint = await page.locator(".outcome b").textContent();
  await clickSquare(page, hint);
  expect(String(await addressOf(page))).toBe(`blocked=h1&played=a1-${hint}`);
  await chooseTool(page, "Holes");
  await button(page, "Undo").click();
  await clickSquare(page, "b3");
  expect(String(await addressOf(page))).toBe("blocked=h1&played=a1-b3");
});
