// Accounts and keys as tables, CSV and JSON.
import { stringify } from "csv-stringify/sync";
import { inBytes, numeral } from "../../core/messages.js";
import type {
  AccountUsageFragment as Account,
  AccountKeysFragment,
} from "../generated/operations.js";

/** Spells out, as JSON does, whatever would give a terminal an order or turn its text round. */
function inert(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function jsonLines(accounts: readonly Account[]): string {
  return accounts.map((account) => `${inert(JSON.stringify(account))}\n`).join("");
}

export function csv(accounts: readonly Account[]): string {
  const rows = accounts.map(({ name, usage, ...state }) => ({ name, ...usage, ...state }));
  const cast = { boolean: (value: boolean) => (value ? "yes" : "no") };
  return stringify(rows, { header: true, bom: true, escape_formulas: true, cast });
}

/** The first `leftColumns` are text, and the rest are aligned to the right. */
function table(rows: readonly string[][], leftColumns: number): string {
  const widths = rows[0].map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column].length), 0),
  );
  const pad = (cell: string, column: number): string =>
    column < leftColumns ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => `${row.map(pad).join("  ").trimEnd()}\n`).join("");
}

const inSeconds = (seconds: number): string => `${numeral(Math.round(seconds))} s`;

export function usageTable(accounts: readonly Account[]): string {
  const rows = accounts.map(({ name, deleting, usage }) => [
    deleting ? `${name} (deleting)` : name,
    ...[usage.tours, usage.queuedJobs, usage.runningJobs].map(numeral),
    inBytes(usage.storedBytes),
    usage.storedBytesQuota === null ? "no limit" : inBytes(usage.storedBytesQuota),
    inSeconds(usage.solverSecondsToday),
    usage.solverSecondsPerDayQuota === null
      ? "no limit"
      : inSeconds(usage.solverSecondsPerDayQuota),
  ]);
  const header = "ACCOUNT,TOURS,QUEUED,RUNNING,STORED,QUOTA,SOLVER TODAY,QUOTA";
  return table([header.split(","), ...rows], 1);
}

export function keyTable({ keys, inSettings }: AccountKeysFragment): string {
  const rows = keys.map(({ id, createdAt, label }) => [id, createdAt, inert(label ?? "")]);
  const made = rows.length > 0 ? table([["KEY ID", "CREATED", "LABEL"], ...rows], 3) : "";
  if (inSettings) return `${made}It has a key in ACCOUNT_KEYS or API_KEYS.\n`;
  return made || "It has no keys.\n";
}
