// Quotas as people type them.
import { badInput, quote } from "../../core/messages.js";

interface Measure {
  readonly flag: string;
  readonly examples: string;
  /** Each unit's spellings, and its worth. */
  readonly units: readonly (readonly [RegExp, number])[];
}

export const BYTES: Measure = {
  flag: "--stored-bytes",
  examples: "a size such as 500MB, 1.5GB or 2GiB",
  units: [
    [/^(b|bytes?)?$/, 1],
    ...[..."kmgt"].flatMap((prefix, index) => [
      [new RegExp(`^${prefix}b?$`), 1000 ** (index + 1)] as const,
      [new RegExp(`^${prefix}ib?$`), 1024 ** (index + 1)] as const,
    ]),
  ],
};

export const SECONDS: Measure = {
  flag: "--solver-seconds",
  examples: "a time such as 3600, 90min or 1.5h",
  units: [
    [/^(s|secs?|seconds?)?$/, 1],
    [/^(m|mins?|minutes?)$/, 60],
    [/^(h|hrs?|hours?)$/, 3600],
    [/^(d|days?)$/, 86_400],
  ],
};

/** Null stands for the server's setting. A comma is refused, as 1,500 means two things. */
export function readQuota(text: string | undefined, measure: Measure): number | null | undefined {
  if (text === undefined) return undefined;
  const typed = text.trim().toLowerCase();
  if (typed === "default") return null;
  const [, digits, unit] = /^(\d+|\d*\.\d+)\s*([a-z]*)$/.exec(typed) ?? [];
  const worth = digits && measure.units.find(([spelling]) => spelling.test(unit))?.[1];
  const refuse = (remedy: string): Error =>
    badInput(`${measure.flag} is ${quote(text)}: use ${remedy}.`);
  if (!worth || (worth === 1 && digits.includes(".")))
    throw refuse(`${measure.examples}, or "default" for the server's setting`);
  const amount = Math.round(Number(digits) * worth);
  if (!Number.isSafeInteger(amount)) throw refuse("a smaller amount");
  return amount;
}
