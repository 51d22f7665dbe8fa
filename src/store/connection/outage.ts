/**
 * Network errors; the SQLSTATEs for lost connections, deadlocks,
 * lack of resources, shutdown, time limits and a read-only standby; and Prisma's codes for the same.
 */
const OUTAGE_CODE =
  /^(ECONN[A-Z]+|E[A-Z]+UNREACH|ETIMEDOUT|EPIPE|ENOTFOUND|EAI_AGAIN|08...|40001|40P01|53...|57...|55P03|25P0[34]|25006|P100[128]|P1017|P2024|P2034|P2037)$/;
/** A Unix socket that is gone, unlike any other missing file, and errors that `pg` gives no code. */
const OUTAGE_MESSAGE =
  /connect ENOENT|timeout exceeded when trying to connect|timeout expired|Connection terminated|Query read timeout|not queryable|after calling end/;

interface DriverError {
  readonly code?: unknown;
  readonly originalCode?: unknown;
  readonly kind?: unknown;
  readonly message?: unknown;
  readonly cause?: unknown;
  readonly meta?: { readonly driverAdapterError?: unknown };
}

/** Whether an error means that the database cannot be used just now, so that a retry may work. */
export function isOutage(error: unknown): boolean {
  if (typeof error !== "object" || error === null) return false;
  const { code, originalCode, kind, message, cause, meta } = error as DriverError;
  return (
    OUTAGE_CODE.test(String(originalCode ?? code)) ||
    /^(DatabaseNotReachable|ConnectionClosed|SocketTimeout)$/.test(String(kind)) ||
    OUTAGE_MESSAGE.test(String(message)) ||
    isOutage(meta?.driverAdapterError ?? cause)
  );
}

/** The SQLSTATE of an error from PostgreSQL, however Prisma or a migration has wrapped it. */
export function sqlStateOf(error: unknown): string | undefined {
  if (typeof error !== "object" || error === null) return undefined;
  const { code, originalCode, cause, meta } = error as DriverError;
  const own = originalCode ?? code;
  return (
    sqlStateOf(meta?.driverAdapterError ?? cause) ?? (typeof own === "string" ? own : undefined)
  );
}

export const SQL_STATE = {
  stillReferenced: "23503",
  readOnly: "25006",
  noPrivilege: "42501",
  diskFull: "53100",
  overLimit: "53400",
} as const;

/** Whether a time limit or an administrator ended the work of a connection that had been made. */
export function wasStopped(state: string | undefined): boolean {
  return /^(57014|57P0[15]|55P03|25P0[34])$/.test(String(state));
}

/** What to tell a client of an outage. */
export function describeOutage(error: unknown): string {
  switch (sqlStateOf(error)) {
    case SQL_STATE.diskFull:
      return "The database's disk is full: try again once space has been freed.";
    case SQL_STATE.readOnly:
      return "The database is read-only just now: try again once it accepts writes.";
    default:
      return "The database cannot be reached just now: try again in a few seconds.";
  }
}
