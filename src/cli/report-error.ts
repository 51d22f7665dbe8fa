import { CommanderError } from "commander";
import type { Refusal } from "../core/messages.js";
import { EXIT, type ExitCode } from "./exit-codes.js";
import { withOptionNames } from "./option-names.js";

/** Not `instanceof`: each command's bundle has its own copy of the class. */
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
