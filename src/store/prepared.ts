import { createHash } from "node:crypto";
import { Prisma } from "./generated/client.js";

const MARK = "/* prepared */";

/**
 * Opens a statement that is on the path of every job, so that it is planned once a connection. Its
 * result must not be a `*`, which PostgreSQL refuses to reuse after another process adds a column.
 */
export const PREPARED = Prisma.raw(MARK);

/** The empty name leaves a statement unprepared. */
export function statementName({ sql }: { sql: string }): string {
  return sql.includes(MARK) ? createHash("sha1").update(sql).digest("base64url") : "";
}
