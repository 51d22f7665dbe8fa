/**
 * Reasons for an entry that nothing forces at sight. Its number has a few possible squares, or its
 * square a few possible numbers, and each of the others is pencilled in and followed until it fails.
 */
import { listed } from "../../../common/words.js";
import { easiest } from "./at-sight.js";
import type { Entry, Sheet } from "./sheet.js";
import { nameEntry, nameRoute, nameSquare } from "./wording.js";

/** An entry of the solution, and every other square for its number or every other number for its square. */
export interface Choice {
  readonly entry: Entry;
  readonly rivals: readonly Entry[];
}

/** How a rival fails: the entries that it forces one after another, and what cannot then be done. */
interface Failure {
  readonly forced: readonly Entry[];
  readonly fault: string;
}

export interface Trial extends Choice {
  /** For each rival. It is undefined if forced entries do not show why. */
  readonly failures: readonly (Failure | undefined)[];
  readonly effort: number;
}

/** No sentence follows a rival further than this. */
const MOST_FORCED = 40;
/** Forced entries that count for as much as one more rival, and as one failure that needs a search. */
const [EFFORT_OF_RIVAL, EFFORT_OF_SEARCH] = [1, 1000];

/** The easiest trial among as many of the choices as so much work allows, and at least the first. */
export function easiestTrial(sheet: Sheet, choices: Iterable<Choice>, work: number): Trial {
  const { monitor } = sheet.candidates;
  const limit = monitor.work + work;
  const trials: Trial[] = [];
  for (const choice of choices) {
    const failures = choice.rivals.map((rival) => follow(sheet, rival));
    const efforts = failures.map((one) => one?.forced.length ?? EFFORT_OF_SEARCH);
    const effort = efforts.reduce((sum, each) => sum + each + EFFORT_OF_RIVAL, 0);
    trials.push({ ...choice, failures, effort });
    if (monitor.work > limit) break;
  }
  return easiest(trials);
}

/** Whether a player can follow each rival to its failure, with no search. */
export function isShown({ effort }: Trial): boolean {
  return effort < EFFORT_OF_SEARCH;
}

function follow(sheet: Sheet, rival: Entry): Failure | undefined {
  const failure = sheet.inPencil(() => {
    if (!sheet.write(rival)) return { forced: [], fault: faultOf(sheet) };
    const forced: Entry[] = [];
    for (let round = sheet.forcedEntries(); round.length > 0; round = sheet.forcedEntries()) {
      for (const entry of round) {
        if (forced.push(entry) > MOST_FORCED) return undefined;
        if (!sheet.write(entry)) return { forced, fault: faultOf(sheet) };
      }
    }
    return undefined;
  });
  return failure && shortened(sheet, rival, failure);
}

/** Leaves out each forced entry that the failure does not rest on. */
function shortened(sheet: Sheet, rival: Entry, whole: Failure): Failure {
  const replay = (entries: readonly Entry[]): Failure | undefined =>
    sheet.inPencil(() => {
      for (const [i, entry] of entries.entries()) {
        if (!sheet.isForced(entry)) return undefined;
        if (!sheet.write(entry)) return { forced: entries.slice(0, i + 1), fault: faultOf(sheet) };
      }
      return undefined;
    });
  if (whole.forced.length < 2) return whole;
  return sheet.inPencil(() => {
    sheet.write(rival);
    return whole.forced.reduceRight(
      (failure, spare) => replay(failure.forced.filter((entry) => entry !== spare)) ?? failure,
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

export function wordTrial(sheet: Sheet, { entry, rivals, failures }: Trial): string {
  const isOfNumber = rivals[0].step === entry.step;
  const nameOption = ({ step, square }: Entry): string =>
    isOfNumber ? nameSquare(sheet, square) : String(step + 1);
  const rivalsByOutcome = new Map<string, Entry[]>();
  for (const [i, rival] of rivals.entries()) {
    const outcome = wordFailure(sheet, failures[i]);
    rivalsByOutcome.set(outcome, [...(rivalsByOutcome.get(outcome) ?? []), rival]);
  }
  const outcomes = [...rivalsByOutcome].map(
    ([outcome, alike]) => `${listed(alike.map(nameOption), "or")} ${outcome}`,
  );
  const [number, square] = [entry.step + 1, nameSquare(sheet, entry.square)];
  const all = listed([entry, ...rivals].map(nameOption), "or");
  const options = isOfNumber
    ? `a ${nameRoute(sheet, sheet.gapOf(entry.step))} can have it nowhere but ${all}`
    : `no number but ${all} can get there`;
  return `${number} goes on ${square}: ${options}, and ${outcomes.join("; ")}.`;
}

function wordFailure(sheet: Sheet, failure: Failure | undefined): string {
  if (!failure) return "ends in a dead end whichever way the rest is tried";
  const forced = failure.forced.map((entry) => nameEntry(sheet, entry));
  return `would ${forced.length > 0 ? `force ${forced.join(", then ")}, and ` : ""}leave ${failure.fault}`;
}
