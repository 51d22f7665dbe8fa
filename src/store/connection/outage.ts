// What the errors of PostgreSQL, its driver and Prisma mean. No other file knows their codes.

/** One way in which the database cannot be used just now, so that a retry may work. */
interface Outage {
  /** SQLSTATEs, Node's and Prisma's codes, and the kinds of error of Prisma's adapter. */
  readonly codes: RegExp;
  /** For errors that have no code of their own. */
  readonly messages?: RegExp;
  /** The database is there, and refused only this statement. */
  readonly isAnswer?: boolean;
  /** What to tell a client, if not that the database cannot be reached. */
  readonly advice?: string;
  /** What to tell an operator whose start or command it ended. */
  readonly remedy?: string;
}

const READ_THE_LOG = "find out from its log what stopped the work, and try again";

/** The first that fits is the one. */
const OUTAGES: readonly Outage[] = [
  {
    codes: /^53100$/,
    isAnswer: true,
    advice: "The database's disk is full: try again once space has been freed.",
    remedy: "free some space on its disk",
  },
  {
    codes: /^25006$/,
    isAnswer: true,
    advice: "The database is read-only just now: try again once it accepts writes.",
    remedy: "use a primary server that accepts writes",
  },
  // A deadlock, or a conflict with another transaction.
  { codes: /^(40001|40P01)$/, isAnswer: true },
  // A time limit on a lock or a transaction.
  { codes: /^(55P03|25P0[34])$/, isAnswer: true, remedy: READ_THE_LOG },
  // A time limit on a statement or a session, or an administrator.
  { codes: /^(57014|57P0[15])$/, remedy: READ_THE_LOG },
  // The network, a lost connection, a lack of resources, or a shutdown.
  {
    codes:
      /^(ECONN[A-Z]+|E[A-Z]+UNREACH|ETIMEDOUT|EPIPE|ENOTFOUND|EAI_AGAIN|08...|53...|57...|P100[128]|P1017|P2024|P2034|P2037|DatabaseNotReachable|ConnectionClosed|SocketTimeout)$/,
    // The first is a Unix socket that is gone, unlike any other missing file.
    messages:
      /connect ENOENT|timeout exceeded when trying to connect|timeout expired|Connection terminated|Query read timeout|not queryable|after calling end/,
  },
];

export const SQL_STATE = {
  stillReferenced: "23503",
  noPrivilege: "42501",
  overLimit: "53400",
  accountDeleted: "KR001",
} as const;

interface DriverError {
  readonly code?: unknown;
  readonly originalCode?: unknown;
  readonly kind?: unknown;
  readonly message?: unknown;
  readonly cause?: unknown;
  readonly meta?: { readonly driverAdapterError?: unknown };
}

/** An error and those that Prisma or a migration has wrapped in it, the innermost last. */
function causesOf(error: unknown): DriverError[] {
  if (typeof error !== "object" || error === null) return [];
  const { cause, meta } = error as DriverError;
  return [error, ...causesOf(meta?.driverAdapterError ?? cause)];
}

export function outageOf(error: unknown): Outage | undefined {
  const causes = causesOf(error);
  return OUTAGES.find(({ codes, messages }) =>
    causes.some(
      ({ code, originalCode, kind, message }) =>
        codes.test(String(originalCode ?? code)) ||
        codes.test(String(kind)) ||
        messages?.test(String(message)),
    ),
  );
}

export function isOutage(error: unknown): boolean {
  return outageOf(error) !== undefined;
}

export function sqlStateOf(error: unknown): string | undefined {
  return causesOf(error)
    .map(({ code, originalCode }) => originalCode ?? code)
    .findLast((code) => typeof code === "string");
}

/** Whether a write was refused because its account is being deleted, or has just been. */
export function isAccountDeleted(error: unknown): boolean {
  return sqlStateOf(error) === SQL_STATE.accountDeleted;
}

/** What to tell a client of an outage. */
export function describeOutage(error: unknown): string {
  const unreachable = "The database cannot be reached just now: try again in a few seconds.";
  return outageOf(error)?.advice ?? unreachable;
}
