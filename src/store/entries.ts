import type { AccountParts } from "./account-parts.js";
import type { Collection, Entry } from "./generated/client.js";
import { byName, bySerial, type Listing } from "./listing.js";
import { oneRow } from "./meter.js";
import type { StoredPuzzle } from "./puzzles.js";
import { Scan } from "./scan.js";
import { searchTerms } from "./search.js";
import { entriesOf, entriesOfTour, entriesWith, selectEntry } from "./sql/collections.js";
import { isName, readName } from "./texts.js";
import type { TourRecord } from "./tour-record.js";

export type CollectionRecord = Collection;

export interface EntryRecord
  extends Omit<Entry, "collectionId" | "puzzle" | "searchText" | "grams"> {
  readonly puzzle: StoredPuzzle | null;
  readonly collection: CollectionRecord;
}

/** Reads entries for one account, from collections and tours that it has already been given. */
export class EntryReader {
  readonly #parts: AccountParts;
  /** By tour, so that a request asks about each only once. */
  readonly #published = new Map<string, Promise<boolean>>();

  constructor(parts: AccountParts) {
    this.#parts = parts;
  }

  async find(collection: CollectionRecord, name: string): Promise<EntryRecord | null> {
    if (!isName(name)) return null;
    const [row] = await this.#parts.read<EntryRecord>(oneRow(), selectEntry(collection.id, name));
    return row ? { ...row, collection } : null;
  }

  list(collection: CollectionRecord, search?: string | null): Listing<EntryRecord, string> {
    const source = search
      ? entriesWith(collection.id, searchTerms(collection, readName(search, "search")))
      : entriesOf(collection.id);
    return new Scan(this.#parts).listing<EntryRecord, string>(byName("entries"), source, {
      collection,
    });
  }

  /** Whether a published collection has the tour. No page's price covers the search for one. */
  isPublished({ id }: TourRecord): Promise<boolean> {
    const answer =
      this.#published.get(id) ??
      new Scan(this.#parts, 0)
        .find(entriesOfTour(id, false), {}, "asc", 1)
        .then((found) => found.length > 0);
    this.#published.set(id, answer);
    return answer;
  }

  /** In the order of saving. Another account's tour shows only its published entries. */
  listOf(tour: TourRecord): Listing<EntryRecord> {
    const source = entriesOfTour(tour.id, tour.account === this.#parts.account);
    return new Scan(this.#parts).listing(bySerial("saves", "asc"), source);
  }
}
