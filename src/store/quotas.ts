// What an account may use, and what it is told when it may not. The statement that would add
// something checks the quota itself, so no request acts on an old figure.
import { MAIN_ACCOUNT } from "../config/accounts.js";
import type { Limits } from "../config/limits.js";
import { counted, inBytes, numeral, Refusal } from "../core/messages.js";

/** Null is no limit. */
export interface Quotas {
  readonly storedBytesQuota: number | null;
  readonly solverSecondsPerDayQuota: number | null;
}

export interface Usage extends Quotas {
  readonly tours: number;
  readonly queuedJobs: number;
  readonly runningJobs: number;
  readonly storedBytes: number;
  readonly solverSecondsToday: number;
}

/** Those of an account for which the operator has set none. */
export function defaultQuotas(account: string, limits: Limits): Quotas {
  const isMain = account === MAIN_ACCOUNT;
  return {
    storedBytesQuota: isMain ? null : limits.MAX_STORED_BYTES,
    solverSecondsPerDayQuota: isMain ? null : limits.MAX_SOLVER_SECONDS_PER_DAY,
  };
}

/** An accepted job always stores its tour. So past this many, those that wait have to fit the bytes left. */
export const UNCHECKED_JOBS = 100;
/** Most jobs use little of their time limits, so unfinished ones may book this many times the seconds left. */
export const OVERBOOKING = 10;

/** The quota that stops a job: it is used up, or unfinished jobs could use it up. */
export type Shortage = "bytes" | "seconds" | "bookedBytes" | "bookedSeconds";

const exactly = (bytes: number): string =>
  bytes < 1000 ? inBytes(bytes) : `${inBytes(bytes)} (${counted(bytes, "byte")})`;

export function quotaExceeded(shortage: Shortage, usage: Usage): Refusal {
  const bytes = `This account stores ${exactly(usage.storedBytes)}, and its quota of stored bytes is ${exactly(usage.storedBytesQuota ?? 0)}`;
  const seconds = `This account has used ${numeral(Math.floor(usage.solverSecondsToday))} of its quota of ${counted(usage.solverSecondsPerDayQuota ?? 0, "solver second")} a day`;
  const message = {
    bytes: `${bytes}: delete tours or collections, delete finished jobs with \`deleteFinishedJobs\``,
    seconds: `${seconds}: submit again after midnight UTC`,
    bookedBytes: `${bytes}. The tours of its waiting jobs could fill the rest: submit again when some have run`,
    bookedSeconds: `${seconds}. The time limits of its unfinished jobs add up to at least ${OVERBOOKING} times the rest: submit again when some have ended, give jobs a lower \`timeLimitSeconds\``,
  }[shortage];
  return new Refusal("QUOTA_EXCEEDED", `${message}, or ask the operator for a larger quota.`);
}

/** For a write that did nothing, to tell whether a lack of room was the cause. */
export function checkRoom(usage: Usage): void {
  const { storedBytes, storedBytesQuota } = usage;
  if (storedBytesQuota !== null && storedBytes >= storedBytesQuota)
    throw quotaExceeded("bytes", usage);
}
