/**
 * Reasons for an entry that nothing forces at sight. Its number has a few possible squares, or its
 * square a few possible numbers, and each of the others is pencilled in and followed until it fails.
 */
import { listed } from "../../../common/words.js";
import { type Argument, easiest } from "./at-sight.js";
import {
  type Failure,
  failureByCases,
  failureByChain,
  remembering,
  wordFailures,
} from "./failure.js";
import type { Entry, Sheet } from "./sheet.js";
import { nameEntry, nameOptions, nameRoute, nameSquare } from "./wording.js";

/** An entry of the solution, then every other square for its number or every other number for its square. */
type Choice = readonly Entry[];

/** The work of looking for a short trial in one way. */
const RATION = 1_000_000;
/** In characters: a reason that is not worth trying to better, and the longest that is given. */
const SHORT = 250;
const LONGEST = 600;
/** A number or a square with more options than this is passed over. */
const MOST_OPTIONS = 24;

export function argueByTrial(sheet: Sheet, missing: readonly Entry[]): Argument {
  const choices = choicesOf(sheet, missing);
  const byChain = remembering((rival) => failureByChain(sheet, rival));
  const byCases = remembering((rival) => byChain(rival) ?? failureByCases(sheet, rival));
  const found = trials(sheet, choices, byChain);
  if (!found.some(({ effort }) => effort <= SHORT)) found.push(...trials(sheet, choices, byCases));
  return found.length > 0 ? easiest(found) : withoutProof(sheet, mostTelling(sheet, choices));
}

/** Those with the fewest rivals come first. A number next to a written one always gives one. */
function choicesOf(sheet: Sheet, missing: readonly Entry[]): Choice[] {
  const bySquare = new Map(missing.map((entry) => [entry.square, entry]));
  const isRight = ({ step, square }: Entry): boolean => bySquare.get(square)?.step === step;
  return Array.from(sheet.choices(MOST_OPTIONS), (options) => [
    bySquare.get((options.find(isRight) as Entry).square) as Entry,
    ...options.filter((option) => !isRight(option)),
  ]);
}

/** Those that can be followed, among as many of the choices as a ration allows. */
function trials(
  sheet: Sheet,
  choices: readonly Choice[],
  refute: (rival: Entry) => Failure | undefined,
): Argument[] {
  const { monitor } = sheet.candidates;
  const limit = monitor.work + RATION;
  return choices
    .filter((choice) => choice.slice(1).every((rival) => monitor.work <= limit && refute(rival)))
    .map((choice) => argumentOf(sheet, choice, choice.slice(1).map(refute) as Failure[]))
    .filter(({ effort }) => effort <= LONGEST);
}

/** A hint with no proof should at least be rare, so its entry is the one that rules out most. */
function mostTelling(sheet: Sheet, choices: readonly Choice[]): Choice {
  const { steps, monitor } = sheet.candidates;
  const limit = monitor.work + RATION;
  const optionsLeft = (entry: Entry): number =>
    sheet.inPencil(() => {
      for (let round = [entry]; round.length > 0; round = sheet.forcedEntries())
        for (const each of round) sheet.write(each);
      return steps.stepsLeft.reduce((sum, left) => sum + left, 0);
    });
  const rated = choices.map((choice) => ({
    choice,
    entry: choice[0],
    effort: monitor.work > limit ? Infinity : optionsLeft(choice[0]),
  }));
  return easiest(rated).choice;
}

/** It is true because the puzzle has no other solution. */
function withoutProof(sheet: Sheet, [entry, rival]: Choice): Argument {
  const reason = `${entry.step + 1} goes on ${nameSquare(sheet, entry.square)}, but the proof is too long for a hint: start by trying ${nameEntry(sheet, rival)}, which leads only to dead ends.`;
  return { entry, reason, effort: Infinity };
}

function argumentOf(sheet: Sheet, choice: Choice, failures: readonly Failure[]): Argument {
  const [entry, rival] = choice;
  const names = nameOptions(sheet, choice);
  const options =
    rival.step === entry.step
      ? `a ${nameRoute(sheet, sheet.gapOf(entry.step))} can have it nowhere but ${listed(names, "or")}`
      : `no number but ${listed(names, "or")} can get there`;
  const reason = `${entry.step + 1} goes on ${nameSquare(sheet, entry.square)}: ${options}, and ${wordFailures(sheet, names.slice(1), failures)}.`;
  return { entry, reason, effort: reason.length };
}
