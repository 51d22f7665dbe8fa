import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { useServer } from "../support/server.js";
import {
  addressOf,
  button,
  chooseTool,
  clickSquare,
  enter,
  expectInSight,
  field,
  frameColourOf,
  heading,
  link,
  outcomeSays,
  PHONE,
  pointOf,
  STILL,
  themeColour,
  watchTexts,
} from "./board.js";
import { openPage } from "./support.js";

const api = useServer();

const ORDER = "Order of moves: paste your own";
const guide = readFileSync("docs/guide/teaching.md", "utf8");
const [WAVES, RACE, HANG] = guide.match(/(?<=\(http:\/\/127\.0\.0\.1:4000\/#\/learn\?)[^)]+/g);

async function openLesson(query, options) {
  const page = await openPage(`${api.url}/#/learn?${query}`, options);
  await button(page, "Step forwards").waitFor();
  return page;
}

const expectTexts = (page, selector, texts) =>
  expect.poll(() => page.locator(selector).allTextContents()).toEqual(texts);
const expectCounts = (page, counts) => expectTexts(page, ".count", counts.split(" "));
const expectWhy = (page, ...lines) => expectTexts(page, ".why", lines);
const expectAt = (page, at) => expect.poll(async () => (await addressOf(page)).get("at")).toBe(at);

async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

describe("the guide's lessons", () => {
  test("waves: the queue, a shortest route, and holes that cut the start off", async () => {
    const page = await openLesson(WAVES);
    expect(await link(page, "Waves").getAttribute("href")).toBe(`#/learn?${WAVES}`);
    await press(page, "ArrowRight ArrowRight ArrowRight");
    await expectWhy(
      page,
      "a5 joins the queue: it is new, and one move from b3, so it is 2 moves from the start.",
    );
    await expectTexts(page, ".wave", ["Wave 1 c2 ", "Wave 2 a5 "]);
    await press(page, "End");
    await outcomeSays(page, /found a shortest route\s+It has 6 moves/);

    await chooseTool(page, "Holes");
    await clickSquare(page, "b3");
    await expect.poll(() => field(page, "Holes").inputValue()).toBe("b3");
    await enter(page, "Holes", "b3, c2");
    await outcomeSays(page, /no route\s+It reached 1 of 62 squares/);
  });

  test("a race: both searches share a clock, and the heat shows where the work went", async () => {
    const page = await openLesson(RACE);
    expect(await link(page, "A race").getAttribute("href")).toBe(`#/learn?${RACE}`);
    const texts = await watchTexts(page);
    await press(page, "ArrowRight");
    await expectWhy(
      page,
      "a1 to c2: move 1 in the order is the first that lands on an unvisited square.",
      "a1 to c2: it has the fewest onward moves, 5, and comes before b3 in the order.",
    );
    // Each board has a row 5, and Warnsdorff's, which is drawn last, has two counts of 5.
    await expect
      .poll(async () => (await texts()).filter(({ text }) => text === "5").length)
      .toBe(3);

    await field(page, "Speed").selectOption("10000000");
    await button(page, "Play").click();
    await expectCounts(page, "8,250,732 8,250,669 63 63 0 63");
    await outcomeSays(page, /which prunes, finds a tour after/);
    await expectAt(page, "16501401");
    await button(page, "Step back").click();
    await expectCounts(page, "8,250,731 8,250,669 62 63 0 63");

    await field(page, "Heat map").check();
    await page.getByLabel("Compare with").selectOption("Nothing");
    await expectCounts(page, "0 0 0");
    await button(page, "To the end").click();
    await expect
      .poll(async () => (await texts()).some(({ text }) => /^\d+K$/.test(text)))
      .toBe(true);
  });

  test("why it hangs: the move that lost is marked, or there was never a tour", async () => {
    const page = await openLesson(HANG, { colorScheme: "dark" });
    expect(await link(page, "Why does it hang?").getAttribute("href")).toBe(`#/learn?${HANG}`);
    await press(page, "End");
    await outcomeSays(page, /limit of 20,000,000 advances.*move 20, from c7 to e8/s);
    const red = await themeColour(page, "bad");
    await expect.poll(() => frameColourOf(page, "e8")).toBe(red);
    const [, height] = (await page.locator(".depth .lost").getAttribute("points")).split(/[, ]/);
    expect(1 - height / 100).toBeCloseTo(20 / 63);
    await press(page, "ArrowLeft");
    await expect.poll(() => frameColourOf(page, "e8")).not.toBe(red);
    expect(await page.locator(".depth .lost").count()).toBe(0);

    await page.goto(`${api.url}/#/learn?${HANG}&width=7&height=7&limit=1000&at=5000`);
    await outcomeSays(page, /No tour starts on b1.*25 dark and 24 light.*without a move/s);
  });
});

// The squares round the centre of 3×3 form one ring: a1 b3 c1 a2 c3 b1 a3 c2.
test("a retreat says why, the stack keeps what failed, and the address keeps the place", async () => {
  const page = await openLesson("width=3&height=3");
  await press(page, "r");
  await expectWhy(page, "Back to a3: c2 is a dead end, with no unvisited square in reach.");
  await press(page, "r");
  await expectWhy(page, "Back to b1: every way on from a3 has failed (c2).");
  await press(page, "r r r r r ArrowRight");
  const why =
    "a1 to c2: b3 failed, and move 4 in the order is the next that lands on an unvisited square.";
  await expectWhy(page, why);
  await expectTexts(page, ".memory li", ["2 c2 ", "1 a1 ✕ b3"]);
  await expectTexts(page, "main .unseen", [why]);

  await expectAt(page, "15");
  await page.reload();
  await expectWhy(page, why);
  await press(page, "End");
  await expectCounts(page, "14 14 0");
  await outcomeSays(page, /no tour\s+It tried every route from a1/);
  await press(page, "Home");
  await expectAt(page, null);
});

// 4×3 has an open tour from a1, and no closed one.
test("a search for a closed tour does not deny that there is an open one", async () => {
  const page = await openLesson("width=4&height=3&closed=true&at=100000");
  await outcomeSays(page, /a1: no closed tour.*proves that no closed tour starts here/s);
});

test.each([
  ["width=3&height=3&start=b2&method=WARNSDORFF", /stuck.*no move leads to or from the centre/s],
  ["width=1&height=1", /found a tour\s+It visits every square once/],
  ["width=1&height=1&method=BREADTH_FIRST", /It reached every square\./],
  ["method=BREADTH_FIRST&end=a1", /The start is the target/],
])("a search that ends before its first event says why: %s", async (query, ending) => {
  await outcomeSays(await openLesson(query), ending);
});

test("two orders side by side are told apart", async () => {
  const page = await openLesson(`${HANG.replace("moves=", "moves2=")}&method2=BACKTRACKING`);
  const names = ["first", "second"].map((place) => `Backtracking from b1, ${place} order`);
  await expectTexts(page, ".outcome h2", names);
});

test("a student's own arrays, in rows and columns, give their program's first move", async () => {
  const page = await openLesson("start=a8");
  await enter(page, ORDER, "(2,1) (1,2) (2,2)");
  await page.getByRole("alert").getByText("(2,2) in the order of moves is not a move").waitFor();
  await enter(
    page,
    ORDER,
    "int dr[8] = {2,1,-1,-2,-2,-1,1,2};\nint dc[8] = {1,2,2,1,-1,-2,-2,-1};",
  );
  await page.getByLabel("A move's two numbers are").selectOption("Rows down, columns right");
  await page.getByLabel("Compare with").selectOption("Backtracking");
  await enter(page, "Its start", "d4");
  await heading(page, "Backtracking from d4").nth(1).waitFor();
  await button(page, "Step forwards").click();
  const reason = "move 1 in the order is the first that lands on an unvisited square.";
  await expectWhy(page, `a8 to b6: ${reason}`, `d4 to e2: ${reason}`);

  await page.goto(`${api.url}/#/learn?width=101`);
  await outcomeSays(page, /sides of up to 100/);
});

test("on a phone, a search of billions of events can be paused, and is silent until then", async () => {
  const query = "width=7&height=7&start=b1&limit=2000000000";
  const page = await openLesson(query, { ...PHONE, ...STILL });
  await expectInSight(button(page, "Play"));
  await button(page, "To the end").tap();
  await page.getByText(/^[\d,]{9,} events$/).waitFor();
  await expectTexts(page, "main .unseen", [""]);
  await button(page, "Pause").tap();
  await page
    .getByRole("status")
    .getByText(/ to [a-g]\d: /)
    .waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await page.touchscreen.tap(...(await pointOf(page, "d4", { width: 7 })));
  await expectWhy(page, "It starts on d4.");
});

test("one lesson leaves its workers to the next, but for one that is still searching", async () => {
  const page = await openLesson("width=7&height=7&start=a1&limit=2000000000", STILL);
  const pruned = page.getByText("Pruned search").first();
  await pruned.waitFor();
  await expect.poll(() => page.workers().length).toBe(2);
  const workers = page.workers();
  await page.evaluate(() => {
    location.hash = location.hash.replace("a1", "b1");
  });
  await heading(page, "Backtracking from b1").first().waitFor();
  await pruned.waitFor();
  expect(workers.map((worker) => page.workers().includes(worker))).toEqual([true, true]);

  await button(page, "To the end").click();
  await page.getByText(/^[\d,]{9,} events$/).waitFor();
  await link(page, "Gallery").click();
  await expect.poll(() => page.workers().length).toBe(1);
});
