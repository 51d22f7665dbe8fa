// What a text says about its tour, before or after it: its size, its ends, and that it is closed.

import { counted, numeral, quote } from "../../../common/words.js";
import { area, describeSize, freeSquareCount } from "../../board/board.js";
import { columnNumber, describeSquare } from "../../board/square.js";
import { isMoveAt, squareOf, type Tour } from "./reading.js";

/** How many characters from a tour a statement may be. */
const REACH = 2000;
const IS = String.raw`(?:[ "':=_]|is|at|on|in|from|of|the|board|square|pos(?:ition)?|point|\([a-z ,]{1,15}\)){0,20}(?:[[({]\s*)?`;
/** A lone 1 or 2 is a step's number, as in {"n": 1}. */
const SIDES = String.raw`(?![0-2]\b(?! ?x))(?<a>\d{1,7})(?:(?: ?[x×*] ?| by |,\s*(?=\d+\s*[\])]))(?<b>\d{1,7}))?(?![\w%]|\.\d| moves)`;
const AXIS = '(?:"?(?:x|y|r|c|row|col|column)"? ?[:=]? ?)?';
const SQUARE = String.raw`(?:(?<file>[a-z])(?<rank>\d\d?)|${AXIS}(?<a>\d+)(?:(?:,\s*| )${AXIS}(?<b>\d+))?)(?![\w:]|\.\d)[\])]?`;
const SIZE = String.raw`(?:(?:board|grid|the|enter)[ _-]?size|(?<![a-z][ _-]?)size|\bn(?="? ?[:=]))`;
const WHOLE = String.raw`(?:\b(?:tour|path|board) (?:of|has|covers|visits)|\ball|(?<=^|\n|(?<!(?:ed|holes) )\())`;
const CLOSED = String.raw`(?:\b(?:(?:tour|path|it) is (?:closed|re-?entrant)|(?:closed|re-?entrant) (?:\w+'?s )?tour)|closed"? ?[:=] ?(?:true|yes))\b`;
/** A question, or a choice between open and closed, states nothing. */
const UNASKED = String.raw`(?<!\bopen\b.{0,99})(?!\?| \(y|[ ":=.]+(?:false|no|0)\b|.{0,99}\bopen\b)`;
/** Each pattern has the verb of the sentence that would correct it. */
const STATEMENTS = [
  ["is", String.raw`(?:${SIZE}${IS}|\b(?=\d{1,3}(?: ?[x×] ?| by )\d))${SIDES}`],
  ["is", String.raw`\b(?:board_?)?(?:width|columns|cols)${IS}${SIDES}`],
  ["is", String.raw`\b(?:board_?)?(?:height|rows)${IS}${SIDES}`],
  // Two numbers alone on the line above, as in an online judge, unless they are the start.
  ["is", String.raw`(?<=^|\n) *(?<bare>(?<a>\d{1,7})[ \t,]+(?<b>\d{1,7}))(?=\s*\0)`],
  ["has", String.raw`${WHOLE} ?(?<a>\d{1,7})[ -](?:squares?|cells?)\b(?! (?!tour|board|in))`],
  ["is not", CLOSED + UNASKED],
  ["starts on", String.raw`\b(?:start(?:s|ed|ing)?|(?:tour|board|path) from)${IS}${SQUARE}`],
  ["ends on", String.raw`\bend(?:s|ed|ing)?${IS}${SQUARE}`],
].map(([verb, pattern]) => [verb, new RegExp(pattern, "gis")] as const);
/** Words after which a statement is about something else. */
const ASIDE = /\b(?:not?|e\.g|example|default|max|min|try|again|dead|window|screen|image)\b.*$/i;
/** Words before which it is about another attempt, as in "4x4: no solution". */
const FAILED =
  /^(?:[^\d\n]{0,20}|\W{0,9})\b(?:no (?:\w+ )?(?:solution|tour|path)|none\b|not found|failed|timed out|impossible|unsolvable|too (?:long|slow))/i;

/** Whether a name, a pair or an index is a step's. Only the tour's own form has a known corner. */
export function isStep(tour: Tour, step: number, [a, b]: number[], isName: boolean): boolean {
  const [x, y, token, partner] = [tour.xs, tour.ys, tour.at, tour.partners].map((of) => of[step]);
  // A program that counts from 0 may speak to people from 1.
  const more = a - tour.values[token];
  const isShifted = more === 0 || (more === 1 && tour.form.includes("from 0"));
  const isOwn = isShifted && (token === partner || b === tour.values[partner] + more);
  if (Number.isNaN(b)) return tour.kind !== "numbers" || token !== partner || isOwn;
  if (isName && tour.kind === "names") return a === x && b === y;
  if (!isName && token !== partner) return isOwn;
  const rows = [y, tour.board.height + 1 - y];
  const isAt = (column: number, row: number): boolean => column === x && rows.includes(row);
  return isAt(a, b) || isAt(b, a) || (!isName && (isAt(a + 1, b + 1) || isAt(b + 1, a + 1)));
}

/** What the tour does instead, if a statement is false. */
function correction(tour: Tour, verb: string, match: RegExpExecArray): string {
  const { board, xs } = tour;
  const { file, rank, bare, ...numbers } = match.groups ?? {};
  const [a, b] = file ? [columnNumber(file), +rank] : [+numbers.a, +numbers.b];
  const isAt = (step: number): boolean => isStep(tour, step, [a, b], !!file);
  const squares = freeSquareCount(board);
  const step = verb === "starts on" ? 0 : squares - 1;
  const isClosed = isMoveAt(board.piece, tour, 0, squares - 1);
  if (verb === "is not") return isClosed ? "" : "closed";
  // A closed tour may be said to end where it began.
  if (verb === "starts on" || verb === "ends on")
    return isAt(step) || (isClosed && isAt(0)) ? "" : describeSquare(squareOf(tour, step));
  // A size may count the squares, or be the shape of the table that lists them.
  if ([area(board), squares, xs.length].includes(a) && !(b > 4)) return "";
  if (verb === "has") return counted(squares, "square");
  const isSize = [board.width, board.height].includes(a) && !(b > 0 && a * b !== area(board));
  return isSize || (bare && isAt(0)) ? "" : describeSize(board);
}

/** Of each kind, the last statement before the tour and the first after it have to be true. */
export function falseStatement(tour: Tour): string | undefined {
  const [text, from, to] = [tour.text, tour.offsets[tour.first], tour.ends[tour.last]];
  const start = Math.max(tour.from, from - REACH);
  // A zero byte marks where the tour begins.
  const before = `${text.slice(start, from)}\0`;
  const after = text.slice(to, Math.min(tour.to, to + REACH));
  const isMeant = ({ 0: said, input, index }: RegExpExecArray): boolean =>
    !ASIDE.test(input.slice(Math.max(0, index - 40), index)) &&
    !FAILED.test(input.slice(index + said.length));
  const wording = ({ input, index }: RegExpExecArray): string =>
    input.slice(input.lastIndexOf("\n", index) + 1, index).replace(/\d+/g, "");
  for (const [verb, pattern] of STATEMENTS) {
    const [heads, tails] = [before, after].map((part) =>
      part.search(pattern) < 0 ? [] : [...part.matchAll(pattern)].filter(isMeant),
    );
    const [head, tail] = [heads.at(-1), tails.at(0)];
    // A loop over sizes or starts announces its next round in the same words.
    for (const said of head && tail && wording(head) === wording(tail) ? [head] : [head, tail]) {
      const truth = said && correction(tour, verb, said);
      if (!truth) continue;
      const line = text.slice(0, said.index + (said === head ? start : to)).split("\n").length;
      return `Line ${numeral(line)} has ${quote(said[0])}, but the tour ${verb} ${truth}`;
    }
  }
  return undefined;
}
