import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask } from "../api.js";
import { visitor } from "../connection.js";
import { change } from "../navigation.js";
import type { Operation } from "../operations/operation.js";
import type { Params } from "../params.js";
import { usePart } from "../state.js";

interface Binding<Value> {
  readonly value: Value;
  readonly onChange: (value: Value | undefined) => void;
}

/**
 * Keeps a field in step with the address. Its text is set by hand, so that a redraw leaves alone
 * what is being typed, and the back button does not.
 */
export function useFieldText<Field extends HTMLInputElement | HTMLTextAreaElement>(
  text: string,
): RefObject<Field | null> {
  const field = useRef<Field>(null);
  const [params, jumps] = [usePart("params"), usePart("jumps")];
  const write = (): void => {
    if (field.current && field.current.value !== text) field.current.value = text;
  };
  useLayoutEffect(write, [text, jumps]);
  useLayoutEffect(() => void (document.activeElement === field.current || write()), [params]);
  return field;
}

/** Gives the props that tie a control to one part of the address. */
export function useBinding(
  apply: (changes: Partial<Params>) => void = change,
): <Name extends keyof Params>(name: Name) => Binding<Params[Name]> {
  const params = usePart("params");
  return (name) => ({ value: params[name], onChange: (value) => apply({ [name]: value }) });
}

/** A reply that the page can do without. It is dropped once its question, account or `round` is another. */
export function useReply<Reply>(operation: Operation<Reply>, round = 0): Reply | undefined {
  const isOpen = usePart("connection") === "open";
  const question = JSON.stringify([operation, visitor.value, round]);
  const [answered, setAnswered] = useState<{ question: string; reply: Reply }>();
  useEffect(() => {
    const asking = new AbortController();
    const keep = (reply: Reply): void => setAnswered({ question, reply });
    if (isOpen) ask(operation, asking.signal).then(keep, () => {});
    return () => asking.abort();
  }, [question, isOpen]);
  return answered?.question === question ? answered.reply : undefined;
}
