import { describe, expect, test } from "vitest";
import { connect } from "../support/client.js";
import { useServer } from "../support/server.js";
import { openPage } from "./support.js";

const TABS = ["Distance", "ShortestPath", "SubmitTour", "Subscribe", "Browse", "CheckTour"];

/** The reply in the result pane, read from its editor, which draws only the lines in sight. */
async function replyOn(page) {
  const editor = page.locator(".result-window .CodeMirror");
  const text = await editor.evaluate((element) => element.CodeMirror.getValue());
  return text ? JSON.parse(text) : undefined;
}

async function openTab(page, name) {
  await page.locator(".graphiql-tab-button", { hasText: name }).click();
  await page.locator(".graphiql-query-editor .cm-def", { hasText: name }).waitFor();
}

const execute = (page) => page.locator(".graphiql-execute-button").click();

async function expectData(page, data) {
  await expect.poll(() => replyOn(page), { timeout: 20_000 }).toMatchObject({ data });
  expect((await replyOn(page)).errors).toBeUndefined();
}

/** The server does not confirm a subscription, so jobs are submitted until one is heard of. */
async function expectEvent(page, client) {
  const submitAndLook = async () => {
    await client.submit({ board: { width: 6 } }, "id", 10);
    return replyOn(page);
  };
  await expect.poll(submitAndLook, { interval: 250, timeout: 20_000 }).toMatchObject({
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

  test("shows the schema, completions and its settings within the policy", async () => {
    const page = await openPage(`${api.url}/graphiql`);
    await page.getByRole("button", { name: "Show Documentation Explorer" }).click();
    await page.getByRole("link", { name: "Query", exact: true }).first().click();
    await page.getByText("The fewest knight moves between two squares").waitFor();

    await page.locator(".graphiql-query-editor .CodeMirror").click();
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.type("{ distanceM");
    await page.locator(".CodeMirror-hint", { hasText: "distanceMap" }).waitFor();
    await page.keyboard.press("Escape");

    await page.getByRole("button", { name: "Open settings dialog" }).click();
    await page.getByRole("dialog").getByRole("button", { name: "Dark" }).click();
    expect(await page.locator("body").getAttribute("class")).toContain("graphiql-dark");
  });
});

describe("GraphiQL on a server with keys", () => {
  const api = useServer({ API_KEYS: "open-sesame" });

  test("subscribes with the key from the headers editor, and does not store it", async () => {
    const headers = { authorization: "Bearer open-sesame" };
    // The schema is asked for before there is a key.
    const page = await openPage(`${api.url}/graphiql`, { expectedErrors: /status of 401/ });
    await openTab(page, "Subscribe");
    await execute(page);
    await page.locator(".result-window", { hasText: "needs a valid API key" }).waitFor();

    await page.getByRole("button", { name: "Headers", exact: true }).click();
    await page.locator(".graphiql-editor-tool .CodeMirror:visible").click();
    await page.keyboard.insertText(JSON.stringify(headers));
    await execute(page);
    await expectEvent(page, connect(api.url, { headers }));
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("open-sesame");
  });
});
