/**
 * An order of moves as people paste it from a program: pairs, or one array for each axis. Each number
 * belongs to the name before it. Two names are the two axes, whether they head arrays or recur in
 * every pair. Without them, the brackets say how the numbers are grouped. The axis that is written
 * first stays first, whatever its name, so that arrays and pairs of the same moves mean the same.
 */
import { badInput, limitExceeded, type Refusal } from "../../common/refusal.js";
import { numeral, quote } from "../../common/words.js";

export type Offset = [dx: number, dy: number];

const MAX_LENGTH = 2000;

const COMMENTS = /\/\*.*?\*\/|(\/\/|#)[^\n]*/gs;
/** What stands between a name and its value, and may hold a number: `[8]`, `[8]int`, `<int, 8>`, `: [i32; 8]`. */
const SIZES_AND_TYPES =
  /(?<=\w)(\s*\[\s*\w*\s*\])+|\[\d+\](?=[a-z])|<[^<>]*>|:\s*\[?[a-z][^=\n]*(?==)/gi;
/** As in "2,1 1,2". */
const BARE_PAIRS = /^\s*([-+]?\d+,[-+]?\d+(,?[\s;]+|$))+$/;
/** As in "(2;1)", or a row of a spreadsheet. */
const SEMICOLON_IN_PAIR = /(?<=(^|\() *[-+]?\d+ *);(?= *[-+]?\d+ *(\)|$))/gm;
const NUMBER = /([-+]\s*)?(?<![\w.])\d+(\.\d+)?/g;
const ASSIGNED_NAME = /([a-z_]\w*(\s*,\s*[a-z_]\w*)?)\s*(:?=|<-)/i;
const LAST_NAME = /([a-z_]\w*)\W*$/i;

/** As in "(2,1) (1,2) (-1,2)". */
export function writeOrderText(offsets: readonly (readonly number[])[]): string {
  return offsets.map((offset) => `(${offset.join(",")})`).join(" ");
}

/** It does not ask whether the offsets are a piece's moves: `readMoveOrder` does. */
export function readOrderText(text: string): Offset[] {
  if (text.length > MAX_LENGTH) {
    throw limitExceeded(
      `\`moveOrder\` has ${numeral(text.length)} characters, and may have ${numeral(MAX_LENGTH)}: give only the moves.`,
    );
  }
  const code = text
    .normalize("NFKC")
    .replace(/[−\p{Dash_Punctuation}]/gu, "-")
    .replace(COMMENTS, " ")
    .replace(SIZES_AND_TYPES, " ")
    .replace(/["']/g, "")
    .replace(SEMICOLON_IN_PAIR, ",");
  const { named, runs } = groupsIn(BARE_PAIRS.test(code) ? code.replace(/\s/g, ";") : code);
  const axes = [[...named.values()], runs].find(areAxes);
  if (axes) return axes[0].map((first, i) => [first, axes[1][i]]);
  if (runs.length === 1 && code.match(/^.*\d/gm)?.length === 2 && runs[0].length > 4) {
    throw unreadable(text, "could be pairs or two arrays");
  }
  const numbers = runs.flat();
  const isPaired = runs.length === 1 || runs.every((run) => run.length === 2);
  if (numbers.length === 0) throw unreadable(text, "has no numbers");
  if (!isPaired || numbers.length % 2 === 1) {
    throw unreadable(text, "has neither pairs of numbers nor two arrays of one length");
  }
  return numbers.flatMap((dx, i): Offset[] => (i % 2 ? [] : [[dx, numbers[i + 1]]]));
}

/** The numbers by their names, and in the runs that have only commas and spaces within them. */
function groupsIn(code: string): { named: Map<string, number[]>; runs: number[][] } {
  const named = new Map<string, number[]>();
  const runs: number[][] = [];
  let name = "";
  let end = 0;
  for (const { 0: digits, index } of code.matchAll(NUMBER)) {
    const gap = code.slice(end, index);
    end = index + digits.length;
    name = (ASSIGNED_NAME.exec(gap) ?? LAST_NAME.exec(gap))?.[1] ?? name;
    const number = Number(digits.replace(/\s/g, "")) || 0;
    named.set(name, [...(named.get(name) ?? []), number]);
    if (runs.length === 0 || /[^\s,]/.test(gap)) runs.push([]);
    runs[runs.length - 1].push(number);
  }
  // Two names that head lists of pairs, such as "up" and "down", are not axes.
  const isPairs = runs.every((run) => run.length === 2);
  return { named: isPairs ? new Map() : named, runs };
}

function areAxes(lists: readonly number[][]): boolean {
  return lists.length === 2 && lists[0].length === lists[1].length && lists[0].length > 2;
}

function unreadable(text: string, fault: string): Refusal {
  return badInput(
    `\`moveOrder\` is ${quote(text)}, which ${fault}: write "(2,1) (1,2) …", or "dx = {2, 1, …}; dy = {1, 2, …}".`,
  );
}
