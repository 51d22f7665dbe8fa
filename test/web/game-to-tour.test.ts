// A game goes on into the Tour view, and comes back.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadTour } from "../../src/core/index.js";
import { rectangle } from "../../src/core/knight/board/board.js";
import { everyTour } from "../support/brute-force.js";
import { useServer } from "../support/server.js";
import {
  addressOf,
  button,
  chooseTool,
  clickSquare,
  colourAt,
  colourOf,
  enter,
  field,
  heading,
  link,
  outcomeSays,
  pointOf,
  STILL,
  themeColour,
} from "./board.js";
import { openPage } from "./support.js";

const api = useServer();
const FIVE = { width: 5 };
const GAME = ["a1", "c2", "e1"];
const nameOf = ({ x, y }) => "abcde"[x - 1] + y;
const FINISHES = everyTour({ board: rectangle(5, 5) })
  .map((tour) => tour.map(nameOf))
  .filter((tour) => GAME.every((name, i) => tour[i] === name));

async function countedGame() {
  const page = await openPage(`${api.url}/#/play?width=5&height=5&played=${GAME.join("-")}`, STILL);
  await button(page, "Count the ways to finish").click();
  await heading(page, `${FINISHES.length} tours`).waitFor();
  return page;
}

async function storedSquares(page) {
  await outcomeSays(page, "verified");
  const id = (await addressOf(page)).get("tour");
  return (await api.get(`{ tour(id: "${id}") { squares { x y } } }`)).squares.map(nameOf);
}

test("a finished game round a hole is kept, downloaded and saved, and is still there in Play", async () => {
  const ring = ["a1", "b3", "c1", "a2", "c3", "b1", "a3", "c2"];
  const address = `play?width=3&height=3&blocked=b2&played=${ring.slice(0, -1).join("-")}`;
  const page = await openPage(`${api.url}/#/${address}`, STILL);
  await button(page, "c2").click();
  await button(page, "Keep this tour").click();
  await heading(page, "Closed tour of 3×3 with 1 hole").waitFor();
  expect(await storedSquares(page)).toEqual(ring);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    link(page, "Download as JSON").click(),
  ]);
  const downloaded = loadTour(readFileSync(await file.path(), "utf8"));
  expect([...downloaded.squares()].map(({ name }) => name)).toEqual(ring);
  await button(page, "Save…").click();
  await field(page, "Name").fill("My ring");
  await button(page, "Save").click();
  await outcomeSays(page, "Saved as My ring");
  await link(page, "Play").click();
  await heading(page, "A closed tour!").waitFor();
});

test("after a game is counted, finding, listing and counting all go on from its moves", async () => {
  const page = await countedGame();
  await button(page, "Find a tour").click();
  expect(FINISHES).toContainEqual(await storedSquares(page));
  await button(page, "Step through every tour").click();
  await enter(page, "Number", "5000");
  await heading(page, `Tour ${FINISHES.length} of ${FINISHES.length}`).waitFor();
  await clickSquare(page, "e5", FIVE);
  await button(page, "Count tours").click();
  const toCorner = FINISHES.filter((tour) => tour.at(-1) === "e5").length;
  await outcomeSays(page, new RegExp(`^${toCorner} tours\\s.*2 moves shown, ending on e5`, "s"));
  await link(page, "Back to the game").click();
  await heading(page, "22 squares to go").waitFor();
  expect(String(await addressOf(page))).toBe("width=5&height=5&played=a1-c2-e1");
});

test.each(["Clear", "Drop the moves"])(
  "a game's moves show in Tour while they apply, and %s frees their squares",
  async (name) => {
    const page = await countedGame();
    const played = await colourOf(page, "c2", FIVE);
    await enter(page, "Seed", "3");
    await page.getByText("Tours begin with the game's 2 moves, from a1 to e1.").waitFor();
    expect(await colourOf(page, "c2", FIVE)).toBe(played);
    await chooseTool(page, "Holes");
    await clickSquare(page, "c2", FIVE);
    await outcomeSays(page, "The knight has been on c2: drop the game's moves");
    await button(page, name).click();
    expect(await colourOf(page, "c2", FIVE)).not.toBe(played);
    await chooseTool(page, "Holes");
    await clickSquare(page, "c2", FIVE);
    expect(await colourOf(page, "c2", FIVE)).toBe(await themeColour(page, "hole"));
    await link(page, "Play").click();
    await heading(page, "22 squares to go").waitFor();
  },
);

test("in Tour, a smaller board drops the moves that do not fit, and says so", async () => {
  const page = await countedGame();
  await enter(page, "Width", "4");
  await outcomeSays(page, "1 move did not fit this board");
  await page.getByText("Tours begin with the game's 1 move, from a1 to c2.").waitFor();
});

test("in Tour, nothing covers the numbers of a game's steps", async () => {
  // Squares this large leave room between a digit and the rim of its disc.
  const page = await openPage(`${api.url}/#/tour?width=3&height=3&played=a1-c2-a3`, STILL);
  const [x, y] = await pointOf(page, "c2", { width: 3 });
  expect(await colourAt(page, [x + 12, y])).toBe(await themeColour(page, "paper"));
});

test("in Tour, a played square is refused as the end, and the answer stays", async () => {
  const page = await countedGame();
  await clickSquare(page, "c2", FIVE);
  await outcomeSays(
    page,
    /exact number.*has been on c2: drop the game's moves to make it the end/s,
  );
});

test("moves and a symmetry are refused together in the page's words", async () => {
  const address = "tour?width=6&height=6&closed=true&symmetry=HALF_TURN&played=a1-b3";
  const page = await openPage(`${api.url}/#/${address}`, STILL);
  await button(page, "Find a tour").click();
  await outcomeSays(page, "Symmetry and a game's moves together");
});

// Release 0.2.0 left a counted game's moves in the addresses of the requests that followed it.
test.each([
  ["Count", "", /^864 tours\s+On 5×5\./],
  ["Count", "c3", /^64 tours\s+On 5×5, from c3\./],
  ["Tour", "b1", /^Impossible/],
  ["Tour", "c3", /from c3.*verified/s],
])(
  "a %s job from '%s' is not shown under moves that it was not given",
  async (kind, start, answer) => {
    const input = `{ board: { width: 5, height: 5 } ${start && `start: "${start}"`} }`;
    const { id } = await api.get(`mutation { submit${kind}Job(input: ${input}) { id } }`);
    const request = `width=5&height=5&start=${start}&played=a1-b3&count=${kind === "Count"}`;
    const page = await openPage(`${api.url}/#/tour?${request}&job=${id}`, STILL);
    async function expectNoMoves() {
      await outcomeSays(page, answer);
      const address = await addressOf(page);
      expect([address.get("played"), address.get("start") ?? ""]).toEqual([null, start]);
      return address.get("tour");
    }
    const tour = await expectNoMoves();
    if (!tour) return;
    await page.goto("about:blank");
    await page.goto(`${api.url}/#/tour?${request}&job=${id}&tour=${tour}`);
    await expectNoMoves();
  },
);

test("the way back to a game keeps its later moves, and those that Tour's board cut off", async () => {
  const page = await countedGame();
  await link(page, "Back to the game").click();
  await button(page, "d3").click();
  await link(page, "Tour").click();
  await enter(page, "Width", "4");
  await outcomeSays(page, "1 move did not fit this board");
  await link(page, "Back to the game").click();
  await heading(page, "21 squares to go").waitFor();
  await page.goto(`${api.url}/#/tour?width=6&height=6&played=f6-d5`);
  await link(page, "Back to the game").click();
  await heading(page, "34 squares to go").waitFor();
});
