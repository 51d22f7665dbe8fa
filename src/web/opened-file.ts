import { checkIsText, decodeText } from "../core/decoding.js";
import { Refusal } from "../core/messages.js";

/** A file has its text, or else the reason why not. */
export interface OpenedFile {
  readonly name: string;
  readonly text?: string;
  readonly fault?: string;
}

export async function openFile(file: File): Promise<OpenedFile> {
  const { name } = file;
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    checkIsText(bytes);
    const text = decodeText(bytes);
    return text.trim() ? { name, text } : { name, fault: `${name}: This file is empty.` };
  } catch (error) {
    const why =
      error instanceof Refusal
        ? error.message
        : "This cannot be read. If it is a folder, open the files in it.";
    return { name, fault: `${name}: ${why}` };
  }
}
