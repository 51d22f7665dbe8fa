// Reasons for an entry that one look at the sheet forces, from the one that a person sees first.
import { listed } from "../../../common/words.js";
import type { Entry, Sheet } from "./sheet.js";
import { nameEntry, nameRoute, nameSquare } from "./wording.js";

export interface Argument {
  readonly entry: Entry;
  readonly reason: string;
  /** How hard it is to see. The least is given as the hint. */
  readonly effort: number;
}

/** Scanning every gap for one square is about as hard as following a gap of this many moves. */
const EFFORT_OF_EVERY_GAP = 7;
/** Between a gap of two moves and one of three. */
const EFFORT_OF_DEAD_END = 2.5;

export function argueAtSight(sheet: Sheet, entry: Entry): Argument {
  const found = [byNeighbours, byDeadEnd, byRoutes].flatMap((rule) => rule(sheet, entry) ?? []);
  return easiest(
    sheet.candidates.steps.stepsLeft[entry.square] === 1
      ? [...found, byEveryGap(sheet, entry)]
      : found,
  );
}

/** Of equals, the lowest number, as people count upwards. */
export function easiest<One extends Omit<Argument, "reason">>(all: readonly One[]): One {
  return all.reduce((a, b) => ((b.effort - a.effort || b.entry.step - a.entry.step) < 0 ? b : a));
}

/** The written number before it or after it, or the two together, have only one empty square in reach. */
function byNeighbours(sheet: Sheet, entry: Entry): Argument | undefined {
  const beside = sheet.stepsBeside(entry.step).flatMap((step) => sheet.entryOf(step) ?? []);
  const sharedBy = (anchors: Entry[]): number[] =>
    anchors
      .map(({ square }) => sheet.neighboursOf(square).filter((next) => !sheet.entryOn(next)))
      .reduce((a, b) => a.filter((square) => b.includes(square)));
  const anchors = [...beside.map((one) => [one]), beside].find(
    (some) => some.length > 0 && sharedBy(some).length === 1,
  );
  if (!anchors) return undefined;
  const names = `${anchors.length > 1 ? "both " : ""}${listed(anchors.map((one) => nameEntry(sheet, one)))}`;
  const reason = `${entry.step + 1} goes on ${nameSquare(sheet, entry.square)}, the only empty square that is one move from ${names}.`;
  return { entry, reason, effort: anchors.length };
}

/** The square has just two neighbours that can still be joined to it, and one of them has a number. */
function byDeadEnd(sheet: Sheet, entry: Entry): Argument | undefined {
  const { step, square } = entry;
  const isEndMissing = !sheet.isLoop && !(sheet.entryOf(0) && sheet.entryOf(sheet.stepCount - 1));
  const missingBeside = (one: Entry): number[] =>
    sheet.stepsBeside(one.step).filter((other) => !sheet.entryOf(other));
  const ways = sheet.neighboursOf(square).filter((next) => {
    const written = sheet.entryOn(next);
    return !written || missingBeside(written).length > 0;
  });
  if (isEndMissing || ways.length !== 2) return undefined;
  const anchor = ways
    .flatMap((next) => sheet.entryOn(next) ?? [])
    .find((one) => missingBeside(one).length === 1);
  if (!anchor) return undefined;
  const names = listed(ways.map((next) => nameSquare(sheet, next)));
  const reason = `${step + 1} goes on ${nameSquare(sheet, square)}, which needs a way in and a way out and has only ${names} left, and ${step + 1} is the only number missing next to ${nameEntry(sheet, anchor)}.`;
  return { entry, reason, effort: EFFORT_OF_DEAD_END };
}

function byRoutes(sheet: Sheet, entry: Entry): Argument | undefined {
  if (sheet.candidates.steps.squaresLeft[entry.step] > 1) return undefined;
  if (sheet.stepCount === 1) {
    return {
      entry,
      reason: `1 goes on ${nameSquare(sheet, entry.square)}, the only square.`,
      effort: 0,
    };
  }
  const gap = sheet.gapOf(entry.step);
  const reason = `Every ${nameRoute(sheet, gap)} has ${nameEntry(sheet, entry)}.`;
  const isAdrift = !sheet.stepsBeside(entry.step).some((step) => sheet.entryOf(step));
  // With one number to go by, a gap of one move is as hard as `byNeighbours`, which says it better.
  return { entry, reason, effort: Math.max(3, gap.moves) + Number(isAdrift) / 2 };
}

function byEveryGap(sheet: Sheet, entry: Entry): Argument {
  const gap = sheet.gapOf(entry.step);
  const reason = `${entry.step + 1} goes on ${nameSquare(sheet, entry.square)}, as no other missing number can get there: only a ${nameRoute(sheet, gap)} can take it in, and only as ${entry.step + 1}.`;
  return { entry, reason, effort: EFFORT_OF_EVERY_GAP + gap.moves / sheet.stepCount };
}
