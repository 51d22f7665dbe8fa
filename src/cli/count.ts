// The command `count`.
import { availableParallelism } from "node:os";
import type { CountAnswer, Counted, TourEstimate } from "../core/boards.js";
import { DEFAULT_CORE_LIMITS, DEFAULT_MEMORY_MB, LARGEST_COUNT_LIMITS } from "../core/boards.js";
import { countTours, describeEstimate, readCountRequest } from "../core/counts.js";
import { badInput } from "../core/messages.js";
import { checkInput, readTimeLimit } from "../core/solvers.js";
import { countHelpers } from "../jobs/count-helpers.js";
import { EXIT, type ExitCode } from "./exit-codes.js";
import { boardOf } from "./input.js";
import { withOptionNames } from "./option-names.js";
import type { BoardOptions } from "./options.js";
import { printJson, printLine } from "./print.js";
import { ProgressBar } from "./progress.js";
import { inputOf } from "./request-flags.js";

interface CountOptions extends BoardOptions {
  readonly threads?: number;
  readonly directed?: boolean;
}

export async function count(options: CountOptions): Promise<ExitCode> {
  const { threads = availableParallelism() } = options;
  if (!Number.isInteger(threads) || threads < 1) {
    throw badInput(`--threads is ${threads}: give a whole number from 1.`);
  }
  const input = { ...inputOf("count", options), board: await boardOf(options) };
  checkInput("count", input);
  const request = readCountRequest(input, DEFAULT_CORE_LIMITS);
  const timeLimitSeconds = readTimeLimit(input.timeLimitSeconds, DEFAULT_CORE_LIMITS, "count");

  // These are printed in place of the count, so neither it nor its estimate may pass for them.
  const asksForMore = request.distinct || request.byStart;
  const of = asksForMore ? " of all tours" : "";

  const bar = new ProgressBar("Counting");
  let progress = 0;
  const answer = countTours(request, {
    timeLimitSeconds,
    memoryMb: input.memoryMb ?? DEFAULT_MEMORY_MB,
    ...LARGEST_COUNT_LIMITS,
    helpers: countHelpers(threads),
    onProgress(share) {
      progress = share;
      bar.show(share);
    },
    onEstimate(estimate) {
      bar.label = estimate
        ? `${asksForMore ? "All tours" : "Counting"}: ${describe(estimate, options)}`
        : "Counting";
      bar.show(progress);
    },
  });
  bar.clear();
  const reason = answer.reason && withOptionNames(answer.reason);
  const estimate = answer.outcome === "UNDECIDED" ? answer.estimate : undefined;
  const isAnswered = !reason || (request.estimateOnly && estimate && !asksForMore);
  if (options.json) await printJson(jsonOf(answer, reason));
  else if (answer.outcome === "COUNTED" && isAnswered) await printCount(answer, options);
  else {
    // What is not the answer that was asked for stays out of a script's way.
    const print = isAnswered ? printLine : console.error;
    if (!isAnswered) console.error(reason);
    if (estimate) await print(`Estimate${of}: ${describe(estimate, options)} (one standard error)`);
    if (answer.outcome === "COUNTED") await print(`Count${of}: ${chosen(answer, options)}`);
  }
  return isAnswered ? EXIT.success : EXIT.undecided;
}

function chosen<Value>(
  counts: { directed: Value; undirected: Value },
  options: CountOptions,
): Value {
  return options.directed ? counts.directed : counts.undirected;
}

function describe(estimate: TourEstimate, options: CountOptions): string {
  return describeEstimate(chosen(estimate, options), estimate.relativeError);
}

function jsonOf(answer: CountAnswer, reason: string | undefined): object {
  const numbers = answer.outcome === "COUNTED" ? {} : { directed: null, undirected: null };
  const asText = (_: string, value: unknown): unknown =>
    typeof value === "bigint" ? String(value) : value;
  return JSON.parse(JSON.stringify({ ...answer, ...numbers, reason }, asText));
}

/** Only what was asked for: the distinct tours, the grid of starts, or else the count. */
async function printCount(answer: Counted, options: CountOptions): Promise<void> {
  const { distinct, byStart } = answer;
  if (!byStart || distinct !== undefined)
    await printLine(String(distinct ?? chosen(answer, options)));
  const rows = (byStart ?? []).map((row) => row.map((tours) => String(tours ?? "#")));
  const width = Math.max(...rows.flat().map((cell) => cell.length));
  for (const row of rows) await printLine(row.map((cell) => cell.padStart(width)).join(" "));
}
