// The library's functions that compare and draw the verdicts on written tours.

import { badInput } from "../common/refusal.js";
import { quote } from "../common/words.js";
import type { TourCheck as Reading } from "../knight/notation/read/check.js";
import { likenessOf } from "../knight/notation/read/likeness.js";
import type { PictureFormat } from "../knight/notation/write/format-table.js";
import { writeVerdict } from "../knight/notation/write/verdict.js";
import { checkInput } from "./inputs.js";
import type { TourCheck } from "./types.js";
import { readings } from "./written-tours.js";

type Verdict = TourCheck | { readonly valid: false; readonly error: string };

/** Undefined for a tour that could not be read. */
function readingOf(verdict: Verdict): Reading | undefined {
  const reading = readings.get(verdict);
  if (reading || Object.hasOwn(verdict ?? {}, "error")) return reading;
  throw badInput(
    `${quote(verdict)} is not a verdict: pass the very object that \`checkTour\` or \`tourChecker\` gave, and not a copy.`,
  );
}

/**
 * The groups of two or more verdicts that are on the same tour, however it is turned, mirrored,
 * reversed or numbered. Groups and their members keep the order given.
 * @throws {Refusal} for anything but a list of verdicts from `checkTour` or `tourChecker`.
 */
export function sameTours<One extends Verdict>(verdicts: readonly One[]): One[][] {
  if (!Array.isArray(verdicts)) {
    throw badInput(`\`verdicts\` is ${quote(verdicts)}: use a list of verdicts.`);
  }
  const groups = new Map<string, One[]>();
  for (const verdict of verdicts) {
    const reading = readingOf(verdict);
    const likeness = reading && verdicts.length > 1 && likenessOf(reading);
    if (likeness && !groups.get(likeness)?.push(verdict)) groups.set(likeness, [verdict]);
  }
  return [...groups.values()].filter((group) => group.length > 1);
}

/**
 * The picture of a tour that `checkTour` or `tourChecker` judged, with its problem marked.
 * @throws {Refusal} for an unreadable tour, a GIF of a faulty one, or a board too large to draw.
 */
export function drawVerdict(verdict: Verdict, format: PictureFormat): Uint8Array {
  const reading = readingOf(verdict);
  checkInput("pictureFormat", format, "format");
  if (!reading) throw badInput("The tour could not be read, so it cannot be drawn.");
  return writeVerdict(format, reading);
}
