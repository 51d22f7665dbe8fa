// Reads all of an account from a store that is in use. A snapshot would hold a connection for as long
// as its reader took, and the embedded database has only one. So this reads in stretches, each in a
// turn of its own, and holds nothing between them. The account may change meanwhile, and an import
// still has to take the result whole. Two rules see to that:
//
// - Nothing that has to be unique comes twice. Collections and entries are read in the order of their
//   names. Jobs are read up to the last that there was at the start, and an idempotency key can be
//   used again only by a later one.
// - Whatever an item refers to comes before it. Entries are read through their collection, and a
//   tour that is newer than the walk is given when an entry or a job turns out to need it.
import { LRUCache } from "lru-cache";
import type { AccountParts } from "../account-parts.js";
import type { Prisma } from "../generated/client.js";
import { WHOLE_TURN } from "../meter.js";
import {
  type ListedRow,
  listCollections,
  listCounts,
  listEntries,
  listInOrder,
  listTours,
  STRETCH_ROWS,
  selectLastSerials,
} from "../sql/transfer.js";
import { type ItemBatch, type Items, type ItemType, ONE_MOMENT } from "./items.js";
import { batchesOf, loadItems } from "./load-items.js";

type LastSerials = Record<"tour" | "job", string>;

/** A count that is forgotten is given again, which an import takes. */
const REMEMBERED_COUNTS = 10_000;

/** The first statement is sent before this returns, so an outage can be told before a reply begins. */
export async function walkAccount(parts: AccountParts): Promise<AsyncIterable<ItemBatch>> {
  const { account, prisma, meter } = parts;
  const [last] = await meter.run(WHOLE_TURN, () =>
    prisma.$queryRaw<LastSerials[]>(selectLastSerials(account)),
  );
  return new AccountWalk(parts).upTo(last);
}

class AccountWalk {
  readonly #parts: AccountParts;
  /** Of the tours given so far, in order. It is all that grows with the account: 8 bytes a tour. */
  readonly #serials: number[] = [];
  readonly #counts = new LRUCache<string, true>({ max: REMEMBERED_COUNTS });

  constructor(parts: AccountParts) {
    this.#parts = parts;
  }

  async *upTo(last: LastSerials | undefined): AsyncGenerator<ItemBatch> {
    if (!last) return;
    const { account } = this.#parts;
    const inOrder = (type: "tour" | "job"): AsyncGenerator<ListedRow[]> =>
      this.#stretches((after) => listInOrder(type, account, after, last[type]));

    for await (const rows of inOrder("tour")) yield* this.#tours(rows);
    for await (const rows of this.#stretches((after) => listCollections(account, after))) {
      for (const keys of batchesOf(rows)) {
        const items = await this.#load("collection", keys);
        yield { type: "collection", items };
        for (const { id } of items) yield* this.#entriesOf(id);
      }
    }
    for await (const rows of inOrder("job"))
      for (const keys of batchesOf(rows)) yield* this.#jobs(keys);
  }

  /** Gives the tours that have not been given yet. It returns the ids of those that now have been. */
  async *#tours(rows: ListedRow[]): AsyncGenerator<ItemBatch, Set<string>> {
    const serials = this.#serials;
    const serialOf = new Map(rows.map(({ key, place }) => [key, Number(place)]));
    const given = new Set<string>();
    for (const [id, serial] of serialOf)
      if (serials[placeIn(serials, serial)] === serial) given.add(id);
    for (const keys of batchesOf(rows.filter(({ key }) => !given.has(key)))) {
      const items = await this.#load("tour", keys);
      for (const { id } of items) {
        const serial = serialOf.get(id) as number;
        serials.splice(placeIn(serials, serial), 0, serial);
        given.add(id);
      }
      yield { type: "tour", items };
    }
    return given;
  }

  async *#toursWith(ids: string[]): AsyncGenerator<ItemBatch, Set<string>> {
    return yield* this.#tours(await this.#query(listTours(this.#parts.account, ids)));
  }

  async *#entriesOf(collectionId: string): AsyncGenerator<ItemBatch> {
    for await (const rows of this.#stretches((after) => listEntries(collectionId, after))) {
      for (let keys = rows.map(({ key }) => key); keys.length > 0; ) {
        const entries = await this.#load("entry", keys);
        const given = yield* this.#toursWith(entries.map(({ tourId }) => tourId));
        yield { type: "entry", items: entries.filter(({ tourId }) => given.has(tourId)) };
        // A saved tour cannot be deleted, so these entries have changed since they were read.
        keys = entries.filter(({ tourId }) => !given.has(tourId)).map(({ id }) => id);
      }
    }
  }

  /** A job outlives its tour, so it needs none. */
  async *#jobs(keys: string[]): AsyncGenerator<ItemBatch> {
    const items = await this.#load("job", keys);
    const referredTo = (field: string): string[] =>
      items.flatMap(({ result }) => Reflect.get(result ?? {}, field) ?? []);
    yield* this.#toursWith(referredTo("tourId"));
    const counts = await this.#query(listCounts(referredTo("countKey")));
    // A count that has grown has gained an answer, which a job may have been waiting for.
    const fresh = counts.filter(({ key, bytes }) => !this.#counts.has(`${key} ${bytes}`));
    for (const { key, bytes } of fresh) this.#counts.set(`${key} ${bytes}`, true);
    for (const countKeys of batchesOf(fresh))
      yield { type: "count", items: await this.#load("count", countKeys) };
    yield { type: "job", items };
  }

  async *#stretches(list: (after?: string) => Prisma.Sql): AsyncGenerator<ListedRow[]> {
    let after: string | undefined;
    do {
      const rows = await this.#query(list(after));
      yield rows;
      after = rows[STRETCH_ROWS - 1]?.place;
    } while (after !== undefined);
  }

  #query(select: Prisma.Sql): Promise<ListedRow[]> {
    const { prisma, meter } = this.#parts;
    return meter.run(WHOLE_TURN, () => prisma.$queryRaw<ListedRow[]>(select));
  }

  #load<Type extends ItemType>(type: Type, keys: string[]): Promise<Items[Type][]> {
    const { prisma, meter } = this.#parts;
    return meter.run(WHOLE_TURN, () =>
      prisma.$transaction((database) => loadItems(database, type, keys), ONE_MOMENT),
    );
  }
}

/** Where a number is in a sorted list, or would go. */
function placeIn(sorted: readonly number[], value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
