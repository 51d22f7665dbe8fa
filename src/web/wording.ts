// The server's and the solver's messages name the API's fields. The page says them in its own words.
import { capitalised, nameSquare } from "./names.js";

export const IN_ORDER = "Keep the order of my clicks";
export const ESTIMATE_ONLY = "Only estimate the count";

/** The API's names for the parts of a request, as its messages quote them, and the page's words for them. */
const PAGE_WORDS: readonly (readonly [RegExp, string])[] = [
  [/^`timeLimitSeconds`/, "The time limit"],
  [/`timeLimitSeconds`/g, "time limit"],
  [/`memoryMb`/g, "memory cap on the server"],
  [/^`targets` has/, "The targets are"],
  [/^`targets\[\d+\]`/, "A target"],
  [/`inOrder`/g, `“${IN_ORDER}”`],
  [/^`moveOrder`/, "The order of moves"],
  [/`moveOrder`/g, "the order of moves"],
  [/`deleteFinishedJobs`/g, "“Usage…” in the gallery"],
  [/`prefix`/g, "a game's moves"],
  [/`symmetry`/g, "Symmetry"],
  [/`magic`/g, "Magic"],
  [/`minimize`/g, "Minimize"],
  [/because of `estimateOnly`/, "as an estimate was asked for"],
  [/`estimateOnly`/g, `“${ESTIMATE_ONLY}”`],
  [/`byStart`/g, "the count from each square"],
  [/`distinct`/g, "the count of distinct tours"],
  [/strategy AUTO/g, "strategy Automatic"],
  [/strategy WARNSDORFF/g, "strategy Warnsdorff"],
  [/strategy BACKTRACKING/g, "strategy Backtracking"],
];

export function forPage(message: string): string {
  return PAGE_WORDS.reduce((text, [name, words]) => text.replace(name, words), message)
    .replaceAll("`", "")
    .replace(/\[(\d+), (\d+)\]/g, (_, x, y) => nameSquare({ x: Number(x), y: Number(y) }));
}

export const ON_BOARD = "Check against a given board";

/** For each field of the API's `numbering`, the names of its values. */
export const NUMBERING: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  base: { 0: "Count from 0", 1: "Count from 1" },
  rowFirst: { false: "Column first", true: "Row first" },
  fromTop: { false: "Rows from the bottom", true: "Rows from the top" },
};

/** A message of the reader's, with Import's controls in place of the API's fields. */
export function forImport(message: string): string {
  return message
    .replace(/`(base|rowFirst|fromTop): (\w+)`/g, (whole, field, value) =>
      NUMBERING[field][value] ? `“${NUMBERING[field][value]}”` : whole,
    )
    .replace(/give `piece: "(.+?)"`/, (_, piece) => `set Piece to ${capitalised(piece)}`)
    .replaceAll("leave `board` out", `turn off “${ON_BOARD}”`)
    .replaceAll("`board`", "the given board")
    .replaceAll("`blocked`", "Holes");
}

/** The Puzzle view has no field for a grid's board, but the text can say as much itself. */
export function forGrid(message: string): string {
  return message
    .replace("give `board`", "write the size on a line above the grid")
    .replace("give `piece`.", "leave only one of the names in it.");
}
