// Adds the items of an export to a store, which may be in use and may hold some of them already.
// It only ever adds to what is stored, so an import can be repeated.
import { isDeepStrictEqual } from "node:util";
import { quote, Refusal } from "../../core/messages.js";
import { Deletions } from "../deletions.js";
import type { Collection, Prisma, PrismaClient, TourCount } from "../generated/client.js";
import type { StoredPuzzle } from "../puzzles.js";
import { searchColumns } from "../search.js";
import { refreshPlans } from "../sql/prepared.js";
import { restoreEntries, restoreJobs, restoreTours, selectOwners } from "../sql/restore.js";
import type { PackedTour } from "../tour-record.js";
import { checkedPuzzle } from "./check-puzzles.js";
import { addKeys, addQuotas } from "./intake-access.js";
import { CountIntake } from "./intake-counts.js";
import type { Fate, Items, ItemType, MovedEntry, MovedJob, MovedTour } from "./items.js";

export type VerifiedTour = PackedTour & Pick<MovedTour, "id" | "account" | "createdAt">;

export type CheckedItems = Omit<Items, "tour"> & { tour: VerifiedTour };

type Adders = {
  /** Takes items whose ids differ, and gives the fate of each. */
  readonly [Type in ItemType]: (items: CheckedItems[Type][]) => Promise<Fate[]>;
};

const pairKey = (first: string, second: string | null): string => `${first} ${second}`;
const conflict = (message: string): Refusal => new Refusal("CONFLICT", message);
const idIsTaken = (what: string, id: string): Refusal =>
  conflict(
    `The store has another ${what} with the id ${id}: import into an empty store, or give this one a new id.`,
  );

export class Intake implements Adders {
  readonly counts: CountIntake;
  readonly #prisma: PrismaClient;
  /** For a tour that its account already has under another id, that id. */
  readonly #storedIds = new Map<string, string>();
  /** The ids of the store's published collections that are private in the export. */
  readonly #exposed = new Set<string>();

  constructor(prisma: PrismaClient, trustsCounts: boolean) {
    this.counts = new CountIntake(prisma, trustsCounts);
    this.#prisma = prisma;
  }

  async add<Type extends ItemType>(type: Type, items: CheckedItems[Type][]): Promise<Fate[]> {
    await refreshPlans(this.#prisma);
    const accounts = items.flatMap((item: CheckedItems[ItemType]) =>
      "account" in item ? item.account : [],
    );
    await new Deletions(this.#prisma).makeWayFor(new Set(accounts));
    return (this as Adders)[type](items);
  }

  /** An item with any puzzle of its own checked against its tour, which has to have been added. */
  async withCheckedPuzzle(item: CheckedItems[ItemType]): Promise<CheckedItems[ItemType]> {
    const holder = puzzleHolder(item);
    if (!holder) return item;
    const isJob = "result" in item;
    const tourId = this.#storedId(holder.tourId);
    const puzzle = await checkedPuzzle(
      this.#prisma,
      isJob ? "job" : "entry",
      tourId,
      holder.puzzle,
    );
    return isJob ? { ...item, result: { ...holder, puzzle } } : { ...(item as MovedEntry), puzzle };
  }

  quota(quotas: Items["quota"][]): Promise<Fate[]> {
    return addQuotas(this.#prisma, quotas);
  }

  key(keys: Items["key"][]): Promise<Fate[]> {
    return addKeys(this.#prisma, keys);
  }

  async tour(tours: VerifiedTour[]): Promise<Fate[]> {
    const added = await this.#restore(restoreTours(tours));
    const fingerprints = tours.filter(({ id }) => !added.has(id)).map((tour) => tour.fingerprint);
    const equals = await this.#prisma.tour.findMany({
      where: { fingerprint: { in: fingerprints }, account: { in: accountsOf(tours) } },
      select: { id: true, account: true, fingerprint: true },
    });
    const ids = new Map(equals.map((tour) => [pairKey(tour.account, tour.fingerprint), tour.id]));
    return tours.map(({ id, account, fingerprint }) => {
      if (added.has(id)) return "added";
      const storedId = ids.get(pairKey(account, fingerprint));
      if (!storedId) return idIsTaken("tour", id);
      if (storedId !== id) this.#storedIds.set(id, storedId);
      return "present";
    });
  }

  async collection(collections: Items["collection"][]): Promise<Fate[]> {
    const added = idsOf(
      await this.#prisma.collection.createManyAndReturn({
        data: collections,
        skipDuplicates: true,
      }),
    );
    const stored = await this.#collectionsNamed(collections);
    return collections.map(({ id, account, name, published }) => {
      if (added.has(id)) return "added";
      const namesake = stored.get(pairKey(account, name));
      if (!namesake) return idIsTaken("collection", id);
      if (namesake.published && !published) this.#exposed.add(namesake.id);
      return "present";
    });
  }

  async entry(given: MovedEntry[]): Promise<Fate[]> {
    const entries = given.map((each) => ({ ...each, tourId: this.#storedId(each.tourId) }));
    const collections = await this.#collectionsNamed(
      entries.map(({ account, collection }) => ({ account, name: collection })),
    );
    const tours = await this.#prisma.$queryRaw<{ id: string; account: string }[]>(
      selectOwners(entries.map(({ tourId }) => tourId)),
    );
    const owners = new Map(tours.map(({ id, account }) => [id, account]));
    const rows = entries.map(({ account, collection: name, ...row }) => {
      const collection = collections.get(pairKey(account, name));
      if (!collection) return missing(`collection ${quote(name)}`, account);
      if (owners.get(row.tourId) !== account) return missing(`tour ${row.tourId}`, account);
      return {
        ...row,
        collectionId: collection.id,
        ...searchColumns(collection, row.name, row.note),
      };
    });
    const data = rows.flatMap((row) => (row instanceof Refusal ? [] : row));
    const allowed = data.filter(({ collectionId }) => !this.#exposed.has(collectionId));
    const added = allowed.length > 0 ? await this.#restore(restoreEntries(allowed)) : new Set();
    const others = data.filter(({ id }) => !added.has(id));
    const namesakes = await this.#prisma.entry.findMany({
      where: {
        collectionId: { in: [...new Set(others.map(({ collectionId }) => collectionId))] },
        name: { in: others.map(({ name }) => name) },
      },
      select: { id: true, collectionId: true, name: true, tourId: true, puzzle: true },
    });
    const stored = new Map(namesakes.map((row) => [pairKey(row.collectionId, row.name), row]));
    return rows.map((row, index) => {
      if (row instanceof Refusal) return row;
      if (added.has(row.id)) return "added";
      const namesake = stored.get(pairKey(row.collectionId, row.name));
      if (!namesake && this.#exposed.has(row.collectionId)) {
        return conflict(
          `The entry ${quote(row.name)} is private, and would join the published collection ${quote(entries[index].collection)}: unpublish that, or take this line out.`,
        );
      }
      if (!namesake) return idIsTaken("entry", row.id);
      const isSameTour = namesake.tourId === row.tourId;
      const losesPuzzle = row.puzzle && !isDeepStrictEqual(row.puzzle, namesake.puzzle);
      if (namesake.id === row.id || (isSameTour && !losesPuzzle)) return "present";
      return conflict(
        `The collection ${quote(entries[index].collection)} has ${isSameTour ? "this tour without this puzzle," : "another tour"} named ${quote(row.name)}: remove that entry, or rename this one.`,
      );
    });
  }

  count(counts: TourCount[]): Promise<Fate[]> {
    return this.counts.add(counts);
  }

  async job(jobs: MovedJob[]): Promise<Fate[]> {
    const data = jobs.map(
      ({ board: { blocked: _, ...board }, prefix: __, clues: ___, result, ...job }) => ({
        ...job,
        ...board,
        lane: "quick",
        result: result && this.#withStoredIds(result),
        // Its worker was left behind. The sweep finds a job that is queued, and it starts again.
        ...(job.status === "RUNNING" && {
          status: "QUEUED",
          startedAt: null,
          progress: null,
        }),
      }),
    );
    const bodies = jobs
      .filter(({ board, prefix, clues }) => (board.blocked ?? clues ?? prefix) !== null)
      .map(({ id, board: { blocked }, prefix, clues }) => ({ jobId: id, blocked, prefix, clues }));
    const added = await this.#restore(restoreJobs(data, bodies));
    const others = await this.#prisma.job.findMany({
      where: { id: { in: jobs.map(({ id }) => id).filter((id) => !added.has(id)) } },
      select: { id: true, account: true, createdAt: true },
    });
    const stored = new Map(others.map((job) => [job.id, job]));
    return jobs.map(({ id, account, createdAt, idempotencyKey }) => {
      if (added.has(id)) return "added";
      const known = stored.get(id);
      if (known)
        return known.account === account && +known.createdAt === +createdAt
          ? "present"
          : idIsTaken("job", id);
      return conflict(
        `Another job of the account ${quote(account)} has the idempotency key ${quote(idempotencyKey)}: set this job's key to null.`,
      );
    });
  }

  async #restore(statement: Prisma.Sql): Promise<Set<string>> {
    return idsOf(await this.#prisma.$queryRaw<{ id: string }[]>(statement));
  }

  #storedId(tourId: string): string {
    return this.#storedIds.get(tourId) ?? tourId;
  }

  #withStoredIds(result: { tourId?: string; countKey?: string }): object {
    const { tourId, countKey } = result;
    return {
      ...result,
      ...(tourId && { tourId: this.#storedId(tourId) }),
      ...(countKey && { countKey: this.counts.storedKey(countKey) }),
    };
  }

  async #collectionsNamed(
    wanted: { account: string; name: string }[],
  ): Promise<Map<string, Collection>> {
    const names = [...new Set(wanted.map(({ name }) => name))];
    const rows = await this.#prisma.collection.findMany({
      where: { account: { in: accountsOf(wanted) }, name: { in: names } },
    });
    return new Map(rows.map((row) => [pairKey(row.account, row.name), row]));
  }
}

type PuzzleHolder = { tourId: string; puzzle: StoredPuzzle };

/** An entry or a job's result, if it has a puzzle. */
export function puzzleHolder(item: CheckedItems[ItemType]): PuzzleHolder | undefined {
  const holder = ("result" in item ? item.result : item) as PuzzleHolder | null;
  return holder?.puzzle ? holder : undefined;
}

function idsOf(rows: { id: string }[]): Set<string> {
  return new Set(rows.map(({ id }) => id));
}

function accountsOf(items: { account: string }[]): string[] {
  return [...new Set(items.map(({ account }) => account))];
}

function missing(what: string, account: string): Refusal {
  return new Refusal(
    "NOT_FOUND",
    `This entry needs the ${what} of the account ${quote(account)}, which is neither in the store nor on an earlier line: put that line back, or take this one out.`,
  );
}
