import { createReadStream } from "node:fs";
import type { BoardInput } from "../core/boards.js";
import { checkIsText, decoderFor, decodeText } from "../core/decoding.js";
import { badInput, limitExceeded } from "../core/messages.js";
import type { BoardOptions } from "./flags.js";
import { explainSystemError } from "./system-error.js";

export const STANDARD_STREAM = "-";

/** Text is read as one string, and V8's longest is about twice this. */
const MAX_INPUT_MEGABYTES = 256;

/** The text of a file, or of standard input. */
export async function readText(file: string): Promise<string> {
  const isPiped = file === STANDARD_STREAM;
  const name = isPiped ? "standard input" : JSON.stringify(file);
  if (isPiped && process.stdin.isTTY) console.error("Type or paste the text, then press Ctrl-D.");
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of isPiped ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes <= MAX_INPUT_MEGABYTES * 1e6) continue;
      throw limitExceeded(
        `There are more than ${MAX_INPUT_MEGABYTES} MB in ${name}: keep so large a tour as JSON.`,
      );
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EISDIR") {
      throw badInput(`Cannot read ${name}, which is a folder: name what is in it instead.`);
    }
    throw explainSystemError(error, "BAD_USER_INPUT", `read ${name}`);
  }
  const whole = Buffer.concat(chunks);
  checkIsText(whole);
  return decodeText(whole);
}

/**
 * The lines of standard input, in batches as they arrive. A line that grows past `longest` is handed
 * over unfinished, so that input with no line breaks cannot fill the memory.
 */
export async function* readLines(longest: number): AsyncGenerator<string[]> {
  let decoder: ReturnType<typeof decoderFor> | undefined;
  let unfinished = "";
  let endedInReturn = false;
  try {
    for await (const bytes of process.stdin) {
      decoder ??= decoderFor(bytes);
      const chunk = decoder.decode(bytes, { stream: true });
      const text = endedInReturn && chunk.startsWith("\n") ? chunk.slice(1) : chunk;
      endedInReturn = chunk.endsWith("\r");
      const lines = (unfinished + text).split(/\r\n?|\n/);
      unfinished = lines[lines.length - 1].length > longest ? "" : (lines.pop() as string);
      yield lines;
    }
  } catch (error) {
    throw explainSystemError(error, "BAD_USER_INPUT", "read standard input");
  }
  unfinished += decoder?.decode() ?? "";
  if (unfinished !== "") yield [unfinished];
}

/** The board that the options describe, or undefined when they say nothing of one. */
export async function boardOf(options: BoardOptions): Promise<BoardInput | undefined> {
  const { size, blocked, freeSymbols, fen, avoidAttacksBy, infinite, piece } = options;
  const diagram = options.diagram === undefined ? undefined : await readText(options.diagram);
  const board = { ...size, blocked, diagram, freeSymbols, fen, avoidAttacksBy, infinite, piece };
  return Object.values(board).some((value) => value !== undefined) ? board : undefined;
}
