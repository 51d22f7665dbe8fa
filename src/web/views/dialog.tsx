import type { ComponentChildren, ComponentProps, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { carryOut, type StoreChange } from "../actions/store.js";
import { report } from "../changes.js";
import { visitor } from "../connection.js";
import { update } from "../state.js";
import { Button, Form } from "./controls.js";
import { Waiting } from "./notices.js";

const forget = (): void => update({ dialog: undefined });

export function Opener(
  props: ComponentProps<typeof Button> & { dialog: JSX.Element },
): JSX.Element {
  const { dialog, ...button } = props;
  return <Button {...button} onClick={() => update({ dialog })} />;
}

interface DialogProps<Reply> {
  readonly title: string;
  /** The label of the button that Enter presses. */
  readonly verb: string;
  /** A second way to confirm, which Enter in a field never takes. */
  readonly otherVerb?: string;
  /** `text` is that of its `NoteField`, trimmed. */
  readonly change: (
    text: string,
    isOtherVerb: boolean,
    withdrawal: AbortController,
  ) => StoreChange<Reply> | Promise<StoreChange<Reply>>;
  /** Whether it is about nothing that belongs to one account. Any other closes as the account changes. */
  readonly suitsAnyAccount?: boolean;
  readonly onRefusal?: () => void;
  readonly children: ComponentChildren;
}

/** A form that changes the store. If it is refused it stays open, so that what was typed is kept. */
export function Dialog<Reply extends object>(props: DialogProps<Reply>): JSX.Element {
  const { title, verb, otherVerb, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const withdrawal = useRef<AbortController>(undefined);
  const [refusal, setRefusal] = useState("");
  const [isSending, setSending] = useState(false);
  const { account } = visitor.value;
  const isStale = useRef(account).current !== account && !props.suitsAnyAccount;
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useLayoutEffect(() => void (isStale && forget()), [isStale]);

  async function submit(form: HTMLFormElement, submitter: HTMLElement | null): Promise<void> {
    if (withdrawal.current) return;
    const fields = new FormData(form, submitter);
    const text = String(fields.get("text") ?? "").trim();
    let what = title;
    const sending = new AbortController();
    withdrawal.current = sending;
    setSending(true);
    setRefusal("");
    try {
      const change = await props.change(text, fields.has("other"), sending);
      what = change.what;
      await carryOut(change, sending);
      dialog.current?.close();
    } catch (error) {
      if (!dialog.current?.open) return report(what, error as Error, text);
      setRefusal((error as Error).message);
      props.onRefusal?.();
    } finally {
      withdrawal.current = undefined;
      setSending(false);
    }
  }

  function cancel(): void {
    dialog.current?.close();
    withdrawal.current?.abort();
  }

  return (
    <dialog ref={dialog} aria-labelledby="dialog-title" onCancel={cancel} onClose={forget}>
      <Form onSend={submit} onInput={() => setRefusal("")}>
        <h2 id="dialog-title">{title}</h2>
        {children}
        {refusal && (
          <p role="alert" class="remark">
            {refusal}
          </p>
        )}
        {isSending && (
          <p role="status" data-waiting>
            <Waiting /> Cancel withdraws this change.
          </p>
        )}
        <div class="row wrap">
          <button type="submit" class="primary" aria-busy={isSending}>
            {verb}
          </button>
          {otherVerb && (
            <button type="submit" name="other">
              {otherVerb}
            </button>
          )}
          <Button onClick={cancel}>Cancel</Button>
        </div>
      </Form>
    </dialog>
  );
}
