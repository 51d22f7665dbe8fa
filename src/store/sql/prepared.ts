// A statement that begins with the comment `/* prepared */` is planned once a connection. That is
// for those of every job or save, where planning takes longer than running. Its result must not
// be a `*`, which PostgreSQL refuses to reuse after another process adds a column.
import { createHash } from "node:crypto";
import type { Limits } from "../../config/limits.js";
import { Prisma, type PrismaClient } from "../generated/client.js";
import { insertJobs } from "./jobs.js";
import { storeTours } from "./tours.js";

/** The empty name leaves a statement unprepared. */
export function statementName({ sql }: { sql: string }): string {
  return sql.includes("/* prepared */") ? createHash("sha1").update(sql).digest("base64url") : "";
}

/**
 * Runs a job's two long statements with no rows. Their first run loads the code, tables and triggers
 * that they use, which takes about as long as all of a later job. If it fails, that job finds out why.
 */
export async function rehearseJob(prisma: PrismaClient, limits: Limits): Promise<void> {
  const statements = [insertJobs([], limits), storeTours([], limits)];
  await Promise.allSettled(statements.map((statement) => prisma.$queryRaw(statement)));
}

const TABLES = Object.values(Prisma.ModelName).map((name) => `"${name}"`);

/**
 * A plan made while a table was small scans all of it, and lasts until the table is next analysed.
 * So does the plan that checks a foreign key. Autovacuum may leave that for a minute, so this does
 * it as soon as the table has doubled.
 */
export async function refreshPlans(prisma: PrismaClient): Promise<void> {
  const doubled = await prisma.$queryRaw<{ name: string }[]>`
    SELECT name FROM unnest(${TABLES}::text[]) AS name JOIN pg_class ON oid = name::regclass
    WHERE pg_relation_size(name::regclass) / current_setting('block_size')::int > 2 * relpages + 16`;
  for (const { name } of doubled)
    await prisma.$executeRaw`ANALYZE (SKIP_LOCKED) ${Prisma.raw(name)}`;
}
