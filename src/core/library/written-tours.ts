// The library's functions that read a tour from text.

import { badInput, Refusal } from "../common/refusal.js";
import { quote } from "../common/words.js";
import { holeCount } from "../knight/board/holes.js";
import { DEFAULT_CORE_LIMITS } from "../knight/limits.js";
import {
  checkWrittenTour,
  findWrittenTours,
  type TourCheck as Reading,
} from "../knight/notation/read/check.js";
import { DOWNLOAD_FORMAT, DOWNLOAD_VERSIONS } from "../knight/notation/write/format-table.js";
import { publicStats } from "../knight/stats/stats.js";
import { readRequiredBoard } from "../knight/verify/requirements.js";
import { verified } from "../knight/verify/verified.js";
import { checkInput } from "./inputs.js";
import { publicPiece } from "./piece.js";
import { named } from "./squares.js";
import { tourOf } from "./tour.js";
import type {
  CheckedTour,
  CheckingOptions,
  ReadingOptions,
  SavedTour,
  Tour,
  TourCheck,
  WrittenTourInput,
} from "./types.js";

function read(text: string, options: ReadingOptions): Reading {
  return checkWrittenTour(text, options.board, DEFAULT_CORE_LIMITS, options);
}

/**
 * Whether a written tour is one, and if not, its first problem.
 * @throws {Refusal} for text that cannot be read as a route, or is past a limit.
 */
export function checkTour(input: WrittenTourInput): TourCheck {
  checkInput("writtenTour", input);
  return verdictOf(read(input.text, input), input, {});
}

/**
 * A function that checks every tour in a text, one at a time, against the same options. It throws a
 * `Refusal` for a text in which it finds no tour.
 * @throws {Refusal} at once for options that are wrong, or that no tour could meet.
 */
export function tourChecker(
  options: CheckingOptions = {},
): (text: string) => IterableIterator<CheckedTour> {
  checkInput("checking", options, "options");
  const { board, index } = options;
  readRequiredBoard(board, DEFAULT_CORE_LIMITS, options);
  return function* (text) {
    checkInput("writtenTour", { text });
    const tours =
      index == null
        ? findWrittenTours(text, board, DEFAULT_CORE_LIMITS, options)
        : [{ check: () => read(text, options) }];
    for (const [i, tour] of tours.entries()) {
      const which = { index: index ?? i + 1, total: tours.length };
      try {
        yield verdictOf(tour.check(), options, which);
      } catch (error) {
        if (!(error instanceof Refusal) || index != null) throw error;
        yield { ...which, valid: false, error: error.message };
      }
    }
  };
}

/** What lies behind each verdict that is still in use. A verdict itself stays small, plain data. */
export const readings = new WeakMap<object, Reading>();

function verdictOf<Which>(
  reading: Reading,
  options: CheckingOptions,
  which: Which,
): Which & TourCheck {
  const { valid, closed, board, route, problem, readAs } = reading;
  const { width, height, piece } = board;
  const verdict = {
    ...which,
    valid,
    closed,
    board: { width, height, blockedCount: holeCount(board), piece: publicPiece(piece) },
    problem: problem && {
      message: problem.message,
      step: problem.step ?? null,
      square: problem.square ? named(problem.square) : null,
    },
    readAs,
    stats: valid && options.stats !== false ? publicStats(board, route) : null,
  };
  readings.set(verdict, reading);
  return verdict;
}

/**
 * A verified tour from a JSON download or any other written form, or from the copy of a tour that
 * another thread sent.
 * @throws {Refusal} for anything that is not a tour, or is past a limit.
 */
export function loadTour(source: string | SavedTour, options: ReadingOptions = {}): Tour {
  checkInput("reading", options, "options");
  const check = read(typeof source === "string" ? source : downloadOf(source), options);
  if (!check.valid) throw badInput(`This is not a tour. ${check.problem.message}`);
  const { board, route } = check;
  return tourOf(board, route, verified(route, { board, closed: false }).formula);
}

/** A tour's copy has a download's fields, but for the header. */
function downloadOf(saved: SavedTour): string {
  if (typeof saved !== "object" || saved === null || !("formula" in saved)) {
    throw badInput(
      `\`source\` is ${quote(saved)}: use the text of a tour, a parsed JSON download, or the \`tour\` of a result.`,
    );
  }
  try {
    return JSON.stringify({
      format: DOWNLOAD_FORMAT,
      version: DOWNLOAD_VERSIONS.anyPiece,
      ...saved,
    });
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw badInput("The tour holds a value that JSON cannot: pass a download, or a tour's copy.");
  }
}
