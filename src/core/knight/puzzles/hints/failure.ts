// How an entry that is pencilled in fails, in as few steps as can be found.
import { listed } from "../../../common/words.js";
import type { Entry, Sheet } from "./sheet.js";
import { nameEntry, nameOptions, nameRoute, nameSquare } from "./wording.js";

export interface Failure {
  /** The entry that is tried, then those that it forces, one after another. */
  readonly entries: readonly Entry[];
  /** What cannot then be done, or how each option of some number or square fails in its turn. */
  readonly end: string | readonly Failure[];
}

/** No chain is followed further than this. */
const MOST_FORCED = 40;
/** The most ways into which a failure is split. */
const MOST_CASES = 3;
const WORK_TO_FIND_CASES = 60_000;

/** By the entries that it forces. */
export function failureByChain(sheet: Sheet, entry: Entry): Failure | undefined {
  const chain = follow(sheet, entry);
  return chain && shortened(sheet, chain);
}

/** By a number or a square that it and all it forces leave a few options, which each fail by a chain. */
export function failureByCases(sheet: Sheet, entry: Entry): Failure | undefined {
  const { monitor } = sheet.candidates;
  const limit = monitor.work + WORK_TO_FIND_CASES;
  const found: Failure[] = [];
  follow(sheet, entry, (entries) => {
    const chainOf = remembering((option) => follow(sheet, option));
    for (const options of sheet.choices(MOST_CASES)) {
      if (monitor.work > limit) break;
      if (!options.every(chainOf)) continue;
      found.push({ entries, end: options.map((one) => shortened(sheet, chainOf(one) as Failure)) });
    }
  });
  return found
    .map((failure) => shortened(sheet, failure))
    .sort((a, b) => outcomeOf(sheet, a).length - outcomeOf(sheet, b).length)[0];
}

/** An entry is an option both of its number and of its square, and is worth trying only once. */
export function remembering<Result>(tryOut: (entry: Entry) => Result): (entry: Entry) => Result {
  const known = new Map<string, Result>();
  return (entry) => {
    const key = `${entry.step} ${entry.square}`;
    if (!known.has(key)) known.set(key, tryOut(entry));
    return known.get(key) as Result;
  };
}

/** Options that fail alike are named together. */
export function wordFailures(
  sheet: Sheet,
  names: readonly string[],
  failures: readonly Failure[],
): string {
  const outcomes = failures.map((failure) => outcomeOf(sheet, failure));
  const namesWith = (outcome: string): string[] => names.filter((_, i) => outcomes[i] === outcome);
  return [...new Set(outcomes)]
    .map((outcome) => `${listed(namesWith(outcome), "or")} ${outcome}`)
    .join("; ");
}

/** As in "would force 6 on d4, and leave no number that can get to h8". */
function outcomeOf(sheet: Sheet, { entries, end }: Failure): string {
  const forced = entries.slice(1).map((entry) => nameEntry(sheet, entry));
  const opening = `would ${forced.length > 0 ? `force ${forced.join(", then ")}, and ` : ""}leave`;
  if (typeof end === "string") return `${opening} ${end}`;
  const options = end.map((failure) => failure.entries[0]);
  const [{ step, square }, other] = options;
  const subject = other.step === step ? step + 1 : nameSquare(sheet, square);
  const names = nameOptions(sheet, options);
  return `${opening} ${subject} only ${listed(names, "or")} (${wordFailures(sheet, names, end)})`;
}

/** Pencils in an entry and all that it forces. If none of them fails, `whenStuck` sees the result. */
function follow(
  sheet: Sheet,
  first: Entry,
  whenStuck?: (entries: Entry[]) => void,
): Failure | undefined {
  return sheet.inPencil(() => {
    const entries: Entry[] = [];
    for (let round = [first]; round.length > 0; round = sheet.forcedEntries()) {
      for (const entry of round) {
        if (entries.push(entry) > MOST_FORCED) return undefined;
        if (!sheet.write(entry)) return { entries, end: faultOf(sheet) };
      }
    }
    whenStuck?.(entries);
    return undefined;
  });
}

/** Leaves out each forced entry that the failure does not rest on. */
function shortened(sheet: Sheet, whole: Failure): Failure {
  return whole.entries.slice(1).reduceRight(
    ({ entries, end }, spare) =>
      replay(sheet, { entries: entries.filter((entry) => entry !== spare), end }) ?? {
        entries,
        end,
      },
    whole,
  );
}

/** What is left of a failure that has lost some entries, if it still holds. */
function replay(sheet: Sheet, { entries, end }: Failure): Failure | undefined {
  return sheet.inPencil(() => {
    for (const [i, entry] of entries.entries()) {
      if (i > 0 && !sheet.isForced(entry)) return undefined;
      if (!sheet.write(entry)) return { entries: entries.slice(0, i + 1), end: faultOf(sheet) };
    }
    if (typeof end === "string") return undefined;
    const { squaresLeft, stepsLeft } = sheet.candidates.steps;
    const [one, other] = end.map((failure) => failure.entries[0]);
    const optionCount = one.step === other.step ? squaresLeft[one.step] : stepsLeft[one.square];
    if (optionCount > end.length) return undefined;
    const cases = end.flatMap((failure) => replay(sheet, failure) ?? []);
    return cases.length === end.length ? { entries, end: cases } : undefined;
  });
}

/** What the sheet lacks, just after a `write` that failed. */
function faultOf(sheet: Sheet): string {
  const { steps, failedAt } = sheet.candidates;
  const step = steps.squaresLeft.indexOf(0);
  const stranded = sheet.entryOn(failedAt) ?? sheet.entryOf(step);
  if (step >= 0 && !sheet.entryOf(step)) return `no ${nameRoute(sheet, sheet.gapOf(step))}`;
  if (stranded) return `no way both into and out of ${nameEntry(sheet, stranded)}`;
  return `no number that can get to ${nameSquare(sheet, failedAt)}`;
}
