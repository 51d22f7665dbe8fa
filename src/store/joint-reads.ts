import { Prisma, type PrismaClient } from "./generated/client.js";
import { fromJson } from "./json-rows.js";

interface Call {
  readonly select: Prisma.Sql;
  readonly resolve: (rows: never[]) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * The reads that start together go as one statement, so that a list inside a list is one
 * query and not one for each row. Each is still planned with its own values, which a join is not:
 * one collection may hold five entries and the next 100,000.
 */
export function jointReads(prisma: PrismaClient): <Row>(select: Prisma.Sql) => Promise<Row[]> {
  const waiting: Call[] = [];

  async function send(calls: Call[]): Promise<void> {
    const lists = calls.map(
      ({ select }) => Prisma.sql`to_json(ARRAY(SELECT to_json(found) FROM (${select}) AS found))`,
    );
    try {
      const [{ json }] = await prisma.$queryRaw<[{ json: string }]>`
        SELECT to_json(ARRAY[${Prisma.join(lists)}])::text AS json`;
      const results: object[][] = JSON.parse(json);
      for (const [index, { resolve }] of calls.entries())
        resolve(results[index].map(fromJson<never>));
    } catch (error) {
      for (const { reject } of calls) reject(error);
    }
  }

  return (select) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ select, resolve, reject }) > 1) return;
      queueMicrotask(() => void send(waiting.splice(0)));
    });
}
