import { createReadStream } from "node:fs";
import { ACCOUNT_NAME } from "../../config/accounts.js";
import { decoderFor } from "../../core/decoding.js";
import { badInput, limitExceeded, numeral, quote, Refusal } from "../../core/messages.js";
import { FORMAT, VERSION } from "../../transfer/format.js";
import { STANDARD_STREAM } from "../input.js";
import { explainSystemError } from "../system-error.js";

/** Room for the diagram and the formula of the largest board that a search may have. */
const LONGEST_LINE = 400_000_000;
const GZIP_START = Buffer.of(0x1f, 0x8b);

export interface ExportLine {
  /** From 1. */
  readonly number: number;
  readonly text: string;
  /** False for a last line that no line break follows. */
  readonly isEnded: boolean;
}

export function atLine(number: number, error: unknown): unknown {
  if (!(error instanceof Refusal)) return error;
  return new Refusal(error.code, `Line ${numeral(number)}: ${error.message}`);
}

export const CUT_OFF = "The export is cut off: copy it or make it again, and import it once more.";

/** The lines of a file, or of standard input, that are not blank. */
export async function* readLines(file: string): AsyncGenerator<ExportLine, void> {
  const isPiped = file === STANDARD_STREAM;
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let number = 1;
  let unfinished = "";
  try {
    for await (const chunk of isPiped ? process.stdin : createReadStream(file)) {
      if (!decoder && GZIP_START.equals(chunk.subarray(0, 2)))
        throw badInput("This file is compressed: use `gunzip -c FILE | knightroute import`.");
      // PowerShell's `>` writes UTF-16.
      decoder ??= decoderFor(chunk);
      const parts = decoder.decode(chunk, { stream: true }).split("\n");
      parts[0] = unfinished + parts[0];
      unfinished = parts.pop() as string;
      for (const text of parts) {
        if (/\S/.test(text)) yield { number, text, isEnded: true };
        number++;
      }
      if (unfinished.length > LONGEST_LINE)
        throw atLine(
          number,
          limitExceeded(
            `It has more than ${numeral(LONGEST_LINE)} characters, so it is no line of an export.`,
          ),
        );
    }
  } catch (error) {
    throw explainSystemError(
      error,
      "BAD_USER_INPUT",
      `read ${isPiped ? "standard input" : JSON.stringify(file)}`,
    );
  }
  if (/\S/.test(unfinished)) yield { number, text: unfinished, isEnded: false };
}

function objectIn(text: string): Record<string, unknown> | undefined {
  try {
    const value = JSON.parse(text);
    return value && typeof value === "object" && !Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function readObject({ text, isEnded }: ExportLine): Record<string, unknown> {
  const value = objectIn(text);
  if (!value)
    throw badInput(
      isEnded
        ? `${quote(text)} is not a JSON object: each item has to be whole on one line.`
        : CUT_OFF,
    );
  // It is what a decoder makes of bytes that it cannot read. An export has it only as an escape.
  if (text.includes("\ufffd"))
    throw badInput("It has bytes that are not UTF-8: save the file as UTF-8.");
  return value;
}

/** Gives the account whose own download this is, if it is one. */
export function readHeader(line: ExportLine | undefined): string | undefined {
  const remedy = "give a file that `knightroute export` wrote";
  if (!line) throw badInput(`There is nothing to import: ${remedy}.`);
  const { format, version, account } = objectIn(line.text) ?? {};
  const isOwner =
    account === undefined || (typeof account === "string" && ACCOUNT_NAME.test(account));
  if (format === FORMAT && version === VERSION && isOwner) return account;
  const isLater = format === FORMAT && typeof version === "number" && version > VERSION;
  const message = isLater
    ? `The export is of version ${version}, and this release reads version ${VERSION}: use a later Knightroute.`
    : `${quote(line.text)} is not the header of an export, which has this line to itself: ${remedy}.`;
  throw atLine(line.number, badInput(message));
}
