import { afterAll, beforeAll, expect, test } from "vitest";
import { readConfig } from "../../src/config/config.js";
import { readJobOrder } from "../../src/jobs/kinds/kinds.js";
import { createLog } from "../../src/runtime/log.js";
import { openStore } from "../../src/store/store.js";
import { useDatabase } from "../support/database.js";

const { limits } = readConfig({});
const database = useDatabase();
let store;

beforeAll(async () => {
  store = await openStore(database.connection, limits, createLog("silent"));
});
afterAll(() => store.close());

const submit = async (account, input = {}) =>
  (await store.of(account).jobs.create({ ...readJobOrder("tour", input, limits), caller: 0 })).job;
const claimed = async ({ id }) => (await store.attempts.claim([id], "quick", "others"))[0];

/** The store does not look inside a tour, so any text serves as a formula. */
const tour = (fingerprint, formula = "x", blocked = null) => ({
  ...{ fingerprint, formula, blocked, blockedCount: blocked ? 1 : 0, width: 8, height: 8 },
  ...{ length: 64, startX: 1, startY: 1, endX: 2, endY: 3, closed: true },
  ...{ boardKey: "8x8", piece: "1,2" },
});

/** Yesterday's seconds count too, so that midnight changes nothing. */
async function secondsOf(account) {
  const sum = `SELECT sum("seconds") FROM "Tally" WHERE "account" = $1`;
  return (await database.pool.query(sum, [account])).rows[0].sum;
}

const WRITES = {
  renew: (claim) => store.attempts.renew(claim, 0.5),
  release: (claim) => store.attempts.release(claim, { crashed: false }),
  end: (claim) => store.attempts.end(claim, { status: "FAILED" }),
  move: (claim) => store.attempts.move(claim, "search"),
  addFound: (claim) => store.tours.addFound(claim, tour("found")),
};

test.each(Object.keys(WRITES).flatMap((name) => [true, false].map((holds) => [name, holds])))(
  "%s charges its seconds once, when it is %s that the claim holds",
  async (name, holds) => {
    const account = `${name}-${holds}`;
    const claim = await claimed(await submit(account));
    if (!holds) await store.of(account).jobs.cancel(claim.id);
    expect(Boolean(await WRITES[name]({ ...claim, seconds: 1.25 }))).toBe(holds);
    expect(await secondsOf(account)).toBe(1.25);
  },
);
