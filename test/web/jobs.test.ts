// One intent makes one job, and what the page shows or shares outlives it.
import { expect, test } from "vitest";
import { useServer } from "../support/server.js";
import {
  addressOf,
  button,
  enter,
  expectInSight,
  field,
  heading,
  link,
  outcomeSays,
  PHONE,
  STILL,
  urlOf,
} from "./board.js";
import { holdMessages } from "./relay.js";
import { openPage } from "./support.js";

const api = useServer();

async function newestJobs(first) {
  const { nodes, totalCount } = await api.get(
    `{ jobs(first: ${first}) { totalCount nodes { id status } } }`,
  );
  return { totalCount, statuses: nodes.map(({ status }) => status) };
}

/** Counting the chessboard takes longer than any of these tests. */
async function startCounting(click = "click") {
  const page = await openPage(`${api.url}/#/tour?closed=true`);
  await button(page, "Count tours")[click]();
  await heading(page, "Counting…").waitFor();
  return page;
}

const expectCancelled = () =>
  expect.poll(async () => (await newestJobs(1)).statuses).toEqual(["CANCELLED"]);

test("a double click makes one job, which Cancel stops", async () => {
  const before = (await newestJobs(1)).totalCount;
  const page = await startCounting("dblclick");
  await button(page, "Count tours").click();
  await button(page, "Cancel").click();
  await heading(page, "Cancelled").waitFor();
  expect(await newestJobs(1)).toEqual({ totalCount: before + 1, statuses: ["CANCELLED"] });
});

test.each([
  ["an edit", (page) => enter(page, "Width", "6")],
  ["another tab", (page) => link(page, "Play").click()],
  ["the back button", (page) => page.goBack()],
  ["a reload and an edit", (page) => page.reload().then(() => enter(page, "Height", "6"))],
])("%s cancels the job that it leaves behind", async (_name, leave) => {
  await leave(await startCounting());
  await expectCancelled();
});

test("someone who only watches a shared job does not cancel it by leaving", async () => {
  const owner = await startCounting();
  const guest = await openPage(await urlOf(owner));
  await guest.locator("progress").waitFor();
  await link(guest, "Gallery").click();
  await button(guest, "Next").waitFor();
  expect((await newestJobs(1)).statuses[0]).toMatch(/RUNNING|QUEUED/);
  await button(owner, "Cancel").click();
  await expectCancelled();
});

test("a count names its board, and a width of 0 starts none", async () => {
  const page = await openPage(`${api.url}/#/tour?width=5&height=5&start=a1`);
  await button(page, "Count tours").click();
  await outcomeSays(page, /304 tours\s+On 5×5, from a1\./);
  const { totalCount } = await newestJobs(1);
  await field(page, "Width").fill("0");
  await button(page, "Count tours").click();
  expect(await field(page, "Width").evaluate((input) => input.validity.valid)).toBe(false);
  await outcomeSays(page, "On 5×5");
  expect((await newestJobs(1)).totalCount).toBe(totalCount);
});

test("a found tour's address outlives its job, and an address with only a job still opens", async () => {
  const page = await openPage(`${api.url}/#/tour?width=7&height=6`, STILL);
  await button(page, "Find a tour").click();
  await outcomeSays(page, "tour of 7×6");
  const { job, tour } = Object.fromEntries(await addressOf(page));
  const expired = job.replace(/.{6}$/, "000000");
  const open = (rest) => openPage(`${api.url}/#/tour?width=7&height=6&${rest}`, STILL);
  await outcomeSays(await open(`job=${expired}&tour=${tour}`), "tour of 7×6");
  await outcomeSays(await open(`job=${job}`), "tour of 7×6");
  const late = await open(`job=${expired}`);
  await heading(late, "This job has expired").waitFor();
  await button(late, "Find a tour").click();
  await outcomeSays(late, "tour of 7×6");
});

test("a tour comes with the end of its job, which is watched only if it outlasts its submission", async () => {
  const page = await openPage(`${api.url}/#/tour?width=6&height=7`, STILL);
  await page.locator("[data-connection=open]").waitFor({ state: "attached" });
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    Object.assign(window, { sent: "", received: "" });
    const hear = ({ data }) => (window.received += data);
    WebSocket.prototype.send = function (message) {
      window.sent += message;
      this.addEventListener("message", hear);
      send.call(this, message);
    };
  });
  await button(page, "Find a tour").click();
  await outcomeSays(page, "tour of 6×7");
  const [sent, received] = await page.evaluate(() => [window.sent, window.received]);
  const hadEnded = received.match(/"status":"(\w+)"/)[1] === "COMPLETED";
  expect(sent.match(/(?<=(mutation|query|subscription) )\w+/g)).toEqual(
    hadEnded ? ["FindTour"] : ["FindTour", "WatchJob"],
  );
});

test("a request shows at once, in sight on a phone, and can be cancelled before the server answers", async () => {
  const page = await openPage(`${api.url}/#/tour?closed=true`, { ...PHONE, ...STILL });
  await page.locator("[data-connection=open]").waitFor({ state: "attached" });
  const before = (await newestJobs(1)).totalCount;
  let release = await holdMessages(page);
  await button(page, "Count tours").tap();
  await expectInSight(heading(page, "Asking the server…"));
  await button(page, "Cancel").tap();
  await heading(page, "Set up a tour").waitFor();
  await release();
  await expect
    .poll(() => newestJobs(1))
    .toEqual({ totalCount: before + 1, statuses: ["CANCELLED"] });
  release = await holdMessages(page);
  await button(page, "Find a tour").tap();
  await expectInSight(heading(page, "Asking the server…"));
  await release();
  await outcomeSays(page, "Closed tour of 8×8");
});

test("the time limit ends a search, and messages about it use the page's words", async () => {
  const request = "width=60&height=60&strategy=BACKTRACKING&start=ad30&end=ad31";
  const page = await openPage(`${api.url}/#/tour?${request}`);
  await enter(page, "Time limit (s)", "1");
  await page.reload();
  await button(page, "Find a tour").click();
  await outcomeSays(page, /limit of 1 second .* strategy Automatic or a larger time limit\./);
  await enter(page, "Time limit (s)", "5000");
  await button(page, "Find a tour").click();
  await outcomeSays(page, "The time limit is 5000: use more than 0 and at most 3,600.");
  await enter(page, "Time limit (s)", "");
  await button(page, "Find a tour").click();
  await heading(page, "Searching…").waitFor();
  const id = (await addressOf(page)).get("job");
  expect(await api.job(id, "timeLimitSeconds")).toEqual({ timeLimitSeconds: 60 });
  await button(page, "Cancel").click();
  await expectCancelled();
});
