// Expected counts are from OEIS A165134 and A001230, and test/reference/published-properties.json.
import { expect, test } from "vitest";
import { useServer } from "../support/server.js";
import { addressOf, button, colourOf, enter, heading, outcomeSays, watchTexts } from "./board.js";
import { openPage } from "./support.js";

const api = useServer();

const jobCount = async () => (await api.get("{ jobs { totalCount } }")).totalCount;

async function counting(query) {
  const page = await openPage(`${api.url}/#/tour?${query}`);
  await button(page, "Count tours").click();
  return page;
}

test("a count leads on to the distinct tours, and to a heat map of the starts", async () => {
  const page = await counting("width=5&height=5");
  await button(page, "Count distinct tours").click();
  await outcomeSays(page, /864 tours.*that leaves 112\./s);
  const texts = await watchTexts(page);
  await button(page, "Count from each square").click();
  await outcomeSays(page, /that leaves 112\..*Each square shows the tours that start on it/s);
  const labels = (await texts()).map(({ text }) => text);
  const times = (label) => labels.filter((text) => text === label).length;
  expect(["304", "56", "64", "0"].map(times)).toEqual([4, 8, 1, 12]);
  const colour = (name) => colourOf(page, name, { width: 5, off: 0.3 });
  const [corner, opposite, edge, inner, none] = [
    await colour("a5"),
    await colour("e5"),
    await colour("c5"),
    await colour("b4"),
    await colour("b5"),
  ];
  expect([corner, edge]).toEqual([opposite, inner]);
  expect(new Set([corner, edge, none]).size).toBe(3);

  await page.reload();
  await outcomeSays(page, /that leaves 112\..*Each square shows/s);
  await enter(page, "Width", "6");
  await heading(page, "Set up a tour").waitFor();
});

test("a symmetry narrows the count, and leaves no further question", async () => {
  const page = await counting("closed=true&symmetry=HALF_TURN");
  await outcomeSays(page, /2,432,932 closed tours\s+On 8×8, with half turn symmetry\./);
  expect(await button(page, "Count distinct tours").count()).toBe(0);
});

test("the chessboard shows an estimate while it is counted, which stays after Cancel", async () => {
  const page = await counting("closed=true&precision=0.1");
  const estimate =
    /About 1\.\d+ × 1013 closed tours, with a standard error of [\d.]+%.*not a count.*reverse count once/;
  await outcomeSays(page, estimate);
  await heading(page, "Counting…").waitFor();
  await button(page, "Cancel").click();
  await heading(page, "Cancelled").waitFor();
  await outcomeSays(page, estimate);
});

test("a game counts its ways to finish, and the back button returns to it", async () => {
  const page = await openPage(`${api.url}/#/play?width=5&height=5&played=a1-b3`);
  await button(page, "Count the ways to finish").click();
  await outcomeSays(page, /152 tours\s+On 5×5, from a1, after the 1 move shown\./);
  await page.goBack();
  await button(page, "Count the ways to finish").click();
  await outcomeSays(page, "152 tours");
  await button(page, "Drop the moves").click();
  await button(page, "Count tours").click();
  await outcomeSays(page, /864 tours\s+On 5×5\./);
});

test("a closed game with no move yet can be finished in either direction", async () => {
  const page = await openPage(`${api.url}/#/play?width=6&height=6&closed=true&played=a1`);
  await button(page, "Count the ways to finish").click();
  await outcomeSays(page, /19,724 closed tours\s+On 6×6, from a1\.\s+This is the exact number/);
});

test("an exact count stays while a further one waits, is reloaded, cancelled or left", async () => {
  const page = await counting("width=5&height=30");
  await heading(page, /digit number of tours/).waitFor();
  const exact = await page.locator(".outcome .digits").textContent();
  const isRunning = new RegExp(`${exact}.*Counting from each square…`, "s");
  const askAndGetJob = async () => {
    await button(page, "Count from each square").click();
    await outcomeSays(page, isRunning);
    await expect.poll(async () => (await addressOf(page)).get("byStart")).not.toBeNull();
    return (await addressOf(page)).get("byStart");
  };
  const statusOf = (id) => `{ job(id: "${id}") { status } }`;
  const cancelled = await askAndGetJob();
  await page.reload();
  await outcomeSays(page, isRunning);
  await button(page, "Cancel").click();
  await outcomeSays(page, new RegExp(`${exact}.*Count from each square`, "s"));
  expect(await api.get(statusOf(cancelled))).toEqual({ status: "CANCELLED" });
  const left = await askAndGetJob();
  await enter(page, "Width", "4");
  await expect.poll(() => api.get(statusOf(left))).toEqual({ status: "CANCELLED" });
});

test("counting again after an estimate makes no second job, until the precision changes", async () => {
  const page = await openPage(`${api.url}/#/tour?precision=0.2`);
  await page.getByLabel("Only estimate the count").check();
  await button(page, "Count tours").click();
  await heading(page, "An estimate").waitFor();
  await outcomeSays(page, "not finished, as an estimate was asked for.");
  const before = await jobCount();
  await button(page, "Count tours").click();
  await outcomeSays(page, /An estimate.*would give the same estimate/s);
  expect(await jobCount()).toBe(before);
  await page.getByLabel("Precision").selectOption("10%");
  await button(page, "Count tours").click();
  await expect.poll(jobCount).toBe(before + 1);
  expect(await api.get("{ jobs(first: 1) { nodes { ... on CountJob { precision } } } }")).toEqual({
    nodes: [{ precision: 0.1 }],
  });
});

test.each([
  ["width=5&height=5&closed=true", /colour|odd/],
  ["width=5&height=5&start=b1", /b1/],
  ["width=6&height=6&played=b3-d4-c2-e3", /a1/],
  ["width=10&height=10&closed=true&symmetry=MIRROR", /mirror/],
  ["width=4&height=1000000&closed=true", /no closed tour/],
])("a count of 0 on %s says why", async (query, reason) => {
  const page = await counting(query);
  await heading(page, /^0 (closed )?tours$/).waitFor();
  await page.getByText("Looking for the reason…").waitFor({ state: "detached" });
  expect(await page.locator(".notice p").last().textContent()).toMatch(reason);
});
