import { expect, test } from "vitest";
import { useServer } from "../support/server.js";
import {
  addressOf,
  button,
  canvasBox,
  chooseTool,
  clickSquare,
  colourAt,
  enter,
  field,
  heading,
  outcomeSays,
  PHONE,
  pointOf,
  themeColour,
  watchTexts,
} from "./board.js";
import { openPage } from "./support.js";

const api = useServer();

const IN_ORDER = "Keep the order of my clicks";
const address = async (page) => String(await addressOf(page));

// A wazir's distance is the sum of the columns and rows between two squares.
test("further clicks add targets, which are taken in the best order or in that of the clicks", async () => {
  const page = await openPage(`${api.url}/#/distance?piece=wazir`);
  const texts = await watchTexts(page);
  for (const square of ["a1", "h1"]) await clickSquare(page, square);
  await heading(page, "7 wazir moves from a1 to h1").waitFor();
  for (const square of ["c1", "h3"]) await clickSquare(page, square);
  await outcomeSays(page, /9 wazir moves from a1 through 3 targets.*c1, h1 and h3\./s);
  const [box, badges] = [await canvasBox(page), (await texts()).slice(-3)];
  for (const [index, target] of ["c1", "h1", "h3"].entries()) {
    const [left, top] = await pointOf(page, target);
    const { text, x, y } = badges[index];
    expect(text).toBe(String(index + 1));
    expect(Math.hypot(box.x + x - left, box.y + y - top)).toBeLessThan(40);
  }

  await field(page, IN_ORDER).check();
  await outcomeSays(page, /19 wazir moves .*clicks: h1, c1 and h3\./s);
  await field(page, "Return to the start").check();
  await page.reload();
  await heading(page, "28 wazir moves from a1 through 3 targets and back").waitFor();
  expect(await address(page)).toBe(
    "piece=wazir&start=a1&end=h1&also=c1-h3&inOrder=true&roundTrip=true",
  );
});

test("a route that passes a square twice is drawn whole", async () => {
  const page = await openPage(`${api.url}/#/distance?piece=wazir&start=d4&end=b4&also=h4`);
  await outcomeSays(page, "d4 → c4 → b4 → c4 → d4 → e4");
  const stops = await Promise.all(["b4", "c4", "d4"].map((name) => pointOf(page, name)));
  for (const [[left, top], [right]] of [stops.slice(0, 2), stops.slice(1)])
    expect(await colourAt(page, [(left + right) / 2, top])).toBe(await themeColour(page, "ink"));
});

test("a target goes with a tap on it, its button, a hole or a smaller board", async () => {
  const page = await openPage(`${api.url}/#/distance?start=a1&end=b3&also=c2-d4-e5-h8`, PHONE);
  await outcomeSays(page, "through 5 targets");
  await page.touchscreen.tap(...(await pointOf(page, "b3")));
  await expect.poll(() => address(page)).toBe("start=a1&end=c2&also=d4-e5-h8");
  await chooseTool(page, "Holes");
  await page.locator("canvas").scrollIntoViewIfNeeded();
  await page.touchscreen.tap(...(await pointOf(page, "e5")));
  await outcomeSays(page, "through 3 targets");
  await enter(page, "Width", "7");
  await heading(page, "2 moves from a1 through 2 targets").waitFor();
  await button(page, "Remove the target c2").tap();
  await outcomeSays(page, /2 moves from a1 to d4\s+This is one of 2 shortest routes/);
  await field(page, "Return to the start").tap();
  await heading(page, "4 moves from a1 to d4 and back").waitFor();
});

test("the keyboard adds and removes targets", async () => {
  const page = await openPage(`${api.url}/#/distance?piece=king`);
  await canvasBox(page);
  const right = ["ArrowRight", "Enter"];
  for (const key of [...right, ...right, ...right, ...right]) await page.press("canvas", key);
  await heading(page, "3 king moves from d4 through 3 targets").waitFor();
  await button(page, "Remove the target g4").press("Enter");
  await heading(page, "2 king moves from d4 through 2 targets").waitFor();
  await page.keyboard.press("Enter");
  await heading(page, "2 king moves from d4 to f4").waitFor();
});

test("targets that cannot be reached are named, and too many have a way out", async () => {
  const page = await openPage(`${api.url}/#/distance?piece=camel&start=a1&end=b4&also=a2-h1`);
  await outcomeSays(page, /No route from a1 through 3 targets\s+The camel cannot reach a2 and h1/);

  const row = [..."cdefghijklmnopqrstuv"].map((column) => `${column}1`).join("-");
  await page.goto(`${api.url}/#/distance?width=22&piece=wazir&start=a1&end=b1&also=${row}`);
  await outcomeSays(page, new RegExp(`21.*${IN_ORDER}`, "s"));
  await field(page, IN_ORDER).check();
  await heading(page, "21 wazir moves from a1 through 21 targets").waitFor();
});

test("in a position, a piece that is taken stops guarding the next target", async () => {
  // The rook attacks c2 until it is taken, on a square that lies two moves from c2.
  const position = "fen=8/8/8/8/2r5/8/1N6/8&avoid=BLACK&start=b2&end=c2";
  const page = await openPage(`${api.url}/#/distance?${position}`);
  await outcomeSays(page, "c2 is attacked by Black");
  await clickSquare(page, "c4");
  await outcomeSays(page, /3 moves from b2 through 2 targets.*c4 and c2.*neither blocks nor/s);
  await field(page, IN_ORDER).check();
  await heading(page, "No route from b2 through 2 targets").waitFor();
});
