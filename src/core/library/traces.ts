// Textbook searches. A worker runs them too, so this file must not import tour.ts: see worker/tasks.ts.
import { DEFAULT_CORE_LIMITS } from "../knight/limits.js";
import { Progress } from "../knight/progress.js";
import { diagnosisOf } from "../knight/trace/diagnose.js";
import { readTraceRequest } from "../knight/trace/read-request.js";
import type { TextbookSearch } from "../knight/trace/search.js";
import { startSearch } from "../knight/trace/start.js";
import { named } from "./squares.js";
import type { Trace, TraceEvent, TraceInput, TraceSummary, Watching } from "./types.js";
import { readLongCall, watchOf } from "./watching.js";

/** A few milliseconds. */
const EVENTS_PER_LOOK = 2 ** 19;

/**
 * What a textbook program does, event by event. Each event is made when it is asked for.
 * @throws {Refusal} at once for input that is wrong or past a limit.
 */
export function traceSearch(given: TraceInput & Watching): Trace {
  const input = readLongCall("trace", given);
  const search = startSearch(readTraceRequest(input as TraceInput, DEFAULT_CORE_LIMITS));
  const trace: Trace = {
    [Symbol.iterator]: () => trace,
    next() {
      input.signal?.throwIfAborted();
      const value = nextEvent(search);
      return value ? { done: false, value } : { done: true, value };
    },
    summary: () => finish(search, input),
  };
  return trace;
}

/**
 * How a textbook search ends, at full speed, and why if it finds no tour. It blocks the thread.
 * @throws {Refusal} for input that is wrong or past a limit.
 */
export function traceSummary(input: TraceInput & Watching): TraceSummary {
  return traceSearch(input).summary();
}

function nextEvent(search: TextbookSearch): TraceEvent | undefined {
  const event = search.next();
  if (!event) return undefined;
  const { kind, from, to, depth } = event;
  const choices = event.choices?.map((choice) => ({ ...choice, square: named(choice.square) }));
  return { kind, from: named(from), to: named(to), depth, choices: choices ?? null };
}

function finish(search: TextbookSearch, watching: Watching): TraceSummary {
  const { spend, onProgress } = watchOf(watching);
  const progress = new Progress(onProgress);
  while (!search.ending) {
    spend?.(0);
    search.run(EVENTS_PER_LOOK);
    progress.reportFrom(() => search.advances / search.request.maxAdvances);
  }
  const { ending, advances, retreats } = search;
  const found = diagnosisOf(search, { spend });
  const diagnosis = found && {
    ...found,
    from: found.from && named(found.from),
    to: found.to && named(found.to),
  };
  return { ending, advances, retreats, squares: search.route().map(named), diagnosis };
}
