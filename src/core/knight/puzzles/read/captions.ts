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
const BLANK = /^[._0▢]+$/;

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

/** Two well-known puzzles are named for their pieces. */
const GAMES: Readonly<Record<string, string>> = { hidato: "king", numbrix: "wazir" };
const NAMES = [...Object.keys(NAMED_PIECES), ...Object.keys(GAMES)].join("|");
const OTHER_PIECES = "bishop|rook|queen|pawn|fer[sz]|alfil|dabbaba|nightrider";
const LEAP = String.raw`[([]?\b\d{1,3}, ?\d{1,3}\b[)\]]?`;
const LEAPS = String.raw`${LEAP}(?:(?: ?\+ ?| and )${LEAP})?`;
const LABELLED = new RegExp(
  String.raw`\bpiece(?:\W{1,4}(${LEAPS})|"? {0,9}(?:[:=,;|\t-]|is\b)[ \t"]{0,9}(?:(?:an?|the) )?([\p{L}\d]{1,30}))`,
  "giu",
);
const MENTION = new RegExp(String.raw`\b(${NAMES}|${OTHER_PIECES})s?\b|(${LEAPS})[ -]leaper`, "gi");

/** More spellings than any one piece has in a text. */
const MOST_NAMED = 20;

const CLOSED = /\b(?:closed|re-?entrant)\b/i;
const ANSWERED =
  /\b(?:closed|re-?entrant)(?: tour)?[^\w\n]{1,9}(?:(true|yes|y|1)|false|no|n|0)(?=[ \t"]{0,9}(?:[,;|)]|\.?$))/i;
const DENIED =
  /(?:\b(?:not|non|open or)|n['’]t)[ -](?:(?:have|need) to |necessarily )?(?:be )?(?:an? )?(?:closed|re-?entrant)\b|\bclosed or (?:open|not)\b/i;
/** Any other word may change what a sentence says, as in "Made by Stephen King" or "Rarely closed". */
const PLAIN_WORD = new RegExp(
  `^(?:${NAMES}|${OTHER_PIECES}|an?|the|this|it|s|x|by|of|for|on|and|is|has|to|must|be|find|complete|piece|leaper|moves?|tour|path|puzzle|board|level|easy|medium|hard|open|closed|re|entrant|reentrant)$`,
  "i",
);

const sentencesOf = (captions: string): string[] => captions.split(/\n|(?<=\p{L}{3})[.!] /u);

function isPlain(sentence: string): boolean {
  const words = sentence.replace(/\bno\.? ?\d/gi, "").match(/[\p{L}?▢]+/gu) ?? [];
  return words.every((word) => PLAIN_WORD.test(word));
}

export function statesClosed(captions: string): boolean {
  const sentences = sentencesOf(captions).filter((sentence) => CLOSED.test(sentence));
  const answers = sentences.map((sentence) => {
    const answer = ANSWERED.exec(sentence.trim());
    if (answer) return answer[1] !== undefined;
    if (DENIED.test(sentence)) return false;
    return (isPlain(sentence) && !/\bopen\b/i.test(sentence)) || undefined;
  });
  const odd = answers.findIndex((answer) => answer === undefined || answer !== answers[0]);
  if (odd < 0) return answers[0] ?? false;
  throw badInput(
    `The text has ${quote(sentences[odd].trim())}, which leaves in doubt whether the tour is closed: write "Closed: yes" or "Closed: no" in its place.`,
  );
}

function pieceCalled(name: string): Piece {
  const leaps = name.replace(" and ", "+");
  if (Object.hasOwn(GAMES, name)) return readPiece(GAMES[name]);
  if (Object.hasOwn(NAMED_PIECES, name) || name.includes(",")) return readPiece(leaps);
  throw badInput(
    `The text's piece is ${quote(name)}: write ${listed(Object.keys(NAMED_PIECES), "or")}, or a leap such as "Piece: 2,3".`,
  );
}

/** The piece that the captions name. One that the caller gives is meant, unless they plainly say another. */
export function statedPiece(captions: string, given: Piece | undefined): Piece | undefined {
  const [stated, mentioned] = [new Set<string>(), new Set<string>()];
  for (const sentence of sentencesOf(captions.toLowerCase())) {
    for (const [, leaps, name] of sentence.matchAll(LABELLED)) stated.add(leaps ?? name);
    const isStated = isPlain(sentence);
    for (const [, name, leaps] of sentence.matchAll(MENTION))
      (isStated || leaps || Object.hasOwn(GAMES, name) ? stated : mentioned).add(name ?? leaps);
  }
  const pieces = [...stated].slice(0, MOST_NAMED).map(pieceCalled);
  const names = new Set(pieces.map(describePiece));
  if (names.size === 1) return pieces[0];
  const all = [...new Set([...names, ...mentioned])];
  if (given || all.every((name) => name === "knight")) return given;
  throw badInput(
    `The text mentions the ${listed(all)}, which leaves its piece in doubt: give \`piece\`.`,
  );
}
