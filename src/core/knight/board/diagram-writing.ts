// Tells squares from writing. With `freeSymbols` every other character is a blocked square, and so is
// a gap, so a caption, a size or a number of two digits would pass for squares. But writing seldom
// has the shape of a row. A diagram whose symbols could be writing therefore has to fill its
// rectangle, as one without `freeSymbols` does, and the line that does not is named.

import { badInput } from "../../common/refusal.js";
import { quote } from "../../common/words.js";
import { code } from "./diagram-lines.js";

/** Visits each symbol in reading order, with its line and column, both from 1. */
export type Symbols = (visit: (symbol: number, line: number, column: number) => void) => void;

const [WALL, ZERO] = [code("#"), code("0")];
const LETTER = /\p{L}/u;
const LETTER_OR_DIGIT = /[\p{L}\d]/u;
const CHESS_PIECE = /[pnbrqk]/i;
const STROKE = /[-=_─━═]/;
const BAR = /[|│┃║]/;
/** More digits than this in a run are a row of squares, as in 1000000. */
const LONGEST_NUMBER = 4;

const isDigit = (symbol: number): boolean => symbol >= ZERO && symbol <= ZERO + 9;

/** What is known of a blocked symbol other than "#". */
interface Blocked {
  readonly text: string;
  readonly firstLine: number;
  times: number;
  /** Whether it never stands next to a free square of its row. */
  isApart: boolean;
  touchesItself: boolean;
}

/**
 * Whether there is a number, or the blocked symbols other than "#" include two letters or one that
 * keeps apart. Writing may have just the shape of a row, so what is plainly writing is refused here.
 */
export function mayHoldWriting(forEachSymbol: Symbols, free: ReadonlySet<number>): boolean {
  const { blocked, hasFree, hasNumber } = survey(forEachSymbol, free);
  const fault = hasFree && (captionIn(blocked, free) ?? ruleIn(blocked) ?? cluesIn(blocked));
  if (fault) throw badInput(fault);
  const letters = blocked.filter(({ text }) => LETTER.test(text));
  return hasNumber || letters.length > 1 || blocked.some(({ isApart }) => isApart);
}

function captionIn(blocked: readonly Blocked[], free: ReadonlySet<number>): string | undefined {
  const sign = [...free].some(isDigit) ? LETTER : LETTER_OR_DIGIT;
  const apart = blocked.filter(({ text, isApart }) => isApart && sign.test(text));
  const one = apart.find(({ text }) => !CHESS_PIECE.test(text));
  const other = apart.find((each) => each !== one && each.firstLine === one?.firstLine);
  if (!one || !other) return undefined;
  return `Line ${one.firstLine} of \`diagram\` looks like a caption, as ${quote(one.text)} and ${quote(other.text)} never stand next to a free square: leave it out, or mark its blocked squares with "#".`;
}

/** With bars at the sides, strokes are part of a wall. */
function ruleIn(blocked: readonly Blocked[]): string | undefined {
  const rule = blocked.find((each) => each.isApart && each.touchesItself && STROKE.test(each.text));
  if (!rule || blocked.some(({ text }) => BAR.test(text))) return undefined;
  return `Line ${rule.firstLine} of \`diagram\` looks like a border drawn with ${quote(rule.text)}: leave it out, or write "#" if it is a row of blocked squares.`;
}

/** Kinds of square are numbered from 0 and recur, but no two steps have the same number. */
function cluesIn(blocked: readonly Blocked[]): string | undefined {
  const digits = blocked.filter(({ text }) => /[1-9]/.test(text));
  const clue = digits.find(({ text }) => text > "2");
  if (!clue || digits.some(({ times }) => times > 1)) return undefined;
  return `Line ${clue.firstLine} of \`diagram\` has ${quote(clue.text)}, which looks like a caption or a clue number: leave out a caption, add a clue to \`freeSymbols\`, or write "#" for a blocked square.`;
}

/** A number is a short run of digits that are not all the same free symbol. */
function survey(
  forEachSymbol: Symbols,
  free: ReadonlySet<number>,
): { blocked: Blocked[]; hasFree: boolean; hasNumber: boolean } {
  const blocked = new Map<number, Blocked>();
  let current: Blocked | undefined;
  let [last, lastLine, lastColumn, digits] = [0, 0, 0, 0];
  let [isFree, hasFree, isNumber, hasNumber] = [false, false, false, false];
  const endRun = (): void => {
    hasNumber ||= isNumber && digits <= LONGEST_NUMBER;
    isNumber = false;
    digits = 0;
  };
  forEachSymbol((symbol, line, column) => {
    const touches = line === lastLine && column === lastColumn + 1;
    if (symbol !== last) {
      const previous = current;
      const wasFree = isFree;
      isFree = free.has(symbol);
      hasFree ||= isFree;
      current = isFree || symbol === WALL ? undefined : recordOf(blocked, symbol, line);
      const neighbour = isFree ? previous : wasFree && current;
      if (neighbour && line === lastLine) neighbour.isApart = false;
    }
    if (current) {
      current.times++;
      current.touchesItself ||= touches && symbol === last;
    }
    if (digits > 0 && !(touches && isDigit(symbol))) endRun();
    if (isDigit(symbol)) {
      isNumber ||= !isFree || (digits > 0 && symbol !== last);
      digits++;
    }
    last = symbol;
    lastLine = line;
    lastColumn = column;
  });
  endRun();
  return { blocked: [...blocked.values()], hasFree, hasNumber };
}

function recordOf(blocked: Map<number, Blocked>, symbol: number, firstLine: number): Blocked {
  let record = blocked.get(symbol);
  if (!record) {
    const text = String.fromCodePoint(symbol);
    record = { text, firstLine, times: 0, isApart: true, touchesItself: false };
    blocked.set(symbol, record);
  }
  return record;
}
