import type { AccountParts } from "./account-parts.js";
import type { Collection, Entry } from "./generated/client.js";
import { type Listing, numberKey } from "./listing.js";
import { oneRow } from "./meter.js";
import { Scan } from "./scan.js";
import { searchTerms } from "./search.js";
import { entriesOf, entriesOfTour, entriesWith, selectEntry } from "./sql/collections.js";
import { isName, readName } from "./texts.js";
import type { TourRecord } from "./tour-record.js";

export type CollectionRecord = Collection;

export interface EntryRecord extends Omit<Entry, "collectionId" | "searchText" | "grams"> {
  readonly collection: CollectionRecord;
}

/** An entry as JSON gives it. */
export interface EntryRow extends Pick<Entry, "id" | "name" | "note" | "tourId" | "revision"> {
  readonly serial: number;
  readonly savedAt: string;
}

export function entryOf(row: EntryRow, collection: CollectionRecord): EntryRecord {
  const { id, name, note, tourId, revision } = row;
  return {
    id,
    name,
    note,
    tourId,
    revision,
    collection,
    serial: BigInt(row.serial),
    savedAt: new Date(row.savedAt),
  };
}

export const BY_NAME = {
  direction: "asc",
  readKey: (text: string): string | undefined => (isName(text) ? text : undefined),
  keyOf: ({ name }: { name: string }): string => name,
} as const;

/** Reads entries for one account, from collections and tours that it has already been given. */
export class EntryReader {
  readonly #parts: AccountParts;
  /** By tour, so that a request asks about each only once. */
  readonly #published = new Map<string, Promise<boolean>>();

  constructor(parts: AccountParts) {
    this.#parts = parts;
  }

  async find(collection: CollectionRecord, name: string): Promise<EntryRecord | null> {
    const { read, meter } = this.#parts;
    if (!isName(name)) return null;
    const [row] = await meter.run(oneRow(), () => read<EntryRow>(selectEntry(collection.id, name)));
    return row ? entryOf(row, collection) : null;
  }

  list(collection: CollectionRecord, search?: string | null): Listing<EntryRecord, string> {
    const scan = new Scan(this.#parts);
    const source = search
      ? entriesWith(collection.id, searchTerms(collection, readName(search, "search")))
      : entriesOf(collection.id);
    return {
      ...BY_NAME,
      name: "entries",
      find: async (...page) =>
        (await scan.find<EntryRow>(source, ...page)).map((row) => entryOf(row, collection)),
      count: (range) => scan.count(source, range),
    };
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
    const scan = new Scan(this.#parts);
    const source = entriesOfTour(tour.id, tour.account === this.#parts.account);
    return {
      name: "saves",
      direction: "asc",
      readKey: numberKey(18),
      keyOf: (row) => row.serial,
      find: async (...page) => {
        const rows = await scan.find<EntryRow & { collection: CollectionRecord }>(source, ...page);
        return rows.map((row) => entryOf(row, row.collection));
      },
      count: (range) => scan.count(source, range),
    };
  }
}
