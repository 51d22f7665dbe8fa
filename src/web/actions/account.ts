import { notices } from "../changes.js";
import { connect, tryKey, visitor } from "../connection.js";
import { dropResults, go, reload, retry } from "../navigation.js";
import { BLANK_PARAMS } from "../params.js";
import { state, update } from "../state.js";

const LAST_COLLECTION_ITEM = "knightroute-last-collection";

/** The collection that this account last saved into, in this tab. */
export function lastCollection(): string | undefined {
  const [account, name] = JSON.parse(sessionStorage.getItem(LAST_COLLECTION_ITEM) ?? "[]");
  return account === visitor.peek().account ? name : undefined;
}

export function rememberCollection(name: string): void {
  sessionStorage.setItem(LAST_COLLECTION_ITEM, JSON.stringify([visitor.peek().account, name]));
}

/** Gives what is wrong with the key, if anything. Then the page stays as it was. */
export async function signIn(key: string): Promise<string | undefined> {
  const fault = await tryKey(key);
  if (fault) return fault;
  connect(key);
  dropResults({});
  retry();
  return undefined;
}

export function signOut(): void {
  for (const { end } of notices.peek()) end();
  sessionStorage.removeItem(LAST_COLLECTION_ITEM);
  connect(null, false);
  dropResults({});
  go({ ...BLANK_PARAMS, view: "gallery" });
}

/** A key that no longer works locks the connection, though the server may let anyone read. */
export function goOnWithoutKey(): void {
  update({ askingForKey: false });
  if (state.peek().connection !== "locked") return;
  connect(null, false);
  reload();
}

/** A server that has restarted may refuse the key, or take it for another account's. */
export function forgetLostAccounts(): void {
  let before = visitor.peek();
  visitor.subscribe((now) => {
    const isLost = before.hasKey && now.account !== before.account;
    before = now;
    if (!isLost) return;
    dropResults({});
    reload();
  });
}
