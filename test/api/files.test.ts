import { once } from "node:events";
import { get } from "node:http";
import { decode } from "fast-png";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { DownloadLinks } from "../../src/api/http/download-links.js";
import { connect } from "../support/client.js";
import { shiftedClock } from "../support/process.js";
import { newStore, startServer, useServer } from "../support/server.js";

const GRID = "3 6 9 12\n8 11 2 5\n1 4 7 10";
const NAMES = "a1 c2 a3 b1 d2 b3 c1 a2 c3 d1 b2 d3";
const IMPORT =
  "mutation ($input: WrittenTourInput!) { importTour(input: $input) { id strategy length } }";
const CHECK = `query ($input: WrittenTourInput!) { checkTour(input: $input) {
  valid closed board { width height blocked { name } } problem { message step square { name } } } }`;
const LINK =
  "query ($id: ID!, $format: FileFormat!) { tour(id: $id) { downloadUrl(format: $format) } }";

describe("on an open server", () => {
  const api = useServer();
  const linkTo = async (id, format) => api.url + (await api.get(LINK, { id, format })).downloadUrl;
  const find = async (input) => (await api.submit(input, "tour { id }", 30)).tour;

  test("one of several tours is chosen, and held to the requirements", async () => {
    const text = `Found:\n${NAMES}\nAnd backwards:\n${NAMES.split(" ").reverse().join(" ")}`;
    const query =
      "query ($input: WrittenTourInput!) { checkTour(input: $input) { valid readAs problem { step } } }";
    const check = (options) => api.get(query, { input: { text, ...options } });
    await expect(check({})).rejects.toThrow(/holds 2 tours.*from 1 to 2/);
    expect(await check({ index: 2, start: "d3", end: [1, 1] })).toEqual({
      valid: true,
      readAs: "Line 4, a list of names, on 4×3",
      problem: null,
    });
    expect((await check({ index: 1, start: "d3" })).problem).toEqual({ step: 1 });
    expect((await check({ index: 1, closed: true })).problem).toEqual({ step: 12 });
    await expect(api.get(IMPORT, { input: { text, index: 1, closed: true } })).rejects.toThrow(
      /not stored.*has to be closed/,
    );
  });

  test("checking infers the board, names the first problem, and stores nothing", async () => {
    expect(await api.get(CHECK, { input: { text: "7 2 5\n4 -- 8\n1 6 3" } })).toEqual({
      valid: true,
      closed: true,
      board: { width: 3, height: 3, blocked: [{ name: "b2" }] },
      problem: null,
    });
    const input = { text: "a1 c2 c5", board: { width: 8 } };
    expect(await api.get(CHECK, { input })).toMatchObject({
      valid: false,
      problem: { step: 3, square: { name: "c5" } },
    });
    expect(await api.refusal(IMPORT, { input })).toMatch(
      /^BAD_USER_INPUT: This is not a tour.* c5/,
    );
    expect(await api.get("{ tours { totalCount } }")).toEqual({ totalCount: 0 });
  });

  test("pairs are checked and imported in the numbering that is given", async () => {
    const text = NAMES.replace(/(\w)(\d)/g, (_, x, y) => `(${3 - y}, ${"abcd".indexOf(x)})`);
    const numbering = { base: 0, rowFirst: true, fromTop: true };
    const input = { text, numbering, start: "a1", end: "d3" };
    expect(await api.get(CHECK, { input })).toMatchObject({ valid: true, board: { width: 4 } });
    expect(await api.get(IMPORT, { input })).toMatchObject({ length: 12 });
  });

  test("unreadable text is refused alike on the event loop and in a thread", async () => {
    for (const text of ["hello", "hello ".repeat(1000)]) {
      expect(await api.refusal(CHECK, { input: { text } })).toMatch(/^BAD_USER_INPUT/);
    }
  });

  test("a grid and a list of one tour are stored once", async () => {
    const tours = await Promise.all(
      [GRID, NAMES].map((text) => api.get(IMPORT, { input: { text } })),
    );
    expect(tours).toEqual(Array(2).fill({ id: tours[0].id, strategy: null, length: 12 }));
  });

  test.each([
    ["TXT", "text/plain", "attachment", "txt"],
    ["CSV", "text/csv", "attachment", "csv"],
    ["MOVES", "text/plain", "attachment", "txt"],
    ["JSON", "application/json", "attachment", "json"],
    ["SVG", "image/svg+xml", "inline", "svg"],
    ["PNG", "image/png", "inline", "png"],
    ["GIF", "image/gif", "inline", "gif"],
  ])(
    "%s is served as %s, and text formats import as the same tour",
    async (format, type, disposition, ending) => {
      const { id } = await find({ board: { width: 30, height: 20, blocked: ["d4", "d5"] } });
      const response = await fetch(await linkTo(id, format));
      expect(response.headers.get("content-type").split(";")[0]).toBe(type);
      expect(response.headers.get("content-disposition")).toMatch(
        new RegExp(`^${disposition}; filename="knights-tour-30x20-.*\\.${ending}"$`),
      );
      const text = await response.text();
      if (disposition === "inline")
        return expect(text).toContain({ SVG: "</svg>", PNG: "IEND", GIF: "GIF89a" }[format]);
      const board =
        format === "MOVES" ? { width: 30, height: 20, blocked: ["d4", "d5"] } : undefined;
      expect(await api.get(IMPORT, { input: { text, board } })).toEqual({
        id,
        strategy: "AUTO",
        length: 598,
      });
    },
  );

  test.each([
    [{ width: 8 }, [480, 480]],
    [{ width: 30, height: 10 }, [480, 160]],
    [{ width: 40_000_000, height: 25_000_000 }, [480, 300]],
  ])("the thumbnail of %j is a small PNG", async (board, size) => {
    const { thumbnailUrl } = (await api.submit({ board }, "tour { thumbnailUrl }", 30)).tour;
    const reply = await api.fetch(thumbnailUrl);
    expect(reply.headers.get("content-type")).toBe("image/png");
    const { width, height } = decode(await reply.arrayBuffer());
    expect([width, height]).toEqual(size);
    expect((await api.fetch(thumbnailUrl.replace(".png", ".svg"))).status).toBe(404);
  });

  test("10^15 squares download as JSON and PNG, and the other formats name one that works", async () => {
    const { id } = await find({ board: { width: 1e9, height: 1e6 } });
    const link = await linkTo(id, "JSON");
    const text = await (await fetch(link)).text();
    expect(await api.get(IMPORT, { input: { text } })).toMatchObject({ id });
    expect((await fetch(await linkTo(id, "PNG"))).status).toBe(200);
    expect(await api.refusal(LINK, { id, format: "CSV" })).toMatch(/^LIMIT_EXCEEDED: .*JSON/);
    expect((await fetch(link.replace(".json", ".csv"))).status).toBe(400);
  });

  test("a stream waits for a slow client, stops when it leaves, and lets other requests through", async () => {
    const { id } = await find({ board: { width: 10_000 } });
    const link = await linkTo(id, "MOVES");
    const metric = async (name) =>
      Number(
        new RegExp(`^${name} (.*)`, "m").exec(await (await fetch(`${api.url}/metrics`)).text())[1],
      );
    const before = await metric("process_resident_memory_bytes");
    const [response] = await once(get(link), "response");
    for (let i = 0; i < 200; i++)
      expect(await api.get('{ minMoves(from: "a1", to: "b3") }')).toBe(1);
    // The whole file is some 900 MB.
    expect((await metric("process_resident_memory_bytes")) - before).toBeLessThan(200e6);
    response.destroy();
    expect((await fetch(link, { method: "HEAD" })).status).toBe(200);
    expect(api.logLines().filter(({ level }) => level !== "info")).toEqual([]);
  });

  test.each(["nothing.txt", "00000000-0000-4000-8000-000000000000.txt", "..%2F..%2Fpackage.json"])(
    "the file %s is not found",
    async (file) => {
      expect((await fetch(`${api.url}/tours/${file}`)).status).toBe(404);
    },
  );
});

test("where reads need a key, a link opens its own file alone, until it expires", async () => {
  const settings = { ...(await newStore()), API_KEYS: "secret" };
  const { url, stop } = await startServer(settings);
  const headers = { authorization: "Bearer secret" };
  const api = connect(url, { headers });
  const [one, other] = await Promise.all(
    [GRID, "7 2 5\n4 # 8\n1 6 3"].map((text) => api.get(IMPORT, { input: { text } })),
  );
  const { downloadUrl: path } = await api.get(LINK, { id: one.id, format: "CSV" });
  const status = async (to, options) => (await fetch(url + to, options)).status;
  const [bare] = path.split("?");
  expect([await status(path), await status(bare, { headers })]).toEqual([200, 200]);
  const later = path.replace(/expires=\d/, "expires=9");
  for (const altered of [
    bare,
    path.replace(one.id, other.id),
    path.replace(".csv", ".txt"),
    later,
  ]) {
    expect(await status(altered)).toBe(401);
  }

  const secondsLeft = Number(/expires=(\d+)/.exec(path)[1]) - Date.now() / 1000;
  expect(secondsLeft).toBeGreaterThan(3400);
  await stop();
  const anHourLater = await startServer({ ...settings, ...shiftedClock(3600) });
  const expired = await fetch(anHourLater.url + path);
  expect([expired.status, await expired.text()]).toEqual([
    401,
    expect.stringContaining("has expired"),
  ]);
});

test("a thumbnail's link stays the same for ten minutes, and never lasts more than an hour", () => {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2027-01-01T12:00:00Z") });
  onTestFinished(() => vi.useRealTimers());
  const links = new DownloadLinks("secret", { readsNeedKey: true });
  const linkAt = (time) => {
    vi.setSystemTime(new Date(`2027-01-01T${time}Z`));
    return links.pathOfThumbnail({ id: "tour", account: "main" });
  };
  const first = linkAt("12:00:00");
  expect(linkAt("12:09:59")).toBe(first);
  expect(linkAt("12:10:00")).not.toBe(first);
  expect(first).toContain(`expires=${Date.parse("2027-01-01T13:00:00Z") / 1000}&`);
});
