import { badInput, quote } from "../core/messages.js";

/** The account of `API_KEYS`, of a caller without a key, and of all that the first release stored. */
export const MAIN_ACCOUNT = "main";

export const ACCOUNT_NAME = /^[\w.-]{1,64}$/;

interface AccountKey {
  readonly account: string;
  readonly key: string;
}

/** A key has to tell whose it is. The message leaves the key out. */
export function checkKeysDiffer(apiKeys: readonly string[], keys: readonly AccountKey[]): void {
  const owners = new Map(apiKeys.map((key) => [key, MAIN_ACCOUNT]));
  for (const { account, key } of keys) {
    const other = owners.get(key) ?? account;
    if (other !== account) {
      throw badInput(
        `ACCOUNT_KEYS gives ${quote(account)} a key that ${quote(other)} has too: give each account its own.`,
      );
    }
    owners.set(key, account);
  }
}
