import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { goOnWithoutKey, signIn } from "../actions/account.js";
import { update, usePart } from "../state.js";

export function KeyDialog(): JSX.Element {
  const asking = usePart("askingForKey");
  const [fault, setFault] = useState<string>();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    setFault(undefined);
    if (asking) dialog.current?.showModal();
    else dialog.current?.close();
  }, [asking]);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const key = String(new FormData(form).get("key")).trim();
    form.reset();
    setFault(undefined);
    setFault(await signIn(key));
  }

  return (
    <dialog ref={dialog} aria-labelledby="key-title" onClose={goOnWithoutKey}>
      <form onSubmit={submit}>
        <h2 id="key-title">Connect with an API key</h2>
        <label class="field">
          API key
          <input name="key" type="password" required autocomplete="off" />
        </label>
        <p role="alert">{fault ?? "It is kept until you sign out or close this tab."}</p>
        <div class="row">
          <button type="submit" class="primary">
            Connect
          </button>
          <button type="button" onClick={() => update({ askingForKey: false })}>
            Not now
          </button>
        </div>
      </form>
    </dialog>
  );
}
