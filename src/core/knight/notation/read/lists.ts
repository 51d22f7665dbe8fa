// Reads a block as a sequence of squares: names, pairs of numbers or indexes, whatever wraps them.

import { freeSquareCount } from "../../board/board.js";
import { enclosingBoard, type Numbering, placePairs, type Squares } from "../numbering.js";
import type { Census } from "./census.js";
import type { Block, Candidate, Reading, Source, Stream } from "./reading.js";
import { columnsOf, highest, isMoveAt, likelyWidths, lowest, REMEDY } from "./reading.js";
import { chain, inOrderOf, neighbours, pick, range } from "./streams.js";
import { CLOSE, COLON, FILLER, LINE_END, mention, NUMBER, OPEN, WORD } from "./tokens.js";

type Form = "names" | "pairs" | "indexes from 0" | "indexes from 1";

const ROW_FIRST = /\b(?:row|r|y|rank)[\W\d]+(?:col|column|c|x|file)(?:\W+(?:step|move))?[\W\d]*$/i;

export function* listsOf(source: Source, block: Block, seen: Census): Generator<Candidate[]> {
  if (seen.mayBeNames) yield* asNames(source, seen);
  if (seen.mayCount) yield* asIndexes(source, seen.numbers);
  if (seen.mayBePairs) yield* asPairs(source, block, seen.numbers);
}

const valuesOf = ({ values }: Source, at: Int32Array): Int32Array => at.map((i) => values[i]);

function* asNames(source: Source, { names, numbers }: Census): Generator<Candidate[]> {
  const [xs, ys] = [columnsOf(source, names), valuesOf(source, names)];
  // In "r1c1 r2c3" the letters are only labels.
  const alternates = names.length > 6 && xs.every((x, i) => x === xs[i % 2]);
  if (alternates && xs[0] > 8)
    yield listOf(source, "pairs", true, chain(source.piece, neighbours(ys, names), 2));
  const stream = { xs, ys, at: names, partners: names };
  const sorted = inOrderOf(valuesOf(source, numbers), stream, numbers[0] > names[0]);
  yield listOf(source, "names", true, sorted);
  yield listOf(source, "names", numbers.length <= names.length + 2, chain(source.piece, stream, 1));
}

function* asIndexes(source: Source, numbers: Int32Array): Generator<Candidate[]> {
  const { values, lines, terms } = source;
  const known = terms.numbering?.base;
  // In "0-10 10-16" each move begins with the square that the last one reached.
  const reached = numbers.filter((token, i) => values[token] !== values[numbers[i - 1]]);
  const isMoves = 4 * reached.length < 3 * numbers.length;
  // The first number of each line may be a label.
  const inner = numbers.filter((token, i) => lines[token] === lines[numbers[i - 1]]);
  const isLabelled = inner.length < numbers.length - 1 && 2 * inner.length >= numbers.length;
  for (const at of isLabelled && !isMoves ? [numbers, inner] : [numbers]) {
    const indexes = valuesOf(source, at);
    const bases = known == null ? (indexes.includes(0) ? [0] : [1, 0]) : [known];
    for (const width of likelyWidths(isMoves ? valuesOf(source, reached) : indexes, source)) {
      for (const base of bases as (0 | 1)[]) {
        const stream = { ...indexed(indexes, width, base), at, partners: at };
        yield listOf(
          source,
          `indexes from ${base}`,
          false,
          isMoves ? chain(source.piece, stream, 1) : stream,
        );
      }
    }
  }
}

function* asPairs(source: Source, block: Block, numbers: Int32Array): Generator<Candidate[]> {
  const { kinds, lines } = source;
  const all = valuesOf(source, numbers);
  const pairs = neighbours(all, numbers);
  // A step number before or after each pair.
  for (const key of all.length % 3 === 0 ? [0, 2] : []) {
    const keys = all.filter((_, i) => i % 3 === key);
    const places = keys.map((_, i) => 3 * i + (key ? 0 : 1));
    yield listOf(source, "pairs", false, inOrderOf(keys, pick(pairs, places), key > 0));
  }
  const isBracketed = (i: number): boolean =>
    kinds[numbers[i] - 1] === OPEN && kinds[numbers[i + 1] + 1] === CLOSE;
  const bracketed = pick(pairs, range(pairs.at.length).filter(isBracketed));
  yield listOf(source, "pairs", true, chain(source.piece, bracketed, 1));
  const sharesLine = (a: number, b: number): boolean => lines[numbers[a]] === lines[numbers[b]];
  const isPairALine = numbers.every((_, i) => sharesLine(i, i - 1) === (i % 2 === 1));
  const isBare = block.last - block.first < 3 * numbers.length && numbers.length % 2 === 0;
  if (2 * bracketed.at.length < numbers.length)
    yield listOf(source, "pairs", isPairALine && isBare, chain(source.piece, pairs, 2));
  // A line for each axis.
  const half = all.length / 2;
  const [ys, partners] = [all.subarray(half), numbers.subarray(half)];
  if (sharesLine(0, half - 1) && lines[numbers[half]] > lines[numbers[0]])
    yield listOf(source, "pairs", false, { ...pick(pairs, range(half)), ys, partners });
}

function indexed(indexes: Int32Array, width: number, base: number): Squares {
  const xs = indexes.map((index) => ((index - base) % width) + 1);
  const ys = indexes.map((index) => Math.floor((index - base) / width) + 1);
  // Indexes that skip the ends of their rows, as 11 to 88 do, count a border that is not played on.
  const [left, bottom] = [xs, ys].map(lowest);
  if (bottom <= 1 || highest(xs) - left + 2 >= width) return { xs, ys };
  return { xs: xs.map((x) => x - left + 1), ys: ys.map((y) => y - bottom + 1) };
}

function listOf(source: Source, form: Form, isClear: boolean, stream?: Stream): Candidate[] {
  if (!stream) return [];
  const { given, kinds, text, ends } = source;
  const { xs, ys, at, partners } = stream;
  const steps = xs.length;
  // The board that the list needs, in whichever way its pairs count.
  const [width, height] = [xs, ys].map(
    (list) => Math.max(1, highest(list)) + +(form === "pairs" && list.includes(0)),
  );
  // Only a list that is far too sparse for a tour has squares that share a place here.
  const seen = new Uint8Array(Math.min((width + 1) * (height + 1), 64 * steps + 1));
  let [distinct, moves, jumps, firstMiss] = [0, 0, 0, 0];
  for (let i = 0; i < steps; i++) {
    const index = Math.abs(ys[i] * (width + 1) + xs[i]) % seen.length;
    const isNew = !seen[index];
    seen[index] = 1;
    distinct += +isNew;
    if (isMoveAt(source.piece, stream, i - 1, i)) moves += +isNew;
    else if (i > 0) {
      firstMiss ||= i;
      jumps += +(xs[i] !== xs[i - 1] || ys[i] !== ys[i - 1]);
    }
  }
  // A list may follow the board's size, as in an online judge, its start, or a label such as "Q1.".
  if (firstMiss === 1 && steps > 6) {
    const isSize =
      form === "pairs" &&
      (kinds[at[0] - 1] !== OPEN || kinds[at[0] - 2] === COLON) &&
      [steps - 1, steps - 2].includes(xs[0] * ys[0]) &&
      [xs, ys].some((list) => xs[0] === 1 + highest(list.subarray(1)) - lowest(list.subarray(1)));
    const isField = at[1] - at[0] > at[2] - at[1] + 1 && kinds.slice(at[0], at[1]).includes(FILLER);
    const [mark, usual] = [0, 1].map((i) => text[ends[at[i]]]);
    const isSpare = distinct < steps || xs[0] > highest(xs.subarray(1));
    const isLabel = form === "names" && isSpare && ".)".includes(mark) && mark !== usual;
    if (isSize || isLabel || (isField && xs[0] === xs[1] && ys[0] === ys[1]))
      return listOf(source, form, isClear, pick(stream, range(steps).subarray(1)));
  }
  const sizes = [width * height, ...(given ? [freeSquareCount(given)] : [])];
  const coverage = distinct / Math.min(...sizes);
  const returns = steps > 2 && xs[0] === xs[steps - 1] && ys[0] === ys[steps - 1];
  const isComplete = sizes.includes(distinct) && steps - +returns === distinct;
  const tally = { steps, distinct, moves, jumps, coverage, isComplete };
  const [first, last] = [lowest(at), highest(partners)];
  const kind = form === "names" ? form : "numbers";
  // Pairs that are often negative are something else, such as the moves between squares.
  const isShown = isClear && 4 * xs.filter((x, i) => x < 0 || ys[i] < 0).length < steps;
  const doubt = doubtAbout(source, form, stream, firstMiss);
  const read: Candidate["read"] = (other) => readList(source, form, stream, other);
  return [{ kind, xs, ys, first, last, ...tally, isClear: isShown, doubt, read }];
}

function doubtAbout(source: Source, form: Form, { at }: Stream, miss: number): string | undefined {
  const { kinds } = source;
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

function readList(source: Source, form: Form, stream: Stream, other?: Numbering): Reading & Stream {
  const { kinds, values, text, offsets, ends, given, terms } = source;
  const { at, partners } = stream;
  // The numbers just before the second and third squares show how the text counts its steps.
  const [second, third] = [1, 2].map((i) => {
    const number = kinds.subarray(partners[i - 1] + 1, at[i] ?? 0).lastIndexOf(NUMBER);
    return number < 0 ? Number.NaN : values[partners[i - 1] + 1 + number];
  });
  const firstNumber = third === second + 1 ? second - 1 : 1;
  const list = { ...stream, form: `a list of ${form}`, firstNumber };
  if (form === "names") return { ...list, board: given ?? enclosingBoard(stream) };
  const isPairs = form === "pairs";
  const labels = isPairs ? text.slice(Math.max(0, offsets[at[0]] - 80), ends[partners[0]]) : "";
  // Indexes have been turned into pairs from 1, and another base has to turn them again.
  const own = +(form === "indexes from 1");
  const isKept = isPairs || !other || other.base === own;
  const pairs = isKept ? stream : indexed(valuesOf(source, at), highest(stream.xs), other.base);
  const said = other ?? terms.numbering ?? {};
  const known = isPairs ? said : { base: 1, fromTop: said.fromTop };
  const placed = placePairs(pairs, known, ROW_FIRST.test(labels), given);
  const { base, rowFirst, fromTop } = placed.numbering;
  if (isPairs) list.form += ` from ${base}, ${rowFirst ? "row" : "column"} first`;
  else if (rowFirst) list.form += ", column by column";
  if (fromTop) list.form += ", rows from the top";
  return { ...list, ...placed, numbering: { base: isPairs ? base : own, rowFirst, fromTop } };
}
