import { Refusal } from "../common/refusal.js";
import { quote } from "../common/words.js";
import { ACCOUNT_NAME } from "../config/accounts.js";
import type { AccountParts } from "./account-parts.js";
import type { AccountTours } from "./account-tours.js";
import {
  BY_NAME,
  type CollectionRecord,
  type EntryReader,
  type EntryRecord,
  entryOf,
} from "./entries.js";
import type { Listing } from "./listing.js";
import { oneRow, WHOLE_TURN } from "./meter.js";
import { Scan } from "./scan.js";
import { searchColumns } from "./search.js";
import { collectionsOf, deleteEntries, saveEntry, selectCollection } from "./sql/collections.js";
import { isName, readName, readNote } from "./texts.js";
import { type TourRecord, unknownTour } from "./tour-record.js";

export interface SaveInput {
  readonly collection: string;
  readonly name: string;
  readonly note?: string | null;
  readonly replace?: boolean | null;
}

export interface CollectionChanges {
  readonly description?: string | null;
  readonly published?: boolean | null;
}

const DELETED_AT_ONCE = 1000;

export interface CollectionParts extends AccountParts {
  readonly tours: AccountTours;
  readonly entries: EntryReader;
}

/** The collections of one account and, for reading, those that others have published. */
export class AccountCollections {
  readonly #parts: CollectionParts;

  constructor(parts: CollectionParts) {
    this.#parts = parts;
  }

  async find(name: string, owner = this.#parts.account): Promise<CollectionRecord | null> {
    const { account, read, meter } = this.#parts;
    if (!isName(name) || !ACCOUNT_NAME.test(owner)) return null;
    const [found] = await meter.run(oneRow(), () =>
      read<CollectionRecord>(selectCollection(owner, name)),
    );
    return found && (owner === account || found.published) ? found : null;
  }

  list(owner = this.#parts.account): Listing<CollectionRecord, string> {
    const scan = new Scan(this.#parts);
    // No account has the empty name.
    const source = collectionsOf(ACCOUNT_NAME.test(owner) ? owner : "", this.#parts.account);
    return {
      ...BY_NAME,
      name: "collections",
      find: (...page) => scan.find(source, ...page),
      count: (range) => scan.count(source, range),
    };
  }

  /** Another account's tour is copied first. */
  async save(tour: TourRecord, input: SaveInput): Promise<EntryRecord> {
    const { account, prisma, meter } = this.#parts;
    const collection = readName(input.collection, "collection");
    const name = readName(input.name, "name");
    const note = readNote(input.note, "note");
    const isOwn = tour.account === account;
    const { id: tourId } = isOwn ? tour : await this.#copy(tour, input);
    const replace = input.replace ?? false;
    const [row] = await meter.run(WHOLE_TURN, () => {
      const columns = searchColumns({ account, name: collection }, name, note ?? null);
      return prisma.$queryRaw<{ json: string }[]>(
        saveEntry({ account, collection, name, note, tourId, replace, ...columns }),
      );
    });
    if (!row && isOwn) throw unknownTour(tour.id);
    // The copy has been deleted since.
    if (!row) return this.save(tour, input);
    const saved = JSON.parse(row.json);
    if (!saved.entry) throw nameIsTaken(input);
    return entryOf(saved.entry, saved.collection);
  }

  async removeEntry(collection: string, name: string): Promise<boolean> {
    const { account, prisma, meter } = this.#parts;
    if (!isName(collection) || !isName(name)) return false;
    const where = { name, collection: { account, name: collection } };
    return (await meter.run(WHOLE_TURN, () => prisma.entry.deleteMany({ where }))).count > 0;
  }

  async update(name: string, changes: CollectionChanges): Promise<CollectionRecord> {
    const { account, prisma, meter } = this.#parts;
    const description = readNote(changes.description, "description");
    const where = { account, name: readName(name, "name") };
    // With nothing to set, Prisma would return no row.
    const data = { account, description, published: changes.published ?? undefined };
    const [updated] = await meter.run(WHOLE_TURN, () =>
      prisma.collection.updateManyAndReturn({ where, data }),
    );
    if (updated) return updated;
    throw new Refusal(
      "NOT_FOUND",
      `There is no collection ${quote(name)}: use a name from the \`collections\` query, or make it with \`saveTour\`.`,
    );
  }

  /** A large collection takes many turns. Its entries were paid for as they were saved. */
  async delete(name: string): Promise<boolean> {
    const { prisma, meter } = this.#parts;
    const { id } = (await this.find(name)) ?? {};
    if (!id) return false;
    for (let after: string | undefined = ""; after !== undefined; ) {
      const statement = deleteEntries(id, after, DELETED_AT_ONCE);
      const [more]: { last: string }[] = await meter.run(WHOLE_TURN, () =>
        prisma.$queryRaw(statement),
      );
      after = more?.last;
    }
    const { count } = await meter.run(WHOLE_TURN, () =>
      prisma.collection.deleteMany({ where: { id } }),
    );
    return count > 0;
  }

  /** The name is looked at first, so that a refused save leaves no copy behind. */
  async #copy(tour: TourRecord, input: SaveInput): Promise<TourRecord> {
    const { tours, entries } = this.#parts;
    const collection = input.replace ? null : await this.find(input.collection);
    const entry = collection && (await entries.find(collection, input.name));
    const earlier = entry && (await tours.find(entry.tourId));
    if (earlier && earlier.fingerprint !== tour.fingerprint) throw nameIsTaken(input);
    return tours.copy(tour);
  }
}

function nameIsTaken({ collection, name }: SaveInput): Refusal {
  return new Refusal(
    "CONFLICT",
    `The collection ${quote(collection)} has another tour named ${quote(name)}: use another name, or \`replace: true\`.`,
  );
}
