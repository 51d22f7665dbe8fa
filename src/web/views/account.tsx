import type { JSX } from "preact";
import { signOut } from "../actions/account.js";
import { visitor } from "../connection.js";
import { update } from "../state.js";
import { Button } from "./controls.js";
import { Opener } from "./dialog.js";
import { UsageDialog } from "./usage.js";

export function PublicAccount(): JSX.Element | null {
  const { account, isPublic } = visitor.value;
  if (!isPublic) return null;
  return (
    <p class="remark">
      Anyone can read the names and notes of the account {account} without a key, published or not.
    </p>
  );
}

/** Says whose tours these are. A server with public reads would never ask for the key to one's own. */
export function Account(): JSX.Element {
  const { account, hasKey } = visitor.value;
  return (
    <small class="account">
      {account && `Account: ${account} · `}
      {account && (
        <Opener class="link" dialog={<UsageDialog />}>
          Usage…
        </Opener>
      )}
      {account && " · "}
      {account === null && "An operator's key, which has no tours · "}
      <Button class="link" onClick={() => update({ askingForKey: true })}>
        Use a key…
      </Button>
      {hasKey && " · "}
      {hasKey && (
        <Button class="link" onClick={signOut}>
          Sign out
        </Button>
      )}
    </small>
  );
}
