import type { JSX } from "preact";
import { ownAccount } from "../operations/store.js";
import { update } from "../state.js";
import { useReply } from "./hooks.js";

/** Says whose tours these are. A server with public reads would never ask for the key to one's own. */
export function Account(): JSX.Element {
  const reply = useReply(ownAccount);
  return (
    <small class="account">
      {reply && `Account: ${reply.account} · `}
      <button type="button" class="link" onClick={() => update({ askingForKey: true })}>
        Use a key…
      </button>
    </small>
  );
}
