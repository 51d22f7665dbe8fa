import { connectAs } from "../../test/support/client.js";
import { launchServer } from "../../test/support/process.js";
import { runSql } from "../../test/support/services.js";
import { type NewStore, withBackend } from "../backends.js";
import { type Finding, formatTime, type Suite, sampleTimes } from "../harness.js";
import { ACCOUNTS, COMMON_TOUR, fillEntries, fillTours, RARE_TOUR } from "../large-stores.js";

const PAGE_INFO = "pageInfo { hasNextPage hasPreviousPage endCursor }";
const tours = (args: string): string =>
  `{ tours(${args}) { nodes { id length start { name } } ${PAGE_INFO} } }`;
const entries = (args: string): string =>
  `{ collection(name: "all") { entries(${args}) { nodes { name note tour { id } } ${PAGE_INFO} } } }`;

const ORDERS = {
  NEWEST: '"serial" DESC',
  OLDEST: '"serial"',
  LONGEST: '"lengthRank" DESC',
  SHORTEST: '"lengthRank"',
  FEWEST_CROSSINGS: '"crossingsRank"',
  FEWEST_TURNS: '"turnsRank"',
};

/** For each filter, values that match a few old tours, most tours and none, and for some, many old tours. */
const FILTERS = {
  width: [6, 7, 8, 5],
  height: [6, 8, 5],
  minLength: [4_000_000, 65, 64, 1e9],
  maxLength: [36, 49, 64, 1],
  closed: [true, false],
  start: ['"b1"', '"a1"', '"a2"'],
  end: ['"c3"', '"b3"', '"b1"'],
  hasBlocked: [true, false],
  strategy: ["WARNSDORFF", "AUTO", "BACKTRACKING"],
  piece: ['"zebra"', '"knight"', '"camel"'],
  board: ["{width: 6}", "{width: 8}", "{width: 5}"],
  symmetry: ["HALF_TURN", "QUARTER_TURN", "MIRROR", "DIAGONAL"],
  magic: [true, false],
};

/** From matching every entry to matching none. */
const SEARCHES = [
  "tour",
  "puzzle",
  "starred",
  "jaenisch",
  "j",
  "tour 000777",
  "the lesson paper",
  "q",
];

interface Shelf {
  readonly databaseUrl: string;
  readonly entryCount: number;
  /** A call that reads a page as an account. */
  page(account: string, query: string): () => Promise<unknown>;
  stop(): Promise<unknown>;
}

async function shelfOf(
  newStore: NewStore,
  [tourCount, accounts, entryCount]: [number, number, number],
): Promise<Shelf> {
  const settings = await newStore();
  const databaseUrl = settings.DATABASE_URL as string;
  const ACCOUNT_KEYS = ACCOUNTS.map((name) => `${name}:${name}`).join();
  const server = await launchServer({ ...settings, ACCOUNT_KEYS }, ["--no-workers"]);
  await fillTours(databaseUrl, tourCount, accounts);
  await fillEntries(databaseUrl, entryCount);
  return {
    databaseUrl,
    entryCount,
    stop: () => server.stop(),
    page: (account, query) => () => connectAs(server, account).get(query),
  };
}

/** Walking to a deep cursor would take thousands of requests. */
function pageBy(list: string, key: string, backwards: boolean): string {
  const cursor = Buffer.from(`${list}:${key}`).toString("base64url");
  return backwards ? `last: 20, before: "${cursor}"` : `first: 20, after: "${cursor}"`;
}

async function keyAt(shelf: Shelf, account: string, order: string, depth: number): Promise<string> {
  const own = `FROM "Tour" WHERE "account" = '${account}'`;
  const sql = `SELECT ${order.split(" ")[0]} AS key ${own} ORDER BY ${order}
    OFFSET (SELECT 25 + floor(${depth} * (count(*) - 50)) ${own}) LIMIT 1`;
  return (await runSql(shelf.databaseUrl, sql))[0].key;
}

type Case = [account: string, label: string, query: (shelf: Shelf) => string | Promise<string>];

const PLACES = [0, 0.5, 1].flatMap((depth) =>
  [false, true].map((backwards) => ({ depth, backwards })),
);

const ORDER_CASES = ACCOUNTS.flatMap((account) =>
  Object.entries(ORDERS).flatMap(([name, order]) =>
    PLACES.map(
      ({ depth, backwards }): Case => [
        account,
        `${name}, ${100 * depth}% down`,
        async (shelf) =>
          tours(
            `orderBy: ${name}, ${pageBy(name, await keyAt(shelf, account, order, depth), backwards)}`,
          ),
      ],
    ),
  ),
);

const filtered = (account: string, filter: string): Case => [
  account,
  filter,
  () => tours(`filter: {${filter}}`),
];
const FILTER_CASES = [
  ...ACCOUNTS.flatMap((account) =>
    Object.entries(FILTERS).flatMap(([name, values]) =>
      values.map((value) => filtered(account, `${name}: ${value}`)),
    ),
  ),
  ...[RARE_TOUR, COMMON_TOUR].map((id) => filtered("main", `sameShapeAs: "${id}"`)),
];

const ENTRY_CASES = [
  ...PLACES.map(
    ({ depth, backwards }): Case => [
      "main",
      `${100 * depth}% down`,
      ({ entryCount }) => {
        const name = `Tour ${String(25 + depth * (entryCount - 50)).padStart(6, "0")}`;
        return entries(pageBy("entries", name, backwards));
      },
    ],
  ),
  ...SEARCHES.map((search): Case => ["main", `"${search}"`, () => entries(`search: "${search}"`)]),
];

/** Each case's samples are spread over this many passes, so that one busy moment cannot spoil it. */
const PASSES = 5;

async function worstOf(cases: Case[], shelves: Shelf[]): Promise<Omit<Finding, "name">> {
  const results = [];
  for (const [account, label, query] of cases) {
    const calls = await Promise.all(
      shelves.map(async (shelf) => shelf.page(account, await query(shelf))),
    );
    results.push({ label: `${label}, as ${account}`, calls, small: Infinity, large: Infinity });
  }
  for (let pass = 0; pass < PASSES; pass++) {
    for (const result of results) {
      const [small, large] = await sampleTimes(4, result.calls);
      // The least, since a wait for the processor adds the same to both and would flatter the ratio.
      result.small = Math.min(result.small, ...small);
      result.large = Math.min(result.large, ...large);
    }
  }
  const [worst] = results.sort((a, b) => b.large / b.small - a.large / a.small);
  const detail = results
    .slice(0, 3)
    .map(({ small, large, label }) => `${formatTime(large)} against ${formatTime(small)}: ${label}`)
    .join("\n        ");
  return { detail, value: worst.large / worst.small, unit: "×", target: { atMost: 3 } };
}

export const run: Suite = (report) =>
  withBackend("PostgreSQL", async (newStore) => {
    const shelves = [
      await shelfOf(newStore, [1000, 2, 1000]),
      await shelfOf(newStore, [1_000_000, 100, 100_000]),
    ];
    try {
      for (const [name, cases] of [
        [
          "a page of 1,000,000 tours over one of 1,000, at the worst order, depth and direction",
          ORDER_CASES,
        ],
        ["a page of 1,000,000 tours over one of 1,000, under the worst filter", FILTER_CASES],
        ["a page of 100,000 entries over one of 1,000, at the worst depth or search", ENTRY_CASES],
      ] as const) {
        report({ name, ...(await worstOf(cases, shelves)) });
      }
    } finally {
      await Promise.all(shelves.map((shelf) => shelf.stop()));
    }
  });
