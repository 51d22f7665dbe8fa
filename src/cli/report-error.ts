import { CommanderError } from "commander";
import { Refusal } from "../core/messages.js";
import { EXIT, type ExitCode } from "./exit-codes.js";
import { withOptionNames } from "./option-names.js";

/** Tells the user what went wrong, and gives the exit code. */
export function reportError(error: unknown): ExitCode {
  // Commander has printed its own message, or the help.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.badInput;
  if (!(error instanceof Refusal)) {
    console.error(error);
    return EXIT.failure;
  }
  console.error(withOptionNames(error.message));
  return error.code === "UNAVAILABLE" ? EXIT.failure : EXIT.badInput;
}
