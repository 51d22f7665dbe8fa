// Textbook searches, event by event, and why one has found nothing.
export { TEXTBOOK_METHODS, type TextbookMethod } from "./knight/input.js";
export type { TraceInput } from "./knight/options.js";
export { type Diagnosis, diagnose, diagnosisOf, TRACE_VERDICTS } from "./knight/trace/diagnose.js";
export { hasDiagnosis } from "./knight/trace/has-diagnosis.js";
export { offsetsOfOrder, readMoveOrder } from "./knight/trace/move-order.js";
export { readOrderText, writeOrderText } from "./knight/trace/order-text.js";
export { type PrunedSearch, prunedSearch } from "./knight/trace/pruned.js";
export {
  MAX_PAGED_SQUARES,
  readTraceRequest,
  type TraceRequest,
} from "./knight/trace/read-request.js";
export {
  type SearchState,
  type TextbookSearch,
  TRACE_ENDINGS,
  TRACE_EVENT_KINDS,
  type TraceChoice,
  type TraceEnding,
  type TraceEvent,
} from "./knight/trace/search.js";
export { startSearch } from "./knight/trace/start.js";
