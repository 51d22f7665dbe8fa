// The command `count`.
import { availableParallelism } from "node:os";
import { OPTIONS } from "../core/boards.js";
import { describeEstimate } from "../core/counts.js";
import { type CountInput, type CountResult, countTours, type TourEstimate } from "../core/index.js";
import { numeral } from "../core/messages.js";
import { EXIT, type ExitCode } from "./exit-codes.js";
import type { BoardOptions } from "./flags.js";
import { withOptionNames } from "./option-names.js";
import { printJson, printLine, printNote } from "./print.js";
import { ProgressBar } from "./progress-bar.js";

type Counted = Extract<CountResult, { outcome: "COUNTED" }>;

interface CountOptions extends BoardOptions {
  readonly threads?: number;
  readonly directed?: boolean;
}

/** A note does not spell out a count from this size on. */
const LONGEST_REPEATED = 10n ** 18n;

export async function count(input: CountInput, options: CountOptions): Promise<ExitCode> {
  // These are printed in place of the count, so neither it nor its estimate may pass for them.
  const asksForMore = input.distinct || input.byStart;
  const precision = input.precision ?? OPTIONS.precision.default;
  const of = asksForMore ? " of all tours" : "";

  const bar = new ProgressBar("Counting");
  const answer = countTours({
    ...input,
    threads: options.threads ?? availableParallelism(),
    onProgress: (fraction) => bar.show(fraction),
    onEstimate(estimate) {
      bar.label = estimate
        ? `${asksForMore ? "All tours" : "Counting"}: ${describe(estimate, options)}`
        : "Counting";
      bar.show();
    },
  });
  bar.clear();
  const reason = answer.reason && withOptionNames(answer.reason);
  const estimate = answer.outcome === "UNDECIDED" ? answer.estimate : undefined;
  const isAnswered = !reason || (input.estimateOnly && estimate && !asksForMore);
  if (options.json) await printJson(jsonOf(answer, reason));
  else if (answer.outcome === "COUNTED" && isAnswered) {
    await printCount(answer, options);
    printNote(explainCount(answer, input, options));
  } else {
    // What is not the answer that was asked for stays out of a script's way.
    const print = isAnswered ? printLine : console.error;
    const isRough = estimate && estimate.relativeError > precision;
    if (!isAnswered || isRough) console.error(reason);
    if (estimate) await print(`Estimate${of}: ${describe(estimate, options)} (one standard error)`);
    if (answer.outcome === "COUNTED") await print(`Count${of}: ${chosen(answer, options)}`);
    const counts = answer.outcome === "COUNTED" ? answer : estimate;
    if (counts) printNote(explainDirections(counts, input, options));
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

function jsonOf(answer: CountResult, reason: string | undefined): object {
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

/** What the numbers of `printCount` take as one tour. */
function explainCount(answer: Counted, input: CountInput, options: CountOptions): string {
  if (answer.directed === 0n) return "";
  const notes = [
    answer.distinct !== undefined &&
      `The number counts ${unitOf(input)}, its reverse and its turned or mirrored copies once.`,
    answer.byStart && "Each square shows how many tours start on it.",
  ];
  return notes.filter(Boolean).join(" ") || explainDirections(answer, input, options);
}

/** Says nothing where the request fixes the direction, as an end or a clue does. */
function explainDirections(
  { directed, undirected }: Counted | TourEstimate,
  input: CountInput,
  options: CountOptions,
): string {
  if (directed === undirected) return "";
  const pair = `This counts ${unitOf(input)} and its reverse`;
  // Tours cannot be listed by their symmetry.
  const asListed = input.symmetry ? "" : ", as `tour --all` does";
  if (options.directed) return `${pair} separately${asListed}.`;
  const isReadable = typeof directed === "bigint" && directed < LONGEST_REPEATED;
  const both = isReadable ? numeral(directed) : "twice as many";
  return `${pair} once. --directed counts both${asListed}, and gives ${both}.`;
}

function unitOf({ closed }: CountInput): string {
  return closed ? "a loop (wherever it starts)" : "a tour";
}
