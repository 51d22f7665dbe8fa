import { isDeepStrictEqual } from "node:util";
import { badInput, quote, Refusal } from "../core/messages.js";
import type { JobKindName, JobRecord } from "../store/job-record.js";
import type { AccountStore } from "../store/store.js";
import { type JobOf, type JobOrder, requestOf } from "./kinds/kinds.js";

const MAX_KEY_LENGTH = 255;

export function readIdempotencyKey(key: string | null | undefined): string | undefined {
  if (key == null) return undefined;
  const isText = key.length <= MAX_KEY_LENGTH && key.isWellFormed() && /^\P{Cc}+$/u.test(key);
  if (isText) return key;
  throw badInput(
    `\`idempotencyKey\` is ${quote(key)}: use 1 to ${MAX_KEY_LENGTH} characters, none of them a control character.`,
  );
}

/** Refuses a key that comes back with another input. */
export async function checkRepeat(
  earlier: JobRecord,
  wanted: JobOrder,
  store: AccountStore,
): Promise<void> {
  const { id, idempotencyKey, kind, timeLimitSeconds } = earlier;
  const request = await requestOf(earlier as JobOf<JobKindName>, store);
  if (isDeepStrictEqual({ ...request, kind, timeLimitSeconds }, wanted)) return;
  throw new Refusal(
    "CONFLICT",
    `The idempotency key ${quote(idempotencyKey)} belongs to job ${id}, which has a different input: repeat that input, or use a new key.`,
  );
}
