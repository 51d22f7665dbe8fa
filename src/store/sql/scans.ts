// The statements of a `Scan`. Each reads a limited stretch of a list, and reports what it read.
import { Prisma } from "../generated/client.js";
import type { Direction, KeyRange } from "../listing.js";

/** A list as the database reads it. */
export interface Source {
  /** A SELECT whose rows an index gives in the order of `key`. */
  readonly rows: Prisma.Sql;
  readonly key: string;
  /** What the list asks of those rows besides. It is checked row by row. */
  readonly check?: Prisma.Sql;
  /** SELECTs that each include the whole list, and that an index gives in some other order. */
  readonly shortcuts?: readonly Prisma.Sql[];
  /** What a page gives of a row, if not all of it. */
  readonly columns?: Prisma.Sql;
  /** The most rows that one statement may read. */
  readonly mostRows: number;
  /** The work of reading one row, in squares searched. With a `check`, it may depend on the row. */
  readonly rowWork: Prisma.Sql;
}

/** For a list whose rows are read without their long texts. */
export const SMALL_ROWS = { mostRows: 25_000, rowWork: Prisma.sql`5` } as const;
/** For one whose check reads from all over a table. */
export const SCATTERED_ROWS = { mostRows: 5000, rowWork: Prisma.sql`30` } as const;

export interface Survey {
  readonly rows: number;
  readonly work: number;
  /** The key of the last row that was read. */
  readonly last: string;
}

const OPERATORS = { gt: ">", gte: ">=", lt: "<", lte: "<=" } as const;

export const allOf = (conditions: readonly Prisma.Sql[]): Prisma.Sql =>
  Prisma.join([Prisma.sql`true`, ...conditions], " AND ");

export function within(key: string, range: KeyRange<unknown>): Prisma.Sql[] {
  return Object.entries(OPERATORS).flatMap(([bound, operator]) => {
    const value = range[bound as keyof typeof OPERATORS];
    if (value === undefined) return [];
    return Prisma.sql`${Prisma.raw(`"${key}" ${operator}`)} ${String(value)}`;
  });
}

const inOrder = (key: string, direction: Direction): Prisma.Sql =>
  Prisma.raw(`ORDER BY "${key}" ${direction}`);

/** The rows of a range in order, to be given a limit. */
export const selectInOrder = (
  { rows, key }: Source,
  range: KeyRange<unknown>,
  direction: Direction,
): Prisma.Sql => Prisma.sql`
  SELECT * FROM (${rows}) AS listed WHERE ${allOf(within(key, range))} ${inOrder(key, direction)}`;

export const selectFirst = (rows: Prisma.Sql, most: number): Prisma.Sql =>
  Prisma.sql`${rows} LIMIT ${most}`;

/** `OFFSET 0` makes the planner find all of them first, by their own index. */
export const selectAll = (rows: Prisma.Sql): Prisma.Sql => Prisma.sql`${rows} OFFSET 0`;

/** Surveys the first of some rows that need no check. Skipping them is quicker than counting them. */
export const selectTally = (
  { key, rowWork }: Source,
  rows: Prisma.Sql,
  most: number,
): Prisma.Sql => Prisma.sql`
  SELECT rows, rows AS matches, rows * ${rowWork} AS work, last FROM (
    SELECT last, CASE WHEN last IS NULL THEN (SELECT count(*) FROM (${rows} LIMIT ${most}) AS rest) ELSE ${most} END AS rows
    FROM (
      SELECT (SELECT "${Prisma.raw(key)}"::text FROM (${rows} OFFSET ${most - 1} LIMIT 1) AS edge) AS last
      OFFSET 0) AS edge
    OFFSET 0) AS tally`;

/** With `wanted`, it also counts the rows that meet it, as `matches`. */
export const selectSurvey = (
  { key, rowWork }: Source,
  stretch: Prisma.Sql,
  direction: Direction,
  wanted?: Prisma.Sql,
): Prisma.Sql => Prisma.sql`
  SELECT count(*) AS rows, coalesce(sum(${rowWork}), 0) AS work,
    ${Prisma.raw(`${direction === "asc" ? "max" : "min"}("${key}")`)}::text AS last
    ${wanted ? Prisma.sql`, count(*) FILTER (WHERE ${wanted}) AS matches` : Prisma.empty}
  FROM (${stretch}) AS stretch`;

export const selectPage = (
  { key, columns = Prisma.sql`*` }: Source,
  stretch: Prisma.Sql,
  direction: Direction,
  wanted: Prisma.Sql,
  take: number,
): Prisma.Sql => Prisma.sql`
  SELECT ${columns} FROM (${stretch}) AS stretch WHERE ${wanted} ${inOrder(key, direction)} LIMIT ${take}`;

export const selectSurveyAndPage = (survey: Prisma.Sql, page: Prisma.Sql): Prisma.Sql => Prisma.sql`
  SELECT *, ARRAY(SELECT to_json(page) FROM (${page}) AS page) AS page FROM (${survey}) AS survey`;
