// Looking at the page's canvas and pointing at it, as a person would.
import { expect } from "vitest";

const MARGIN = 22;
const LARGEST_SQUARE = 180;

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const field = (page, name) => page.getByLabel(name, { exact: true });
export const heading = (page, name) => page.getByRole("heading", { name, exact: true });
export const position = (page) => page.locator(".position").textContent();
export const stepShown = async (page) =>
  Number(/Step ([\d,]+)/.exec(await position(page))[1].replaceAll(",", ""));
export const outcomeSays = (page, text) =>
  expect.poll(() => page.locator(".outcome").innerText(), { timeout: 30_000 }).toMatch(text);

export async function enter(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).blur();
}

/** Waits until what has changed so far is drawn. */
export const drawn = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

/** The canvas's box, once it has been drawn at its present size. */
export async function canvasBox(page) {
  await page.waitForFunction(() => {
    const canvas = document.querySelector("canvas");
    return Math.abs(canvas?.height / devicePixelRatio - canvas?.clientHeight) <= 1;
  });
  await drawn(page);
  return page.locator("canvas").boundingBox();
}

/** Where a square lies on the page while the whole board shows. `off` is in squares, right and down. */
export async function pointOf(page, name, { width = 8, height = width, off = 0 } = {}) {
  const box = await canvasBox(page);
  const side = Math.min(
    (box.width - 2 * MARGIN) / width,
    (box.height - 2 * MARGIN) / height,
    LARGEST_SQUARE,
  );
  const [x, y] = [name.charCodeAt(0) - 96, Number(name.slice(1))];
  return [
    box.x + box.width / 2 + side * (x - 0.5 - width / 2 + off),
    box.y + box.height / 2 - side * (y - 0.5 - height / 2 - off),
  ];
}

/** Where a control is now. A person aims once, where Playwright's own click would follow it about. */
export async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function clickSquare(page, name, board) {
  await page.mouse.click(...(await pointOf(page, name, board)));
}

/** The canvas's colour, as "#rrggbb", at a point of the page. */
export async function colourAt(page, point) {
  await drawn(page);
  return page.locator("canvas").evaluate((canvas, [x, y]) => {
    const { left, top } = canvas.getBoundingClientRect();
    const at = [x - left, y - top].map((each) => Math.floor(each * devicePixelRatio));
    const rgb = [...canvas.getContext("2d").getImageData(...at, 1, 1).data].slice(0, 3);
    return `#${rgb.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
  }, point);
}

export const colourOf = async (page, name, board) =>
  colourAt(page, await pointOf(page, name, board));

export const themeColour = (page, name) =>
  page.evaluate((each) => {
    const colour = getComputedStyle(document.body).getPropertyValue(`--${each}`).trim();
    return colour.replace(/^#(.)(.)(.)$/, "#$1$1$2$2$3$3");
  }, name);

/** Returns a reader of the texts in the latest frame, each with its place on the canvas. */
export async function watchTexts(page) {
  await page.evaluate(() => {
    const pen = CanvasRenderingContext2D.prototype;
    const { clearRect, fillText } = pen;
    window.texts = [];
    pen.clearRect = function (...args) {
      window.texts = [];
      clearRect.apply(this, args);
    };
    pen.fillText = function (text, x, y) {
      window.texts.push({ text, x, y });
      fillText.call(this, text, x, y);
    };
  });
  return async () => {
    await drawn(page);
    return page.evaluate(() => window.texts);
  };
}

export const STILL = { reducedMotion: "reduce" };
export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** Asked of the page itself, since `page.url()` hears of a change only a moment later. */
export const urlOf = (page) => page.evaluate(() => location.href);
export const addressOf = async (page) => new URLSearchParams((await urlOf(page)).split("?")[1]);
export const jobIdOf = async (page) => (await addressOf(page)).get("job");
export const chooseTool = (page, name) =>
  page.locator(".tools").getByText(name, { exact: true }).click();

export async function paste(page, text) {
  await page.evaluate((each) => navigator.clipboard.writeText(each), text);
  await page.keyboard.press("ControlOrMeta+v");
}

/** Waits until the whole of an element is within the window. */
export const expectInSight = (locator) =>
  expect
    .poll(() =>
      locator.evaluate((element) => {
        const { top, bottom } = element.getBoundingClientRect();
        return top >= -1 && bottom <= innerHeight + 1;
      }),
    )
    .toBe(true);

/**
 * Scrolls as far down as the page goes with a control still on the screen, and the board's top is not.
 * The page brings its news into sight a few frames late, which may undo a first try.
 */
export async function scrollPastBoard(page, control) {
  await canvasBox(page);
  await expect
    .poll(async () => {
      await control.evaluate((element) => element.scrollIntoView({ block: "start" }));
      return (await canvasBox(page)).y;
    })
    .toBeLessThan(0);
}

/** The colour of the frame that marks a square. */
export async function frameColourOf(page, name, board) {
  const [[, y], [x]] = [
    await pointOf(page, name, board),
    await pointOf(page, name, { ...board, off: 0.43 }),
  ];
  return colourAt(page, [x, y]);
}

export async function jump(page, text) {
  await field(page, "Step or square to jump to").fill(text);
  await button(page, "Go").click();
}

/** Has the board drawn again, and gives each line that is drawn. */
export async function watchStrokes(page) {
  await page.evaluate(() => {
    const pen = CanvasRenderingContext2D.prototype;
    const { stroke } = pen;
    window.strokes = [];
    pen.stroke = function (...args) {
      window.strokes.push({ isDashed: this.getLineDash().length > 0 });
      stroke.apply(this, args);
    };
  });
  await button(page, "Show the whole board").click();
  await drawn(page);
  const strokes = await page.evaluate(() => window.strokes);
  expect(strokes).not.toEqual([]);
  return strokes;
}

export async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((each) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(each)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent("main", "drop", { dataTransfer });
}
