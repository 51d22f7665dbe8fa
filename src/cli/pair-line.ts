// A pair of squares on one line, as people, spreadsheets and other programs write it.

import type { SquareInput, SquarePairInput } from "../core/boards.js";
import { badInput, quote } from "../core/messages.js";

export const LONGEST_LINE = 1000;

/** No leading zeros, or 1,000 would be read as two numbers. */
const NUMBER = String.raw`(-?(?:0|[1-9]\d*))(?!\d)`;
const SQUARE = String.raw`(?:([a-z]+\d+)(?!\d)|${NUMBER} ${NUMBER})`;
const PAIR = new RegExp(`^${SQUARE} ?${SQUARE}$`, "i");
/** A dash is a sign only before a digit, and when no digit or bracket comes straight before it. */
const JOINER = /-*>|→|\bto\b|(?<=[\d)\]])-|-(?!\d)/gi;
const PUNCTUATION = /[\s,;|"'“”‘’()[\]]+/g;
/** The space tells a comment from a spreadsheet's #N/A, which must not be skipped. */
const COMMENT = /#+(\s.*)?$/;
const HEADING = /^\W*(from\W+to|start\W+end)\W*$/i;

/** Null for a line that holds nothing, a comment or the names of the two columns. */
export function readPairLine(line: string): SquarePairInput | null {
  if (line.length > LONGEST_LINE) {
    throw badInput(`${quote(line)} is too long for a pair: write one pair a line.`);
  }
  const text = line.replace(COMMENT, "").replace(/[−–—]/g, "-");
  if (HEADING.test(text)) return null;
  const match = PAIR.exec(text.replace(JOINER, " ").replace(PUNCTUATION, " ").trim());
  if (match) return { from: squareAt(match, 1), to: squareAt(match, 4) };
  if (text.replace(PUNCTUATION, "") === "") return null;
  const remedy = /[\0\uFFFD]/.test(line) ? "save the text as UTF-8" : "write a1 h8, or 1,1 8,8";
  throw badInput(`${quote(line)} is not a pair of squares: ${remedy}.`);
}

function squareAt(match: RegExpExecArray, group: number): SquareInput {
  return match[group] ?? [Number(match[group + 1]), Number(match[group + 2])];
}
