// The lines of prose round a puzzle's grid, and what they say of its piece, its size and its ends.
import { badInput } from "../../../common/refusal.js";
import { listed, numeral, quote } from "../../../common/words.js";
import type { Size } from "../../board/board.js";
import { describePiece, NAMED_PIECES, type Piece } from "../../board/piece.js";
import { readPiece } from "../../board/read-piece.js";

export interface Captioned {
  /** The text with empty quotes for each caption, which are neither a token nor a blank line. */
  readonly grid: string;
  readonly captions: string;
}

const SIZE = /\b(\d{1,4}) ?(?:[x×]|by) ?(\d{1,4})\b/gi;
/** Shorter words may be slips or the letters of an axis. A spreadsheet's errors begin with "#". */
const WORD = /(?<![\p{L}#])(?!(?:x+|null|none|nil|nan)\b)\p{L}{3}|\p{Lo}|\d ?× ?\d|\dx\d|^by$/iu;
const NUMBER = /^\d+$/;
const BLANK = /^[._0]+$/;

/** A row that was taken for a caption would be lost unnoticed, so a line that may be either is a row. */
function isCaption(line: string): boolean {
  const isParted = /[,;|\t]/.test(line);
  const bare = line.replace(/["'[\]{}]/g, "").replace(/(\d) × (?=\d)/, "$1×");
  const cells = (isParted ? bare.split(/[,;|\t]/) : bare.trim().split(/\s+/)).map((cell) =>
    cell.trim(),
  );
  const isWord = (cell: string | undefined): boolean => WORD.test(cell ?? "");
  const words = cells.filter(isWord).length;
  if (words === 0 || (words === 1 && (cells[0] === "" || NUMBER.test(cells[0])))) return false;
  // A number may follow its label, as in "Seed 0" or "Level,3".
  return cells.every((cell, i) => {
    const isCell = BLANK.test(cell) || (isParted && (NUMBER.test(cell) || cell === "#"));
    return !isCell || (NUMBER.test(cell) && isWord(cells[i - 1]));
  });
}

export function withoutCaptions(lines: readonly string[]): Captioned {
  const areCaptions = lines.map(isCaption);
  const isRow = (line: string, i: number): boolean => !areCaptions[i] && /[\d.#]/.test(line);
  const inside = areCaptions.indexOf(true, lines.findIndex(isRow));
  if (inside >= 0 && inside < lines.findLastIndex(isRow)) {
    throw badInput(
      `Line ${numeral(inside + 1)} has ${quote(lines[inside].trim())} between two rows: give one grid, with any words above or below it.`,
    );
  }
  return {
    grid: lines.map((line, i) => (areCaptions[i] ? '""' : line)).join("\n"),
    captions: lines.filter((_, i) => areCaptions[i]).join("\n"),
  };
}

export function statedSize(captions: string): Size | undefined {
  const [size] = captions.matchAll(SIZE);
  return size && { width: Number(size[1]), height: Number(size[2]) };
}

export function statesClosed(captions: string): boolean {
  return /(?<!\b(?:not|or|non)[ -](?:an? |be )?)\b(?:closed|re-?entrant)\b(?!\?|\W+(?:false|no|0|or)\b)/i.test(
    captions,
  );
}

/** Two well-known puzzles are named for their pieces. */
const PIECES: Readonly<Record<string, string>> = {
  ...NAMED_PIECES,
  hidato: "king",
  numbrix: "wazir",
};
const NAMES = Object.keys(PIECES).join("|");
const LEAPS = String.raw`\(?\d+, ?\d+\)?(?:(?:\+| and )\(?\d+, ?\d+\)?)?`;
const MENTION = new RegExp(
  String.raw`\b(${NAMES})\b|\bpiece\W{1,4}(${LEAPS})|(${LEAPS})[ -]leaper`,
  "gi",
);
/** A name that is followed by another word may be anything, as in "King Arthur's maze". */
const OTHER_WORD =
  /^ +(?!puzzle|tour|move|path|level|no\b|easy|medium|hard|on\b|closed|open)\p{L}/iu;

/** The piece that the captions name. One that the caller gives is meant, unless they plainly say another. */
export function statedPiece(captions: string, given: Piece | undefined): Piece | undefined {
  const mentions = [...captions.matchAll(MENTION)].map(
    ({ 0: said, 1: name, 2: a, 3: b, index }) => ({
      piece: readPiece(name ? PIECES[name.toLowerCase()] : (a ?? b).replace(" and ", "+")),
      isPlain: !OTHER_WORD.test(captions.slice(index + said.length)),
    }),
  );
  const names = [...new Set(mentions.map(({ piece }) => describePiece(piece)))];
  if (names.length === 1 && mentions.some(({ isPlain }) => isPlain)) return mentions[0].piece;
  if (given || names.every((name) => name === "knight")) return given;
  throw badInput(
    `The text mentions the ${listed(names)}, which leaves its piece in doubt: give \`piece\`.`,
  );
}
