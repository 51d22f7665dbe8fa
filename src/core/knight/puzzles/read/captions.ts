// The lines of prose round a puzzle's grid, and what they say of its piece, its size and its ends.
import { badInput } from "../../../common/refusal.js";
import { listed, numeral, quote } from "../../../common/words.js";
import type { Size } from "../../board/board.js";
import { describePiece, NAMED_PIECES, type Piece } from "../../board/piece.js";
import { readPiece } from "../../board/read-piece.js";
import {
  BAR,
  COMMA,
  FILLER,
  LINE_END,
  MARK,
  NAME,
  NUMBER,
  TAB,
  type Tokens,
  WORD,
} from "../../notation/read/tokens.js";

export interface Captioned {
  /** The text with empty quotes for each caption, which are neither a token nor a blank line. */
  readonly grid: string;
  readonly captions: string;
}

const SIZE = /\b(\d{1,4}) ?(?:[x×]|by) ?(\d{1,4})\b/gi;
/** Shorter words may be slips among the cells, or the letters of an axis. */
const LONG_WORD = /^(?:\p{L}{3}|\p{Lo}|\d+[x×]\d)/iu;
const LONE_SIZE = /^[\s"#]*\d+ ?× ?\d+[\s",;]*$/;

/** A caption has a long word at or near its start, and few cells that are not numbers. */
export function withoutCaptions({ text, kinds, offsets, values, lines }: Tokens): Captioned {
  const written = text.split("\n");
  const captions: number[] = [];
  const rows: number[] = [];
  let [words, blanks, items, isCell] = [0, 0, 0, false];
  for (const [token, kind] of kinds.entries()) {
    const isWord = kind === WORD || kind === FILLER || kind === NAME;
    if (isWord && LONG_WORD.test(text.slice(offsets[token], offsets[token] + 9))) {
      if (!isCell) words++;
    } else if (kind <= FILLER) {
      if (kind === MARK || (kind === NUMBER && values[token] === 0)) blanks++;
      isCell ||= ++items > 1 && words === 0;
    } else if (kind === COMMA || kind === BAR || kind === TAB) isCell ||= items > 0 && words === 0;
    else if (kind === LINE_END) {
      const line = lines[token] - 1;
      if ((words > 0 && blanks <= words + 1) || LONE_SIZE.test(written[line])) captions.push(line);
      else if (items > 0) rows.push(line);
      [words, blanks, items, isCell] = [0, 0, 0, false];
    }
  }
  const inside = captions.find((line) => line > rows[0] && line < rows[rows.length - 1]);
  if (inside !== undefined) {
    throw badInput(
      `Line ${numeral(inside + 1)} has ${quote(written[inside].trim())} between two rows: give one grid, with any words above or below it.`,
    );
  }
  const said = captions.map((line) => written[line]).join("\n");
  for (const line of captions) written[line] = '""';
  return { grid: written.join("\n"), captions: said };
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
