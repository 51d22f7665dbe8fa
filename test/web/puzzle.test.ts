import { describe, expect, test } from "vitest";
import { newStore, startServer, useServer } from "../support/server.js";
import {
  button,
  CLIPBOARD,
  drop,
  enter,
  field,
  heading,
  link,
  outcomeSays,
  PHONE,
  paste as pasteOnPage,
  STILL,
  urlOf,
} from "./board.js";
import {
  CLUES,
  cell,
  choose,
  expectRows,
  expectSquares,
  graded,
  MISSING,
  rowsOf,
  SMALL,
  SOLUTION,
} from "./puzzles.js";
import { importText } from "./store.js";
import { openPage } from "./support.js";

const api = useServer();

async function openSmall(options = {}) {
  const page = await openPage(`${api.url}/${SMALL}`, options);
  await graded(page);
  // A new puzzle's seed is drawn from this, so each run gets the same puzzles.
  await page.evaluate(() => {
    let last = 1;
    Math.random = () => {
      last = (last * 48_271) % 2_147_483_647;
      return last / 2_147_483_647;
    };
  });
  return page;
}

async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

async function paste(page, text) {
  await page.getByRole("textbox", { name: /^Rows of numbers/ }).fill(text);
  await button(page, "Play this grid").click();
}

describe("filling in", () => {
  test("clicks skip known numbers, and the finish draws the route and offers another", async () => {
    const page = await openSmall();
    await expectSquares(page, "a move away", ["b1", "c2"]);
    await choose(page, ...MISSING);
    await expectRows(page, SOLUTION);
    await outcomeSays(page, /Solved!.*all 12 squares, without a hint/s);
    expect(await page.locator("[data-solved=true] path").count()).toBe(11);
    await button(page, "Next puzzle").click();
    await outcomeSays(page, /numbers to go/);
  });

  test("counts down from the last number, and either way from one in the middle", async () => {
    const page = await openSmall();
    await choose(page, "a2", "c1", "d2", "b1");
    await expectRows(page, ["1 . . .", "12 . . 5", ". 6 11 ."]);
    await button(page, "Forwards").click();
    await choose(page, "b3", "a1");
    await expectRows(page, ["1 4 . .", "12 . . 5", "3 6 11 ."]);
  });

  test("the keyboard types, moves, erases and undoes numbers, and refuses those that cannot be", async () => {
    const page = await openSmall();
    await cell(page, "a3").focus();
    await press(page, "ArrowRight 4 End 1 0 ArrowLeft ArrowDown Enter");
    await outcomeSays(page, "c2 is not a knight's move from 10");
    await press(page, "4");
    await expectRows(page, ["1 . . 10", "12 . 4 5", ". . . ."]);
    await press(page, "1 3");
    await outcomeSays(page, "There is no 13: the numbers run from 1 to 12.");
    await press(page, "1 Enter");
    await outcomeSays(page, "The puzzle already has 1, on a3.");
    await press(page, "Delete ArrowRight Delete");
    await expectRows(page, ["1 . . 10", "12 . . 5", ". . . ."]);
    await press(page, "Control+z Control+z Control+z Control+y");
    await expectRows(page, ["1 4 . 10", "12 . . 5", ". . . ."]);
  });

  test("undo drops a half-typed number before any written one", async () => {
    const page = await openSmall();
    await choose(page, "c2");
    await press(page, "ArrowDown 1 Control+z");
    await expectRows(page, ["1 . . .", "12 . 2 5", ". . . ."]);
  });

  test("a number with nowhere to go is called a dead end", async () => {
    const page = await openSmall();
    await choose(page, "d2", "b3", "a1", "c2");
    await outcomeSays(page, /Dead end.*from 8 on c2, so 9 has nowhere to go/s);
  });

  test("two tabs play one game, so that neither overwrites the other's numbers", async () => {
    const page = await openSmall();
    const other = await page.context().newPage();
    await other.goto(page.url());
    await choose(other, "c2", "a1");
    await expectRows(page, ["1 . . .", "12 . 2 5", "3 . . ."]);
    await choose(page, "b3");
    await other.reload();
    await expectRows(other, ["1 4 . .", "12 . 2 5", "3 . . ."]);
  });

  test("a board that is too large for a phone scrolls to the number that is counted from", async () => {
    const address = "#/puzzle?width=24&height=24&piece=king&given=x1.1-a24.300";
    const page = await openPage(`${api.url}/${address}`, PHONE);
    const { x, y } = await cell(page, "x1").boundingBox();
    const frame = await page.locator(".puzzle-frame").boundingBox();
    expect(x).toBeLessThan(frame.x + frame.width);
    expect(y).toBeLessThan(frame.y + frame.height);
  });

  test("a phone takes taps and a typed number, with the hint in sight beside the board", async () => {
    const page = await openSmall({ ...PHONE, viewport: { width: 360, height: 560 } });
    for (const name of ["c2", "d3"]) await cell(page, name).tap();
    await field(page, "Number for d3").fill("10");
    await button(page, "Write").tap();
    await expectRows(page, ["1 . . 10", "12 . 2 5", ". . . ."]);
    await button(page, "Erase").tap();
    await expectRows(page, ["1 . . .", "12 . 2 5", ". . . ."]);
    await button(page, "Hint").tap();
    await outcomeSays(page, /goes on/);
    const { y, height } = await page.locator(".notice").boundingBox();
    expect(y + height).toBeLessThanOrEqual(page.viewportSize().height);
    expect((await page.getByRole("grid").boundingBox()).y).toBeGreaterThanOrEqual(0);
  });

  test("a reload keeps the numbers, what can be undone and the choice of marks", async () => {
    const page = await openSmall();
    await choose(page, "b1");
    await expectSquares(page, "mistake", ["b1"]);
    await field(page, "Mark mistakes").uncheck();
    await button(page, "Start again").click();
    await page.reload();
    await graded(page);
    await button(page, "Undo").click();
    await expectRows(page, ["1 . . .", "12 . . 5", ". 2 . ."]);
    await expectSquares(page, "mistake", []);
    expect(await urlOf(page)).toBe(`${api.url}/${SMALL}`);
  });

  test("hints name a mistake, light the squares that they speak of, and finish the puzzle", async () => {
    const page = await openSmall(STILL);
    await choose(page, "b1");
    await button(page, "Hint").click();
    await outcomeSays(page, "Look again at 2 on b1");
    await button(page, "Take it off").click();
    for (const _ of MISSING) {
      await button(page, "Hint").click();
      await button(page, "Write it").waitFor();
      const named = (await page.locator(".notice").innerText()).match(/\b[a-d][1-3]\b/g);
      await expectSquares(page, "hint", [...new Set(named)].sort());
      await button(page, "Write it").click();
    }
    await expectRows(page, SOLUTION);
    await outcomeSays(page, "with 10 hints");
  });
});

describe("getting a puzzle", () => {
  test("the puzzle of the day depends on the date alone", async () => {
    async function puzzleAt(time, timezoneId) {
      const page = await openPage(api.url, { timezoneId, ...STILL });
      await page.clock.setFixedTime(time);
      await link(page, "Puzzle").click();
      await graded(page);
      return { rows: await rowsOf(page), title: await page.locator(".puzzle-title").innerText() };
    }
    const tokyo = await puzzleAt("2027-03-01T23:00Z", "Asia/Tokyo");
    expect(tokyo.title).toMatch(/Tuesday,? 2 March 2027/);
    expect(await puzzleAt("2027-03-03T02:00Z", "America/Lima")).toEqual(tokyo);
    expect((await puzzleAt("2027-03-09T12:00Z", "UTC")).rows).not.toEqual(tokyo.rows);
  });

  test("a new one is as it was chosen, and its address holds the clues and no more", async () => {
    const page = await openSmall();
    await enter(page, "Width", "6");
    await enter(page, "Height", "5");
    await page.getByRole("combobox", { name: "Piece" }).selectOption("king");
    await page.getByRole("combobox", { name: "Difficulty" }).selectOption("EASY");
    await expectRows(page, CLUES);
    await button(page, "New puzzle").click();
    await graded(page, "6×5 king · Easy");
    const rows = await rowsOf(page);
    const address = await page.getByLabel("Address to share").inputValue();
    const parts = new URLSearchParams(address.split("?")[1]);
    expect([...parts.keys()]).toEqual(["width", "height", "piece", "given"]);
    expect(parts.get("given").split("-")).toHaveLength(rows.join(" ").match(/\d+/g).length);
    await expectRows(await openPage(address), rows);

    await page.getByRole("combobox", { name: "Style" }).selectOption("SHAPE");
    await button(page, "New puzzle").click();
    await expect.poll(async () => (await rowsOf(page)).join(" ")).toMatch(/^(?=.*#)\D*1\D*$/);
  });

  test("a board with no tour says why, and the game on show stays", async () => {
    const page = await openSmall();
    await enter(page, "Height", "4");
    await button(page, "New puzzle").click();
    await outcomeSays(page, "No puzzle was made.");
    await choose(page, "c2");
    await outcomeSays(page, "8 numbers to go");
  });

  test("a camel gets a puzzle on the squares of one colour", async () => {
    const page = await openSmall();
    await enter(page, "Width", "8");
    await enter(page, "Height", "8");
    await page.getByRole("combobox", { name: "Piece" }).selectOption("camel");
    await button(page, "New puzzle").click();
    await graded(page, "8×8 camel · Easy");
    await outcomeSays(page, "Fill in 1 to 32");
  });

  test("a grid's faults are told with remedies that the page has", async () => {
    const page = await openSmall();
    await page.getByText("Paste a grid").click();
    await paste(page, "1,,\n,,\n");
    await outcomeSays(page, "write the size on a line above the grid");
    await paste(page, "4×3\n1,,,10\n12,,,5\n");
    await outcomeSays(page, "8 numbers to go");
    await paste(page, "1 2 .\n. . .\n9 . .");
    await link(page, "Play it with a wazir").click();
    await graded(page, "3×3 wazir");
  });

  test("trying again after a failure comes to an end", async () => {
    const page = await openSmall();
    await enter(page, "Height", "4");
    await button(page, "New puzzle").click();
    const failure = await page.getByText("No puzzle was made.").elementHandle();
    await button(page, "Try again").click();
    await failure.waitForElementState("hidden");
    await outcomeSays(page, "No puzzle was made.");
  });

  test("a grid is opened from a dropped file, a chosen one or the clipboard", async () => {
    const page = await openSmall(CLIPBOARD);
    await drop(page, { "level.csv": "1,,,10\r\n12,,,5\r\n3,,,\r\n" });
    await expectRows(page, ["1 . . 10", "12 . . 5", "3 . . ."]);
    await pasteOnPage(page, CLUES.join("\n"));
    await expectRows(page, CLUES);
    await page.getByText("Paste a grid").click();
    const form = page.getByRole("form", { name: "Paste a grid" });
    await form.getByRole("combobox", { name: "Piece" }).selectOption("wazir");
    const file = { name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("1 . 3\n6 . .") };
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      page.getByText("Open a file").click(),
    ]);
    await chooser.setFiles(file);
    await graded(page, "3×2 wazir");
    await page.getByText("Paste a grid").click();
    await field(page, "Open a file").waitFor({ state: "detached" });
    await drop(page, { "level.txt": CLUES.join("\n") });
    await graded(page, "4×3 knight");
  });

  test("files that are no puzzle are refused, and the game on show stays", async () => {
    const page = await openSmall();
    for (const [files, words] of [
      [{ "a.txt": "" }, "a.txt: This file is empty."],
      [{ "a.txt": "1 .", "b.txt": "1 ." }, "These are 2 files."],
      [{ "a.txt": SOLUTION.join("\n") }, "no empty square to fill in"],
    ]) {
      await drop(page, files);
      await outcomeSays(page, words);
      await expectRows(page, CLUES);
    }
  });

  test("a pasted closed puzzle counts on through 1, and only a loop solves it", async () => {
    const page = await openSmall();
    await page.getByText("Paste a grid").click();
    const form = page.getByRole("form", { name: "Paste a grid" });
    await form.getByRole("combobox", { name: "Piece" }).selectOption("wazir");
    await page.getByLabel(/^Closed/).check();
    await paste(page, "1 . .\n. . .");
    await graded(page, "3×2 wazir · Closed");
    await choose(page, "a1", "b1", "b2", "c2", "c1");
    await outcomeSays(page, "The route is broken");
    await button(page, "Start again").click();
    await button(page, "Forwards").click();
    await choose(page, "a1", "b1", "c1", "c2", "b2");
    await page.reload();
    await expectRows(page, ["1 2 3", "6 5 4"]);
    await outcomeSays(page, "Solved!");
  });

  test("a pasted grid says when it has no solution or several, and any of those wins", async () => {
    const page = await openSmall();
    await page.getByText("Paste a grid").click();
    await paste(page, "1 2 . .\n. . . .\n. . . .");
    await outcomeSays(page, "This puzzle has no solution");
    await paste(page, "1,.,.,.\n.,.,.,.\n.,.,.,.");
    await outcomeSays(page, "This puzzle has several solutions.");
    expect(await button(page, "Save…").isDisabled()).toBe(true);
    await choose(page, ..."c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1".split(" "));
    await outcomeSays(page, "Solved!");
  });

  test.each([
    ["width=4&height=3&given=e1.1", /e1.* off the 4×3 board/],
    ["width=4&height=3&given=a1.13", /13/],
    ["width=9000&height=9000&given=a1.1", /2,500/],
    ["width=4&height=3&given=a3.1-d2.", /clues in this address cannot be read/],
  ])("the address %s is refused", async (query, words) => {
    const page = await openPage(`${api.url}/#/puzzle?${query}`);
    await outcomeSays(page, "That did not work");
    await outcomeSays(page, words);
  });

  test("a stored tour becomes a puzzle whose address does not lead back to it", async () => {
    const page = await openPage(
      `${api.url}/#/tour?tour=${await importText(api, SOLUTION.join("\n"))}`,
    );
    await link(page, "Make a puzzle of it").click();
    await graded(page);
    expect(await urlOf(page)).not.toContain("tour");
    const shown = (await rowsOf(page)).join(" ").split(" ");
    expect(shown).toContain(".");
    expect(
      SOLUTION.join(" ")
        .split(" ")
        .map((each, i) => (shown[i] === "." ? "." : each)),
    ).toEqual(shown);
  });
});

test("printing gives the clean puzzle on one page, however tall", async () => {
  const page = await openSmall({ colorScheme: "dark" });
  const pageCount = async () => String(await page.pdf()).match(/\/Type\s*\/Page\b/g).length;
  await choose(page, "c2", "a1");
  await page.emulateMedia({ media: "print" });
  await expectRows(page, CLUES);
  expect(await page.locator("button:visible").count()).toBe(12);
  expect(await pageCount()).toBe(1);
  await page.goto(`${api.url}/#/puzzle?width=4&height=50&given=a1.1`);
  await cell(page, "d50").waitFor();
  expect(await pageCount()).toBe(1);
});

test("saved puzzles are levels that show no solution, and each leads to the next", async () => {
  const page = await openSmall();
  async function saveAs(name) {
    await button(page, "Save…").click();
    await field(page, "Name").fill(name);
    await button(page, "Save").click();
    await link(page, "Favourites").waitFor();
  }
  await saveAs("First");
  await page.goto(`${api.url}/${SMALL}-c2.2`);
  await graded(page);
  await saveAs("Second");
  await link(page, "Favourites").click();
  await expect.poll(() => page.locator(".shelf b").allTextContents()).toEqual(["First", "Second"]);
  expect(await page.locator(".shelf img").count()).toBe(0);
  expect(await page.locator(".level-call").allTextContents()).toEqual(["Play", "Play"]);
  expect(await page.locator(".level").first().locator("text").allTextContents()).toEqual([
    "1",
    "12",
    "5",
  ]);
  await page.locator(".shelf a").first().click();
  await expectRows(page, CLUES);
  await choose(page, ...MISSING);
  await button(page, "Next level").click();
  await heading(page, "Second").waitFor();
  await choose(page, ...MISSING.slice(1));
  await button(page, "Next level").click();
  await heading(page, "Favourites").waitFor();
  expect(await page.locator(".level-call").allTextContents()).toEqual(["Solved", "Solved"]);
  await page.locator(".shelf a").first().click();
  await button(page, "Start again").click();
  await page.goBack();
  await expect
    .poll(() => page.locator(".level-call").allTextContents())
    .toEqual(["Solved", "Solved"]);
  await link(page, "Collections").click();
  await page.locator(".shelf .level").waitFor();
});

test("the view and the solver are fetched only when they are needed, and a loss of them is told", async () => {
  const page = await openPage(api.url, { expectedErrors: /ERR_FAILED/, ...STILL });
  await page.locator("canvas").waitFor();
  const fetched = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map(({ name }) => name)
      .join(),
  );
  expect(fetched).toContain("/page.js");
  expect(fetched).not.toMatch(/\/(view-|worker-|reader-|script)/);
  // The view opens on the puzzle of the day, and a Monday's is the smallest.
  await page.clock.setFixedTime("2027-03-01T12:00Z");
  await page.route("**/view-*.js", (request) => request.abort(), { times: 1 });
  await link(page, "Puzzle").click();
  await outcomeSays(page, "A part of the page did not arrive. Reload the page");
  await page.reload();
  await graded(page);
});

test("a locked server's puzzle is played with no key, which is asked for only to save it", async () => {
  const { url } = await startServer({ ...(await newStore()), API_KEYS: "a-key-for-the-page" });
  const page = await openPage(`${url}/${SMALL}`);
  await button(page, "Enter API key").waitFor();
  await choose(page, "c2");
  await button(page, "Hint").click();
  await outcomeSays(page, /goes on/);
  await button(page, "Save…").click();
  await field(page, "Name").fill("First");
  await button(page, "Save").click();
  await field(page, "API key").fill("a-key-for-the-page");
  await button(page, "Connect").click();
  await link(page, "Favourites").waitFor();
  await expectRows(page, ["1 . . .", "12 . 2 5", ". . . ."]);
});
