import { shortestInput } from "../../core/notation.js";
import { type PackedBoard, unpackBoard } from "../../store/bitmap.js";
import { ITEM_TYPES, type Items, type ItemType } from "../../store/transfer/items.js";
import type { Snapshot } from "../../store/transfer/snapshot.js";
import { FIELDS, FORMAT, VERSION } from "./format.js";
import { type Tally, totalOf } from "./tally.js";

/** A whole export, some lines at a time. It adds what it writes to `tally`. */
export async function* writeLines(
  snapshot: Snapshot,
  account: string | null,
  tally: Tally,
): AsyncGenerator<string> {
  yield lineOf({ format: FORMAT, version: VERSION });
  for (const type of ITEM_TYPES) {
    for await (const items of snapshot(type, account)) {
      tally[type] += items.length;
      yield items.map((item) => writeItem(type, item)).join("");
    }
  }
  yield lineOf({ type: "end", items: totalOf(tally) });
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
