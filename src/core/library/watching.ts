// How a caller follows a long call, and stops it.
import { badInput } from "../common/refusal.js";
import { quote } from "../common/words.js";
import type { Watch } from "../knight/monitor.js";
import type { InputOf, RequestName } from "../knight/options.js";
import { checkKind, fitsKind, type Kind } from "../knight/value-kinds.js";
import { REQUEST_FIELDS } from "./inputs.js";
import type { Counting, Watching } from "./types.js";

/** Checks a long call's input, and gives its fields as a plain object. */
export function readLongCall<Name extends RequestName>(
  name: Name,
  given: InputOf<Name> & Counting,
): InputOf<Name> & Counting {
  const fields = REQUEST_FIELDS[name];
  const kind: Kind = { kind: "record", fields, required: true };
  if (!fitsKind(kind, given)) checkKind(kind, given, "input");
  const listeners = name === "count" ? ["onProgress", "onEstimate"] : ["onProgress"];
  const watching = ["signal", ...listeners];
  // A spread would lose what a class gives by getters.
  const names = [...Object.keys(given), ...Object.keys(fields), ...watching];
  const input = Object.fromEntries(names.map((field) => [field, Reflect.get(given, field)]));
  const request = Object.entries(input).filter(([field]) => !watching.includes(field));
  checkKind(kind, Object.fromEntries(request), "input");
  const { signal } = given;
  // Not `instanceof`, which a signal from another frame would fail.
  if (signal != null && typeof signal.throwIfAborted !== "function") {
    throw badInput(`\`signal\` is ${quote(signal)}: use the \`signal\` of an AbortController.`);
  }
  for (const listener of listeners) {
    if (input[listener] == null || typeof input[listener] === "function") continue;
    throw badInput(`\`${listener}\` is ${quote(input[listener])}: use a function.`);
  }
  signal?.throwIfAborted();
  return input as InputOf<Name> & Counting;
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
