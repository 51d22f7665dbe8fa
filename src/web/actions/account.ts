import { notices, waitingChanges } from "../changes.js";
import { connect, tryKey, visitor } from "../connection.js";
import { KEY_ITEM } from "../key-item.js";
import { dropResults, go, reload, retry } from "../navigation.js";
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
  const waiting = waitingChanges().map(({ what }) => what);
  const question = ["Sign out, and withdraw what is still waiting?", ...waiting].join("\n");
  if (waiting.length > 0 && !confirm(question)) return;
  for (const { end } of notices.peek()) end();
  sessionStorage.removeItem(LAST_COLLECTION_ITEM);
  connect(null, false);
  go({ view: "gallery" });
  visitor.value = { hasKey: false };
}

/** A key that no longer works locks the connection, though the server may let anyone read. */
export function goOnWithoutKey(): void {
  update({ askingForKey: false });
  if (state.peek().connection !== "locked") return;
  connect(null, false);
  reload();
}

/**
 * Clears the screen when its account is lost: on signing out, or as a server that has restarted refuses
 * the page or takes its key for another account's.
 */
export function forgetLostAccounts(): void {
  let before = visitor.peek();
  visitor.subscribe((now) => {
    const isLost = (before.hasKey || !now.account) && now.account !== before.account;
    before = now;
    if (!isLost) return;
    dropResults({});
    reload();
  });
  // The back button can revive this document as it was, after GraphiQL has changed the key.
  let key = sessionStorage.getItem(KEY_ITEM);
  addEventListener("pagehide", () => {
    key = sessionStorage.getItem(KEY_ITEM);
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && key !== sessionStorage.getItem(KEY_ITEM)) location.reload();
  });
}
