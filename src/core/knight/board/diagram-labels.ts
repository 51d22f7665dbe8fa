// Takes the labels and the frame off a diagram. With `freeSymbols` any character can be a blocked
// square, so a label is known by its order and not by its look: the ranks count up or down beside
// every row, and the files along a line above or below them.

import { badInput } from "../../common/refusal.js";
import { quote } from "../../common/words.js";
import type { DiagramLine, IsFree } from "./diagram-lines.js";
import { columnNumber } from "./square.js";

/** What the labels of one side say. */
export interface Axis {
  readonly count: number;
  /** Whether they run against a chess diagram: rank 1 at the top, or file a on the right. */
  readonly isReversed: boolean;
}

export interface Labels {
  readonly ranks?: Axis;
  readonly files?: Axis;
}

const RULE = /^[\s+|:=_\-\u2500-\u257f]+$/;
const STROKES = /[=_\-─━═]/;
const OPENING_BAR = /^\s*[|│┃║]/;
const PADDED_BAR = /^\s*[|│┃║]\s/;
const CLOSING_BAR = /[|│┃║]$/;
const LEFT_RANK = /^\s*(?:[|│┃║]\s*)?"?(\d{1,7})(?!\d)"?(?:\s*[|│┃║:,;])?/;
const RIGHT_RANK = /(?<!\d)(\d{1,7})(?:\s*[|│┃║])?$/;
const BETWEEN_FILES = /[\s,;"|│┃║]+/;
/** Digits up to this one are also usual as squares, so 2, 1, 0 alone is no sign of labels. */
const LARGEST_SQUARE_DIGIT = 2;
/** So many numbers are not in order by chance, whatever the squares are. */
const SURE_RUN = 6;

/** `rows` are the lines that are left, with their squares where they were. */
export function takeLabels(lines: DiagramLine[], isFree: IsFree): Labels & { rows: DiagramLine[] } {
  const unruled = lines.filter(({ text }) => !isRule(text, isFree));
  if (unruled.length === 0) return { rows: lines };
  const [above, below] = [0, unruled.length - 1].map((index) => filesIn(unruled, index, isFree));
  const inner = unruled.slice(above ? 1 : 0, below ? -1 : undefined);
  const files = above ?? below;
  if (above && below && (above.count !== below.count || above.isReversed !== below.isReversed)) {
    throw badInput(
      `Lines ${unruled[0].number} and ${unruled.at(-1)?.number} of \`diagram\` label the files differently: make them agree, or leave one out.`,
    );
  }
  const left = takeRanks(inner, leftRank, files !== undefined, isFree);
  const right = takeRanks(left?.rows ?? inner, rightRank, false, isFree, left?.numbers);
  const ranked = right ?? left;
  const isFramed = inner.every(({ text }) => PADDED_BAR.test(text) && endsInBar(text));
  if (!files && !ranked && (!isFramed || isFree("|"))) return { rows: lines };
  const rows = withoutBars(ranked?.rows ?? inner, left !== undefined, isFree);
  return { rows, ranks: ranked, files };
}

function isRule(text: string, isFree: IsFree): boolean {
  const stroke = RULE.test(text) && STROKES.exec(text);
  if (!stroke || !text.includes(stroke[0].repeat(2))) return false;
  return !isFree(stroke[0]) || (text.includes("+") && !isFree("+"));
}

/** Whether a row has digits other than 0 and 1, apart from what may be a rank at its end. */
function hasDigitSquares(row: string): boolean {
  return /[2-9]/.test(row.trimEnd().replace(/[\s|│┃║]\d{1,7}$/, ""));
}

function filesIn(lines: readonly DiagramLine[], index: number, isFree: IsFree): Axis | undefined {
  if (lines.length < 2) return undefined;
  const words = lines[index].text.split(BETWEEN_FILES).filter(Boolean);
  const labels = words.length === 1 ? [...words[0]] : words;
  if (labels.length < 2) return undefined;
  const areLetters = labels.every((label) => /^[a-z]{1,5}$/i.test(label));
  const numbers = labels.map(areLetters ? columnNumber : Number);
  const direction = directionOf(numbers);
  const lowest = Math.min(numbers[0], numbers[numbers.length - 1]);
  if (direction === 0 || lowest < 0 || lowest > 1) return undefined;
  const couldBeSquares = areLetters
    ? isFree(labels[numbers.indexOf(1)])
    : lowest + labels.length - 1 <= LARGEST_SQUARE_DIGIT ||
      lines.slice(1, -1).some(({ text }) => hasDigitSquares(text.trim().replace(/^\d+\s/, "")));
  // A row of squares is as long as the next row; a line of labels leaves a corner for the ranks.
  const next = lines[index === 0 ? 1 : index - 1].text.split(BETWEEN_FILES).filter(Boolean);
  const leavesCorner = words.length > 2 && [1, 2].includes(next.length - words.length);
  if (couldBeSquares && !leavesCorner) return undefined;
  return { count: labels.length, isReversed: lowest === 1 && direction < 0 };
}

/** 1 or -1 for numbers that go up or down by `step`, or by any amount without one; otherwise 0. */
function directionOf(numbers: readonly number[], step: number | null = 1): number {
  const direction = numbers.length < 2 ? -1 : Math.sign(numbers[1] - numbers[0]);
  const follows = (number: number, i: number): boolean => {
    const change = (number - numbers[i - 1]) * direction;
    return i === 0 || (step === null ? change > 0 : change === step);
  };
  return numbers.every(follows) ? direction : 0;
}

interface Rank {
  readonly number: number;
  /** How many characters were taken from the start of the line. */
  readonly taken: number;
  readonly rest: string;
}

function leftRank(text: string): Rank | null {
  const match = LEFT_RANK.exec(text);
  return match && { number: +match[1], taken: match[0].length, rest: text.slice(match[0].length) };
}

function rightRank(text: string): Rank | null {
  const trimmed = text.trimEnd();
  const match = RIGHT_RANK.exec(trimmed.slice(-16));
  return match && { number: +match[1], taken: 0, rest: trimmed.slice(0, -match[0].length) };
}

interface Ranked extends Axis {
  readonly rows: readonly DiagramLine[];
  readonly numbers: readonly number[];
}

function takeRanks(
  rows: readonly DiagramLine[],
  rankIn: (text: string) => Rank | null,
  areExpected: boolean,
  isFree: IsFree,
  onOtherSide?: readonly number[],
): Ranked | undefined {
  const found = rows.map(({ text }) => rankIn(text));
  const ranks = found.filter((rank) => rank !== null);
  if (ranks.length * 2 <= rows.length || ranks.every(({ rest }) => rest.trim() === ""))
    return undefined;
  const numbers = ranks.map(({ number }) => number);
  const direction = directionOf(numbers, null);
  if (direction === 0) return undefined;
  const [first, last] = [numbers[0], numbers[numbers.length - 1]];
  const [lowest, highest] = [Math.min(first, last), Math.max(first, last)];
  const inOrder = directionOf(numbers) !== 0 && lowest <= 1 && ranks.length === rows.length;
  if (onOtherSide && numbers.some((number, i) => number !== onOtherSide[i])) return undefined;

  const areUnlikeSquares =
    highest > LARGEST_SQUARE_DIGIT &&
    /[2-9]/.test(numbers.join("")) &&
    (ranks.length >= SURE_RUN || !ranks.some(({ rest }) => hasDigitSquares(rest)));
  const beginAtTwo =
    first === 2 && !isFree("1") && !isFree("2") && ranks.every(({ rest }) => !/[03-9]/.test(rest));
  const standOut = areUnlikeSquares || beginAtTwo;
  if (!inOrder) {
    if (!standOut || ranks.length < 3) return undefined;
    const bare = rows[found[0] ? found.lastIndexOf(null) : 0];
    if (bare) {
      throw badInput(
        `Line ${bare.number} of \`diagram\`, ${quote(bare.text.trim())}, has no rank as the other rows do: leave out any caption, and label each row or none.`,
      );
    }
    throw badInput(
      `The ranks of \`diagram\` are labelled ${quote(numbers)}, from line ${rows[0].number} on: give each row a label, from ${rows.length} down to 1, or leave the labels out.`,
    );
  }
  const isLoneSquare = rows.length <= 2 && ranks.some(({ rest }) => /\d/.test(rest)) && highest < 2;
  const areLabels = (areExpected && !isLoneSquare) || (standOut && rows.length > 1) || onOtherSide;
  if (!areLabels) return undefined;
  const isReversed = lowest === 1 && direction > 0;
  return { rows: withoutRanks(rows, ranks, isFree), numbers, count: rows.length, isReversed };
}

/** Blanks stand in for the labels, so that the squares keep their columns. */
function withoutRanks(
  rows: readonly DiagramLine[],
  ranks: readonly Rank[],
  isFree: IsFree,
): DiagramLine[] {
  const gapAfter = ({ rest }: Rank): number => rest.search(/\S/);
  // Labels that are not padded push row 10 one column further right than row 9.
  const arePushed = ranks.every((rank) => gapAfter(rank) === gapAfter(ranks[0]));
  return rows.map(({ number, text }, i) => {
    const { taken, rest } = ranks[i];
    if (isFree(" "))
      return { number, text: /\d/.test(text[taken - 1] ?? "") ? rest.slice(1) : rest };
    return { number, text: " ".repeat(arePushed ? ranks[0].taken : taken) + rest };
  });
}

function endsInBar(text: string): boolean {
  return CLOSING_BAR.test(text.trimEnd().slice(-1));
}

/** `isOpened` says that the left side of the frame went with the labels there. */
function withoutBars(
  rows: readonly DiagramLine[],
  isOpened: boolean,
  isFree: IsFree,
): DiagramLine[] {
  const open = !isOpened && rows.every(({ text }) => OPENING_BAR.test(text));
  const close = rows.every(({ text }) => endsInBar(text));
  const blank = (bar: string): string => (isFree(" ") ? "" : " ".repeat(bar.length));
  return rows.map(({ number, text }) => {
    const closed = close ? text.trimEnd().slice(0, -1) : text;
    return { number, text: open ? closed.replace(OPENING_BAR, blank) : closed };
  });
}
