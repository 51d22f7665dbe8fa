import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import WebSocket from "ws";
import { connect } from "../support/client.js";
import { ownServer } from "../support/cluster.js";
import { newStore, startServer } from "../support/server.js";
import { freePort, startNginx } from "../support/services.js";
import { heading, link } from "./board.js";
import { execute } from "./editors.js";
import { openPage } from "./support.js";

const [, DOCUMENTED] = /```nginx\n(.*?)```/s.exec(readFileSync("docs/operating/proxy.md", "utf8"));
const withoutPort = (config) => config.replace(/.*X-Forwarded-Port.*/, "");

/** The URL of a server behind the nginx of the docs. */
async function behindNginx(settings, edit = (config) => config) {
  const server = await startServer({ ...(await newStore()), ...settings });
  const address = `127.0.0.1:${await freePort()}`;
  const config = DOCUMENTED.replace("8080", address).replace("http://127.0.0.1:4000", server.url);
  await ownServer(() => startNginx(edit(config)));
  return `http://${address}/knights`;
}

/** 101 when the socket opens, and otherwise the status that refused it. */
function upgradeStatus(url, origin, headers) {
  const address = `${url.replace("http", "ws")}/graphql`;
  const socket = new WebSocket(address, "graphql-transport-ws", { origin, headers });
  return new Promise((resolve) => {
    socket
      .on("open", () => resolve(101))
      .on("error", ({ message }) => resolve(Number(message.slice(-3))));
  }).finally(() => socket.terminate());
}

test("under a prefix the page shows pictures, downloads signed files and opens GraphiQL", async () => {
  const url = await behindNginx({ API_KEYS: "secret", TRUST_PROXY: "loopback" });
  const api = connect(url, { headers: { authorization: "Bearer secret" } });
  const { tour } = await api.submit(
    { board: { width: 6 } },
    "tour { downloadUrl(format: CSV) }",
    30,
  );
  expect(tour.downloadUrl).toMatch(/^\/tours\/.*signature=/);

  const page = await openPage(`${url}#/gallery`);
  await page.locator("dialog input").fill("secret");
  await page.keyboard.press("Enter");
  await page.waitForFunction(() => document.querySelector(".shelf img")?.naturalWidth > 0);
  await page.getByRole("link", { name: "6×6" }).click();
  await heading(page, /tour of 6×6/).waitFor();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    link(page, "Download as CSV").click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toBe(
    await (await fetch(url + tour.downloadUrl)).text(),
  );
  expect(await link(page, "GraphiQL").evaluate(({ href }) => href)).toBe(`${url}/graphiql`);
});

test("GraphiQL runs a query under a prefix", async () => {
  const page = await openPage(`${await behindNginx()}/graphiql`);
  await execute(page);
  await expect.poll(() => page.locator(".result-window").textContent()).toContain('"data"');
});

test("a socket opens for the site's own pages, and for no other port that nginx tells apart", async () => {
  const url = await behindNginx();
  const { origin, port } = new URL(url);
  expect(await upgradeStatus(url, origin)).toBe(101);
  for (const other of ["http://127.0.0.1:1", `http://other.example:${port}`, "null"]) {
    expect(await upgradeStatus(url, other), other).toBe(403);
  }
});

test("with only `Host $host`, the name decides", async () => {
  const url = await behindNginx({}, withoutPort);
  const { origin, port } = new URL(url);
  expect(await upgradeStatus(url, origin)).toBe(101);
  expect(await upgradeStatus(url, `http://other.example:${port}`)).toBe(403);
  const rebound = `other.example:${port}`;
  expect(await upgradeStatus(url, `http://${rebound}`, { host: rebound })).toBe(403);
});

test("a public name works once it is listed", async () => {
  const url = await behindNginx({ CORS_ORIGINS: "https://chess.example" });
  expect(await upgradeStatus(url, "https://chess.example", { host: "chess.example" })).toBe(101);
});

test("without a proxy, another port is another site", async () => {
  const { url } = await startServer(await newStore());
  expect(await upgradeStatus(url, "http://127.0.0.1:1")).toBe(403);
  expect(await upgradeStatus(url, "http://127.0.0.1")).toBe(403);
});
