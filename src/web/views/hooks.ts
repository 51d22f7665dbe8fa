import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask } from "../api.js";
import { visitor } from "../connection.js";
import type { Operation } from "../operations/operation.js";
import { usePart } from "../state.js";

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

/** Scrolls an element into sight when `news` changes to something, as on a phone it may be out of it. */
export function useReveal<Box extends HTMLElement>(news: unknown): RefObject<Box | null> {
  const box = useRef<Box>(null);
  useEffect(() => void (news && box.current?.scrollIntoView({ block: "nearest" })), [news]);
  return box;
}

/** What to say of the last copy, and a way to copy. Only a secure page has a clipboard: any other can `select`. */
export function useCopy(
  select: () => void,
): [string, (what: string, text: string) => Promise<void>] {
  const [copied, setCopied] = useState("");
  async function copy(what: string, text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(`Copied the ${what}.`);
    } catch {
      select();
      setCopied("Selected: copy it with the keyboard.");
    }
  }
  return [copied, copy];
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
