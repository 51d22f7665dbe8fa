import { expect, test } from "vitest";
import { useServer } from "../support/server.js";
import {
  addressOf,
  button,
  canvasBox,
  clickSquare,
  colourAt,
  drawn,
  enter,
  field,
  heading,
  link,
  outcomeSays,
  PHONE,
  pointOf,
  STILL,
} from "./board.js";
import { cardIds, findTour, saveTour } from "./store.js";
import { openPage } from "./support.js";

const api = useServer();

const LEAP = "Leap, in squares each way";
const pieceChoice = (page) => page.getByRole("combobox", { name: /^Piece/ });
const choosePiece = (page, label) => pieceChoice(page).selectOption({ label });
const pieceOf = async (page) => (await addressOf(page)).get("piece");
const offered = async (page) => (await page.locator(".outcome .chip").allTextContents()).sort();

test("a piece is chosen by name or by its leap, pictured, and kept in the address", async () => {
  const page = await openPage(`${api.url}/#/tour`, PHONE);
  await choosePiece(page, "Zebra");
  await heading(page, "Set up a zebra's tour").waitFor();
  expect(await pieceOf(page)).toBe("zebra");
  const picture = page.getByRole("img", { name: /moves three squares one way and two the other/ });
  expect(await picture.locator("circle").count()).toBe(8);

  await choosePiece(page, "Own leap");
  await enter(page, LEAP, "2 2 + 3 0");
  await expect.poll(() => pieceOf(page)).toBe("0,3+2,2");
  await page.reload();
  await expect.poll(() => field(page, LEAP).inputValue()).toBe("0, 3 + 2, 2");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.goBack();
  await expect.poll(() => pieceChoice(page).inputValue()).toBe("zebra");
});

test("a bad leap is explained, changes nothing and holds the request back", async () => {
  const page = await openPage(`${api.url}/#/tour?piece=2,5`);
  for (const [text, fault] of [
    ["0, 0", /"0, 0": a leap of \[0, 0\] goes nowhere/],
    ["1, 101", /at most 100 squares/],
    ["1,2 + 2,3", /has 16 moves/],
    ["-1, 2", /cannot be "-1, 2"/],
    ["3", /cannot be "3": use .* one leap such as/],
  ]) {
    await field(page, LEAP).fill(text);
    await field(page, LEAP).press("Enter");
    await expect.poll(() => page.getByRole("alert").innerText()).toMatch(fault);
  }
  await button(page, "Find a tour").click();
  expect(await field(page, LEAP).inputValue()).toBe("3");
  expect(await page.locator(".outcome").innerText()).toMatch("Set up a (2, 5) leaper's tour");
  await enter(page, LEAP, "3, 1");
  await heading(page, "Set up a camel's tour").waitFor();
  expect(await page.getByRole("alert").count()).toBe(0);

  await page.goto(`${api.url}/#/distance?piece=zebar`);
  await outcomeSays(page, /The address's piece was left out. The piece cannot be "zebar"/);
});

test("a tour, a count and a list belong to their piece, and go when it changes", async () => {
  const page = await openPage(`${api.url}/#/tour?width=4&height=4&closed=true&piece=wazir`, STILL);
  // OEIS A003763 and A140519.
  await button(page, "Count tours").click();
  await heading(page, "6 closed wazir tours").waitFor();
  await choosePiece(page, "King");
  await heading(page, "Set up a king's tour").waitFor();
  await button(page, "Count tours").click();
  await heading(page, "2,830 closed king tours").waitFor();

  await button(page, "Step through every tour").click();
  await outcomeSays(page, /King tour 1\b.*import it/s);
  await link(page, "import it").click();
  await heading(page, "A valid closed king tour of 4×4").waitFor();
  await page.goBack();
  await choosePiece(page, "Wazir");
  await heading(page, "Set up a wazir's tour").waitFor();

  await button(page, "Find a tour").click();
  await heading(page, "Closed wazir tour of 4×4").waitFor();
  await choosePiece(page, "Camel");
  await heading(page, "Set up a camel's tour").waitFor();
  expect(await page.locator(".player").isVisible()).toBe(false);
  await button(page, "Find a tour").click();
  await outcomeSays(page, /Impossible.*camel/s);
});

test("a game follows its piece's moves and hints, is kept as its tour, and ends with the piece", async () => {
  const page = await openPage(`${api.url}/#/play?played=d4&piece=zebra`);
  await expect.poll(() => offered(page)).toEqual("a2 a6 b1 b7 f1 f7 g2 g6".split(" "));
  await clickSquare(page, "e6");
  await outcomeSays(page, "e6 is not a zebra's move from d4.");
  await clickSquare(page, "f7");
  await choosePiece(page, "King");
  await outcomeSays(page, /put the king down.*Back button restores it/s);
  expect(String(await addressOf(page))).toBe("piece=king");

  // No knight could finish this board, so a hint has to be the wazir’s.
  await page.goto(`${api.url}/#/play?width=3&height=2&piece=wazir&played=a2-a1-b1`);
  await button(page, "Hint").click();
  await outcomeSays(page, /A tour goes on through (b2|c1)/);
  for (const square of ["c1", "c2", "b2"]) await button(page, square).click();
  await heading(page, "A closed tour!").waitFor();
  await button(page, "Keep this tour").click();
  await heading(page, "Closed wazir tour of 3×2").waitFor();
});

test("distances are the piece's, and it is not drawn as a knight", async () => {
  const page = await openPage(`${api.url}/#/distance?start=a1&end=h8`);
  await heading(page, "6 moves from a1 to h8").waitFor();
  // This point lies within a counter, and behind the neck of a knight.
  const [[x, y], [right]] = [await pointOf(page, "a1"), await pointOf(page, "b1")];
  const beside = [x + (right - x) * 0.29, y];
  expect(await colourAt(page, beside)).not.toBe("#ffffff");
  await choosePiece(page, "King");
  await outcomeSays(page, /7 king moves from a1 to h8\s+This is the only shortest route/);
  expect(await colourAt(page, beside)).toBe("#ffffff");

  await page.goto(`${api.url}/#/distance?piece=camel&start=a1&end=a2`);
  await outcomeSays(page, /No route from a1 to a2\s+The camel cannot reach a2/);
});

test("a move is drawn where it crosses the view, though both its ends are far outside", async () => {
  const page = await openPage(
    `${api.url}/#/play?width=100&height=100&piece=0,90&played=e50-cq50`,
    STILL,
  );
  await canvasBox(page);
  await field(page, "Square to jump to").fill("50, 50");
  await button(page, "Go").click();
  await button(page, "Zoom in").click();
  await drawn(page);
  const { x, y, width, height } = await canvasBox(page);
  const column = await Promise.all(
    [0, 20].map((down) => colourAt(page, [x + width / 2, y + height / 2 + down])),
  );
  expect(column[0]).not.toBe(column[1]);
});

test("Import checks a text as the chosen piece's", async () => {
  const text = encodeURIComponent("1 2 3\n6 5 4\n7 8 9");
  const page = await openPage(`${api.url}/#/import?text=${text}`);
  await outcomeSays(page, /Not a tour.*set Piece to Wazir/s);
  await choosePiece(page, "Wazir");
  await heading(page, "A valid open wazir tour of 3×3").waitFor();
  await field(page, "Check against a given board").check();
  await expect.poll(async () => (await addressOf(page)).get("width")).toBe("3");
  await button(page, "Add to the gallery").click();
  await heading(page, "Open wazir tour of 3×3").waitFor();
});

test("the gallery names and filters pieces, and a stored tour is drawn with its own", async () => {
  const board = { width: 10, height: 10 };
  const zebra = await findTour(api, { board: { ...board, piece: "zebra" }, closed: true });
  const knight = await findTour(api, { board });
  await saveTour(api, zebra, "Leapers", "Stripes");
  const page = await openPage(`${api.url}/#/gallery?onlyWidth=10`, STILL);
  await expect.poll(() => cardIds(page)).toEqual([knight, zebra]);
  await choosePiece(page, "Knight");
  await expect.poll(() => cardIds(page)).toEqual([knight]);
  await choosePiece(page, "Zebra");
  await expect.poll(() => cardIds(page)).toEqual([zebra]);
  await page.goto(`${api.url}/#/collection?name=Leapers`);
  await expect.poll(() => page.locator(".shelf a").innerText()).toMatch(/Stripes.*Zebra/s);

  await page.goto(`${api.url}/#/tour?tour=${zebra}&piece=camel`);
  await heading(page, "Closed zebra tour of 10×10").waitFor();
  expect(await pieceChoice(page).inputValue()).toBe("zebra");
  const { squares } = await api.get(`{ tour(id: "${zebra}") { squares(limit: 100) { name } } }`);
  expect(await page.locator(".position b").textContent()).toBe(squares[99].name);
  await link(page, "Same board").click();
  await expect.poll(() => cardIds(page)).toEqual([zebra]);
});
