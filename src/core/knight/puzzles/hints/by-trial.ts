/**
 * Reasons for an entry that nothing forces at sight. Its number has a few possible squares, or its
 * square a few possible numbers, and each of the others is pencilled in and followed until it fails.
 */
import { listed } from "../../../common/words.js";
import { MAX_MOVES } from "../../board/piece.js";
import { type Argument, easiest } from "./at-sight.js";
import { type Failure, failureByCases, failureOf, totalEffort, wordFailures } from "./failure.js";
import type { Entry, Sheet } from "./sheet.js";
import { nameOptions, nameRoute, nameSquare } from "./wording.js";

/** An entry of the solution, then every other square for its number or every other number for its square. */
type Choice = readonly Entry[];

/** The work of looking for a short trial in one way. */
const RATION = 600_000;
/** All that is left to say of a rival. It is true because the puzzle has no other solution. */
const SEARCHED: Failure = {
  outcome: "comes to a dead end whichever way the rest is tried",
  effort: 1000,
};

/** `placed` are those of the missing entries that the rules MEDIUM place, which come first. */
export function argueByTrial(
  sheet: Sheet,
  missing: readonly Entry[],
  placed: readonly Entry[],
): Argument {
  const choices = choicesOf(sheet, missing);
  const byChain = (rival: Entry): Failure | undefined => failureOf(sheet, rival);
  const byCases = (rival: Entry): Failure | undefined =>
    byChain(rival) ?? failureByCases(sheet, rival);
  return (
    easiestTrial(
      sheet,
      choices.filter(([entry]) => placed.includes(entry)),
      byChain,
    ) ??
    easiestTrial(sheet, choices, byChain) ??
    easiestTrial(sheet, choices, byCases) ??
    (easiestTrial(
      sheet,
      [mostTelling(sheet, choices)],
      (rival) => byCases(rival) ?? SEARCHED,
    ) as Argument)
  );
}

/** Those with the fewest rivals come first. A number next to a written one always gives one. */
function choicesOf(sheet: Sheet, missing: readonly Entry[]): Choice[] {
  const bySquare = new Map(missing.map((entry) => [entry.square, entry]));
  const isRight = ({ step, square }: Entry): boolean => bySquare.get(square)?.step === step;
  return Array.from(sheet.choices(MAX_MOVES), (options) => [
    bySquare.get((options.find(isRight) as Entry).square) as Entry,
    ...options.filter((option) => !isRight(option)),
  ]);
}

/** Among as many of the choices as a ration allows, and at least the first. */
function easiestTrial(
  sheet: Sheet,
  choices: readonly Choice[],
  refute: (rival: Entry) => Failure | undefined,
): Argument | undefined {
  const { monitor } = sheet.candidates;
  const limit = monitor.work + RATION;
  const found: Argument[] = [];
  for (const choice of choices) {
    const failures: Failure[] = [];
    for (const rival of choice.slice(1)) {
      const failure = refute(rival);
      if (!failure) break;
      failures.push(failure);
    }
    if (failures.length === choice.length - 1) found.push(argumentOf(sheet, choice, failures));
    if (monitor.work > limit) break;
  }
  return found.length > 0 ? easiest(found) : undefined;
}

/** A reason that cannot be followed should at least be rare, so its entry is the one that rules out most. */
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
    effort:
      monitor.work > limit || choice.length > choices[0].length ? Infinity : optionsLeft(choice[0]),
  }));
  return easiest(rated).choice;
}

function argumentOf(sheet: Sheet, choice: Choice, failures: readonly Failure[]): Argument {
  const [entry, rival] = choice;
  const names = nameOptions(sheet, choice);
  const options =
    rival.step === entry.step
      ? `a ${nameRoute(sheet, sheet.gapOf(entry.step))} can have it nowhere but ${listed(names, "or")}`
      : `no number but ${listed(names, "or")} can get there`;
  const reason = `${entry.step + 1} goes on ${nameSquare(sheet, entry.square)}: ${options}, and ${wordFailures(names.slice(1), failures)}.`;
  return { entry, reason, effort: totalEffort(failures) };
}
