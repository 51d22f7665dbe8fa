import { ACCOUNT_NAME } from "../config/accounts.js";
import { quote, Refusal } from "../core/messages.js";
import type { AccountParts } from "./account-parts.js";
import type { AccountTours } from "./account-tours.js";
import type { CollectionRecord, EntryReader, EntryRecord } from "./entries.js";
import { fromJson } from "./json-rows.js";
import { byName, type Listing } from "./listing.js";
import { oneRow, WHOLE_TURN } from "./meter.js";
import type { StoredPuzzle } from "./puzzles.js";
import { checkRoom } from "./quotas.js";
import { Scan } from "./scan.js";
import { searchColumns } from "./search.js";
import {
  collectionsOf,
  deleteEntries,
  type EntrySaving,
  saveEntry,
  selectCollection,
  updateCollection,
} from "./sql/collections.js";
import { isName, readName, readNote } from "./texts.js";
import { type TourRecord, unknownTour } from "./tour-record.js";
import { hasChanged, readVersion, writeVersion } from "./versions.js";

export interface SaveInput {
  readonly collection: string;
  readonly name: string;
  readonly note?: string | null;
  /** A checked puzzle of the tour. Null removes one. */
  readonly puzzle?: StoredPuzzle | null;
  readonly replace?: boolean | null;
  readonly ifVersion?: string | null;
  readonly ifPrivate?: boolean | null;
}

export interface CollectionChanges {
  readonly description?: string | null;
  readonly published?: boolean | null;
  readonly ifVersion?: string | null;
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
    const { account, read } = this.#parts;
    if (!isName(name) || !ACCOUNT_NAME.test(owner)) return null;
    const [found] = await read<CollectionRecord>(oneRow(), selectCollection(owner, name));
    return found && (owner === account || found.published) ? found : null;
  }

  list(owner = this.#parts.account): Listing<CollectionRecord, string> {
    // No account has the empty name.
    const source = collectionsOf(ACCOUNT_NAME.test(owner) ? owner : "", this.#parts.account);
    return new Scan(this.#parts).listing(byName("collections"), source);
  }

  /** Another account's tour is copied first. */
  async save(tour: TourRecord, input: SaveInput): Promise<EntryRecord> {
    const { account, prisma, meter, limits, usage, tours } = this.#parts;
    const saving = readSaving(input);
    const { collection, name, note } = saving;
    const isOwn = tour.account === account;
    // The name is looked at first, so that a refused save leaves no copy behind.
    const done = isOwn ? undefined : await this.#checkSaving(tour, saving);
    if (done) return done;
    const { tour: own, isNew } = isOwn ? { tour, isNew: false } : await tours.copy(tour);
    const [row] = await meter.run(WHOLE_TURN, () => {
      const columns = searchColumns({ account, name: collection }, name, note ?? null);
      return prisma.$queryRaw<{ json: string }[]>(
        saveEntry({ ...saving, account, tourId: own.id, isAdmitted: isNew, ...columns }, limits),
      );
    });
    if (row) return fromJson(JSON.parse(row.json));
    if (isOwn && !(await tours.find(tour.id))) throw unknownTour(tour.id);
    const saved = await this.#checkSaving(own, saving);
    if (saved) return saved;
    checkRoom(await usage());
    // If nothing is in the way by now, what was has just gone.
    return this.save(tour, input);
  }

  /** Refuses a save that cannot be made. Gives the entry if a save with a condition has been made already. */
  async #checkSaving(tour: TourRecord, saving: EntrySaving): Promise<EntryRecord | undefined> {
    const { name, note, puzzle, earlier } = saving;
    const { collection, entry } = await this.#findEntry(saving.collection, name);
    const held = entry && (await this.#parts.tours.find(entry.tourId));
    const isSameTour =
      held?.account === tour.account ? held.id === tour.id : held?.fingerprint === tour.fingerprint;
    if (saving.ifPrivate && collection?.published) throw isPublished(saving);
    if (
      earlier !== undefined &&
      (entry && writeVersion(entry)) !== (earlier && writeVersion(earlier))
    ) {
      const isDone =
        entry &&
        isSameTour &&
        (note === undefined || note === entry.note) &&
        (puzzle === undefined || puzzle?.steps === entry.puzzle?.steps);
      if (isDone) return entry;
      throw hasChanged("entry", name);
    }
    if (held && !isSameTour && !saving.replace) throw nameIsTaken(saving);
    return undefined;
  }

  async #findEntry(
    collectionName: string,
    name: string,
  ): Promise<{ collection: CollectionRecord | null; entry: EntryRecord | null }> {
    const collection = await this.find(collectionName);
    return { collection, entry: collection && (await this.#parts.entries.find(collection, name)) };
  }

  async removeEntry(collection: string, name: string, ifVersion?: string | null): Promise<boolean> {
    const { account, prisma, meter } = this.#parts;
    const version = readVersion(ifVersion);
    if (!isName(collection) || !isName(name)) return false;
    const where = { ...version, name, collection: { account, name: collection } };
    const { count } = await meter.run(WHOLE_TURN, () => prisma.entry.deleteMany({ where }));
    if (count > 0) return true;
    if (version && (await this.#findEntry(collection, name)).entry) throw hasChanged("entry", name);
    return false;
  }

  async update(name: string, changes: CollectionChanges): Promise<CollectionRecord> {
    const { account, prisma, meter, limits, usage } = this.#parts;
    const description = readNote(changes.description, "description");
    const published = changes.published ?? undefined;
    const version = readVersion(changes.ifVersion);
    const wanted = { account, name: readName(name, "name"), version, description, published };
    const [updated] = await meter.run(WHOLE_TURN, () =>
      prisma.$queryRaw<CollectionRecord[]>(updateCollection(wanted, limits)),
    );
    if (updated) return updated;
    const present = await this.find(name);
    if (!present) throw unknownCollection(name);
    if (!version || writeVersion(version) === writeVersion(present)) {
      checkRoom(await usage());
      return this.update(name, changes);
    }
    const isDone =
      (description === undefined || description === present.description) &&
      (published === undefined || published === present.published);
    if (isDone) return present;
    throw hasChanged("collection", name);
  }

  /** A large collection takes many turns. Its entries were paid for as they were saved. */
  async delete(name: string, ifVersion?: string | null): Promise<boolean> {
    const { prisma, meter } = this.#parts;
    const version = readVersion(ifVersion);
    const { id } = (await this.find(name)) ?? {};
    if (!id) return false;
    if (version && version.id !== id) throw hasChanged("collection", name);
    const where = { ...version, id };
    for (let after: string | undefined = ""; after !== undefined; ) {
      const statement = deleteEntries(where, after, DELETED_AT_ONCE);
      const [more]: { last: string }[] = await meter.run(WHOLE_TURN, () =>
        prisma.$queryRaw(statement),
      );
      after = more?.last;
    }
    const { count } = await meter.run(WHOLE_TURN, () => prisma.collection.deleteMany({ where }));
    if (count > 0) return true;
    if (version && (await this.find(name))) throw hasChanged("collection", name);
    return false;
  }
}

function readSaving(input: SaveInput): EntrySaving {
  return {
    collection: readName(input.collection, "collection"),
    name: readName(input.name, "name"),
    note: readNote(input.note, "note"),
    puzzle: input.puzzle,
    replace: input.replace ?? false,
    earlier: input.ifVersion === "" ? null : readVersion(input.ifVersion),
    ifPrivate: input.ifPrivate ?? false,
  };
}

function nameIsTaken({ collection, name }: EntrySaving): Refusal {
  return new Refusal(
    "CONFLICT",
    `The collection ${quote(collection)} has another tour named ${quote(name)}: use another name, or \`replace: true\`.`,
  );
}

function isPublished({ collection }: EntrySaving): Refusal {
  return new Refusal(
    "CONFLICT",
    `The collection ${quote(collection)} is published: use another, or leave out \`ifPrivate\`.`,
  );
}

function unknownCollection(name: string): Refusal {
  return new Refusal(
    "NOT_FOUND",
    `There is no collection ${quote(name)}: use a name from the \`collections\` query, or make it with \`saveTour\`.`,
  );
}
