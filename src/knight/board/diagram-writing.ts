// Tells squares from writing. With `freeSymbols` every other character is a blocked square, and so is
// a gap, so a caption, a size or a number of two digits would pass for squares. But writing seldom
// has the shape of a row. A diagram whose symbols could be writing therefore has to fill its
// rectangle, as one without `freeSymbols` does, and the line that does not is named.

import { badInput } from "../../common/refusal.js";
import { quote } from "../../common/words.js";

/** Visits each symbol in reading order, with its line and column, both from 1. */
export type Symbols = (visit: (symbol: number, line: number, column: number) => void) => void;

const WALL = "#".charCodeAt(0);
const ZERO = "0".charCodeAt(0);
const LETTER = /\p{L}/u;
const LETTER_OR_DIGIT = /[\p{L}\d]/u;
const CHESS_PIECE = /[pnbrqk]/i;

const isDigit = (symbol: number): boolean => symbol >= ZERO && symbol <= ZERO + 9;

interface Blocked {
  readonly text: string;
  readonly firstLine: number;
  /** Whether it never stands next to a free square of its row. */
  readonly isApart: boolean;
}

/**
 * Whether there is a number, or the blocked symbols other than "#" include two letters or one that
 * keeps apart. A caption may be just as long as a row, so what is plainly one is refused here.
 */
export function mayHoldWriting(forEachSymbol: Symbols, free: ReadonlySet<number>): boolean {
  const { blocked, hasFree, hasNumber } = survey(forEachSymbol, free);
  const sign = [...free].some(isDigit) ? LETTER : LETTER_OR_DIGIT;
  const apart = blocked.filter(({ text, isApart }) => isApart && sign.test(text));
  const one = apart.find(({ text }) => !CHESS_PIECE.test(text));
  const other = apart.find((each) => each !== one && each.firstLine === one?.firstLine);
  if (one && other && hasFree) {
    throw badInput(
      `Line ${one.firstLine} of \`diagram\` looks like a caption, as ${quote(one.text)} and ${quote(other.text)} never stand next to a free square: leave it out, or mark its blocked squares with "#".`,
    );
  }
  const letters = blocked.filter(({ text }) => LETTER.test(text));
  return hasNumber || letters.length > 1 || blocked.some(({ isApart }) => isApart);
}

/** A number is a digit that is not free, or two different ones that touch. */
function survey(
  forEachSymbol: Symbols,
  free: ReadonlySet<number>,
): { blocked: Blocked[]; hasFree: boolean; hasNumber: boolean } {
  const firstLines = new Map<number, number>();
  const besideFree = new Set<number>();
  let [last, lastLine, lastColumn, wasFree] = [0, 0, 0, false];
  let [hasFree, hasNumber] = [false, false];
  forEachSymbol((symbol, line, column) => {
    if (symbol !== last) {
      const isFree = free.has(symbol);
      if (!isFree && symbol !== WALL && !firstLines.has(symbol)) firstLines.set(symbol, line);
      if (line === lastLine && isFree !== wasFree) besideFree.add(isFree ? last : symbol);
      const touchesDigit = line === lastLine && column === lastColumn + 1 && isDigit(last);
      hasNumber ||= isDigit(symbol) && (!isFree || touchesDigit);
      hasFree ||= isFree;
      wasFree = isFree;
    }
    last = symbol;
    lastLine = line;
    lastColumn = column;
  });
  const blocked = Array.from(firstLines, ([symbol, firstLine]) => ({
    text: String.fromCodePoint(symbol),
    firstLine,
    isApart: !besideFree.has(symbol),
  }));
  return { blocked, hasFree, hasNumber };
}
