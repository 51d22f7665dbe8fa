// The orders of the list of tours. Each has an index in prisma/schema.prisma.
import type { AccountParts } from "./account-parts.js";
import { type Direction, type KeyRange, type Listing, numberKey } from "./listing.js";
import { WHOLE_TURN } from "./meter.js";
import { Scan } from "./scan.js";
import { type SerialsByLength, selectSerialsByLength } from "./sql/lengths.js";
import { within } from "./sql/scans.js";
import { type Condition, conditionsOf, type TourFilter, toursWith } from "./sql/tour-filters.js";
import type { TourRecord } from "./tour-record.js";

const ORDERS = {
  NEWEST: { key: "serial", direction: "desc", keyDigits: 18 },
  OLDEST: { key: "serial", direction: "asc", keyDigits: 18 },
  LONGEST: { key: "lengthRank", direction: "desc", keyDigits: 35 },
  SHORTEST: { key: "lengthRank", direction: "asc", keyDigits: 35 },
  FEWEST_CROSSINGS: { key: "crossingsRank", direction: "asc", keyDigits: 37 },
  FEWEST_TURNS: { key: "turnsRank", direction: "asc", keyDigits: 37 },
} as const;

/** In squares searched: two looks at an index. */
const WORK_PER_LENGTH = 1000;

export type TourOrder = keyof typeof ORDERS;

export function tourListing(
  parts: AccountParts,
  filter: TourFilter,
  order: TourOrder,
): Listing<TourRecord> {
  const { account, prisma, meter } = parts;
  const { key, direction, keyDigits } = ORDERS[order];
  const scan = new Scan(parts);
  const conditions = conditionsOf(filter);
  const isByLength =
    key === "serial" && conditions.length === 1 && conditions[0].key === "lengthRank";

  async function find(range: KeyRange, direction: Direction, take: number): Promise<TourRecord[]> {
    if (isByLength) {
      const [{ serials, lengths }] = await meter.run(WHOLE_TURN, () =>
        prisma.$queryRaw<[SerialsByLength]>(
          selectSerialsByLength({ ...filter, account, serials: range, direction, take }),
        ),
      );
      scan.pay(WORK_PER_LENGTH * lengths);
      if (serials) {
        const where = { account, serial: { in: serials } };
        return meter.run(WHOLE_TURN, () =>
          prisma.tour.findMany({ where, orderBy: { serial: direction } }),
        );
      }
    }
    return scan.find(toursWith(account, conditions, key), range, direction, take);
  }

  /** Any order will do for counting, so this takes one in which a condition has an index. */
  function count(range: KeyRange): Promise<number> {
    const bounds = within(key, range).map((sql): Condition => ({ sql, key }));
    const all = [...conditions, ...bounds];
    const countedBy =
      all.length === 0 || all.some((each) => each.key === "serial") ? "serial" : all[0].key;
    return countedBy === key
      ? scan.count(toursWith(account, conditions, key), range)
      : scan.count(toursWith(account, all, countedBy), {});
  }

  return {
    name: order,
    direction,
    readKey: numberKey(keyDigits),
    keyOf: (row) => (key === "serial" ? row.serial : BigInt(row[key].toFixed())),
    find,
    count,
  };
}
