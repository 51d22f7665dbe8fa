// What an export carries of each table. The rest is worked out again, or belongs to one store.
import type { Square } from "../../core/boards.js";
import type { PackedBoard } from "../bitmap.js";
import type { Collection, Entry, Job, Tour, TourCount } from "../generated/client.js";
import type { StoredPuzzle } from "../puzzles.js";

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
  "serial" | "lane" | "caller" | "turn" | "version" | "attempt" | "crashes" | "leasedUntil";

export interface MovedJob extends Omit<Job, Bookkeeping | keyof PackedBoard | "input" | "result"> {
  readonly board: PackedBoard;
  readonly input: object;
  readonly prefix: string | null;
  readonly clues?: string;
  readonly result: object | null;
}

export interface Items {
  tour: MovedTour;
  collection: Omit<Collection, "revision">;
  entry: MovedEntry;
  count: TourCount;
  job: MovedJob;
}

/** Each refers only to those before it. */
export const ITEM_TYPES = ["tour", "collection", "entry", "count", "job"] as const;

export type ItemType = (typeof ITEM_TYPES)[number];

/** About the most that is held in memory at once, unless one item is larger. */
export const BATCH_BYTES = 1_000_000;

/** For a transaction. This is the longest that a timer takes, which is 24 days. */
export const UNHURRIED = { timeout: 2 ** 31 - 1, maxWait: 2 ** 31 - 1 };

export function keyOf(item: { readonly id: string } | { readonly key: string }): string {
  return "id" in item ? item.id : item.key;
}
