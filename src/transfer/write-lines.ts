import { shortestInput } from "../core/notation.js";
import { type PackedBoard, unpackBoard } from "../store/bitmap.js";
import type { ItemBatch, Items, ItemType } from "../store/transfer/items.js";
import { FIELDS, FORMAT, VERSION } from "./format.js";
import { newTally, type Tally, totalOf } from "./tally.js";

export interface WriteOptions {
  /** For the header of an account's own download. */
  readonly account?: string;
  /** Gains what is written. */
  readonly tally?: Tally;
  /** Stands in for `writeItems`, to run it elsewhere. */
  readonly write?: (batch: ItemBatch) => string | Promise<string>;
}

/** A whole export, some lines at a time. */
export async function* writeLines(
  batches: AsyncIterable<ItemBatch>,
  { account, tally = newTally(), write = writeItems }: WriteOptions,
): AsyncGenerator<string> {
  yield lineOf({ format: FORMAT, version: VERSION, account });
  for await (const batch of batches) {
    tally[batch.type] += batch.items.length;
    if (batch.items.length > 0) yield await write(batch);
  }
  yield lineOf({ type: "end", items: totalOf(tally) });
}

export function writeItems({ type, items }: ItemBatch): string {
  return items.map((item) => writeItem(type, item)).join("");
}

function writeItem<Type extends ItemType>(type: Type, item: Items[Type]): string {
  const fields: Record<string, unknown> = { type };
  for (const name in FIELDS[type]) fields[name] = item[name as string as keyof Items[Type]];
  if ("board" in item) fields.board = shortestInput(unpackBoard(item.board as PackedBoard));
  if ("start" in item) fields.start = [item.start.x, item.start.y];
  return lineOf(fields);
}

/** All ASCII, so that a shell or an editor that guesses at encodings cannot change a name. */
function lineOf(value: object): string {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value).replace(/[\u007f-\uffff]/g, escaped)}\n`;
}
