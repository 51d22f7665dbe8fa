import { once } from "node:events";
import { request } from "node:http";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { useServer } from "../support/server.js";

const TYPES = { js: "javascript", css: "text/css", svg: "image/svg+xml" };
const PAGES = [
  { path: "/", script: "/assets/page.js" },
  { path: "/graphiql", script: "/assets/graphiql.js" },
];

describe.each([
  ["without keys", {}],
  ["with keys", { API_KEYS: "secret" }],
])("a server %s", (_name, settings) => {
  const api = useServer(settings);

  /** Unlike `fetch`, this leaves the body as it was sent. */
  async function get(path, headers = {}) {
    const [response] = await once(request(api.url + path, { headers }).end(), "response");
    return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
  }

  async function assetsOf(path) {
    const html = String((await get(path)).body);
    return [...html.matchAll(/(?:src|<link [^>]*href)="([^"]*)"/g)].map(
      ([, address]) => `/${address}`,
    );
  }

  test.each(PAGES)("serves $path and every file that it names", async ({ path, script }) => {
    expect(await get(path)).toMatchObject({
      status: 200,
      headers: { "content-type": expect.stringContaining("text/html") },
    });
    const assets = await assetsOf(path);
    expect(assets).toContain(script);
    for (const asset of assets) {
      expect(asset).toMatch(/^\/assets\//);
      const { status, headers } = await get(asset);
      expect(status, asset).toBe(200);
      expect(headers["content-type"]).toContain(TYPES[asset.split(".").at(-1)]);
    }
  });

  test.each(PAGES)("gzips $path, its script and its styles only on request", async ({ path }) => {
    const assets = (await assetsOf(path)).filter((asset) => !asset.endsWith(".svg"));
    for (const file of [path, ...assets]) {
      const plain = await get(file);
      const zipped = await get(file, { "accept-encoding": "gzip" });
      expect(plain.headers["content-encoding"], file).toBeUndefined();
      expect(zipped.headers["content-encoding"], file).toBe("gzip");
      expect(zipped.headers["content-type"]).toBe(plain.headers["content-type"]);
      expect(zipped.headers.vary).toMatch(/accept-encoding/i);
      expect(gunzipSync(zipped.body).equals(plain.body), file).toBe(true);
    }
  });

  test.each(["/", "/graphiql", "/assets/index.html", "/assets/graphiql.html"])(
    "forbids other hosts, inline scripts and framing at %s",
    async (path) => {
      const policy = (await get(path)).headers["content-security-policy"];
      expect(policy.split("; ")).toEqual(
        expect.arrayContaining([
          "default-src 'none'",
          "script-src 'self'",
          "connect-src 'self'",
          "frame-ancestors 'none'",
        ]),
      );
      const allowed = ["'self'", "'none'"];
      if (path === "/graphiql") allowed.push("data:", "'unsafe-inline'");
      const sources = policy.split("; ").flatMap((directive) => directive.split(" ").slice(1));
      expect(sources.filter((source) => !allowed.includes(source))).toEqual([]);
    },
  );

  test("has no file that the build did not make", async () => {
    expect((await get("/assets/missing.js")).status).toBe(404);
  });
});
