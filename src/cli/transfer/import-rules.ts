// What a file may put into a store. Anyone can write one, so that is for the person who imports it to say.
import { MAIN_ACCOUNT } from "../../config/accounts.js";
import { badInput, quote } from "../../core/messages.js";
import type { CheckedItems } from "../../store/transfer/intake.js";
import { ACCESS_TYPES, type ItemType } from "../../store/transfer/items.js";

export interface ImportChoices {
  /** The account that gets all the items. */
  readonly as?: string;
  /** Whether to take keys and quotas. A file that has any is refused until that is chosen. */
  readonly keys?: boolean;
  readonly trustCounts?: boolean;
}

/** Unless it is said, a file is taken for one's own if it brings its keys, or fills a new store. */
export function trustsCounts(choices: ImportChoices, isStoreNew: boolean): boolean {
  const { as = MAIN_ACCOUNT, keys, trustCounts } = choices;
  return trustCounts ?? keys ?? (isStoreNew && as === MAIN_ACCOUNT);
}

type Item = CheckedItems[ItemType];

/** For one file. The function gives an item as it is to be stored, or nothing if it is left out. */
export function importRules({
  as,
  keys,
}: ImportChoices): (type: ItemType, item: Item) => Item | undefined {
  let owner: string | undefined;
  return (type, item) => {
    if (!("account" in item)) return item;
    if (ACCESS_TYPES.some((each) => each === type)) {
      if (keys !== undefined) return keys ? item : undefined;
      throw badInput(
        `This line gives the account ${quote(item.account)} a ${type}: add --keys if you exported this store yourself, or --no-keys to leave out all keys and quotas.`,
      );
    }
    if (as === undefined) return item;
    owner ??= item.account;
    if (item.account === owner) return { ...item, account: as };
    throw badInput(
      `This item is of the account ${quote(item.account)}, and earlier ones of ${quote(owner)}: --as takes the export of one account.`,
    );
  };
}
