import { counted, listed, numeral } from "../core/messages.js";
import { ITEM_TYPES, type ItemType } from "../store/transfer/items.js";

export type Tally = Record<ItemType, number>;

export const newTally = (): Tally =>
  Object.fromEntries(ITEM_TYPES.map((type) => [type, 0])) as Tally;

export const totalOf = (tally: Tally): number =>
  ITEM_TYPES.reduce((sum, type) => sum + tally[type], 0);

/** As "3 tours, 1 entry and 2 jobs", or "nothing". */
export function describeTally(tally: Tally): string {
  const parts = ITEM_TYPES.filter((type) => tally[type] > 0).map((type) =>
    type === "entry" && tally.entry > 1
      ? `${numeral(tally.entry)} entries`
      : counted(tally[type], type),
  );
  return listed(parts) || "nothing";
}
