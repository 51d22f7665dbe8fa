// What a text says about its tour, before or after it: the board's size, the start and the end.

import { numeral, quote } from "../../../common/words.js";
import { area, describeSize, freeSquareCount } from "../../board/board.js";
import { columnNumber, describeSquare } from "../../board/square.js";
import type { Source, Tour } from "./reading.js";

/** How many characters from a tour a statement may be. */
const REACH = 2000;
const IS = String.raw`(?:[ "':=_]|is|at|on|in|from|of|the|board|square|pos(?:ition)?|point|\([a-z ,]{1,15}\)){0,20}(?:[[({]\s*)?`;
/** A lone 1 or 2 is a step's number, as in {"n": 1}. */
const SIDES = String.raw`(?![0-2]\b(?! ?x))(?<a>\d{1,7})(?:(?: ?[x×*] ?| by |,\s*(?=\d+\s*[\])]))(?<b>\d{1,7}))?(?![\w%]|\.\d)`;
const AXIS = '(?:"?(?:x|y|r|c|row|col|column)"? ?[:=]? ?)?';
const SQUARE = String.raw`(?:(?<file>[a-z])(?<rank>\d\d?)|${AXIS}(?<a>\d+)(?:(?:,\s*| )${AXIS}(?<b>\d+))?)(?![\w:]|\.\d)[\])]?`;
const STATEMENTS = [
  [
    "is",
    String.raw`(?:(?:(?:board|grid|the|enter)[ _-]?size|(?<![a-z][ _-]?)size|\bn(?="? ?[:=]))${IS}|\b(?=\d{1,3}(?: ?[x×] ?| by )\d))${SIDES}`,
  ],
  ["is", String.raw`\b(?:board_?)?(?:width|columns|cols)${IS}${SIDES}`],
  ["is", String.raw`\b(?:board_?)?(?:height|rows)${IS}${SIDES}`],
  // Two numbers alone on the line above, as in an online judge, unless they are the start.
  ["is", String.raw`(?<=^|\n) *(?<bare>(?<a>\d{1,7})[ \t,]+(?<b>\d{1,7}))(?=\s*\0)`],
  ["starts on", String.raw`\b(?:start(?:s|ed|ing)?|(?:tour|board|path) from)${IS}${SQUARE}`],
  ["ends on", String.raw`\bend(?:s|ed|ing)?${IS}${SQUARE}`],
].map(([verb, pattern]) => [verb, new RegExp(pattern, "gi")] as const);
/** Words after which a statement is about something else. */
const ASIDE = /\b(?:not?|e\.g|example|default|max|min|try|again|dead|window|screen|image)\b.*$/i;

/** Whether a name, a pair or an index is a step's. Only the tour's own form has a known corner. */
export function isStep(
  { values }: Source,
  tour: Tour,
  step: number,
  [a, b]: number[],
  isName: boolean,
): boolean {
  const [x, y, token, partner] = [tour.xs, tour.ys, tour.at, tour.partners].map((of) => of[step]);
  // A program that counts from 0 may speak to people from 1.
  const isOwn = [0, +tour.form.includes("from 0")].some(
    (more) => a === values[token] + more && (token === partner || b === values[partner] + more),
  );
  if (Number.isNaN(b)) return tour.kind !== "numbers" || token !== partner || isOwn;
  if (isName && tour.kind === "names") return a === x && b === y;
  if (!isName && token !== partner) return isOwn;
  const rows = [y, tour.board.height + 1 - y];
  const isAt = (column: number, row: number): boolean => column === x && rows.includes(row);
  return isAt(a, b) || isAt(b, a) || (!isName && (isAt(a + 1, b + 1) || isAt(b + 1, a + 1)));
}

/** Of each kind, the last statement before the tour and the first after it have to be true. */
export function falseStatement(source: Source, tour: Tour): string | undefined {
  const { text, offsets, ends, lines } = source;
  const { board, xs, ys, first, last } = tour;
  const start = Math.max(tour.from, offsets[first] - REACH);
  // A zero byte marks where the tour begins.
  const before = `${text.slice(start, offsets[first])}\0`;
  const after = text.slice(ends[last], Math.min(tour.to, ends[last] + REACH));
  const isMeant = ({ input, index }: RegExpExecArray): boolean =>
    !ASIDE.test(input.slice(Math.max(0, index - 40), index));
  for (const [verb, pattern] of STATEMENTS) {
    const step = verb === "ends on" ? freeSquareCount(board) - 1 : 0;
    const [head, tail] = [before, after].map((part) =>
      part.search(pattern) < 0 ? [] : [...part.matchAll(pattern)].filter(isMeant),
    );
    const lie = [...head.slice(-1), ...tail.slice(0, 1)].find(({ groups: said = {} }) => {
      const [a, b] = said.file ? [columnNumber(said.file), +said.rank] : [+said.a, +said.b];
      // A closed tour may be said to end where it began.
      const steps = [step, tour.closed ? 0 : step];
      if (verb !== "is") return !steps.some((i) => isStep(source, tour, i, [a, b], !!said.file));
      if (said.bare && isStep(source, tour, 0, [a, b], false)) return false;
      // A size may count the squares, or be the shape of the table that lists them.
      if ([area(board), xs.length].includes(a) && !(b > 4)) return false;
      return ![board.width, board.height].includes(a) || (b > 0 && a * b !== area(board));
    });
    if (!lie) continue;
    const offset = lie.index + (head.includes(lie) ? start : ends[last]);
    const near = Math.max(0, first - REACH);
    const line = numeral(lines[near + offsets.subarray(near).findIndex((at) => at >= offset)]);
    const truth =
      verb === "is" ? describeSize(board) : describeSquare({ x: xs[step], y: ys[step] });
    return `Line ${line} has ${quote(lie[0])}, but the tour ${verb} ${truth}`;
  }
  return undefined;
}
