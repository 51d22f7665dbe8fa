// Pages by keyset: a cursor holds a row's value of one unique, indexed column, and a page is the
// next rows in that index. A deep page therefore costs what the first does, and rows that come or
// go between requests never shift the rest.
import type { GraphQLResolveInfo } from "graphql";
import { MAX_PAGE_SIZE } from "../../config/limits.js";
import { badInput, limitExceeded, numeral, quote } from "../../core/messages.js";
import type { Listing } from "../../store/listing.js";
import type { PageInfo } from "../generated/resolvers.js";
import { fieldsUnder } from "../graphql/selected-fields.js";
import type { Budget } from "../work/budget.js";

export interface PageRequest {
  readonly first?: number | null;
  readonly after?: string | null;
  readonly last?: number | null;
  readonly before?: string | null;
}

/**
 * A connection of the schema. graphql-js calls a field that is a function, so only clients who ask
 * for what needs another query pay for it, once.
 */
export interface Page<Row> {
  readonly nodes: Row[];
  edges(): { cursor: string; node: Row }[];
  pageInfo(): Promise<PageInfo>;
  totalCount(): Promise<number>;
  /** Null for an empty page. */
  offset(): Promise<number> | null;
}

const PAGE_SIZES = { byDefault: 20, most: MAX_PAGE_SIZE };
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
  if (backwards) nodes.reverse();
  const cursorOf = (row: Row): string => writeCursor(listing.name, listing.keyOf(row));

  async function anyAtOrPast(key: Key | undefined, upwards: boolean): Promise<boolean> {
    if (key === undefined) return false;
    const past = upwards ? { gte: key } : { lte: key };
    return (await listing.find(past, upwards ? "asc" : "desc", 1)).length > 0;
  }
  async function pageInfo(): Promise<PageInfo> {
    const hasAhead = rows.length > size || (await anyAtOrPast(until, ascending));
    const hasBehind = await anyAtOrPast(from, !ascending);
    const [startCursor, endCursor] = [nodes[0], nodes.at(-1)].map((row) => row && cursorOf(row));
    const [hasPreviousPage, hasNextPage] = backwards
      ? [hasAhead, hasBehind]
      : [hasBehind, hasAhead];
    return { hasPreviousPage, hasNextPage, startCursor, endCursor };
  }
  const earlier = listing.direction === "asc" ? "lt" : "gt";

  return {
    nodes,
    edges: () => nodes.map((node) => ({ cursor: cursorOf(node), node })),
    pageInfo: once(pageInfo),
    totalCount: once(() => listing.count({})),
    offset: once(() => (nodes[0] ? listing.count({ [earlier]: listing.keyOf(nodes[0]) }) : null)),
  };
}

function once<Value>(read: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= read());
}

/** What a query of the store, or a wait, counts as in squares searched. */
export const WORK_PER_PAGE = 250_000;

export function spendOnPage(budget: Budget, request: PageRequest, info: GraphQLResolveInfo): void {
  const fields = readPageSize(request) * fieldsUnder(info);
  budget.spend("MAX_OPERATION_FIELDS", fields, "ask for a smaller page or fewer fields");
  budget.spendWork(WORK_PER_PAGE);
}

export function readPageSize(
  { first, last }: PageRequest,
  { byDefault, most } = PAGE_SIZES,
): number {
  if (first != null && last != null) {
    throw badInput(`\`first\` is ${first} and \`last\` is ${last}: give only one of them.`);
  }
  const size = first ?? last ?? byDefault;
  if (size >= 0 && size <= most) return size;
  const refuse = size < 0 ? badInput : limitExceeded;
  throw refuse(`\`${first == null ? "last" : "first"}\` is ${size}: use 0 to ${numeral(most)}.`);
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
