import { expect, test } from "vitest";
import { stepColour } from "../../src/core/knight/picture/step-colours.js";
import { useServer } from "../support/server.js";
import {
  button,
  canvasBox,
  chooseTool,
  colourAt,
  field,
  jobIdOf,
  jump,
  outcomeSays,
  position,
  stepShown,
  themeColour,
  watchTexts,
} from "./board.js";
import { openPage } from "./support.js";

const api = useServer();
const [WIDTH, HEIGHT] = [40_000_000, 25_000_000];
/** Pixels to a square after a jump. */
const CLOSE_UP = 56;

async function openHugeTour() {
  const page = await openPage(api.url, { reducedMotion: "reduce" });
  await button(page, "10¹⁵ squares").click();
  await outcomeSays(page, "1,000,000,000,000,000 squares");
  const { tour } = await api.job(await jobIdOf(page), "tour { id }");
  const read = async (asked) => (await api.get(`{ tour(id: "${tour.id}") { it: ${asked} } }`)).it;
  return {
    page,
    stepAt: (x, y) => read(`stepAt(square: [${Math.ceil(x)}, ${Math.ceil(y)}])`),
    squareAt: (step) => read(`squareAt(step: ${step}) { x y }`),
  };
}

const channels = (colour) => colour.match(/\w\w/g).map((hex) => Number.parseInt(hex, 16));

test("10^15 squares are coloured by their steps, whole, zoomed, panned and fitted again", async () => {
  const { page, stepAt } = await openHugeTour();
  const box = await canvasBox(page);
  const [left, top] = [box.x + box.width / 2, box.y + box.height / 2];
  const whole = Math.min((box.width - 44) / WIDTH, (box.height - 44) / HEIGHT);
  async function expectColours(zoom, dragged) {
    for (const [right, down] of [
      [-263, -151],
      [211, -97],
      [-117, 139],
      [283, 171],
    ]) {
      const scale = whole * zoom;
      const step = await stepAt(WIDTH / 2 + (right - dragged) / scale, HEIGHT / 2 - down / scale);
      const seen = channels(await colourAt(page, [left + right, top + down]));
      const errors = channels(stepColour(step, 1e15)).map((each, i) => Math.abs(each - seen[i]));
      expect(Math.max(...errors), `zoom ${zoom} at ${right}, ${down}`).toBeLessThanOrEqual(8);
    }
  }
  await expectColours(1, 0);
  await button(page, "Zoom in").click();
  await expectColours(3, 0);
  await page.mouse.move(left, top);
  await page.mouse.down();
  await page.mouse.move(left + 300, top, { steps: 3 });
  await page.mouse.up();
  await expectColours(3, 300);
  await button(page, "Show the whole board").click();
  await expectColours(1, 0);
  await page.mouse.click(left, top);
  await expectColours(4, 0);
});

test("a jump shows single moves with the API's steps, and a resize keeps the view", async () => {
  const { page, stepAt, squareAt } = await openHugeTour();
  const texts = await watchTexts(page);
  async function textAt(squaresRight) {
    const { width, height } = await canvasBox(page);
    const [left, top] = [width / 2 + squaresRight * CLOSE_UP, height / 2];
    return (await texts()).find(({ x, y }) => Math.hypot(x - left, y - top) < 3)?.text;
  }

  await jump(page, "123,456,789,012,345");
  const { x, y } = await squareAt(123_456_789_012_345);
  expect(await position(page)).toContain(`[${x}, ${y}]`);
  expect(await textAt(0)).toBe("…345");

  await jump(page, "31415926,2718281");
  const step = await stepAt(31_415_926, 2_718_281);
  expect(await stepShown(page)).toBe(step);
  // Every square has its number once the knight is at the end.
  await field(page, "Step").press("End");
  await page.setViewportSize({ width: 1000, height: 700 });
  expect(await textAt(0)).toBe(`…${String(step).slice(-3)}`);
  expect(await textAt(2)).toBe(`…${String(await stepAt(31_415_928, 2_718_281)).slice(-3)}`);
  expect((await texts()).map(({ text }) => text)).toContain("2718281");

  const { x: left, y: top } = await canvasBox(page);
  await page.mouse.move(left + 200, top + 200);
  await page.mouse.wheel(0, -2000);
  await expect.poll(async () => (await texts())[0]?.text).toMatch(/^\d{10,}$/);

  await jump(page, "0");
  const box = field(page, "Step or square to jump to");
  expect(await box.evaluate((input) => input.validationMessage)).toMatch(/^Give a step from 1 to/);
});

test("holes painted close up on 10^15 squares get a tour round them, in the same view", async () => {
  const { page } = await openHugeTour();
  await jump(page, "[30000000, 20000000]");
  await chooseTool(page, "Holes");
  const box = await canvasBox(page);
  const [left, top] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.click(left, top);
  await page.mouse.click(left + CLOSE_UP, top);
  await button(page, "Find a tour").click();
  await outcomeSays(page, "999,999,999,999,998 squares");
  const { board } = await api.job(await jobIdOf(page), "board { blocked { x y } }");
  expect(board.blocked).toEqual([
    { x: 30_000_000, y: 20_000_000 },
    { x: 30_000_001, y: 20_000_000 },
  ]);
  const hole = await themeColour(page, "hole");
  expect(await colourAt(page, [left, top])).toBe(hole);
  await button(page, "Show the whole board").click();
  const scale = Math.min((box.width - 44) / WIDTH, (box.height - 44) / HEIGHT);
  expect(await colourAt(page, [left + 1e7 * scale, top - 7.5e6 * scale])).toBe(hole);
});
