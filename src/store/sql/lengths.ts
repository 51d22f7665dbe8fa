// No one index gives a range of lengths in the order of arrival, and the planner cannot know whether
// the matches are recent or old. So this reads the nearest tours first. If too few of them match,
// it merges the lengths in the range, since one length's ranks are in order of arrival. A page of
// n tours can only come from the n lengths whose first tours are nearest.
import { Prisma } from "../generated/client.js";
import type { Direction, KeyRange } from "../listing.js";

/** The nearest tours that are read for each one that is needed. */
const LOOK_AHEAD = 25;
/** With more lengths than this, reading on in order is likely to be quicker. */
const MOST_LENGTHS = 1000;
/** Above every serial in a cursor, and every length. */
const HIGHEST = 10n ** 18n;

export interface LengthPage {
  readonly account: string;
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly serials: KeyRange;
  readonly direction: Direction;
  readonly take: number;
}

export interface SerialsByLength {
  /** Null if the range has too many lengths. */
  readonly serials: bigint[] | null;
  /** How many lengths were read. */
  readonly lengths: number;
}

export function selectSerialsByLength(page: LengthPage): Prisma.Sql {
  const { account, minLength = 0, maxLength = HIGHEST, serials, take } = page;
  const first = serials.gte ?? (serials.gt ?? 0n) + 1n;
  const last = serials.lte ?? (serials.lt ?? HIGHEST) - 1n;
  const direction = Prisma.raw(page.direction);
  const firstOfLength = (count: number): Prisma.Sql => Prisma.sql`
    SELECT mod("lengthRank", 1e19)::bigint AS "serial" FROM "Tour"
    WHERE "account" = ${account}
      AND "lengthRank" BETWEEN tour_rank(lengths.length, ${first}) AND tour_rank(lengths.length, ${last})
    ORDER BY "lengthRank" ${direction} LIMIT ${count}`;
  return Prisma.sql`
    WITH RECURSIVE near AS (
      SELECT "serial" FROM (
        SELECT "serial", "lengthRank" FROM "Tour"
        WHERE "account" = ${account} AND "serial" BETWEEN ${first} AND ${last}
        ORDER BY "serial" ${direction} LIMIT ${LOOK_AHEAD * take}) AS nearest
      WHERE "lengthRank" BETWEEN tour_rank(${minLength}, 0) AND tour_rank(${maxLength}, ${HIGHEST})
      ORDER BY "serial" ${direction} LIMIT ${take}
    ),
    lengths (length, place) AS (
      SELECT ${minLength}::bigint - 1, 0 WHERE (SELECT count(*) FROM near) < ${take}
      UNION ALL
      SELECT next.length, place + 1 FROM lengths, LATERAL (
        SELECT div("lengthRank", 1e19)::bigint AS length FROM "Tour"
        WHERE "account" = ${account}
          AND "lengthRank" BETWEEN tour_rank(lengths.length + 1, 0) AND tour_rank(${maxLength}, ${HIGHEST})
        ORDER BY "lengthRank" LIMIT 1) AS next
      WHERE place <= ${MOST_LENGTHS}
    ),
    nearest AS (
      SELECT length FROM lengths, LATERAL (${firstOfLength(1)}) AS head
      WHERE place > 0 ORDER BY "serial" ${direction} LIMIT ${take}
    )
    SELECT count(*)::int AS lengths, CASE WHEN count(*) <= ${MOST_LENGTHS} THEN ARRAY(
      SELECT "serial" FROM near
      UNION
      SELECT "serial" FROM nearest AS lengths, LATERAL (${firstOfLength(take)}) AS of_length
      ORDER BY "serial" ${direction} LIMIT ${take}) END AS serials
    FROM lengths WHERE place > 0`;
}
