// Finding a tour passes over whatever is in the way. Before it is called valid, this goes back for
// all of that. The spare values that stand in the same place beside each square make a column. One
// that mostly follows the tour, as step numbers do, has to follow it throughout. One that does not,
// such as times, is harmless unless it holds squares or claims to count steps.

import { numeral } from "../../../common/words.js";
import { describeSquare } from "../../board/square.js";
import { ofKind } from "./census.js";
import { columnsOf, squareOf, type Tour } from "./reading.js";
import { falseStatement, isStep } from "./statements.js";
import { CLOSE, FILLER, mention, NAME, OPEN, WORD } from "./tokens.js";

/** The numbers in a tour's lines that it was not read from. A square's name is two, at one token. */
type Spares = Record<"tokens" | "values", number[]>;
/** Some of those, by their places there, and the step that each stands beside. */
type Column = Record<"spares" | "steps", number[]>;
/** What the `nth` value of a column is, beside a step, if all three count from 0. */
type Law = (step: number, nth: number) => number;

/** What is known of a spare value. Of two findings, the later in this list stands. */
const [STRAY, HARMLESS, CLAIMS, AGREES] = [0, 1, 2, 3];
/** How many of a column's values are tried to find its law. */
const SAMPLE = 64;
/** Spare values that would begin more columns than this are strays. */
const MOST_COLUMNS = 2000;
const CLAIM = /(?:\b(?:step|hop|from)|(?:^|\n)\W*move)[^\w\n]{0,4}$/i;
/** What may lie between the two squares of a move. */
const TO = /\d(?:[^\w:\n]|to)+$/;
const LINK = /^x?$|^.{0,40}(?:[-–—→]|=>|\bto\b)/;

/** The first thing in the tour's lines, or stated beside them, that does not agree with it. */
export function disagreement(tour: Tour): string | undefined {
  const { kinds, lines, text, offsets, at, first, last, board, xs } = tour;
  const { tokens, values, columns } = sparesOf(tour);
  const status = new Uint8Array(tokens.length);
  const laws = lawsOf(tour);
  const fitted = columns.map((column) => ({ ...column, miss: firstMiss(values, column, laws) }));
  const counts = (spares: number[]): boolean =>
    2 * spares.filter((i, nth) => values[i] === values[spares[nth - 1]] + 1).length > spares.length;
  const isNumbered = fitted.some(({ spares, miss }) => miss === -1 && counts(spares));
  // A value is in two columns, after one square and before the next. The fuller one is its own.
  const rank = ({ spares, miss }: (typeof fitted)[0]): number => 2 * spares.length + +(miss === -1);
  for (const { spares, steps, miss } of fitted.sort((a, b) => rank(b) - rank(a))) {
    const middle = spares[spares.length >> 1];
    if (status[middle] === AGREES) continue;
    if (miss !== undefined && miss >= 0)
      return `${mention(tour, tokens[spares[miss]])}, which does not fit step ${numeral(steps[miss] + 1)}, on ${describeSquare(squareOf(tour, steps[miss]))}`;
    const isFull = spares.length > 3 && 2 * spares.length >= at.length;
    const label = text.slice(Math.max(0, offsets[tokens[middle]] - 20), offsets[tokens[middle]]);
    // A lone counter claims to number the steps wherever it begins, unless it is a clock's seconds.
    const claims = CLAIM.test(label) || (!isNumbered && counts(spares) && !/\d:$/.test(label));
    const numbers = (): number[] => spares.map((i) => values[i]).filter((n) => n <= xs.length + 1);
    let found = 2 * spares.length >= Math.max(3, lines[last] - lines[first]) ? HARMLESS : STRAY;
    if (miss === -1) found = AGREES;
    else if (isFull) found = claims || new Set(numbers()).size === at.length ? CLAIMS : HARMLESS;
    for (const spare of spares) status[spare] = Math.max(status[spare], found);
  }
  const isList = tour.kind !== "grid";
  const stray = tokens.find((token, i) => {
    const [next, a, b] = [tokens[i + 1], values[i], values[i + 1]];
    const isInside = isList && token > first && token < last;
    const isPair = kinds[token - 1] === OPEN && next <= token + 2 && kinds[next + 1] === CLOSE;
    if (status[i] === CLAIMS) return true;
    const isSquare = next === token || (isList && isPair && isNear(tour, Math.max(a, b)));
    const around = kinds.subarray(token - 2, token + 3);
    if (!isSquare) return isInside && status[i] === STRAY && !around.includes(WORD);
    if (status[i] === AGREES && status[i + 1] === AGREES) return false;
    const isEnd = [0, xs.length - 1].some((end) => isStep(tour, end, [a, b], !isPair));
    return isInside || !(isEnd || a * b === board.width * board.height);
  });
  if (stray !== undefined) return `${mention(tour, stray)}, which has no place in the tour`;
  return (isList && falseMoves(tour)) || falseStatement(tour);
}

const isNear = ({ board }: Tour, place: number): boolean =>
  place <= Math.max(board.width, board.height) + 2;

function sparesOf(tour: Tour): Spares & { columns: Column[] } {
  const { kinds, lines, offsets } = tour;
  let { first, last } = tour;
  while (lines[first - 1] === lines[first] && offsets[first - 1] >= tour.from) first--;
  while (lines[last + 1] === lines[last] && offsets[last + 1] < tour.to) last++;
  const steps = new Int32Array(last + 1 - first);
  // The last square of a list of moves stands where the others are only repeated.
  for (let i = 0; i < tour.at.length - (tour.isMoves ? 1 : 0); i++) {
    steps[tour.partners[i] - first] = -1;
    steps[tour.at[i] - first] = i + 1;
  }
  const letters = columnsOf(tour, ofKind(tour, { first, last }, NAME));
  const { tokens, values }: Spares = { tokens: [], values: [] };
  for (let token = first, name = 0; token <= last; name += +(kinds[token++] === NAME)) {
    if (kinds[token] > NAME || steps[token - first] !== 0) continue;
    // A grid's unvisited squares and its border have been judged with it.
    if (tour.kind === "grid" && tour.values[token] <= 0) continue;
    if (kinds[token] === NAME && isNear(tour, letters[name])) values.push(letters[name]);
    values.push(tour.values[token]);
    while (tokens.length < values.length) tokens.push(token);
  }
  tour.limits.monitor?.charge(tokens.length);
  const columns = new Map<number, Column>();
  for (const way of tokens.length > 0 ? [1, -1] : []) {
    // A place is known by the kinds of token that lead to it from a square.
    let [step, place, spare] = [-1, 0, way > 0 ? 0 : tokens.length - 1];
    for (let token = way > 0 ? first : last; token >= first && token <= last; token += way) {
      if (steps[token - first] > 0) [step, place] = [steps[token - first] - 1, way];
      if (kinds[token] !== WORD && kinds[token] !== FILLER) place = (37 * place + kinds[token]) | 0;
      for (; tokens[spare] === token; spare += way, place++) {
        if (step >= 0 && !columns.has(place) && columns.size < (way > 0 ? 1 : 2) * MOST_COLUMNS)
          columns.set(place, { spares: [], steps: [] });
        columns.get(place)?.spares.push(spare);
        columns.get(place)?.steps.push(step);
      }
    }
  }
  for (const { spares, steps } of columns.values())
    if (spares[0] > spares[1]) for (const list of [spares, steps]) list.reverse();
  return { tokens, values, columns: [...columns.values()] };
}

/** Counters, and a step's square or its neighbour's in any numbering, and the move between them. */
function lawsOf({ xs, ys, board: { width, height } }: Tour): Law[] {
  const laws: Law[] = [(i) => i, (i) => i - 1, (i) => xs.length - 1 - i, (_, nth) => nth];
  const near = [xs, ys].map((list) => (i: number) => list[i] - 1);
  const axes = [...near, (i: number) => width - xs[i], (i: number) => height - ys[i]];
  for (const [a, axis] of axes.entries()) {
    const index = (i: number): number => axis(i) * (a % 2 ? width : height) + axes[1 - (a % 2)](i);
    for (const law of [axis, index]) for (const d of [0, 1, -1]) laws.push((i) => law(i + d));
    for (const d of [0, 1]) laws.push((i) => axis(i + d) - axis(i + d - 1));
  }
  return laws;
}

/** Where a column first breaks the law that it mostly follows, or -1. Undefined if it has no law. */
function firstMiss(values: number[], { spares, steps }: Column, laws: Law[]): number | undefined {
  const sample = spares.slice(0, SAMPLE).map((spare) => values[spare]);
  let best: { law: Law; base: number; score: number } | undefined;
  for (const law of new Set(sample).size < 3 ? [] : laws) {
    const errors = sample.map((value, nth) => value - law(steps[nth], nth));
    // A counter that slips once is wrong from there on, but by a steady amount.
    const steady = errors.filter((error, i) => error === errors[i - 1]).length;
    for (const base of steady >= 0.6 * (sample.length - 1) ? [0, 1] : []) {
      const right = errors.filter((error) => error === base).length;
      const score = right > 2 ? steady + right : 0;
      if (score > (best?.score ?? 0)) best = { law, base, score };
    }
  }
  if (!best) return undefined;
  const { law, base } = best;
  // A law gives NaN for the square before the first or after the last, which is no miss.
  return spares.findIndex((i, nth) => Math.abs(values[i] - base - law(steps[nth], nth)) > 0);
}

/** Squares that come two by two are moves, which have to go somewhere and to join up. */
function falseMoves(tour: Tour): string | undefined {
  const { kinds, text, offsets, ends, at, partners } = tour;
  if (at.length < 5) return undefined;
  const written = (token: number): string => text.slice(offsets[token], ends[token]);
  const gap = (i: number): string => text.slice(ends[partners[i - 1]], offsets[at[i]]);
  const next = (token: number, way: number): number =>
    way > 0 ? kinds.indexOf(kinds[token], token + 1) : kinds.lastIndexOf(kinds[token], token - 1);
  /** Whether the square of step `of` is written right after that of step `i`, or right before. */
  const isBeside = (i: number, of: number, way: number): boolean =>
    [at, partners].every((own) => {
      const twin = next(at[i] === partners[i] ? own[i] : next(own[i], way), way);
      const between = kinds.subarray(Math.min(own[i], twin), Math.max(own[i], twin));
      return written(twin) === written(own[of]) && !between.includes(WORD);
    });
  // A log may name a square in two sentences, as in "Visiting a1" and "Marked a1".
  const prose = gap(2).slice(0, 200);
  const words: string[] = prose.match(/[a-z]{3,}|\bto\b/gi) ?? [];
  const unique = words.filter((word) => words.indexOf(word) === words.lastIndexOf(word));
  const isTold = unique.length > 1 && !unique.includes("to");
  if (!isTold && at.every((_, i) => isBeside(i, i, 1) || isBeside(i, i, -1)))
    return `${mention(tour, at[0])}, and every square is written twice`;
  if (at.every((_, i) => i === 0 || (isBeside(i, 0, -1) && TO.test(gap(i).slice(-9)))))
    return `${mention(tour, at[2])}, and every move begins on the first square`;
  if (!at.every((_, i) => i === 0 || LINK.test(gap(i)) === (i % 2 === 1))) return undefined;
  return `${mention(tour, at[2])}, but the move before it ends elsewhere`;
}
