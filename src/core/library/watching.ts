// How a caller follows a long call, and stops it.
import { badInput } from "../common/refusal.js";
import { quote } from "../common/words.js";
import type { Watch } from "../knight/monitor.js";
import type { RequestName } from "../knight/options.js";
import { fitsKind } from "../knight/value-kinds.js";
import { checkInput, fieldsOf } from "./inputs.js";
import type { Watching } from "./types.js";

/** Checks a long call's input, and parts the request from the means of watching it. */
export function readWatched<Input>(
  name: RequestName,
  given: Input & Watching,
): { input: Input } & Watching {
  if (!fitsKind({ kind: "record", fields: {} }, given)) checkInput(name, given);
  const { signal, onProgress, ...own } = given;
  // A spread alone would lose what a class gives by getters.
  const fields = fieldsOf(name).map((field) => [field, Reflect.get(given, field)]);
  const input = { ...own, ...Object.fromEntries(fields) };
  checkInput(name, input);
  // Not `instanceof`, which a signal from another frame would fail.
  if (signal != null && typeof signal.throwIfAborted !== "function") {
    throw badInput(`\`signal\` is ${quote(signal)}: use the \`signal\` of an AbortController.`);
  }
  if (onProgress != null && typeof onProgress !== "function") {
    throw badInput(`\`onProgress\` is ${quote(onProgress)}: use a function.`);
  }
  signal?.throwIfAborted();
  return { input, signal, onProgress };
}

/** The signal is looked at whenever the work is paid for, and straight after each report. */
export function watchOf({ signal, onProgress }: Watching): Watch {
  const spend = (): void => signal?.throwIfAborted();
  function report(fraction: number): void {
    onProgress?.(fraction);
    spend();
  }
  return { spend: signal ? spend : undefined, onProgress: onProgress ? report : undefined };
}
