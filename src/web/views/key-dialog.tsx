import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { goOnWithoutKey, signIn } from "../actions/account.js";
import { update, usePart } from "../state.js";
import { Button, Form } from "./controls.js";

export function KeyDialog(): JSX.Element {
  const asking = usePart("askingForKey");
  const [fault, setFault] = useState<string>();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    setFault(undefined);
    if (asking) dialog.current?.showModal();
    else dialog.current?.close();
  }, [asking]);

  async function submit(form: HTMLFormElement): Promise<void> {
    const key = String(new FormData(form).get("key")).trim();
    form.reset();
    setFault(undefined);
    setFault(await signIn(key));
  }

  return (
    <dialog ref={dialog} aria-labelledby="key-title" onClose={goOnWithoutKey}>
      <Form onSend={submit}>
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
          <Button onClick={() => update({ askingForKey: false })}>Not now</Button>
        </div>
      </Form>
    </dialog>
  );
}
