// Refusals, and the wording that every message shares.
export { badInput, limitExceeded, Refusal, type RefusalCode } from "./common/refusal.js";
export { MAX_NOTE_LENGTH, MAX_SAVED_NAME_LENGTH } from "./common/text-limits.js";
export { counted, inBytes, listed, numeral, quote } from "./common/words.js";
