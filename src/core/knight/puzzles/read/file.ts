// A puzzle's JSON file: a board, whether the tour is closed, and the clues.
import { badInput } from "../../../common/refusal.js";
import { listed, quote } from "../../../common/words.js";
import type { Board } from "../../board/board.js";
import type { Puzzle } from "../../clues/clue.js";
import { readClues } from "../../clues/read-clues.js";
import type { ClueInput } from "../../input.js";
import type { CoreLimits } from "../../limits.js";
import { parseDownload, readDownloadBoard, wrongField } from "../../notation/read/download.js";
import { DOWNLOAD_FORMAT, PUZZLE_DOWNLOAD } from "../../notation/write/format-table.js";
import { checkKind } from "../../value-kinds.js";

const FIELDS = ["format", "version", "board", "closed", "difficulty", "clues"];
const BOARD_FIELDS = ["width", "height", "blocked", "diagram", "freeSymbols", "piece"];

/** Any JSON object is taken for one, so that a wrong file is told what it lacks. */
export function puzzleFileIn(text: string): string | undefined {
  const start = text.search(/^[ \t\ufeff]*\{\s{0,99}"[$\w-]+"\s{0,9}:/im);
  return start < 0 ? undefined : text.slice(start, text.lastIndexOf("}") + 1 || undefined);
}

/** One that is written by hand needs only `board` and `clues`. */
export function readPuzzleFile(text: string, given: Board | undefined, limits: CoreLimits): Puzzle {
  const file = parseDownload(text.trim());
  const {
    format = PUZZLE_DOWNLOAD.format,
    version = PUZZLE_DOWNLOAD.version,
    closed,
    clues,
  } = file;
  if (format === DOWNLOAD_FORMAT)
    throw badInput(
      "This is a whole tour, with nothing to solve: check it, or make a puzzle of it.",
    );
  if (format !== PUZZLE_DOWNLOAD.format)
    throw wrongField("format", format, quote(PUZZLE_DOWNLOAD.format));
  if (version !== PUZZLE_DOWNLOAD.version)
    throw wrongField(
      "version",
      version,
      `${PUZZLE_DOWNLOAD.version}, unless you use a later Knightroute`,
    );
  checkFields(file, FIELDS, "download");
  const board = readDownloadBoard(file.board, given, limits);
  checkFields(file.board as object, BOARD_FIELDS, "download.board");
  checkKind({ kind: "flag" }, closed, "download.closed");
  checkKind({ kind: "clues", required: true }, clues, "download.clues");
  return {
    board,
    closed: closed === true,
    clues: readClues(board, clues as ClueInput[], "download.clues"),
  };
}

/** A field that was passed over might have changed the puzzle. */
function checkFields(value: object, known: readonly string[], label: string): void {
  const name = Object.keys(value).find((key) => !known.includes(key));
  if (name === undefined) return;
  const remedy = BOARD_FIELDS.includes(name)
    ? 'move it into "board"'
    : `use ${listed(known, "or")}`;
  throw badInput(`\`${label}\` has no field ${quote(name)}: ${remedy}.`);
}
