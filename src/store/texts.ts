// Names, notes and descriptions. They are kept exactly as they are given.
import {
  badInput,
  counted,
  limitExceeded,
  MAX_NOTE_LENGTH,
  MAX_SAVED_NAME_LENGTH,
  quote,
  type Refusal,
} from "../core/messages.js";

function refusalOf(text: string, label: string, most: number): Refusal | undefined {
  // A character takes one or two places in a string.
  if (text.length > 2 * most || [...text].length > most) {
    return limitExceeded(
      `\`${label}\` is ${quote(text)}: use at most ${counted(most, "character")}.`,
    );
  }
  if (text.isWellFormed() && !text.includes("\0")) return undefined;
  return badInput(
    `\`${label}\` is ${quote(text)}: leave out NUL characters and unpaired surrogates, which cannot be stored.`,
  );
}

/** Any other text is an unknown name, and is never sent to the database. */
export function isName(text: string): boolean {
  return text !== "" && !refusalOf(text, "name", MAX_SAVED_NAME_LENGTH);
}

export function readName(text: string, label: string): string {
  if (isName(text)) return text;
  throw (
    refusalOf(text, label, MAX_SAVED_NAME_LENGTH) ??
    badInput(`\`${label}\` is "": use 1 to ${MAX_SAVED_NAME_LENGTH} characters.`)
  );
}

/** Undefined when none is given, and null for the empty text, which takes a note away. */
export function readNote(
  text: string | null | undefined,
  label: string,
): string | null | undefined {
  if (text == null) return undefined;
  const refusal = refusalOf(text, label, MAX_NOTE_LENGTH);
  if (refusal) throw refusal;
  return text || null;
}
