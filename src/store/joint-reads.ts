import { Prisma, type PrismaClient } from "./generated/client.js";
import { fromJson } from "./json-rows.js";

/**
 * The reads that start together go as one statement, so that a list inside a list is one
 * query and not one for each row. Each is still planned with its own values, which a join is not:
 * one collection may hold five entries and the next 100,000.
 */
export function jointReads(prisma: PrismaClient): <Row>(select: Prisma.Sql) => Promise<Row[]> {
  let next: { selects: Prisma.Sql[]; results: Promise<object[][]> } | undefined;

  async function sendSoon(selects: Prisma.Sql[]): Promise<object[][]> {
    // The others that start now join first.
    await Promise.resolve();
    next = undefined;
    const lists = selects.map(
      (select) => Prisma.sql`to_json(ARRAY(SELECT to_json(found) FROM (${select}) AS found))`,
    );
    const [{ json }] = await prisma.$queryRaw<[{ json: string }]>`
      SELECT to_json(ARRAY[${Prisma.join(lists)}])::text AS json`;
    return JSON.parse(json);
  }

  return async (select) => {
    const selects = next?.selects ?? [];
    next ??= { selects, results: sendSoon(selects) };
    const place = selects.push(select) - 1;
    return (await next.results)[place].map(fromJson<never>);
  };
}
