import { CommanderError } from "commander";
import type { Refusal } from "../knight/refusal.js";
import { EXIT, type ExitCode } from "./exit-codes.js";

/** The option that stands for each field of the API's input. */
const OPTIONS = new Map([
  ["width", "--size"],
  ["height", "--size"],
  ["blocked", "--blocked"],
  ["diagram", "--diagram"],
  ["freeSymbols", "--free-symbols"],
  ["fen", "--fen"],
  ["avoidAttacksBy", "--avoid-attacks-by"],
  ["infinite", "--infinite"],
  ["closed", "--closed"],
  ["start", "--start"],
  ["end", "--end"],
  ["prefix", "--prefix"],
  ["seed", "--seed"],
  ["timeLimitSeconds", "--time-limit"],
  ["board", "--size"],
]);

/** The core's messages name fields, as in `blocked[2]` or `width: 8`. Here those are options. */
export function withOptionNames(message: string): string {
  return message.replace(
    /`(?:board\.)?(\w+)(?:\[\d+\]|: [^`]*)?`/g,
    (mention, field) => OPTIONS.get(field) ?? mention,
  );
}

/** Not `instanceof`: the bundled command and the server that it loads each have the class. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === "Refusal";
}

/** Tells the user what went wrong, and gives the exit code. */
export function reportError(error: unknown): ExitCode {
  // Commander has printed its own message, or the help.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.badInput;
  if (!isRefusal(error)) {
    console.error(error);
    return EXIT.failure;
  }
  console.error(withOptionNames(error.message));
  return error.code === "UNAVAILABLE" ? EXIT.failure : EXIT.badInput;
}
