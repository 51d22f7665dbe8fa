// The library's functions that read a tour from text.

import { badInput } from "../common/refusal.js";
import { quote } from "../common/words.js";
import { holeCount } from "../knight/board/holes.js";
import { squareName } from "../knight/board/square.js";
import { DEFAULT_CORE_LIMITS } from "../knight/limits.js";
import { checkWrittenTour } from "../knight/notation/read/check.js";
import { DOWNLOAD_HEADER } from "../knight/notation/write/format-table.js";
import { publicStats } from "../knight/stats/stats.js";
import { verified } from "../knight/verify/verified.js";
import { checkInput } from "./inputs.js";
import { tourOf } from "./tour.js";
import type { ReadingOptions, SavedTour, Tour, TourCheck, WrittenTourInput } from "./types.js";

function read(text: string, options: ReadingOptions): ReturnType<typeof checkWrittenTour> {
  return checkWrittenTour(text, options.board, DEFAULT_CORE_LIMITS, options);
}

/**
 * Whether a written tour is one, and if not, its first problem.
 * @throws {Refusal} for text that cannot be read as a route, or is past a limit.
 */
export function checkTour(input: WrittenTourInput): TourCheck {
  checkInput("writtenTour", input);
  const { valid, closed, board, route, problem, readAs } = read(input.text, input);
  const square = problem?.square;
  return {
    valid,
    closed,
    board: { width: board.width, height: board.height, blockedCount: holeCount(board) },
    problem: problem && {
      message: problem.message,
      step: problem.step ?? null,
      square: square ? { x: square.x, y: square.y, name: squareName(square) } : null,
    },
    readAs,
    stats: valid ? publicStats(board, route) : null,
  };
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
    return JSON.stringify({ ...DOWNLOAD_HEADER, ...saved });
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw badInput("The tour holds a value that JSON cannot: pass a download, or a tour's copy.");
  }
}
