import { accessSync, constants, realpathSync, rmSync, statSync } from "node:fs";
import { chmod, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { badInput } from "../core/messages.js";
import type { Chunks } from "./print.js";
import { explainSystemError } from "./system-error.js";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Refuses a file that cannot be written, so that no work is done for nothing. */
export function checkWritable(file: string): void {
  const name = JSON.stringify(file);
  try {
    const existing = statSync(file, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw badInput(`${name} is a directory: name a file in it.`);
    accessSync(existing ? file : dirname(file), constants.W_OK);
  } catch (error) {
    throw explainSystemError(error, "BAD_USER_INPUT", `write ${name}`);
  }
}

/**
 * Whatever goes wrong, a file holds either all of the chunks or what it held before. Without a
 * `mode`, a file that is replaced keeps its own.
 */
export async function save(file: string, chunks: Chunks, mode?: number): Promise<void> {
  try {
    const existing = statSync(file, { throwIfNoEntry: false });
    if (!existing) await replace(file, chunks, mode);
    else if (existing.isFile()) await replace(realpathSync(file), chunks, mode ?? existing.mode);
    // A device or a named pipe has to stay what it is.
    else await writeFile(file, chunks);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EPIPE") return;
    throw explainSystemError(error, "UNAVAILABLE", `write ${JSON.stringify(file)}`);
  }
}

async function replace(file: string, chunks: Chunks, mode?: number): Promise<void> {
  const draft = join(dirname(file), `.knightroute-${crypto.randomUUID()}.part`);
  const discard = (): void => rmSync(draft, { force: true });
  const stop = (signal: NodeJS.Signals): void => {
    discard();
    // The handler is gone by now, so this ends the process as the signal would have.
    process.kill(process.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.once(signal, stop);
  try {
    await writeFile(draft, chunks, { flag: "wx", mode });
    if (mode !== undefined) await chmod(draft, mode);
    await rename(draft, file);
  } finally {
    discard();
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}
