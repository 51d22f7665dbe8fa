// The command `trace`.

import { DEFAULT_CORE_LIMITS, readBoard } from "../core/boards.js";
import {
  type Size,
  type Trace,
  type TraceInput,
  type TraceSummary,
  traceSearch,
} from "../core/index.js";
import { badInput, numeral, Refusal } from "../core/messages.js";
import { EXIT, type ExitCode } from "./exit-codes.js";
import { print } from "./print.js";
import { ProgressBar } from "./progress-bar.js";
import { readTraceFormat, summaryText, type TraceOptions } from "./trace-format.js";
import { inOwnNumbering } from "./trace-numbering.js";

/** A search may have millions of events, which nobody wants to see scroll by. */
const LIMIT_ON_A_TERMINAL = 100;
const BATCH_CHARACTERS = 65_536;

export async function trace(typed: TraceInput, options: TraceOptions): Promise<ExitCode> {
  const input = inOwnNumbering(typed, options);
  const limit = readLimit(options);
  const bar = new ProgressBar("Searching");
  const events = start(input, bar);
  const format = readTraceFormat(options, readBoard(input.board, DEFAULT_CORE_LIMITS) as Size);

  let printed = 0;
  let isReaderThere = false;
  function* batches(): Generator<string> {
    let batch = format.heading;
    for (const event of events) {
      batch += format.event(event);
      if (++printed === limit) break;
      if (batch.length < BATCH_CHARACTERS) continue;
      yield batch;
      batch = "";
    }
    yield batch;
    isReaderThere = true;
  }
  if (!options.summary) {
    await print(batches());
    if (!isReaderThere) return EXIT.success;
  }

  const summary = events.summary();
  bar.clear();
  const total = summary.advances + summary.retreats;
  if (!options.summary && printed < total) {
    console.error(
      `These are the first ${numeral(printed)} of ${numeral(total)} events. For more, use ${options.limit ? "a larger --limit" : "--limit, a pipe or a file"}.`,
    );
  }
  // Beside lines of text or CSV, the summary stays out of the way of `diff`.
  if (options.summary || options.json) await print([format.summary(summary, input, limit)]);
  else console.error(summaryText(summary, input));
  return exitCodeOf(summary, input);
}

function start(input: TraceInput, bar: ProgressBar): Trace {
  try {
    return traceSearch({ ...input, onProgress: (fraction) => bar.show(fraction) });
  } catch (error) {
    // In other commands `to` is an argument, so it has no flag in the shared list.
    if (error instanceof Refusal) error.message = error.message.replaceAll("`to`", "--to");
    throw error;
  }
}

function readLimit({ limit }: TraceOptions): number {
  if (limit === undefined) return process.stdout.isTTY ? LIMIT_ON_A_TERMINAL : Infinity;
  if (Number.isInteger(limit) && limit >= 1) return limit;
  throw badInput(`--limit is ${limit}: use a whole number from 1, or --summary for no events.`);
}

function exitCodeOf({ ending }: TraceSummary, { method, to }: TraceInput): ExitCode {
  if (ending === "STUCK" || ending === "STOPPED") return EXIT.undecided;
  const hadGoal = method !== "BREADTH_FIRST" || to != null;
  return ending === "EXHAUSTED" && hadGoal ? EXIT.no : EXIT.success;
}
