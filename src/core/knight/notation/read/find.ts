// Finds the tours in a text. A block is read whole in every general way, and then cut at its
// strongest breaks and searched again. Whichever makes more moves stands.

import { badInput } from "../../../common/refusal.js";
import { quote } from "../../../common/words.js";
import { otherNamedPieces } from "../../board/read-piece.js";
import { type Census, census } from "./census.js";
import { gridsOf } from "./grids.js";
import { listsOf } from "./lists.js";
import { isFullGrid, preferringGrids, trustsLayout } from "./near-moves.js";
import type { Block, Candidate, Source } from "./reading.js";
import { isPerfect, LEAST_MOVES, leastMoves, MANY, REMEDY } from "./reading.js";
import { CLOSE, COLON, COMMA, FILLER, LINE_END, MARK, OPEN, RULE, WORD } from "./tokens.js";

/** What may lie between two items, from the weakest break to the strongest. */
enum Break {
  None,
  Bracket,
  Label,
  Line,
  Rule,
  Shape,
  BlankLine,
  BlankLines,
  Prose,
  Word,
  Caption,
}

/** What the many readings of a small block cost, in squares of work. */
const WORK_PER_BLOCK = 500;
/** A longer text without a whole tour is not read again for each named piece. */
const MOST_TOKENS_FOR_OTHER_PIECES = 20_000;
/** A little more than one move adds to a score. */
const LUCKY_MOVE = 1.2;

const total = (found: Candidate[], measure: (candidate: Candidate) => number): number =>
  found.reduce((sum, candidate) => sum + measure(candidate), 0);

function score({ moves, steps, isComplete, isClear, doubt }: Candidate): number {
  // A clear form with a doubt beats an unfinished reading that nothing in the layout shows.
  const bonus = isComplete && !doubt ? 2 : (doubt ? -0.5 : 0) + (isClear ? 0 : -0.75);
  return moves + bonus - (steps - moves) / (4 * steps);
}

function isPlausible(candidate: Candidate): boolean {
  const { moves, steps, distinct, coverage, isClear, isComplete } = candidate;
  const legal = moves / (steps - 1);
  if (steps >= 1.5 * distinct) return false;
  if (isClear && isComplete) return legal >= 1 / 3;
  return legal >= 0.6 && legal + Math.max(coverage, isClear ? 0.5 : 0) >= 1.25;
}

export function findTours(source: Source): Candidate[] {
  const breaks = breaksOf(source);
  const isItem = (kind: number): boolean => kind <= MARK;
  const whole = { first: source.kinds.findIndex(isItem), last: source.kinds.findLastIndex(isItem) };
  if (whole.first < 0) return [];
  const searched = search(source, breaks, whole);
  const found = searched.length > 0 ? searched : clearestReading(source, breaks, whole);
  // A whole grid is judged as it stands, whichever piece can walk it.
  const isSettled = found.some(
    (one) => isPerfect(one) || (one.kind === "grid" && one.isClear && one.coverage === 1),
  );
  if (isSettled || whole.last > MOST_TOKENS_FOR_OTHER_PIECES) return found;
  // The text may be right, and only the piece wrong.
  const movesOf = (tours: Candidate[]): number => total(tours, ({ moves }) => moves);
  for (const piece of otherNamedPieces(source.piece)) {
    const theirs = search({ ...source, piece }, breaks, whole);
    if (theirs.every(isPerfect) && movesOf(theirs) > movesOf(found.filter(({ doubt }) => !doubt)))
      return theirs;
  }
  return found;
}

/** Each reading is a list, as a block may hold several tours with no break between them. */
function readingsOf(source: Source, block: Block, seen: Census): Iterable<Candidate[]> {
  const readings = everyReading(source, block, seen);
  return trustsLayout(source, seen) ? preferringGrids(source, [...readings]) : readings;
}

function* everyReading(source: Source, block: Block, seen: Census): Generator<Candidate[]> {
  // The likelier kind comes first, as a perfect reading ends the search.
  const isListLike = seen.mayBeNames || seen.mayBePairs;
  if (isListLike) yield* listsOf(source, block, seen);
  if (seen.mayCount) yield* gridsOf(source, block);
  if (!isListLike) yield* listsOf(source, block, seen);
}

function search(source: Source, breaks: Uint8Array, block: Block): Candidate[] {
  if (block.last - block.first < LEAST_MOVES) return [];
  const seen = census(source, block);
  if (!seen.mayBeNames && !seen.mayBePairs && !seen.mayCount) return [];
  source.limits.monitor?.charge(WORK_PER_BLOCK);
  const { strength, parts } = cut(source, breaks, block);
  let whole: Candidate[] = [];
  let isOneGrid = false;
  for (const reading of readingsOf(source, block, seen)) {
    const found = reading.filter((one) => one.moves >= leastMoves(source) && isPlausible(one));
    isOneGrid ||= strength < Break.Shape && trustsLayout(source, seen) && reading.some(isFullGrid);
    if (total(found, score) > total(whole, score)) whole = found;
    // Nothing beats a whole tour that leaves too little over for another.
    const used = total(found, ({ steps, kind }) => steps * (kind === "numbers" ? 2 : 1));
    const spare = seen.names.length + seen.numbers.length - used;
    const isAll = (found.length === 1 || used > MANY) && spare >= 0 && spare <= LEAST_MOVES;
    if (!isAll || !found.every(isPerfect)) continue;
    if (strength < Break.Prose) return whole;
    break;
  }
  if (isOneGrid) return whole;
  const found: Candidate[] = [];
  let before: Block | undefined;
  for (const part of parts) {
    const alone = search(source, breaks, part);
    const inPart = before ? withStart(source, { ...part, first: before.first }, alone) : alone;
    before = inPart.length > 0 ? undefined : part;
    for (const candidate of inPart) found.push(candidate);
  }
  // A line end is no reason to leave out a square that spoils a tour, so the parts have to do better
  // than the whole. But a whole flat grid does not gain a row from numbers beside it, such as its size.
  const isFlat = whole[0]?.kind === "grid" && !whole[0].isClear && found.every(isPerfect);
  let margin = whole.length === 1 && !isFlat ? LEAST_MOVES : 0;
  const isSetApart = found.length === 1 && (strength >= Break.Shape || strength === Break.Label);
  // Nor is one lucky move a reason to take in prose.
  if (isSetApart) margin = strength >= Break.Prose ? -LUCKY_MOVE : 0;
  return found.length > 0 && total(found, score) >= total(whole, score) + margin ? found : whole;
}

/** The first square may stand apart from the rest, as in "Start: a1". */
function withStart(source: Source, { first, last }: Block, found: Candidate[]): Candidate[] {
  const { text, offsets } = source;
  const [list, ...others] = found;
  if (!list) return found;
  // A closed tour is whole without its start, if it ends by going back there.
  const from = Math.max(0, offsets[first] - 20);
  if (list.isComplete && !/start/i.test(text.slice(from, offsets[list.first]))) return found;
  const both = { first, last: others[0]?.first > list.last ? others[0].first - 1 : last };
  // Any stray number would pass for an index.
  const readings = [...listsOf(source, both, { ...census(source, both), mayCount: false })];
  const longer = readings.find(
    ([one]) => one?.isComplete && one.steps > list.steps && one.moves >= list.moves + one.jumps,
  );
  return longer ? [...longer, ...others] : found;
}

/** A tiny or hopeless tour counts only if its form is clear and it makes up most of the text. */
function clearestReading(source: Source, breaks: Uint8Array, whole: Block): Candidate[] {
  const size = ({ first, last }: Block): number =>
    source.kinds.subarray(first, last + 1).reduce((sum, kind) => sum + +(kind < MARK), 0);
  const half = size(whole) / 2;
  const decimals = source.text.split(/\d\.[1-9]/, MANY).length - 1;
  const hasWords = source.kinds.includes(WORD);
  const isEvident = ({ kind, steps, moves, jumps, coverage, isClear }: Candidate): boolean =>
    isClear &&
    (moves > 0 || !hasWords || (kind !== "numbers" && steps > 1)) &&
    // Numbers that neither make moves nor fill a board are something else.
    (kind === "names" || steps <= 10 || jumps / steps <= 0.25 + coverage) &&
    // A few values that happen to form a tour say nothing about a text that has many more.
    half + decimals / 2 <= LEAST_MOVES + 2 * steps;
  const clear: Candidate[] = [];
  for (let block: Block | undefined = whole; block; ) {
    const seen = census(source, block, size(block) <= MANY ? 0 : undefined);
    for (const reading of readingsOf(source, block, seen)) clear.push(...reading.filter(isEvident));
    const { strength, parts } = cut(source, breaks, block);
    if (strength < Break.Shape) break;
    block = [...parts].find((part) => part.last - part.first + 1 > half && size(part) > half);
  }
  const [best] = clear.sort((a, b) => b.moves - a.moves || (a.doubt ? 1 : 0) - (b.doubt ? 1 : 0));
  const rivals = clear.filter(({ moves, doubt }) => moves === best.moves && !doubt);
  const [grid, pairs] = ["grid", "numbers"].map((kind) => rivals.find((one) => one.kind === kind));
  if (grid?.isComplete && pairs && grid.steps > 2) {
    throw badInput(
      `The text is ambiguous: ${quote(source.text.trim())} could be a grid two columns wide or a list of pairs. Write pairs in round brackets, as (1, 1), or the squares as names, such as "a1".`,
    );
  }
  const isTwice =
    best?.coverage > 0.9 && best.steps >= Math.max(LEAST_MOVES + 1, 1.5 * best.distinct);
  // A walk that keeps coming back has no jump, and no reason to cover its board just twice.
  if (isTwice && (best.jumps > 0 || best.steps === 2 * best.distinct)) {
    throw badInput(
      `The text has most squares twice, so it may hold several tours: ${REMEDY}, with a blank line between tours.`,
    );
  }
  return best ? [best] : [];
}

function cut(
  { kinds }: Source,
  breaks: Uint8Array,
  { first, last }: Block,
): { strength: Break; parts: Iterable<Block> } {
  let strength = Break.None;
  for (let token = first + 1; token <= last; token++) strength = Math.max(strength, breaks[token]);
  function* parts(): Generator<Block> {
    for (let token = first + 1, start = first, item = first; token <= last + 1; token++) {
      if (token > last || breaks[token] === strength) {
        yield { first: start, last: item };
        start = token;
      }
      if (kinds[token] <= MARK) item = token;
    }
  }
  return { strength, parts: strength === Break.None ? [] : parts() };
}

/** The break before each item. */
function breaksOf({ kinds, lines, values }: Source): Uint8Array {
  const breaks = new Uint8Array(kinds.length);
  let above = { items: 0, prose: 0, word: 0, opening: 0 };
  let [previous, gap, closes, rules, lineEnds, start] = [0, 0, 0, 0, 0, 0];
  let [opener, items, prose, word] = [0, 0, 0, 0];
  for (let token = 0; token < kinds.length; token++) {
    const kind = kinds[token];
    if (kind <= MARK) {
      const apart = lines[token] - lines[previous];
      if (items++ === 0) opener = token;
      if (gap === Break.Word) breaks[token] = apart > 1 ? Break.Caption : Break.Word;
      else if (apart > lineEnds + 1) breaks[token] = Break.BlankLines;
      else if (apart > lineEnds) breaks[token] = Break.BlankLine;
      // A list goes on after "(0, 3),", wherever its lines end.
      else if (apart === 0 || (closes === 1 && kinds[previous + 2] === COMMA))
        breaks[token] = Math.max(gap, Math.min(closes, Break.Label));
      else if (closes > 1) breaks[token] = Break.Shape;
      else if (closes > 0 || rules > 0) breaks[token] = Break.Rule;
      else breaks[token] = Break.Line;
      previous = token;
      gap = closes = rules = lineEnds = 0;
    } else if (kind === WORD || kind === FILLER || kind === COLON) {
      word ||= values[token];
      gap = Math.max(gap, kind === WORD ? Break.Word : Break.Label);
      if (kind !== COLON) prose = Math.max(prose, kind === WORD ? Break.Word : Break.Label);
    } else if (kind === CLOSE) closes++;
    else if (kind === OPEN) gap = Math.max(gap, Break.Bracket);
    else if (kind === RULE) rules++;
    else if (kind === LINE_END) {
      if (items > 0) {
        const isReshaped = items > above.items || kinds[start] !== above.opening;
        const isProse = prose !== above.prose || prose === Break.Word || word !== above.word;
        const change = isProse ? Break.Prose : isReshaped ? Break.Shape : Break.None;
        breaks[opener] = Math.max(breaks[opener], change);
        above = { items, prose, word, opening: kinds[start] };
      }
      lineEnds++;
      start = token + 1;
      items = prose = word = 0;
    }
  }
  return breaks;
}
