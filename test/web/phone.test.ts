// Every view on a narrow screen: nothing covers the board, no text is cut off, and a result is seen.
import { describe, expect, test } from "vitest";
import { useServer } from "../support/server.js";
import {
  button,
  drawn,
  expectInSight,
  link,
  outcomeSays,
  PHONE,
  pointOf,
  STILL,
  scrollPastBoard,
} from "./board.js";
import { findTour, saveTour } from "./store.js";
import { openPage } from "./support.js";

const api = useServer();

/** Runs in the page. */
function findFaults() {
  const faults = [];
  const report = (element, fault) =>
    faults.push(`<${element.localName}> ${element.textContent.slice(0, 40)}: ${fault}`);
  const root = document.querySelector("dialog[open]") ?? document.body;
  const canvas = root.querySelector("canvas");
  const board = canvas?.getBoundingClientRect();
  const screen = document.documentElement.clientWidth;
  if (document.documentElement.scrollWidth > screen) faults.push("The page scrolls sideways.");

  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  function widthOf(text, element) {
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } =
      getComputedStyle(element);
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    return (
      pen.measureText(text).width + Number.parseFloat(paddingLeft) + Number.parseFloat(paddingRight)
    );
  }
  const ARROW = 16;

  for (const element of root.querySelectorAll("*")) {
    if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    const box = element.getBoundingClientRect();
    if (box.width * box.height === 0 || element.contains(canvas) || element.closest("svg"))
      continue;
    const across = board && Math.min(box.right, board.right) - Math.max(box.left, board.left);
    const down = board && Math.min(box.bottom, board.bottom) - Math.max(box.top, board.top);
    if (across > 1 && down > 1) report(element, "covers the board");
    const frame = element.parentElement.closest(".notice, .board, .panel, dialog, body");
    const { left, right, bottom } = frame.getBoundingClientRect();
    const scrolls = element.parentElement.closest("pre, .entries, .reading, bdi");
    if (!scrolls && (box.left < left - 1 || box.right > right + 1 || box.bottom > bottom + 1))
      report(element, "sticks out");
    if (element.matches("select")) {
      for (const { text } of element.options)
        if (widthOf(text, element) + ARROW > box.width) report(element, `cuts off "${text}"`);
    } else if (element.matches("input[placeholder]")) {
      if (widthOf(element.placeholder, element) > box.width)
        report(element, `cuts off "${element.placeholder}"`);
    } else if (element.matches("button, a, label, legend, h2, p, .chip")) {
      if (element.scrollWidth > element.clientWidth + 1) report(element, "is cut off");
    }
  }
  return faults;
}

async function expectTidy(page, where) {
  await drawn(page);
  expect.soft(await page.evaluate(findFaults), where).toEqual([]);
}

test("the search for faults finds each kind", async () => {
  const page = await openPage(`${api.url}/#/tour`, PHONE);
  await button(page, "Find a tour").waitFor();
  await page.evaluate(() => {
    document.querySelector(".board-bar").style.marginTop = "-60px";
    document.querySelector(".choices select").style.width = "90px";
    document.querySelector(".presets button").style.width = "10px";
    document.querySelector(".notice p").style.width = "500px";
  });
  const faults = (await page.evaluate(findFaults)).join("\n");
  for (const fault of [
    "Fit: covers the board",
    'cuts off "Quarter turn"',
    "8×8: is cut off",
    "sticks out",
  ])
    expect(faults).toContain(fault);
});

describe.each([
  [390, 664],
  [360, 640],
])("on a screen of %i×%i", (width, height) => {
  const open = (view) =>
    openPage(`${api.url}/#/${view}`, { ...PHONE, ...STILL, viewport: { width, height } });

  test("no view covers a square or cuts off a text, zoomed in or not", async () => {
    const id = await findTour(api, { board: { width: 40_000_000, height: 25_000_000 } });
    await saveTour(api, id, `Rides ${width}`, "The longest ride of them all", "It takes a while.");
    const page = await open("");
    for (const [view, text] of [
      ["", "Step 64"],
      ["tour?symmetry=QUARTER_TURN&minimize=CROSSINGS&strategy=BACKTRACKING", "Set up a tour"],
      ["tour?width=100000&height=4", "Click to zoom in"],
      [`tour?tour=${id}`, "verified"],
      ["tour?width=5&height=5&nth=1", "It is not stored"],
      ["distance?width=30&height=30&start=a1&end=ad30", "shortest routes"],
      ["distance?fen=8/8/8/3q4/8/8/8/7N&avoid=BLACK&start=h1&end=d5", "shortest routes"],
      ["tour?width=1000000000&piece=0,100+100,100", "Set up a"],
      ["distance?start=a1&end=h8&also=c6-g2-d4-a8-b7-f5&roundTrip=true", "7 targets and back"],
      ["distance?fen=8/8/8", "That did not work"],
      ["play?played=a1&safe=true", "Safe moves"],
      ["play?width=6&height=6&played=b3-d4-c2-e3", "Go back to step"],
      ["puzzle?day=2027-01-03", "Medium"],
      ["import?text=a1+h8", "Not a tour"],
      ["gallery", "Previous"],
      ["gallery?onlyPiece=2,5", "No tour matches"],
      ["collections", `Rides ${width}`],
      [`collection?name=Rides+${width}`, "The longest ride"],
    ]) {
      await page.goto(`${api.url}/#/${view}`);
      await page.getByText(text).first().waitFor();
      await expectTidy(page, view);
      if ((await page.locator("canvas").count()) === 0) continue;
      await button(page, "Zoom in").tap();
      await page.locator("canvas").press("ArrowUp");
      await expectTidy(page, `zoomed into ${view}`);
    }
    await page.goto(`${api.url}/#/tour?tour=${id}`);
    await button(page, "Save…").tap();
    await page.getByRole("dialog").waitFor();
    await expectTidy(page, "Save");
  });

  test("each result that is drawn on the board brings it into sight", async () => {
    const page = await open("tour?width=5&height=5");
    async function expectSeen(control, text, act = () => control.tap()) {
      await scrollPastBoard(page, control);
      await act();
      await outcomeSays(page, text);
      await expectInSight(page.locator("canvas"));
      await expectTidy(page, `after ${text}`);
      await expectInSight(page.locator("canvas"));
    }
    await expectSeen(button(page, "Find a tour"), "verified");
    await expectSeen(button(page, "Step through every tour"), "Tour 1");
    await expectInSight(button(page, "Next tour"));
    await expectSeen(button(page, "Next tour"), "Tour 2");
    await button(page, "Count tours").tap();
    await expectSeen(button(page, "Count from each square"), "Each square shows");

    await link(page, "Distance").tap();
    const [fen, side] = [page.getByLabel("Chess position"), page.getByLabel("Avoid squares")];
    await expectSeen(fen, "How far", async () => {
      await fen.fill("8/8/8/3q4/8/8/8/7N");
      await fen.press("Enter");
    });
    await expectSeen(side, "How far", () => side.selectOption("BLACK"));

    await page.goto(`${api.url}/#/play?width=6&height=6&played=b3`);
    await expectSeen(button(page, "Hint"), "A tour goes on");
    await expectSeen(button(page, "d4"), "34 squares to go");
    await expectSeen(page.getByLabel("Show which moves"), "Safe moves");
    await expectSeen(button(page, "Undo"), "35 squares to go");

    await page.goto(`${api.url}/#/play?width=6&height=6&played=b3-d4-c2`);
    await page.touchscreen.tap(...(await pointOf(page, "e3", { width: 6 })));
    await outcomeSays(page, "can no longer be finished");
    await expectInSight(page.getByRole("button", { name: "Go back to step" }));
    await expectInSight(page.locator("canvas"));
    await expectTidy(page, "a lost game");

    await page.goto(`${api.url}/#/import`);
    await page.locator("textarea").fill("a1 h8");
    await expectSeen(button(page, "Check"), "Not a tour");
  });
});
