// What an export carries of each table. The rest is worked out again, or belongs to one store.
import type { Square } from "../../core/boards.js";
import type { Refusal } from "../../core/messages.js";
import type { PackedBoard } from "../bitmap.js";
import type { Account, Collection, Entry, Job, Key, Tour, TourCount } from "../generated/client.js";
import type { StoredPuzzle } from "../puzzles.js";

/** Null leaves a quota to the server's setting. */
export interface MovedQuota extends Record<Exclude<keyof Account, "name">, number | null> {
  readonly account: string;
}

export interface MovedTour extends Pick<Tour, "id" | "account" | "createdAt" | "strategy"> {
  readonly board: PackedBoard;
  readonly start: Square;
  readonly formula: string;
}

export interface MovedEntry
  extends Omit<Entry, "serial" | "revision" | "collectionId" | "puzzle" | "searchText" | "grams"> {
  readonly account: string;
  /** Its name. */
  readonly collection: string;
  readonly puzzle?: StoredPuzzle;
}

/** What only the queues and the workers of one store use. */
type Bookkeeping =
  | "serial"
  | "lane"
  | "caller"
  | "turn"
  | "version"
  | "attempt"
  | "crashes"
  | "discardedSeconds"
  | "leasedUntil";

export interface MovedJob extends Omit<Job, Bookkeeping | keyof PackedBoard | "input" | "result"> {
  readonly board: PackedBoard;
  readonly input: object;
  readonly prefix: string | null;
  readonly clues?: string;
  readonly result: object | null;
}

export interface Items {
  quota: MovedQuota;
  key: Key;
  tour: MovedTour;
  collection: Omit<Collection, "revision">;
  entry: MovedEntry;
  count: TourCount;
  job: MovedJob;
}

/** What an operator has granted. These come first, so an import that refuses them stores nothing. */
export const ACCESS_TYPES = ["quota", "key"] as const;

/** Each refers only to those before it. */
export const CONTENT_TYPES = ["tour", "collection", "entry", "count", "job"] as const;

export const ITEM_TYPES = [...ACCESS_TYPES, ...CONTENT_TYPES] as const;

export type ItemType = (typeof ITEM_TYPES)[number];

export interface ItemBatch {
  readonly type: ItemType;
  readonly items: readonly Items[ItemType][];
}

/** What an import made of an item. */
export type Fate = "added" | "present" | Refusal;

/** About the most that is held in memory at once, unless one item is larger. */
export const BATCH_BYTES = 1_000_000;

/** For a transaction. This is the longest that a timer takes, which is 24 days. */
export const UNHURRIED = { timeout: 2 ** 31 - 1, maxWait: 2 ** 31 - 1 };

/** For a transaction that sees nothing of what is written meanwhile. */
export const ONE_MOMENT = { isolationLevel: "RepeatableRead", ...UNHURRIED } as const;

export function keyOf(item: { id: string } | { key: string } | { account: string }): string {
  if ("id" in item) return item.id;
  return "key" in item ? item.key : item.account;
}
