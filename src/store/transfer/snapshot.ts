import { withBitmap } from "../bitmap.js";
import type { Prisma } from "../generated/client.js";
import type { StoredPuzzle } from "../puzzles.js";
import { declareKeys } from "../sql/transfer.js";
import { BATCH_BYTES, type Items, type ItemType, keyOf } from "./items.js";

/** The items of one type, a few at a time. One listing has to end before the next begins. */
export type Snapshot = <Type extends ItemType>(
  type: Type,
  account: string | null,
) => AsyncIterable<Items[Type][]>;

/** Gives the items with these keys, in any order. */
type Loader<Item> = (database: Prisma.TransactionClient, keys: string[]) => Promise<Item[]>;

const LOADERS: { readonly [Type in ItemType]: Loader<Items[Type]> } = {
  async tour({ tour }, ids) {
    const rows = await tour.findMany({ where: { id: { in: ids } }, include: { body: true } });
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

export async function* listItems<Type extends ItemType>(
  database: Prisma.TransactionClient,
  type: Type,
  account: string | null,
): AsyncGenerator<Items[Type][]> {
  await database.$executeRaw(declareKeys(type, account));
  for (;;) {
    const rows: { key: string; bytes: number }[] =
      await database.$queryRaw`FETCH 200 FROM exported`;
    if (rows.length === 0) break;
    for (let next = 0; next < rows.length; ) {
      const keys: string[] = [];
      for (let bytes = 0; next < rows.length && bytes < BATCH_BYTES; next++) {
        keys.push(rows[next].key);
        bytes += rows[next].bytes;
      }
      const items = await LOADERS[type](database, keys);
      const byKey = new Map(items.map((item) => [keyOf(item), item]));
      yield keys.map((key) => byKey.get(key) as Items[Type]);
    }
  }
  await database.$executeRaw`CLOSE exported`;
}
