// Reads a block as a sequence of squares: names, pairs of numbers or indexes, whatever wraps them.

import { area, type Board, freeSquareCount, rectangle } from "../../board/board.js";
import { enclosingBoard, type Numbering, place, placePairs } from "../numbering.js";
import type { Census } from "./census.js";
import type { Block, Candidate, Reading, Source, Stream } from "./reading.js";
import { columnsOf, isMoveAt, likelyWidths, REMEDY } from "./reading.js";
import { chains, inOrderOf, neighbours, pick, range, slice } from "./streams.js";
import { CLOSE, COLON, FILLER, LINE_END, mention, NUMBER, OPEN, WORD } from "./tokens.js";

type Form = "names" | "pairs" | "indexes from 0" | "indexes from 1";

const ROW_FIRST = /\b(?:row|r|y|rank)[\W\d]+(?:col|column|c|x|file)(?:\W+(?:step|move))?[\W\d]*$/i;

/** The ways in which a block's values may be squares. A way with several streams is several tours. */
type Ways = Generator<[form: Form, isClear: boolean, streams: Stream[]]>;

export function* listsOf(source: Source, block: Block, seen: Census): Generator<Candidate[]> {
  const ways = [
    seen.mayBeNames && seen.names.length > 0 ? asNames(source, seen) : [],
    seen.mayCount ? asIndexes(source, seen.numbers) : [],
    seen.mayBePairs ? asPairs(source, block, seen.numbers) : [],
  ];
  for (const kind of ways)
    for (const [form, isClear, streams] of kind)
      if (streams.length > 0) yield* tilings(source, form, isClear, streams);
}

const valuesOf = ({ values }: Source, at: Int32Array): Int32Array => at.map((i) => values[i]);

function* asNames(source: Source, { names, numbers }: Census): Ways {
  const [xs, ys] = [columnsOf(source, names), valuesOf(source, names)];
  // In "r1c1 r2c3" the letters are only labels.
  const alternates = names.length > 6 && xs.every((x, i) => x === xs[i % 2]);
  if (alternates && xs[0] > 8) yield ["pairs", true, chains(neighbours(ys, names), 2)];
  const stream = { xs, ys, at: names, partners: names };
  yield ["names", true, inOrderOf(valuesOf(source, numbers), stream, numbers[0] > names[0])];
  yield ["names", numbers.length <= names.length + 2, chains(stream, 1)];
}

function* asIndexes(source: Source, numbers: Int32Array): Ways {
  const { values, lines, given, numbering } = source;
  // The first number of each line may be a label.
  const inner = numbers.filter((token, i) => lines[token] === lines[numbers[i - 1]]);
  const isLabelled = inner.length < numbers.length - 1 && 2 * inner.length >= numbers.length;
  // In "0-10 10-16" each move begins with the square that the last one reached.
  const isJoint = (i: number): boolean => values[numbers[2 * i + 1]] === values[numbers[2 * i + 2]];
  const joints = range(Math.max(0, (numbers.length >> 1) - 1));
  const isMoves = 2 * joints.filter(isJoint).length > joints.length;
  const reached = isMoves && numbers.filter((_, i) => i % 2 === 0 || i === numbers.length - 1);
  for (const at of reached ? [reached] : isLabelled ? [numbers, inner] : [numbers]) {
    const indexes = valuesOf(source, at);
    const bases = numbering.base == null ? (indexes.includes(0) ? [0] : [1, 0]) : [numbering.base];
    for (const width of likelyWidths(indexes, given)) {
      for (const base of bases as (0 | 1)[]) {
        const xs = indexes.map((index) => ((index - base) % width) + 1);
        const ys = indexes.map((index) => Math.floor((index - base) / width) + 1);
        yield [
          `indexes from ${base}`,
          false,
          [unpadded({ xs, ys, at, partners: at, isMoves }, width)],
        ];
      }
    }
  }
}

function* asPairs(source: Source, block: Block, numbers: Int32Array): Ways {
  const { kinds, lines } = source;
  const all = valuesOf(source, numbers);
  const pairs = neighbours(all, numbers);
  // A step number before or after each pair.
  for (const key of all.length % 3 === 0 ? [0, 2] : []) {
    const keys = all.filter((_, i) => i % 3 === key);
    const places = keys.map((_, i) => 3 * i + (key ? 0 : 1));
    yield ["pairs", false, inOrderOf(keys, pick(pairs, places), key > 0)];
  }
  const isBracketed = (i: number): boolean =>
    kinds[numbers[i] - 1] === OPEN && kinds[numbers[i + 1] + 1] === CLOSE;
  const bracketed = pick(pairs, range(pairs.at.length).filter(isBracketed));
  yield ["pairs", true, chains(bracketed, 1)];
  const sharesLine = (a: number, b: number): boolean => lines[numbers[a]] === lines[numbers[b]];
  const isPairALine = numbers.every((_, i) => sharesLine(i, i - 1) === (i % 2 === 1));
  const isBare = block.last - block.first < 3 * numbers.length && numbers.length % 2 === 0;
  if (2 * bracketed.at.length < numbers.length)
    yield ["pairs", isPairALine && isBare, chains(pairs, 2)];
  // A line for each axis.
  const half = all.length / 2;
  const [ys, partners] = [all.subarray(half), numbers.subarray(half)];
  if (sharesLine(0, half - 1) && lines[numbers[half]] > lines[numbers[0]])
    yield ["pairs", false, [{ ...slice(pairs, 0, half), ys, partners }]];
}

/** Indexes that skip the ends of their rows, as 11 to 88 do, count a border that is not played on. */
function unpadded(stream: Stream, width: number): Stream {
  const { xs, ys } = stream;
  const [left, bottom] = [xs, ys].map((list) => list.reduce((a, b) => Math.min(a, b)));
  const isPadded = bottom > 1 && enclosingBoard(stream).width - left + 2 < width;
  if (!isPadded) return stream;
  return { ...stream, xs: xs.map((x) => x - left + 1), ys: ys.map((y) => y - bottom + 1) };
}

/** The streams as they are and, if one has each square several times, as that many tours. */
function tilings(source: Source, form: Form, isClear: boolean, streams: Stream[]): Candidate[][] {
  const whole = streams.map((stream) => candidate(source, form, isClear, stream));
  const { steps, distinct } = whole[0];
  const length = steps / Math.round(steps / distinct);
  if (length === steps || length < 6 || !Number.isInteger(length)) return [whole];
  // Tours of different lengths would be cut in the middle of one.
  if (length < distinct && isMoveAt(streams[0], length - 1, length)) return [whole];
  const tiles = Array.from(range(steps / length), (i) =>
    slice(streams[0], i * length, (i + 1) * length),
  );
  const tours = tiles.map((tile) => candidate(source, form, false, tile));
  return whole[0].jumps === 0 && !tours[0].isComplete ? [whole] : [whole, tours];
}

/** The board that a list needs, in whichever way its pairs count. */
function boxOf(form: Form, stream: Stream): Board {
  const { width, height } = enclosingBoard(stream);
  const shift = (list: Int32Array): number => +(form === "pairs" && list.includes(0));
  return rectangle(width + shift(stream.xs), height + shift(stream.ys));
}

function candidate(source: Source, form: Form, isClear: boolean, stream: Stream): Candidate {
  const { given } = source;
  const { xs, ys, at, partners } = stream;
  const steps = xs.length;
  const { width, height } = enclosingBoard(stream);
  const box = boxOf(form, stream);
  const seen = new Uint8Array(area(box) <= 64 * steps ? (width + 1) * (height + 1) : 0);
  const seenSparsely = new Set<number>();
  let [distinct, moves, jumps, firstMiss, negatives] = [0, 0, 0, 0, 0];
  for (let i = 0; i < steps; i++) {
    const index = ys[i] * (width + 1) + xs[i];
    const isDense = index >= 0 && index < seen.length;
    const isNew = isDense ? !seen[index] : seenSparsely.size < seenSparsely.add(index).size;
    if (isDense) seen[index] = 1;
    distinct += +isNew;
    if (xs[i] < 0 || ys[i] < 0) negatives++;
    if (isMoveAt(stream, i - 1, i)) moves += +isNew;
    else if (i > 0) {
      firstMiss ||= i;
      jumps += +(xs[i] !== xs[i - 1] || ys[i] !== ys[i - 1]);
    }
  }
  // A list may follow the board's size, as in an online judge, or a field that names its start.
  if (firstMiss === 1 && steps > 6) {
    const { kinds } = source;
    const rest = slice(stream, 1, steps);
    const size = boxOf(form, rest);
    const isSize =
      form === "pairs" &&
      (kinds[at[0] - 1] !== OPEN || kinds[at[0] - 2] === COLON) &&
      [size.width, size.height].includes(xs[0]) &&
      xs[0] * ys[0] === area(size) &&
      steps > area(size);
    const isField = at[1] - at[0] > at[2] - at[1] + 1 && kinds.slice(at[0], at[1]).includes(FILLER);
    if (isSize || (isField && xs[0] === xs[1] && ys[0] === ys[1]))
      return candidate(source, form, isClear, rest);
  }

  const coverage = Math.max(distinct / area(box), given ? distinct / freeSquareCount(given) : 0);
  const returns = steps > 2 && xs[0] === xs[steps - 1] && ys[0] === ys[steps - 1];
  const isCovered = distinct === area(box) || (!!given && distinct === freeSquareCount(given));
  const isComplete = isCovered && steps - +returns === distinct;
  const tally = { steps, distinct, moves, jumps, coverage, isComplete };
  const [first, last] = [
    at.reduce((a, b) => Math.min(a, b)),
    partners.reduce((a, b) => Math.max(a, b)),
  ];
  const kind = form === "names" ? form : "numbers";
  // Pairs that are often negative are something else, such as the moves between squares.
  const isShown = isClear && 4 * negatives < steps;
  const doubt = doubtAbout(source, form, stream, firstMiss);
  const read: Candidate["read"] = (other) => ({
    ...stream,
    ...readList(source, form, stream, other),
  });
  return { kind, ...stream, first, last, ...tally, isClear: isShown, doubt, read };
}

function doubtAbout(source: Source, form: Form, stream: Stream, miss: number): string | undefined {
  const { kinds } = source;
  const { at } = stream;
  // A word where the route breaks may be a mistyped square, unless as many stand between the others.
  // Among bare indexes, any word may be.
  const wordsBefore = (step: number): number =>
    kinds.subarray(at[step - 1], at[step]).filter((kind) => kind === WORD).length;
  const usual = at.length > 3 ? wordsBefore(miss === 1 ? 2 : 1) : 0;
  const isIndexes = form.startsWith("indexes");
  const [from, to] = isIndexes ? [0, at.length - 1] : [Math.max(0, miss - 1), miss];
  // A number that opens a line of prose, as in "63 moves", is not the last index.
  const beyond = isIndexes && kinds[at[to] - 1] === LINE_END ? 2 : 0;
  const word = kinds.subarray(at[from], at[to] + beyond).lastIndexOf(WORD);
  if (word < 0 || (usual > 0 && to - from <= 1 && wordsBefore(to) <= usual)) return undefined;
  return `${mention(source, at[from] + word)}, which is not a square: ${REMEDY}.`;
}

function readList(source: Source, form: Form, stream: Stream, other?: Numbering): Reading {
  const { kinds, values, text, offsets, ends, given, numbering } = source;
  const { at, partners } = stream;
  // The numbers just before the second and third squares show how the text counts its steps.
  const [second, third] = [1, 2].map((i) => {
    const between = kinds.subarray(at[i - 1] + 1, at[i]);
    const number = between.lastIndexOf(NUMBER);
    const isPartner = form === "pairs" && between.indexOf(NUMBER) === number;
    return i < at.length && number >= 0 && !isPartner ? values[at[i - 1] + 1 + number] : Number.NaN;
  });
  const firstNumber = third === second + 1 ? second - 1 : 1;
  const board = enclosingBoard(stream);
  const named = { ...stream, board: given ?? board, form: `a list of ${form}`, firstNumber };
  if (form === "names") return named;
  const labels = text.slice(Math.max(0, offsets[at[0]] - 80), ends[partners[0]]);
  const { width, height } = board;
  const isTurned = width !== height && width === given?.height && height === given.width;
  const byRows = other ?? { base: 1, rowFirst: isTurned, fromTop: !!numbering.fromTop };
  const placed =
    form === "pairs"
      ? placePairs(stream, other ?? numbering, ROW_FIRST.test(labels), given)
      : place(stream, byRows, given);
  const { base, rowFirst, fromTop } = placed.numbering;
  if (form === "pairs") named.form += ` from ${base}, ${rowFirst ? "row" : "column"} first`;
  else if (rowFirst) named.form += ", column by column";
  if (fromTop) named.form += ", rows from the top";
  return { ...named, ...placed };
}
