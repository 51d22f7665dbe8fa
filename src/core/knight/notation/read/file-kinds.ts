import { badInput } from "../../../common/refusal.js";

/** The first bytes of files that people take for text, and what to do about each. */
const KINDS: readonly (readonly [signature: RegExp, remedy: string])[] = [
  [/^PK\p{Cc}{2}/u, "This is a workbook or another zipped file: save it as CSV."],
  [/^\xd0\xcf.\xe0/, "This is a workbook or another Office file: save it as CSV."],
  [/^%PDF/, "This is a PDF: copy the tour out of it as text."],
  [/^.?\0|^..\0\0/s, "This file has zero bytes, as unmarked UTF-16 does: save it as UTF-8."],
];

/** Refuses a file that is known not to be text. */
export function checkIsText(bytes: Uint8Array): void {
  const kind = KINDS.find(([start]) => start.test(String.fromCharCode(...bytes.subarray(0, 4))));
  if (kind) throw badInput(kind[1]);
}

/** `purpose` ends the sentence "This is a picture, which cannot be …". */
export function checkIsNoPicture(text: string, purpose: string): void {
  if (/^\s*(.?PNG\r?\n|GIF8[79]a|(<\?xml[\s\S]{0,500}?)?<svg)/.test(text))
    throw badInput(`This is a picture, which cannot be ${purpose}.`);
}
