import type { Prisma } from "../generated/client.js";
import { declareListing, FETCH_LISTED, type ListedRow } from "../sql/transfer.js";
import { ACCESS_TYPES, CONTENT_TYPES, type ItemBatch } from "./items.js";
import { batchesOf, loadItems } from "./load-items.js";

/** What one transaction sees of an account or, for null, of the whole store with its keys and quotas. */
export async function* readSnapshot(
  database: Prisma.TransactionClient,
  account: string | null,
): AsyncGenerator<ItemBatch> {
  for (const type of [...(account === null ? ACCESS_TYPES : []), ...CONTENT_TYPES]) {
    await database.$executeRaw(declareListing(type, account));
    for (;;) {
      const rows = await database.$queryRaw<ListedRow[]>(FETCH_LISTED);
      if (rows.length === 0) break;
      for (const keys of batchesOf(rows))
        yield { type, items: await loadItems(database, type, keys) };
    }
    await database.$executeRaw`CLOSE exported`;
  }
}
