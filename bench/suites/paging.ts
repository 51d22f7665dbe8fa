import { connect } from "../../test/support/client.js";
import { launchServer } from "../../test/support/process.js";
import { runSql } from "../../test/support/services.js";
import { type NewStore, withBackend } from "../backends.js";
import { formatTime, medianTimes, type Suite } from "../harness.js";

const PAGE = `query ($orderBy: TourOrder, $first: Int, $after: String, $last: Int, $before: String) {
  tours(orderBy: $orderBy, first: $first, after: $after, last: $last, before: $before) {
    nodes { id length start { name } } pageInfo { hasNextPage hasPreviousPage endCursor } } }`;

/** Rows as the store writes them. Half are 8×8, so that ordering by length has long ties. */
const FILL = `
  INSERT INTO "Tour" ("id", "serial", "lengthRank", "fingerprint", "width", "height", "blockedCount",
    "length", "formulaSize", "startX", "startY", "endX", "endY", "closed", "strategy")
  SELECT gen_random_uuid(), n, side * side * 1e19 + n, n::text, side, side, 0, side * side, 63, 1, 1, 2, 3, true, 'AUTO'
  FROM generate_series(1, $1::int) AS n, LATERAL (SELECT 8 + (n % 2) * (n % 997) AS side) AS board`;

interface Shelf {
  /** A call that reads the page at a share of the way down an order. */
  pageAt(orderBy: string, depth: number, backwards: boolean): Promise<() => Promise<unknown>>;
  stop(): Promise<unknown>;
}

async function shelfOf(count: number, newStore: NewStore): Promise<Shelf> {
  const settings = await newStore();
  const server = await launchServer(settings);
  await runSql(settings.DATABASE_URL, FILL, [count]);
  await runSql(settings.DATABASE_URL, 'VACUUM ANALYZE "Tour"');
  const api = connect(server.url);
  return {
    stop: () => server.stop(),
    async pageAt(orderBy, depth, backwards) {
      const column = /LONG|SHORT/.test(orderBy) ? "lengthRank" : "serial";
      const direction = /NEW|LONG/.test(orderBy) ? "DESC" : "ASC";
      const offset = 25 + Math.floor(depth * (count - 50));
      const sql = `SELECT "${column}" AS key FROM "Tour" ORDER BY 1 ${direction} OFFSET ${offset} LIMIT 1`;
      const [{ key }] = await runSql(settings.DATABASE_URL, sql);
      // Walking to a cursor this deep would take 10,000 requests.
      const cursor = Buffer.from(`${orderBy}:${key}`).toString("base64url");
      const variables = backwards
        ? { orderBy, last: 20, before: cursor }
        : { orderBy, first: 20, after: cursor };
      return async () => {
        if ((await api.get(PAGE, variables)).nodes.length !== 20)
          throw new Error("A page was short.");
      };
    },
  };
}

export const run: Suite = (report) =>
  withBackend("PostgreSQL", async (newStore) => {
    const shelves = [await shelfOf(1000, newStore), await shelfOf(1_000_000, newStore)];
    let worst = { ratio: 0, detail: "" };
    for (const orderBy of ["NEWEST", "OLDEST", "LONGEST", "SHORTEST"]) {
      for (const depth of [0, 0.5, 0.75, 1]) {
        for (const backwards of [false, true]) {
          const calls = await Promise.all(
            shelves.map((shelf) => shelf.pageAt(orderBy, depth, backwards)),
          );
          const [small, large] = await medianTimes(15, calls);
          const detail = `${formatTime(large)} against ${formatTime(small)}: ${orderBy}, ${100 * depth}% down`;
          if (large / small > worst.ratio) worst = { ratio: large / small, detail };
        }
      }
    }
    await Promise.all(shelves.map((shelf) => shelf.stop()));
    report({
      name: "a page of 1,000,000 tours over one of 1,000, at the worst order, depth and direction",
      detail: worst.detail,
      value: worst.ratio,
      unit: "×",
      target: { atMost: 3 },
    });
  });
