// Pages by keyset: a cursor holds a row's value of one unique, indexed column, and a page is the
// next rows in that index. A deep page therefore costs what the first does, and rows that come or
// go between requests never shift the rest.
import type { GraphQLResolveInfo } from "graphql";
import { MAX_PAGE_SIZE } from "../../config/limits.js";
import { badInput, limitExceeded, quote } from "../../core/messages.js";
import type { Listing } from "../../store/listing.js";
import { fieldsUnder } from "../graphql/selected-fields.js";
import type { Budget } from "../work/budget.js";

export interface PageRequest {
  readonly first?: number | null;
  readonly after?: string | null;
  readonly last?: number | null;
  readonly before?: string | null;
}

/** What needs another query is a function, so that only clients who ask for it pay, once. */
export interface Page<Row> {
  readonly nodes: Row[];
  cursorOf(row: Row): string;
  hasNextPage(): Promise<boolean>;
  hasPreviousPage(): Promise<boolean>;
  totalCount(): Promise<number>;
  /** Null for an empty page. */
  offset(): Promise<number | null>;
}

const DEFAULT_PAGE_SIZE = 20;
/** Enough for the longest name. */
const CURSOR_LENGTH = 2000;

export async function readPage<Row, Key>(
  listing: Listing<Row, Key>,
  request: PageRequest,
): Promise<Page<Row>> {
  const backwards = request.last != null || (request.first == null && request.before != null);
  const size = readPageSize(request);
  const after = readCursor(listing, request.after, "after");
  const before = readCursor(listing, request.before, "before");

  // A page read backwards is a page read forwards in the opposite order.
  const [from, until] = backwards ? [before, after] : [after, before];
  const ascending = (listing.direction === "asc") !== backwards;
  const direction = ascending ? "asc" : "desc";
  const range = ascending ? { gt: from, lt: until } : { lt: from, gt: until };
  const rows = await listing.find(range, direction, size + 1);
  const nodes = rows.slice(0, size);

  async function anyAtOrPast(key: Key | undefined, upwards: boolean): Promise<boolean> {
    if (key === undefined) return false;
    const past = upwards ? { gte: key } : { lte: key };
    return (await listing.find(past, upwards ? "asc" : "desc", 1)).length > 0;
  }
  async function countBefore(row: Row | undefined): Promise<number | null> {
    return row
      ? listing.count({ [listing.direction === "asc" ? "lt" : "gt"]: listing.keyOf(row) })
      : null;
  }
  let offset: Promise<number | null> | undefined;
  let count: Promise<number> | undefined;
  let ahead: Promise<boolean> | undefined;
  let behind: Promise<boolean> | undefined;
  const hasAhead = (): Promise<boolean> =>
    (ahead ??= rows.length > size ? Promise.resolve(true) : anyAtOrPast(until, ascending));
  const hasBehind = (): Promise<boolean> => (behind ??= anyAtOrPast(from, !ascending));

  return {
    nodes: backwards ? nodes.reverse() : nodes,
    cursorOf: (row) => writeCursor(listing.name, listing.keyOf(row)),
    hasNextPage: backwards ? hasBehind : hasAhead,
    hasPreviousPage: backwards ? hasAhead : hasBehind,
    totalCount: () => (count ??= listing.count({})),
    offset: () => (offset ??= countBefore(nodes[0])),
  };
}

/** What a query of the store, or a wait, counts as in squares searched. */
export const WORK_PER_PAGE = 250_000;

export function spendOnPage(budget: Budget, request: PageRequest, info: GraphQLResolveInfo): void {
  const fields = readPageSize(request) * fieldsUnder(info);
  budget.spend("MAX_OPERATION_FIELDS", fields, "ask for a smaller page or fewer fields");
  budget.spendWork(WORK_PER_PAGE);
}

export function readPageSize({ first, last }: PageRequest): number {
  if (first != null && last != null) {
    throw badInput(`\`first\` is ${first} and \`last\` is ${last}: give only one of them.`);
  }
  const size = first ?? last ?? DEFAULT_PAGE_SIZE;
  if (size >= 0 && size <= MAX_PAGE_SIZE) return size;
  const refuse = size < 0 ? badInput : limitExceeded;
  throw refuse(`\`${first == null ? "last" : "first"}\` is ${size}: use 0 to ${MAX_PAGE_SIZE}.`);
}

function writeCursor(name: string, key: unknown): string {
  return Buffer.from(`${name}:${key}`).toString("base64url");
}

function readCursor<Row, Key>(
  { name, readKey }: Listing<Row, Key>,
  cursor: string | null | undefined,
  label: string,
): Key | undefined {
  if (cursor == null) return undefined;
  const text = Buffer.from(cursor.slice(0, CURSOR_LENGTH), "base64url").toString();
  const key = readKey(text.slice(name.length + 1));
  if (key !== undefined && writeCursor(name, key) === cursor) return key;
  throw badInput(
    `${quote(cursor)} in \`${label}\` is not a cursor of this list: pass one from a page in the same order, or leave it out.`,
  );
}
