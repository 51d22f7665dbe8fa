// A version names one row at one moment, so that a change can say "only if it is still this".
import { badInput, quote, Refusal } from "../core/messages.js";
import { isId } from "./ids.js";

export interface Version {
  readonly id: string;
  readonly revision: number;
}

export function writeVersion({ id, revision }: Version): string {
  return `${id}.${revision}`;
}

export function readVersion(text: string | null | undefined): Version | undefined {
  if (text == null) return undefined;
  const [, id = "", revision] = /^(.{36})\.(\d{1,9})$/.exec(text) ?? [];
  if (isId(id)) return { id, revision: Number(revision) };
  throw badInput(
    `\`ifVersion\` is ${quote(text)}: use the \`version\` of an entry or a collection.`,
  );
}

export function hasChanged(kind: "entry" | "collection", name: string): Refusal {
  return new Refusal(
    "CONFLICT",
    `The ${kind} ${quote(name)} is no longer as \`ifVersion\` says: read it again, and decide whether to change it.`,
  );
}
