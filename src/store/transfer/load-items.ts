import { withBitmap } from "../bitmap.js";
import type { Prisma } from "../generated/client.js";
import type { StoredPuzzle } from "../puzzles.js";
import type { ListedRow } from "../sql/transfer.js";
import { BATCH_BYTES, type Items, type ItemType, keyOf } from "./items.js";

/** Gives the items with these keys, in any order. */
type Loader<Item> = (database: Prisma.TransactionClient, keys: string[]) => Promise<Item[]>;

const LOADERS: { readonly [Type in ItemType]: Loader<Items[Type]> } = {
  async quota({ account }, names) {
    const rows = await account.findMany({ where: { name: { in: names } } });
    const numberOf = (quota: bigint | null): number | null =>
      quota === null ? null : Number(quota);
    return rows.map((row) => ({
      account: row.name,
      storedBytesQuota: numberOf(row.storedBytesQuota),
      solverSecondsPerDayQuota: numberOf(row.solverSecondsPerDayQuota),
    }));
  },
  key: ({ key }, ids) => key.findMany({ where: { id: { in: ids } } }),
  async tour({ tour }, ids) {
    const rows = await tour.findMany({
      where: { id: { in: ids } },
      // A Decimal cannot be sent to a thread.
      omit: { lengthRank: true, turnsRank: true, crossingsRank: true },
      include: { body: true },
    });
    return rows.map((row) => ({
      ...row,
      board: withBitmap(row, row.body?.blocked),
      start: { x: row.startX, y: row.startY },
      formula: row.body?.formula as string,
    }));
  },
  collection: ({ collection }, ids) => collection.findMany({ where: { id: { in: ids } } }),
  async entry({ entry }, ids) {
    const rows = await entry.findMany({
      where: { id: { in: ids } },
      omit: { searchText: true, grams: true },
      include: { collection: { select: { account: true, name: true } } },
    });
    return rows.map(({ collection, ...row }) => ({
      ...row,
      account: collection.account,
      collection: collection.name,
      puzzle: (row.puzzle as StoredPuzzle | null) ?? undefined,
    }));
  },
  count: ({ tourCount }, keys) => tourCount.findMany({ where: { key: { in: keys } } }),
  async job({ job }, ids) {
    const rows = await job.findMany({ where: { id: { in: ids } }, include: { body: true } });
    return rows.map((row) => ({
      ...row,
      board: withBitmap(row, row.body?.blocked),
      input: row.input as object,
      prefix: row.body?.prefix ?? null,
      clues: row.body?.clues ?? undefined,
      result: row.result as object | null,
    }));
  },
};

/**
 * The items with these keys, in their order, less any that have been deleted. An item is read from
 * several tables, so `database` has to show one moment.
 */
export async function loadItems<Type extends ItemType>(
  database: Prisma.TransactionClient,
  type: Type,
  keys: string[],
): Promise<Items[Type][]> {
  const byKey = new Map((await LOADERS[type](database, keys)).map((item) => [keyOf(item), item]));
  return keys.flatMap((key) => byKey.get(key) ?? []) as Items[Type][];
}

/** The keys of the rows, in batches that are small enough to load at once. */
export function* batchesOf(rows: readonly ListedRow[]): Generator<string[]> {
  for (let next = 0; next < rows.length; ) {
    const keys: string[] = [];
    for (let bytes = 0; next < rows.length && bytes < BATCH_BYTES; next++) {
      keys.push(rows[next].key);
      bytes += rows[next].bytes;
    }
    yield keys;
  }
}
