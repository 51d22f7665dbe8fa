import { badInput, quote } from "../core/messages.js";

/** The account of `API_KEYS`, of a caller without a key, and of all that the first release stored. */
export const MAIN_ACCOUNT = "main";

export const ACCOUNT_NAME = /^[\w.-]{1,64}$/;

export function readAccountName(name: string): string {
  if (ACCOUNT_NAME.test(name)) return name;
  throw badInput(
    `${quote(name)} cannot be the name of an account: use 1 to 64 letters from A to Z, digits, dots, hyphens and underscores.`,
  );
}

interface AccountKey {
  readonly account: string;
  readonly key: string;
}

interface KeySettings {
  readonly apiKeys: readonly string[];
  readonly accountKeys: readonly AccountKey[];
  readonly operatorKeys: readonly string[];
}

/** A key has to tell whose it is. The messages leave the key out. */
export function checkKeysDiffer({ apiKeys, accountKeys, operatorKeys }: KeySettings): void {
  const owners = new Map(apiKeys.map((key) => [key, MAIN_ACCOUNT]));
  for (const { account, key } of accountKeys) {
    const other = owners.get(key) ?? account;
    if (other !== account) {
      throw badInput(
        `ACCOUNT_KEYS gives ${quote(account)} a key that ${quote(other)} has too: give each account its own.`,
      );
    }
    owners.set(key, account);
  }
  const owner = operatorKeys.map((key) => owners.get(key)).find(Boolean);
  if (owner) {
    throw badInput(
      `OPERATOR_KEYS has a key that the account ${quote(owner)} has too: give the operator its own.`,
    );
  }
}
