import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { useServer } from "../support/server.js";
import {
  button,
  CLIPBOARD,
  clickSquare,
  colourOf,
  drop,
  enter,
  field,
  frameColourOf,
  heading,
  link,
  outcomeSays,
  paste,
  themeColour,
  watchStrokes,
} from "./board.js";
import { findTour } from "./store.js";
import { openPage } from "./support.js";

const api = useServer();
const GRID = "3 6 9 12\n8 11 2 5\n1 4 7 10";
const chooseFile = (page, name, content) =>
  page
    .getByLabel("Open a file")
    .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });

async function openChecked(text) {
  const page = await openPage(`${api.url}/#/import`);
  await chooseFile(page, "tour.txt", text);
  return page;
}

test("a pasted tour is checked and imported", async () => {
  const page = await openPage(`${api.url}/#/gallery`, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await link(page, "Import a tour").click();
  await page.evaluate(() => navigator.clipboard.writeText("3 6 9 12\n8 11 2 5\n1 4 7 10"));
  await page.getByLabel("A tour as text").press("ControlOrMeta+v");
  await heading(page, "A valid open tour of 4×3").waitFor();
  await button(page, "Add to the gallery").click();
  await outcomeSays(page, "12 squares from a1 to d3");
  await link(page, "Gallery").click();
  await page.getByRole("link", { name: "4×3" }).waitFor();
});

test("a dropped file's bad move is marked on the board", async () => {
  const page = await openPage(`${api.url}/#/play`);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["a1 c2 e3 g4 g7 h8"], "tour.txt"));
    return transfer;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await outcomeSays(page, /Not a tour.*g7/s);
  expect(await frameColourOf(page, "g7")).toBe(await themeColour(page, "bad"));
  expect(await frameColourOf(page, "g4")).not.toBe(await themeColour(page, "bad"));
});

test("a tour can be pasted on the gallery itself", async () => {
  const page = await openPage(`${api.url}/#/gallery`, CLIPBOARD);
  await link(page, "Import a tour").waitFor();
  await paste(page, GRID);
  await heading(page, "A valid open tour of 4×3").waitFor();
});

test("typing over a checked grid takes its verdict away", async () => {
  const page = await openChecked(GRID);
  await button(page, "Add to the gallery").waitFor();
  await field(page, "A tour as text").fill("1 2 3\n4 5 6\n7 8 9");
  await heading(page, "Not checked yet").waitFor();
  expect(await button(page, "Add to the gallery").count()).toBe(0);
  await button(page, "Check").click();
  await heading(page, "Not a tour").waitFor();
});

test("a corrected file of the same name gets a new verdict", async () => {
  const page = await openChecked(GRID.replace("12", "5"));
  await heading(page, "Not a tour").waitFor();
  // A browser reports no change while the field still holds that name.
  expect(await page.getByLabel("Open a file").inputValue()).toBe("");
  await chooseFile(page, "tour.txt", GRID);
  await heading(page, "A valid open tour of 4×3").waitFor();
});

test("a number that is written twice marks its two squares, and no move", async () => {
  const page = await openChecked(GRID.replace("12", "5"));
  await heading(page, "Not a tour").waitFor();
  const bad = await themeColour(page, "bad");
  for (const square of ["d3", "d2"])
    expect(await frameColourOf(page, square, { width: 4, height: 3 })).toBe(bad);
  expect((await watchStrokes(page)).filter(({ isDashed }) => isDashed)).toEqual([]);
});

test("every hole is drawn, however many there are", async () => {
  const rows = Array.from({ length: 60 }, () => Array(26).fill("#"));
  [rows[30][0], rows[30][1]] = [1, 2];
  const page = await openChecked(rows.map((row) => row.join(" ")).join("\n"));
  await heading(page, "Not a tour").waitFor();
  for (const square of ["z1", "z60", "a1", "a60"])
    expect(await colourOf(page, square, { width: 26, height: 60 })).toBe(
      await themeColour(page, "hole"),
    );
});

test("a workbook is answered with the way to save it", async () => {
  const page = await openChecked("PK\x03\x04\x14\0\x06\0[Content_Types].xml");
  await outcomeSays(page, "save it as CSV");
  expect(await field(page, "A tour as text").inputValue()).toBe("");
});

test("one of several tours can be chosen, is described, and is the one that is added", async () => {
  const spoilt = "9 6 3 12\n8 11 2 5\n1 4 7 10";
  const turned = "10 7 4 1\n5 2 11 8\n12 9 6 3";
  const page = await openChecked([GRID, spoilt, turned].join("\n\n"));
  const choice = page.getByLabel("The text holds 3 tours");
  await outcomeSays(page, /A valid open tour.*Lines 1 to 3, a grid numbered from 1, on 4×3/s);
  await choice.selectOption("Tour 2: lines 5 to 7");
  await outcomeSays(page, /Not a tour.*Lines 5 to 7/s);
  await choice.selectOption("Tour 3: lines 9 to 11");
  await outcomeSays(page, /A valid open tour.*Lines 9 to 11/s);
  await page.reload();
  await outcomeSays(page, /Lines 9 to 11/);
  expect(await choice.inputValue()).toBe("3");
  await button(page, "Add to the gallery").click();
  await outcomeSays(page, "12 squares from d3 to a1");
});

const TURNED = "10 7 4 1\n5 2 11 8\n12 9 6 3";
const GIVEN = "Check against a given board";

async function add(page, description) {
  await button(page, "Add to the gallery").click();
  await outcomeSays(page, description);
}

test("each of several dropped files is offered or explained, and they are added in turn", async () => {
  const page = await openPage(`${api.url}/#/gallery`);
  await drop(page, { "none.txt": "", "a.txt": GRID, "b.txt": TURNED, "c.pdf": "%PDF-1.7" });
  await page.getByText("none.txt: This file is empty.").waitFor();
  await page.getByText("c.pdf: This is a PDF").waitFor();
  await add(page, "12 squares from a1 to d3");
  await page.goBack();
  const choice = page.getByLabel("You opened 4 files");
  expect(await choice.locator("option:checked").textContent()).toBe("File 2: a.txt");
  await choice.selectOption("File 3: b.txt");
  await add(page, "12 squares from d3 to a1");
});

test.each(["", " \r\n", "\ufeff"])("a file that holds only %j is called empty", async (text) => {
  const page = await openChecked(GRID);
  await heading(page, "A valid open tour of 4×3").waitFor();
  await chooseFile(page, "blank.txt", text);
  await outcomeSays(page, "blank.txt: This file is empty.");
  expect(await field(page, "A tour as text").inputValue()).toBe("");
});

test("a file too long for the address is still there after Add, Back and a reload", async () => {
  const page = await openChecked(`${GRID}\n\n${TURNED}\n\n${"searching\n".repeat(21_000)}`);
  await add(page, "12 squares from a1 to d3");
  await page.goBack();
  await page.getByLabel("The text holds 2 tours").selectOption("2");
  await add(page, "12 squares from d3 to a1");
  await page.goBack();
  await page.reload();
  await outcomeSays(page, /A valid open tour.*Lines 5 to 7/s);
  await link(page, "Gallery").click();
  await link(page, "Import a tour").click();
  await heading(page, "Bring your own tour").waitFor();
});

test("a long file does not come back after Start afresh, or in place of an empty one", async () => {
  const page = await openChecked("searching\n".repeat(11_000));
  await link(page, "Start afresh").click();
  await heading(page, "Bring your own tour").waitFor();
  await chooseFile(page, "long.txt", `${GRID}\n\n${"searching\n".repeat(11_000)}`);
  await heading(page, "A valid open tour of 4×3").waitFor();
  await chooseFile(page, "none.txt", "");
  await outcomeSays(page, "This file is empty");
  await page.reload();
  await heading(page, "Bring your own tour").waitFor();
});

test("an edit keeps the chosen tour, and a new text begins at its first", async () => {
  const page = await openPage(`${api.url}/#/import`, CLIPBOARD);
  const text = field(page, "A tour as text");
  await chooseFile(page, "two.txt", `${GRID}\n\n${TURNED.replace(/3$/, "13")}`);
  await page.getByLabel("The text holds 2 tours").selectOption("2");
  await outcomeSays(page, /Not a tour.*Lines 5 to 7/s);
  await text.press("ControlOrMeta+End");
  for (const key of ["Backspace", "Backspace", "3"]) await text.press(key);
  await button(page, "Check").click();
  await outcomeSays(page, /A valid open tour.*Lines 5 to 7/s);
  await text.press("ControlOrMeta+Home");
  await paste(page, "Two tours\n");
  await outcomeSays(page, /A valid open tour.*Lines 6 to 8/s);
  await text.press("ControlOrMeta+a");
  await paste(page, `${TURNED}\n\n${GRID}`);
  await outcomeSays(page, /A valid open tour.*Lines 1 to 3/s);
});

test("the page's own MOVES file of a tour with holes is imported, however its holes are given", async () => {
  const id = await findTour(api, { board: { width: 8, blocked: ["d4", "e4"] } });
  const page = await openPage(`${api.url}/#/tour?tour=${id}`);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    link(page, "Download as MOVES").click(),
  ]);
  await drop(page, { "moves.txt": readFileSync(await download.path(), "utf8") });
  const valid = /A valid \w+ tour of 8×8 with 2 holes/;
  await button(page, "Take the 2 unvisited squares as holes").click();
  await outcomeSays(page, valid);
  expect(await field(page, "Holes").inputValue()).toBe("d4 e4");

  await enter(page, "Holes", "d4 j9");
  expect(await field(page, "Holes").evaluate((input) => input.validationMessage)).toMatch(
    '"j9" is not a square of the 8×8 board',
  );
  await enter(page, "Holes", "");
  await outcomeSays(page, "without visiting d4");
  await field(page, "Paint holes on the board").check();
  await clickSquare(page, "d4");
  await outcomeSays(page, "without visiting e4");
  await clickSquare(page, "e4");
  await outcomeSays(page, valid);
  await field(page, GIVEN).uncheck();
  await outcomeSays(page, "without visiting d4");
  await field(page, GIVEN).check();
  await enter(page, "Holes", "E4, d4");
  await outcomeSays(page, valid);
  await page.reload();
  await add(page, "62 squares");
});

test("a route with a bad move or a missing number is not offered holes", async () => {
  for (const text of ["a1 c2 e3 g4 g7 h8", GRID.replace("7", "13")]) {
    const page = await openChecked(text);
    await heading(page, "Not a tour").waitFor();
    expect(await page.getByRole("button", { name: /unvisited/ }).count()).toBe(0);
  }
});

test("the numbering reaches the drawing and the store, and is named in the page's words", async () => {
  // GRID as a matrix's (row, column), which begins at its bottom left.
  const pairs = "(2,0) (1,2) (0,0) (2,1) (1,3) (0,1) (2,2) (1,0) (0,2) (2,3) (1,1) (0,3)";
  const page = await openPage(`${api.url}/#/import?onBoard=true&width=4&height=3&rowFirst=false`);
  // A text that has not been checked yet outlasts a change of the controls.
  await field(page, "A tour as text").fill(pairs);
  await page.getByLabel("First number").selectOption("Count from 0");
  await outcomeSays(page, "It would pass if read with “Row first” and “Rows from the top”.");
  await page.getByLabel("Order in a pair").selectOption("Row first");
  await page.getByLabel("Direction").selectOption("Rows from the top");
  await heading(page, "A valid open tour of 4×3").waitFor();
  expect(await frameColourOf(page, "a1", { width: 4, height: 3 })).toBe(
    await themeColour(page, "good"),
  );
  await add(page, "12 squares from a1 to d3");
});

test("the reader's refusals name the page's controls", async () => {
  const page = await openPage(`${api.url}/#/import?onBoard=true`);
  await chooseFile(page, "part.txt", "(1,1) (3,2) (5,3) (7,4) (5,5) (3,4) (1,3)");
  await outcomeSays(page, "Say which with “Count from 0” or “Count from 1”");
  const board = { width: 3, height: 3, blocked: [[2, 2]] };
  const json = { format: "knightroute-tour", version: 1, board, start: [1, 1], formula: "0361472" };
  await chooseFile(page, "tour.json", JSON.stringify(json));
  await outcomeSays(page, `from the given board in its size or its holes: turn off “${GIVEN}”`);
  await field(page, GIVEN).uncheck();
  await heading(page, "A valid closed tour of 3×3 with 1 hole").waitFor();
});
