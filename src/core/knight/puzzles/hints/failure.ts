// How an entry that is pencilled in fails, in steps that a player can follow.
import { listed } from "../../../common/words.js";
import type { Entry, Sheet } from "./sheet.js";
import { nameEntry, nameOptions, nameRoute, nameSquare } from "./wording.js";

export interface Failure {
  /** As in "would force 6 on d4, and leave no number that can get to h8". */
  readonly outcome: string;
  /** How many entries a player has to pencil in to see it. */
  readonly effort: number;
}

/** The entries that one forces, one after another, and what cannot then be done. */
interface Chain {
  readonly forced: readonly Entry[];
  readonly fault: string;
}

/** No chain is followed further than this. */
const MOST_FORCED = 40;
/** The most ways into which a failure is split. */
const MOST_CASES = 3;
const WORK_TO_FIND_CASES = 200_000;

/** By the entries that it forces. */
export function failureOf(sheet: Sheet, entry: Entry): Failure | undefined {
  const chain = chainOf(sheet, entry);
  if (!chain) return undefined;
  const { forced, fault } = shortened(sheet, entry, chain);
  const names = forced.map((one) => nameEntry(sheet, one));
  const forcing = names.length > 0 ? `force ${names.join(", then ")}, and ` : "";
  return { outcome: `would ${forcing}leave ${fault}`, effort: 1 + forced.length };
}

/** By a number or a square that it leaves a few options, each of which fails by what it forces. */
export function failureByCases(sheet: Sheet, entry: Entry): Failure | undefined {
  return sheet.inPencil(() => {
    sheet.write(entry);
    const { monitor } = sheet.candidates;
    const limit = monitor.work + WORK_TO_FIND_CASES;
    for (const options of sheet.choices(MOST_CASES)) {
      if (monitor.work > limit) break;
      if (!options.every((option) => chainOf(sheet, option))) continue;
      const failures = options.map((option) => failureOf(sheet, option) as Failure);
      const [{ step, square }] = options;
      const subject = options[1].step === step ? step + 1 : nameSquare(sheet, square);
      const names = nameOptions(sheet, options);
      return {
        outcome: `would leave ${subject} only ${listed(names, "or")} (${wordFailures(names, failures)})`,
        effort: 1 + totalEffort(failures),
      };
    }
    return undefined;
  });
}

export function totalEffort(failures: readonly Failure[]): number {
  return failures.reduce((sum, { effort }) => sum + effort, 0);
}

/** Options that fail alike are named together. */
export function wordFailures(names: readonly string[], failures: readonly Failure[]): string {
  const outcomes = [...new Set(failures.map(({ outcome }) => outcome))];
  const namesWith = (outcome: string): string[] =>
    names.filter((_, i) => failures[i].outcome === outcome);
  return outcomes.map((outcome) => `${listed(namesWith(outcome), "or")} ${outcome}`).join("; ");
}

function chainOf(sheet: Sheet, first: Entry): Chain | undefined {
  return sheet.inPencil(() => {
    if (!sheet.write(first)) return { forced: [], fault: faultOf(sheet) };
    const forced: Entry[] = [];
    for (let round = sheet.forcedEntries(); round.length > 0; round = sheet.forcedEntries()) {
      for (const entry of round) {
        if (forced.push(entry) > MOST_FORCED) return undefined;
        if (!sheet.write(entry)) return { forced, fault: faultOf(sheet) };
      }
    }
    return undefined;
  });
}

/** Leaves out each forced entry that the failure does not rest on. */
function shortened(sheet: Sheet, first: Entry, whole: Chain): Chain {
  const replay = (entries: readonly Entry[]): Chain | undefined =>
    sheet.inPencil(() => {
      for (const [i, entry] of entries.entries()) {
        if (!sheet.isForced(entry)) return undefined;
        if (!sheet.write(entry)) return { forced: entries.slice(0, i + 1), fault: faultOf(sheet) };
      }
      return undefined;
    });
  if (whole.forced.length < 2) return whole;
  return sheet.inPencil(() => {
    sheet.write(first);
    return whole.forced.reduceRight(
      (chain, spare) => replay(chain.forced.filter((entry) => entry !== spare)) ?? chain,
      whole,
    );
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
