// A quick look at a block, to tell which readings are worth making. It is what keeps a log cheap.

import { type Block, LEAST_MOVES, leastMoves, MANY, type Source } from "./reading.js";
import { MARK } from "./tokens.js";

export interface Census {
  readonly names: Int32Array;
  readonly numbers: Int32Array;
  readonly mayBeNames: boolean;
  readonly mayBePairs: boolean;
  /** Whether the numbers come about equally often, as a grid's steps and squares' indexes do. */
  readonly mayCount: boolean;
}

/** The most values that a record may have. */
export const LONGEST_RECORD = 8;

export function census(source: Source, { first, last }: Block): Census {
  const { kinds, values } = source;
  const [names, numbers] = [source.names, source.numbers].map((all) =>
    all.subarray(placeIn(all, first), placeIn(all, last + 1)),
  );
  const least = leastMoves(source);
  let moves = 0;
  for (let i = 0; i < numbers.length && moves < least; i++) {
    for (let j = i + 2; j <= i + LONGEST_RECORD && j + 1 < numbers.length; j++) {
      const dx = values[numbers[j]] - values[numbers[i]];
      if (Math.abs(dx * (values[numbers[j + 1]] - values[numbers[i + 1]])) === 2) moves++;
    }
  }
  const { runs, longest, isEven } = tally(values, numbers);
  // In a long text, many blocks have some numbers in a row by chance.
  const counts = (least > LEAST_MOVES ? longest : runs) >= least;
  // A few numbers among many words are no grid, but a few among many holes may be.
  const isDense = (): boolean =>
    last - first < MANY + 32 * numbers.length ||
    4 * kinds.subarray(first, last).reduce((sum, kind) => sum + +(kind === MARK), 0) > last - first;
  const mayCount = counts && isDense() && (isEven || numbers.length <= MANY);
  // Pairs out of order show no moves. They have step numbers, but those are a third of their numbers.
  const fewest = 2 * Math.max(least, mayCount ? longest : 0);
  const mayBePairs = (moves >= least || counts) && numbers.length > fewest;
  return { names, numbers, mayBeNames: names.length > least, mayBePairs, mayCount };
}

/** `runs` is how many of the numbers have the one before them too, and `longest` the most in a row. */
function tally(
  values: Int32Array,
  numbers: Int32Array,
): { runs: number; longest: number; isEven: boolean } {
  const times = new Int32Array(2 * numbers.length);
  let [runs, longest, distinct, total, excess] = [0, 0, 0, 0, 0];
  for (let i = 0; i < numbers.length; i++) {
    const value = values[numbers[i]];
    if (value >= 0 && value < times.length) times[value]++;
  }
  for (let value = 1, from = 0; value < times.length; value++) {
    if (times[value] === 0) continue;
    if (times[value - 1] === 0) from = value;
    else runs++;
    longest = Math.max(longest, value - from);
    distinct++;
    total += times[value];
  }
  const most = Math.ceil((1.25 * total) / distinct);
  for (let value = 1; value < times.length; value++)
    if (times[value] > most) excess += times[value];
  return { runs, longest, isEven: 4 * excess < total };
}

/** How many of the sorted tokens come before this one. */
export function placeIn(sorted: Int32Array, token: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < token) low = middle + 1;
    else high = middle;
  }
  return low;
}
