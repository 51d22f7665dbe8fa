// A quick look at a block, to tell which readings are worth making. It is what keeps a log cheap.

import { moveByOffset } from "../../board/piece.js";
import { type Block, leastMoves, MANY, type Source } from "./reading.js";
import { MARK, NAME, NUMBER } from "./tokens.js";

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

/** `least` is the fewest moves that would make a reading count. */
export function census(source: Source, block: Block, least = leastMoves(source)): Census {
  const { values, piece } = source;
  const [names, numbers] = [NAME, NUMBER].map((kind) => ofKind(source, block, kind));
  let moves = 0;
  for (let i = 0; i < numbers.length && moves < least; i++) {
    for (let j = i + 2; j <= i + LONGEST_RECORD && j + 1 < numbers.length; j++) {
      const dx = values[numbers[j]] - values[numbers[i]];
      const dy = values[numbers[j + 1]] - values[numbers[i + 1]];
      if (Math.abs(dx) <= piece.reach && moveByOffset(piece, dx, dy) >= 0) moves++;
    }
  }
  const times = new Int32Array(2 * numbers.length);
  for (let i = 0; i < numbers.length; i++) times[values[numbers[i]]]++;
  // `runs` is how many of the values from 1 have the one before them too.
  let [runs, distinct, total, excess] = [0, 0, 0, 0];
  for (let value = 1; value < times.length; value++) {
    runs += +(value > 1 && times[value] > 0 && times[value - 1] > 0);
    distinct += +(times[value] > 0);
    total += times[value];
  }
  const most = Math.ceil((1.25 * total) / distinct);
  for (let value = 1; value < times.length; value++)
    excess += times[value] > most ? times[value] : 0;
  const counts = runs >= least;
  // A few numbers among many words are no grid, but a few among many holes may be.
  const length = block.last - block.first;
  const isDense = (): boolean =>
    length < MANY + 32 * numbers.length || 4 * ofKind(source, block, MARK).length > length;
  const mayCount = counts && isDense() && (numbers.length <= MANY || 4 * excess < total);
  // Pairs out of order show no moves. They have step numbers, but those are a third of their numbers.
  const fewest = 2 * Math.max(least, mayCount && least > 0 ? runs : 0);
  const mayBePairs = (moves >= least || counts) && numbers.length > fewest;
  return { names, numbers, mayBeNames: names.length > least, mayBePairs, mayCount };
}

export function ofKind({ kinds }: Source, block: Block, kind: number, other = kind): Int32Array {
  const found = new Int32Array(block.last + 1 - block.first);
  let length = 0;
  for (let token = block.first; token <= block.last; token++)
    if (kinds[token] === kind || kinds[token] === other) found[length++] = token;
  return found.subarray(0, length);
}
