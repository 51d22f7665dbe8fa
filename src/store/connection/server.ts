import { badInput, quote } from "../../core/messages.js";
import type { Database } from "./types.js";

const CONNECT_TIMEOUT_SECONDS = 2;
const STATEMENT_TIMEOUT_MS = 5_000;
const KEEP_ALIVE_DELAY_MS = 10_000;
/** The longest that Node's timers and PostgreSQL's timeouts take. */
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

/** Left in the URL, these would override what start-up work sets, or be refused by a pooler. */
const TAKEN_OUT = /^(query_timeout|statement_timeout)=/;

/** Describes the PostgreSQL server at a URL without contacting it. */
export function serverDatabase(databaseUrl: string): Database {
  // Not with `URL`, which refuses a user without a host.
  const [address, query = ""] = databaseUrl.split(/\?(.*)/s);
  const parameters = new URLSearchParams(query);
  const kept = query.split("&").filter((pair) => !TAKEN_OUT.test(pair));

  function milliseconds(name: string, unit: "seconds" | "milliseconds", byDefault: number): number {
    const text = parameters.get(name) || String(byDefault);
    if (!/^\d+$/.test(text)) {
      throw badInput(
        `${name} in DATABASE_URL is ${quote(text)}: use a whole number of ${unit}, or 0 for no limit.`,
      );
    }
    return Math.min(Number(text) * (unit === "seconds" ? 1000 : 1), LONGEST_TIMEOUT_MS);
  }

  const statementTimeout = milliseconds("statement_timeout", "milliseconds", STATEMENT_TIMEOUT_MS);
  return {
    connection: {
      connectionString: [address, kept.join("&")].filter(Boolean).join("?"),
      schema: parameters.get("schema") || undefined,
      // The client's timeout notices a server that hangs. The server's ends work that nobody awaits.
      query_timeout: milliseconds("query_timeout", "milliseconds", STATEMENT_TIMEOUT_MS),
      settings: { statement_timeout: String(statementTimeout) },
      connectionTimeoutMillis: milliseconds("connect_timeout", "seconds", CONNECT_TIMEOUT_SECONDS),
      keepAlive: true,
      keepAliveInitialDelayMillis: KEEP_ALIVE_DELAY_MS,
    },
    crashed: new Promise(() => {}),
    close: async () => {},
  };
}
