// Tours are shown, and found, by what they are.
import { beforeAll, expect, test } from "vitest";
import published from "../reference/published-properties.json";
import { statsByHand } from "../support/drawings.js";
import { useServer } from "../support/server.js";
import { button, heading, link, outcomeSays, STILL } from "./board.js";
import { cardIds, findTour, importText } from "./store.js";
import { openPage } from "./support.js";

const api = useServer();
const MAGIC = published.find(({ rows }) => rows).rows;
const gridOf = (rows) => rows.map((row) => row.join(" ")).join("\n");
/** Step n faces step 13 − n through the centre of the board. */
const HALF_TURNED = "10 7 2 5\n1 4 9 12\n8 11 6 3";
const ids = { magic: "", flipped: "", small: "", plain: "", holey: "", otherHoles: "" };

beforeAll(async () => {
  ids.magic = await importText(api, gridOf(MAGIC));
  ids.flipped = await importText(api, gridOf(MAGIC.toReversed()));
  ids.small = await importText(api, HALF_TURNED);
  ids.plain = await findTour(api, { board: { width: 8 } });
  ids.holey = await findTour(api, { board: { width: 8, blocked: ["a1", "b1"] } });
  ids.otherHoles = await findTour(api, { board: { width: 8, blocked: ["d4", "e4"] } });
});

async function byHand(id) {
  const { board, squares } = await api.get(
    `{ tour(id: "${id}") { board { width height } squares { x y } } }`,
  );
  return { id, ...statsByHand(board, squares) };
}

const expectCards = (page, expected) => expect.poll(() => cardIds(page)).toEqual(expected);

test("a stored tour and a checked one show their turns, crossings, symmetry and magic", async () => {
  const { turns, crossings } = await byHand(ids.magic);
  const words = `${turns} turns, ${crossings} crossings. No symmetry. Magic:`;
  const page = await openPage(`${api.url}/#/tour?tour=${ids.magic}`, STILL);
  await outcomeSays(page, words);
  await page.goto(`${api.url}/#/import?${new URLSearchParams({ text: gridOf(MAGIC) })}`);
  await heading(page, "A valid open tour of 8×8").waitFor();
  await outcomeSays(page, words);
  await page.goto(`${api.url}/#/tour?tour=${ids.small}`);
  await outcomeSays(page, /crossings\. Symmetry: half turn\.\n/);
});

test("the gallery filters by symmetry and magic, and orders by crossings and turns", async () => {
  const page = await openPage(`${api.url}/#/gallery`);
  await page.getByLabel("Magic").selectOption("Yes");
  await expectCards(page, [ids.flipped, ids.magic]);
  await page.getByLabel("Symmetry").selectOption("Half turn");
  await heading(page, "No tour matches these filters").waitFor();
  await page.getByLabel("Magic").selectOption("No");
  await page.reload();
  await expectCards(page, [ids.small]);

  await page.goto(`${api.url}/#/gallery`);
  const known = await Promise.all(Object.values(ids).map(byHand));
  for (const measure of ["crossings", "turns"]) {
    await page.getByLabel("Order").selectOption(`Fewest ${measure}`);
    const shown = async () =>
      (await page.locator(".shelf a").allInnerTexts()).map((text) =>
        Number(new RegExp(`(\\d+) ${measure}`).exec(text)[1]),
      );
    await expect.poll(shown).toEqual(known.map((each) => each[measure]).sort((a, b) => a - b));
  }
});

test("a tour leads to the tours of its shape, and to those of exactly its board", async () => {
  const page = await openPage(`${api.url}/#/tour?tour=${ids.magic}`, STILL);
  await link(page, "Same shape").click();
  await expectCards(page, [ids.flipped, ids.magic]);
  await button(page, "Any shape").click();
  await page.getByText("1–6 of 6").waitFor();
  await page.goto(`${api.url}/#/tour?tour=${ids.magic}`);
  await link(page, "Same board").click();
  await expectCards(page, [ids.plain, ids.flipped, ids.magic]);
  await page.goto(`${api.url}/#/tour?tour=${ids.holey}`);
  await link(page, "Same board").click();
  await page.getByText("one board with 2 holes").waitFor();
  await expectCards(page, [ids.holey]);
});

test("a found tour leaves the buttons where they were, and a card rounds a huge number", async () => {
  const page = await openPage(`${api.url}/#/tour?width=9&height=9`, STILL);
  const before = await button(page, "Find a tour").boundingBox();
  await button(page, "Find a tour").click();
  await outcomeSays(page, "crossings");
  expect(await button(page, "Find a tour").boundingBox()).toEqual(before);
  await findTour(api, { board: { width: 1_000_000 } });
  await page.goto(`${api.url}/#/gallery?onlyWidth=1000000`);
  await page.getByText(/^About \d+ billion turns$/).waitFor();
});

test("the gallery follows an import and a deletion that are made elsewhere", async () => {
  const page = await openPage(`${api.url}/#/gallery?onlyWidth=4`);
  await expectCards(page, [ids.small]);
  const id = await importText(api, "3 6 9 12\n8 11 2 5\n1 4 7 10");
  await expectCards(page, [id, ids.small]);
  await api.get(`mutation { deleteTour(id: "${id}") }`);
  await expectCards(page, [ids.small]);
});

test("the list of a shape outlasts the tour that it began from, and says when none is left", async () => {
  const rows = [
    [3, 6, 9, 12],
    [8, 11, 2, 5],
    [1, 4, 7, 10],
  ];
  const copies = [];
  for (const each of [rows, rows.toReversed(), rows.map((row) => row.toReversed())])
    copies.unshift(await importText(api, gridOf(each)));
  const page = await openPage(`${api.url}/#/tour?tour=${copies[0]}`, STILL);
  await link(page, "Same shape").click();
  await expectCards(page, copies);
  await link(page, "this one").click();
  await button(page, "Delete…").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await outcomeSays(page, /deleted/i);
  await page.goBack();
  await page.reload();
  await expectCards(page, copies.slice(1));
  await api.get(`mutation { deleteTour(id: "${copies[1]}") }`);
  await expectCards(page, [copies[2]]);
  expect(await link(page, "this one").getAttribute("href")).toContain(copies[2]);
  await api.get(`mutation { deleteTour(id: "${copies[2]}") }`);
  await heading(page, "The tour with this shape is no longer stored").waitFor();
  await expectCards(page, []);
  await link(page, "Show all tours").click();
  await expect.poll(() => cardIds(page)).toContain(ids.magic);
});
