// The verifier's own reading of a formula. It repeats a little of route/ on purpose.
import { counted, quote } from "../../common/words.js";
import type { Offsets } from "./offsets.js";

/** A line's words, and where they take a piece that starts on (0, 0). */
export interface Line {
  /** A string is a run of digits, and a number is the index of an earlier line. */
  readonly words: (string | number)[];
  moves: number;
  dx: number;
  dy: number;
  left: number;
  right: number;
  bottom: number;
  top: number;
}

export function digitAt(run: string, index: number): number {
  return run.charCodeAt(index) & 7;
}

const WORDS = /[^ \t\r]+/g;
const WORD_OF_EIGHT_MOVES = /^(?:[0-7]+|#[1-9][0-9]*)$/;
const WORD_OF_FOUR_MOVES = /^(?:[0145]+|#[1-9][0-9]*)$/;

/**
 * At least one line, or a sentence on the first fault. No line may outgrow `squares`, at most
 * 10^15, so every length and offset that is returned is exact as a double.
 */
export function readLines(formula: string, squares: number, offsets: Offsets): Line[] | string {
  const form = offsets.across[3] === 0 ? WORD_OF_FOUR_MOVES : WORD_OF_EIGHT_MOVES;
  const lines: Line[] = [];
  const fault = (trouble: string): string => `Line ${lines.length + 1} of the formula ${trouble}.`;
  for (const text of formula.trimEnd().split("\n")) {
    const line: Line = { words: [], moves: 0, dx: 0, dy: 0, left: 0, right: 0, bottom: 0, top: 0 };
    for (const word of text.match(WORDS) ?? []) {
      if (!form.test(word)) return fault(`has ${quote(word)}, which is neither moves nor a rule`);
      if (word[0] === "#") {
        const index = Number(word.slice(1)) - 1;
        if (index >= lines.length) return fault(`has ${quote(word)}, which is not a line above it`);
        line.words.push(index);
        appendLine(line, lines[index]);
      } else {
        line.words.push(word);
        appendRun(line, word, offsets);
      }
      if (line.moves >= squares) {
        return fault(`is too long for a board with ${counted(squares, "free square")}`);
      }
    }
    lines.push(line);
  }
  return lines;
}

function appendLine(line: Line, next: Line): void {
  line.left = Math.min(line.left, line.dx + next.left);
  line.right = Math.max(line.right, line.dx + next.right);
  line.bottom = Math.min(line.bottom, line.dy + next.bottom);
  line.top = Math.max(line.top, line.dy + next.top);
  line.moves += next.moves;
  line.dx += next.dx;
  line.dy += next.dy;
}

function appendRun(line: Line, run: string, { across, up }: Offsets): void {
  for (let i = 0; i < run.length; i++) {
    const digit = digitAt(run, i);
    line.dx += across[digit];
    line.dy += up[digit];
    if (line.dx < line.left) line.left = line.dx;
    if (line.dx > line.right) line.right = line.dx;
    if (line.dy < line.bottom) line.bottom = line.dy;
    if (line.dy > line.top) line.top = line.dy;
  }
  line.moves += run.length;
}
