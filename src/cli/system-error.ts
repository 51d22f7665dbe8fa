import { getSystemErrorMap } from "node:util";
import { Refusal, type RefusalCode } from "../core/messages.js";

/** An error from the operating system as a refusal, such as "Cannot read x: permission denied." */
export function explainSystemError(error: unknown, code: RefusalCode, action: string): unknown {
  const known = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0);
  return known ? new Refusal(code, `Cannot ${action}: ${known[1]}.`, { cause: error }) : error;
}
