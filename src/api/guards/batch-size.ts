import {
  type Limits,
  MAX_BATCH_OPERATIONS,
  MAX_INTROSPECTION_FIELDS,
} from "../../config/limits.js";
import { limitExceeded, numeral } from "../../core/messages.js";
import type { DocumentSize } from "./selections.js";

const REMEDY = "send fewer operations at a time, as Apollo's `batchMax` does";

export function checkBatchLength(operations: number): void {
  if (operations <= MAX_BATCH_OPERATIONS) return;
  throw limitExceeded(`The batch has more than ${MAX_BATCH_OPERATIONS} operations: ${REMEDY}.`);
}

/** The documents of a batch may together ask for what one document may. The result takes each in turn. */
export function batchSizeCheck(limits: Limits): (size: DocumentSize) => void {
  const bounds = [
    ["fields", limits.MAX_OPERATION_FIELDS, "fields"],
    ["introspectionFields", MAX_INTROSPECTION_FIELDS, "fields about the schema"],
    ["argumentSize", limits.MAX_DOCUMENT_TOKENS, "tokens in its arguments"],
  ] as const;
  const total = { fields: 0, introspectionFields: 0, argumentSize: 0 };
  return (size) => {
    for (const [measure, most, unit] of bounds) {
      total[measure] += size[measure];
      if (total[measure] <= most) continue;
      throw limitExceeded(`The batch has more than ${numeral(most)} ${unit}: ${REMEDY}.`);
    }
  };
}
