import { Chess } from "chess.js";
import { expect, test } from "vitest";
import { useServer } from "../support/server.js";
import {
  addressOf,
  CLIPBOARD,
  canvasBox,
  clickSquare,
  colourAt,
  colourOf,
  heading,
  link,
  outcomeSays,
  PHONE,
  paste,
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

const SQUARES = [..."abcdefgh"].flatMap((file) => [..."12345678"].map((rank) => file + rank));
const isLeap = (a, b) => Math.abs((a.charCodeAt(0) - b.charCodeAt(0)) * (a[1] - b[1])) === 2;

/** By breadth-first search: no route lands where Black attacks, and one that takes a piece ends there. */
function solve(fen, start) {
  const game = new Chess(`${fen} w - - 0 1`, { skipValidation: true });
  game.remove(start);
  const attacked = SQUARES.filter((square) => square !== start && game.isAttacked(square, "b"));
  const moves = new Map([[start, 0]]);
  for (const [from, count] of moves) {
    if (game.get(from)) continue;
    for (const to of SQUARES)
      if (isLeap(from, to) && !moves.has(to) && !attacked.includes(to)) moves.set(to, count + 1);
  }
  return { attacked, moves };
}

test.each([
  ["6k1/5ppp/8/8/8/8/r4PPP/6NK", "g1", "a2", /5 moves from g1 to a2\s+This is one of 14 /, {}],
  ["8/8/8/3q4/8/8/8/7N", "h1", "d5", /4 moves from h1 to d5\s+This is one of 6 /, PHONE],
  ["8/8/8/3q4/8/8/8/7N", "a5", "d5", /No route from a5 to d5/, {}],
])(
  "in %s from %s to the piece on %s, the shading, the numbers and the route agree",
  async (fen, start, end, verdict, options) => {
    const { attacked, moves } = solve(fen, start);
    const address = `${api.url}/#/distance?fen=${fen}&avoid=BLACK&start=${start}`;
    const page = await openPage(address, options);
    await heading(page, `Fewest moves from ${start}`).waitFor();
    const texts = await watchTexts(page);
    await clickSquare(page, end);
    await outcomeSays(page, verdict);

    const [box, [left, bottom], [right]] = [
      await canvasBox(page),
      await pointOf(page, "a1"),
      await pointOf(page, "b1"),
    ];
    const side = right - left;
    const squareOf = ({ x, y }) =>
      "abcdefgh"[Math.round((box.x + x - left) / side)] +
      Math.round((bottom - box.y - y) / side + 1);
    const shown = (await texts()).map((each) => [squareOf(each), each.text]);
    const numbers = shown.filter(([square, text]) => SQUARES.includes(square) && /\d/.test(text));
    expect(
      new Map([[start, 0], ...numbers.map(([square, text]) => [square, Number(text)])]),
    ).toEqual(moves);
    // What is drawn last is on top: a piece that can be taken does not hide its number.
    for (const [square, text] of numbers) expect(new Map(shown).get(square)).toBe(text);

    const route = (await page.locator(".outcome").innerText()).match(/(\w\d → )+\w\d/)?.[0];
    for (const [step, square] of (route?.split(" → ") ?? []).entries())
      expect(moves.get(square), square).toBe(step);

    // A square with no number is bare or shaded. Its top right corner is clear of any piece.
    const bare = [await themeColour(page, "light"), await themeColour(page, "dark")];
    const unnumbered = SQUARES.filter((square) => !moves.has(square) && square !== end);
    const corners = unnumbered.map((square) => [
      left - box.x + side * (square.charCodeAt(0) - 97 + 0.44),
      bottom - box.y - side * (square[1] - 1 + 0.44),
    ]);
    const colours = await page
      .locator("canvas")
      .evaluate(
        (canvas, points) =>
          points
            .map(([x, y]) => canvas.getContext("2d").getImageData(x, y, 1, 1).data.slice(0, 3))
            .map(
              (rgb) =>
                `#${[...rgb].map((channel) => channel.toString(16).padStart(2, "0")).join("")}`,
            ),
        corners,
      );
    expect(unnumbered.filter((_, index) => !bare.includes(colours[index]))).toEqual(
      attacked.filter((square) => square !== end),
    );
  },
);

test("a bad paste leaves the board alone, and a FEN that is deleted straight after pasting goes", async () => {
  const page = await openPage(
    `${api.url}/#/distance?width=9&blocked=b3&start=a1&end=d4`,
    CLIPBOARD,
  );
  const input = page.getByLabel("Chess position");
  async function pasteOver(text) {
    await input.press("ControlOrMeta+a");
    await paste(page, text);
  }
  async function expectRefusal(text) {
    const address = String(await addressOf(page));
    await pasteOver(text);
    await expect.poll(() => page.getByRole("alert").innerText()).toMatch(`"${text}" has `);
    await input.blur();
    expect([String(await addressOf(page)), await input.inputValue()]).toEqual([address, text]);
  }
  await expectRefusal("1. e4 e5");
  await outcomeSays(page, "a1 → c2 → d4");

  await input.fill("");
  await input.blur();
  await pasteOver("8/8/8/3q4/8/8/8/7N");
  await page.getByLabel("Avoid squares").waitFor();
  await input.press("ControlOrMeta+a");
  await input.press("Backspace");
  await page.getByLabel("Width").waitFor();
  expect(String(await addressOf(page))).toBe("");

  await input.pressSequentially("8/8/8/8/8/8/8/7k");
  await input.press("Enter");
  await page.getByLabel("Avoid squares").waitFor();
  await clickSquare(page, "a1");
  await expectRefusal("8/8/8");
  await heading(page, "Fewest moves from a1").waitFor();
  await input.fill("");
  await page.getByRole("alert").waitFor({ state: "hidden" });
  expect(String(await addressOf(page))).toBe("start=a1");
  await page.goBack();
  await expect.poll(() => input.inputValue()).toBe("8/8/8/8/8/8/8/7k");
});

test("on 30×30, each stop of the route shows its distance", async () => {
  const page = await openPage(`${api.url}/#/distance?width=30&height=30&start=a1`);
  await heading(page, "Fewest moves from a1").waitFor();
  const texts = await watchTexts(page);
  // Only a straight line of four moves gets this far.
  await clickSquare(page, "i5", { width: 30 });
  await outcomeSays(page, "a1 → c2 → e3 → g4 → i5");
  const [box, shown] = [await canvasBox(page), await texts()];
  for (const [index, stop] of ["c2", "e3", "g4", "i5"].entries()) {
    const [left, top] = await pointOf(page, stop, { width: 30 });
    const at = [left - box.x, top - box.y];
    expect(shown.find(({ x, y }) => Math.hypot(x - at[0], y - at[1]) < 2).text).toBe(
      `${index + 1}`,
    );
    const reds = await page.locator("canvas").evaluate((canvas, [x, y]) => {
      const { data } = canvas.getContext("2d").getImageData(x - 2, y - 2, 4, 4);
      return [...data].filter((_, channel) => channel % 4 === 0);
    }, at);
    // A dot over the number would be of one colour.
    expect(Math.max(...reds) - Math.min(...reds), stop).toBeGreaterThan(100);
  }
});
