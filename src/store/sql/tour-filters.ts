// The filters of the list of tours. Each has an index in prisma/schema.prisma.
import type { Square, Strategy, Symmetry } from "../../core/boards.js";
import { Prisma } from "../generated/client.js";
import { EXACT_NUMBERS } from "../json-rows.js";
import { allOf, SCATTERED_ROWS, SMALL_ROWS, type Source, within } from "./scans.js";

export interface TourFilter {
  readonly width?: number;
  readonly height?: number;
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly closed?: boolean;
  readonly start?: Square;
  readonly end?: Square;
  readonly hasBlocked?: boolean;
  readonly strategy?: Strategy;
  /** Its `id`. */
  readonly piece?: string;
  readonly boardKey?: string;
  readonly symmetry?: Symmetry;
  readonly magic?: boolean;
  readonly shape?: string;
}

export interface Condition {
  readonly sql: Prisma.Sql;
  /** The order in which an index gives the tours that meet it. */
  readonly key: string;
}

/** Below the rank of every tour of this length, and above that of every shorter one. */
function rankOf(length: number | undefined, more = 0n): bigint | undefined {
  return length === undefined ? undefined : (BigInt(length) + more) * 10n ** 19n;
}

/** Those that tend to leave the fewest tours come first. */
export function conditionsOf(filter: TourFilter): Condition[] {
  const { start, end, symmetry, strategy, hasBlocked, minLength, maxLength } = filter;
  const equal = (column: keyof TourFilter): Prisma.Sql | false =>
    filter[column] !== undefined && Prisma.sql`"${Prisma.raw(column)}" = ${filter[column]}`;
  const newestFirst = [
    equal("shape"),
    symmetry && Prisma.sql`"symmetries" @> ${[symmetry]}::text[]`,
    equal("boardKey"),
    equal("width"),
    equal("height"),
    end && Prisma.sql`"endX" = ${end.x} AND "endY" = ${end.y}`,
    start && Prisma.sql`"startX" = ${start.x} AND "startY" = ${start.y}`,
    strategy && Prisma.sql`"strategy" = ${strategy}::"Strategy"`,
    hasBlocked !== undefined && Prisma.raw(`"blockedCount" ${hasBlocked ? ">" : "="} 0`),
    equal("piece"),
    equal("magic"),
    equal("closed"),
  ].flatMap((sql) => (sql ? { sql, key: "serial" } : []));
  const lengths = within("lengthRank", { gte: rankOf(minLength), lt: rankOf(maxLength, 1n) });
  if (lengths.length === 0) return newestFirst;
  return [...newestFirst, { sql: allOf(lengths), key: "lengthRank" }];
}

/** The first condition that has an index in this order leads, and the others are checked. */
export function toursWith(account: string, conditions: readonly Condition[], key: string): Source {
  const meeting = (condition?: Condition): Prisma.Sql => Prisma.sql`
    SELECT * FROM "Tour" WHERE "account" = ${account} AND ${condition?.sql ?? allOf([])}`;
  const leader = conditions.find((each) => each.key === key);
  const others = conditions.filter((each) => each !== leader);
  return {
    ...(key === "serial" || others.length === 0 ? SMALL_ROWS : SCATTERED_ROWS),
    rows: meeting(leader),
    key,
    check: others.length > 0 ? allOf(conditions.map(({ sql }) => sql)) : undefined,
    shortcuts: others.map(
      (each) => Prisma.sql`${meeting(each)} ORDER BY "${Prisma.raw(each.key)}"`,
    ),
    columns: Prisma.sql`*, ${EXACT_NUMBERS}`,
  };
}
