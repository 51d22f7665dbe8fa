import { expect, test } from "vitest";
import { useServer } from "../support/server.js";
import {
  button,
  canvasBox,
  colourOf,
  drawn,
  outcomeSays,
  PHONE,
  pointOf,
  stepShown,
} from "./board.js";
import { openPage } from "./support.js";

const api = useServer();

async function tabTo(page, target) {
  for (let presses = 0; presses < 40; presses++) {
    await page.keyboard.press("Tab");
    if (await target.evaluate((element) => element === document.activeElement)) return;
  }
  throw new Error(`Tab never reaches ${target}.`);
}

test("the keyboard alone chooses ends, finds a tour and plays it", async () => {
  const page = await openPage(`${api.url}/#/tour`, { reducedMotion: "reduce" });
  await canvasBox(page);
  await tabTo(page, page.locator("canvas"));
  for (const key of ["ArrowUp", "ArrowLeft", "Enter", "ArrowUp", "Enter"])
    await page.keyboard.press(key);
  expect(await page.locator(".readout").textContent()).toBe("c5");
  await tabTo(page, button(page, "Find a tour"));
  await page.keyboard.press("Enter");
  await outcomeSays(page, "64 squares from c4 to c5");
  await tabTo(page, page.locator("canvas"));
  await page.keyboard.press("Space");
  await button(page, "Pause").waitFor();
});

test("each view's operation can be copied, and the server answers it", async () => {
  const page = await openPage(api.url, { permissions: ["clipboard-read", "clipboard-write"] });
  async function copy(what) {
    await button(page, `Copy ${what}`).click();
    await page.getByText(`Copied the ${what}.`).waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  }
  for (const [view, asked] of [
    ["tour?width=6", "submitTourJob"],
    ["distance?start=a1&end=h8", "shortestPath"],
    ["tour?width=5&height=5&nth=1", "allTours"],
    ["play?played=a1", "nextMoves"],
    ["import?text=a1", "checkTour"],
    ["gallery", "tours"],
    ["collections", "collections"],
  ]) {
    await page.goto(`${api.url}/#/${view}`);
    if (!(await button(page, "Copy operation").isVisible()))
      await page.getByText("The GraphQL behind").click();
    const { data, errors } = await api.request(
      await copy("operation"),
      JSON.parse(await copy("variables")),
    );
    expect(errors).toBeUndefined();
    expect(data[asked]).toBeTruthy();
  }
});

test("a phone never scrolls sideways, takes taps, and is pinched and fitted again", async () => {
  const { tour } = await api.submit(
    { board: { width: 40_000_000, height: 25_000_000 } },
    "tour { id }",
    30,
  );
  const page = await openPage(api.url, PHONE);
  for (const [view, text] of [
    ["", "Step"],
    [`tour?tour=${tour.id}`, "verified"],
    ["gallery", "Previous"],
    ["import?text=a1+h8", "Not a tour"],
    ["distance?start=a1&end=h8", "shortest routes"],
    ["play", "Visit every square"],
  ]) {
    await page.goto(`${api.url}/#/${view}`);
    await page.getByText(text).first().waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(360);
  }
  await page.touchscreen.tap(...(await pointOf(page, "h8")));
  await outcomeSays(page, "63 squares to go");

  const [x, y] = await pointOf(page, "d4");
  const touch = await page.context().newCDPSession(page);
  for (const [type, gap] of [
    ["touchStart", 20],
    ["touchMove", 50],
    ["touchMove", 90],
    ["touchEnd"],
  ]) {
    const touchPoints = gap
      ? [
          { x: x - gap, y },
          { x: x + gap, y },
        ]
      : [];
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await page.locator(".stage[data-zoomed=true]").waitFor();
  await button(page, "Show the whole board").tap();
  await page.locator(".stage[data-zoomed=false]").waitFor();
});

test("the page and its board follow the colour scheme", async () => {
  const page = await openPage(`${api.url}/#/play`, { colorScheme: "dark" });
  const reds = async () => [
    Number.parseInt((await colourOf(page, "d4")).slice(1, 3), 16),
    await page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor))),
  ];
  expect(Math.max(...(await reds()))).toBeLessThan(70);
  await page.emulateMedia({ colorScheme: "light" });
  await expect.poll(async () => Math.min(...(await reds()))).toBeGreaterThan(200);
});

test("with reduced motion the opening tour is whole and still", async () => {
  const page = await openPage(api.url, { reducedMotion: "reduce" });
  await drawn(page);
  expect(await stepShown(page)).toBe(64);
  expect(await button(page, "Play").isVisible()).toBe(true);
});
