import { explainSystemError } from "./system-error.js";

export type Chunks = Iterable<string | Uint8Array> | AsyncIterable<string>;

const ignore = (): void => {};

/** Writes to standard output at its reader's pace, and stops quietly if the reader has left. */
export async function print(chunks: Chunks): Promise<void> {
  const { stdout } = process;
  // The callback below gets the same error, but with no listener it would also end the process.
  stdout.off("error", ignore).on("error", ignore);
  for await (const chunk of chunks) {
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) => {
      stdout.write(chunk, resolve);
    });
    if (error?.code === "EPIPE" || error?.code === "ECONNRESET") return;
    if (error) throw explainSystemError(error, "UNAVAILABLE", "write to standard output");
  }
}

export function printLine(line: string): Promise<void> {
  return print([`${line}\n`]);
}

export function printJson(value: object): Promise<void> {
  return printLine(JSON.stringify(value));
}

/** Explains an answer to a person who reads it on a terminal. A pipe or a file gets the answer alone. */
export function printNote(note: string): void {
  if (note && process.stdout.isTTY) console.error(note);
}
