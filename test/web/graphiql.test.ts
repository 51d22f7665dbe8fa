import { describe, expect, test } from "vitest";
import { connect } from "../support/client.js";
import { useServer } from "../support/server.js";
import { button, field, link, PHONE } from "./board.js";
import { editorsReady, execute } from "./editors.js";
import { openPage } from "./support.js";

const TABS = [
  "Distance",
  "ShortestPath",
  "SubmitTour",
  "Subscribe",
  "Browse",
  "CheckTour",
  "Trace",
];

/** The reply in the result pane, read from its editor, which draws only the lines in sight. */
async function replyOn(page) {
  const editor = page.locator(".result-window .CodeMirror");
  const text = await editor.evaluate((element) => element.CodeMirror.getValue());
  return text ? JSON.parse(text) : undefined;
}

async function openTab(page, name) {
  await editorsReady(page);
  await page.locator(".graphiql-tab-button", { hasText: name }).click();
  await page.locator(".graphiql-query-editor .cm-def", { hasText: name }).waitFor();
}

async function expectData(page, data) {
  await expect.poll(() => replyOn(page)).toMatchObject({ data });
  expect((await replyOn(page)).errors).toBeUndefined();
}

/** The server does not confirm a subscription, so jobs are submitted until one is heard of. */
async function expectEvent(page, client) {
  const submitAndLook = async () => {
    await client.submit({ board: { width: 6 } }, "id", 10);
    return replyOn(page);
  };
  await expect.poll(submitAndLook, { interval: 250 }).toMatchObject({
    data: { jobCompleted: { outcome: "FOUND", tour: { length: 36 } } },
  });
}

describe("GraphiQL", () => {
  const api = useServer();

  test("has a tab for each main use, and each runs as it stands", async () => {
    const page = await openPage(`${api.url}/graphiql`);
    await expect.poll(() => page.locator(".graphiql-tab-button").allTextContents()).toEqual(TABS);
    const replies = {
      Distance: { chessboard: 6, huge: 666_666 },
      ShortestPath: { shortestPath: { moves: 6 } },
      SubmitTour: { submitTourJob: { outcome: "FOUND", tour: { length: 64, closed: true } } },
      Browse: { tours: { totalCount: 1 } },
      CheckTour: { checkTour: { valid: true, problem: null } },
      Trace: { traceSearch: { summary: { ending: "STOPPED", advances: 20_000_000 } } },
    };
    for (const [name, data] of Object.entries(replies)) {
      await openTab(page, name);
      await execute(page);
      await expectData(page, data);
    }
    await openTab(page, "Subscribe");
    await execute(page);
    await expectEvent(page, api);
  });

  test("gives the query and its result most of a phone's width", async () => {
    const page = await openPage(`${api.url}/graphiql`, PHONE);
    await execute(page);
    await expectData(page, { chessboard: 6 });
    const { width, height } = PHONE.viewport;
    for (const pane of [".graphiql-query-editor", ".result-window"]) {
      const box = await page.locator(pane).boundingBox();
      expect(box.width).toBeGreaterThan(0.8 * width);
      expect(box.height).toBeGreaterThan(height / 5);
      expect(box.x + box.width).toBeLessThanOrEqual(width);
      expect(box.y + box.height).toBeLessThanOrEqual(height);
    }
  });

  test("shows the schema, completions and its settings within the policy", async () => {
    const page = await openPage(`${api.url}/graphiql`);
    await page.getByRole("button", { name: "Show Documentation Explorer" }).click();
    await page.getByRole("link", { name: "Query", exact: true }).first().click();
    await page.getByText("The fewest moves between two squares").waitFor();

    await page.locator(".graphiql-query-editor .CodeMirror").click();
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.type("{ distanceM");
    await page.locator(".CodeMirror-hint", { hasText: "distanceMap" }).waitFor();
    await page.keyboard.press("Escape");

    await page.getByRole("button", { name: "Open settings dialog" }).click();
    await page.getByRole("dialog").getByRole("button", { name: "Dark" }).click();
    await page.locator("body.graphiql-dark").waitFor();
  });
});

describe("GraphiQL on a server with keys", () => {
  const KEY = "open-sesame";
  const api = useServer({ API_KEYS: KEY, OPERATOR_KEYS: "op" });
  // The schema is asked for before there is a key.
  const open = () => openPage(`${api.url}/graphiql`, { expectedErrors: /status of 401/ });
  const expectRefusal = (page) =>
    page.locator(".result-window", { hasText: "needs a valid API key" }).waitFor();
  const kept = (page) =>
    page.evaluate(() =>
      JSON.stringify([localStorage, location.href, history.state, document.cookie]),
    );

  async function useKey(page, key) {
    await field(page, "API key").fill(key);
    await button(page, "Use key").click();
  }

  test("takes the key once for every tab and reload, and keeps it only in the tab's session", async () => {
    const page = await open();
    await openTab(page, "Subscribe");
    await execute(page);
    await expectRefusal(page);
    await useKey(page, ` ${KEY} `);
    await page.getByText("Account: main").waitFor();
    await openTab(page, "Distance");
    await execute(page);
    await expectData(page, { chessboard: 6 });
    for (const wrong of ["open-barley", "ключ"]) {
      await page.reload();
      await page.getByText("Account: main").waitFor();
      await useKey(page, wrong);
      await page.getByText("That key was not accepted.").waitFor();
    }
    await openTab(page, "Subscribe");
    await execute(page);
    await expectEvent(page, connect(api.url, { headers: { authorization: `Bearer ${KEY}` } }));
    expect(await kept(page)).not.toContain(KEY);
    await button(page, "Sign out").click();
    await button(page, "Sign out").waitFor({ state: "hidden" });
    await expectRefusal(page);
    expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(KEY);
  });

  test("takes an operator's key, and the page says that it has no tours", async () => {
    const page = await open();
    await useKey(page, "op");
    await page.getByText("An operator's key, with no account").waitFor();
    await page.goto(`${api.url}/#/gallery`);
    await page.getByText("An operator's key has no jobs, tours or collections").first().waitFor();
  });

  test("shares the key with the page, and has no copy once the page drops it", async () => {
    const page = await open();
    await useKey(page, KEY);
    await page.getByText("Account: main").waitFor();
    await link(page, "Knightroute").click();
    await link(page, "Gallery").click();
    await page.getByText("Account: main").waitFor();
    await link(page, "GraphiQL").click();
    await execute(page);
    await expectData(page, { chessboard: 6 });
    await page.evaluate(() => sessionStorage.removeItem("knightroute-key"));
    await execute(page);
    await expectRefusal(page);
    expect(await field(page, "API key").inputValue()).toBe("");
    // As when Back revives the document, which a browser under test never does by itself.
    await page.evaluate(() =>
      dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })),
    );
    await page.getByText("Account: main").waitFor({ state: "hidden" });
  });

  test("removes a key from the history that a browser holds, and keeps the queries", async () => {
    const page = await open();
    await page.evaluate((key) => {
      const headers = JSON.stringify({ authorization: `Bearer ${key}` });
      const queries = [{ query: "query Mine { account }", operationName: "Mine", headers }];
      localStorage.setItem("graphiql:queries", JSON.stringify({ queries }));
    }, KEY);
    await page.reload();
    await button(page, "Show History").click();
    await page.locator(".graphiql-history").getByText("Mine").waitFor();
    expect(await kept(page)).not.toContain(KEY);
  });
});
