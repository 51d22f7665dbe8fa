// Picks a route's squares out of all the values in a block, which may also hold labels and repeats.

import type { Piece } from "../../board/piece.js";
import { LONGEST_RECORD } from "./census.js";
import { isMoveAt, LEAST_MOVES, MANY, type Stream } from "./reading.js";

/** How many values are tried to find a record's length. */
const SAMPLE = 160;

/** Every value and the next, of which the records' length picks out the real pairs. */
export function neighbours(values: Int32Array, at: Int32Array): Stream {
  const [xs, firsts] = [values.subarray(0, -1), at.subarray(0, -1)];
  return { xs, ys: values.subarray(1), at: firsts, partners: at.subarray(1) };
}

export const range = (length: number): Int32Array => new Int32Array(length).map((_, i) => i);

export function pick({ xs, ys, at, partners }: Stream, places: Int32Array): Stream {
  const of = (list: Int32Array): Int32Array => places.map((place) => list[place]);
  return { xs: of(xs), ys: of(ys), at: of(at), partners: of(partners) };
}

/** Squares that each have a step number, but are listed in columns or in the board's order. */
export function inOrderOf(keys: Int32Array, stream: Stream, isAfter: boolean): Stream | undefined {
  const counts = (way: number): boolean => keys.every((key, i) => key === keys[0] + way * i);
  // A countdown after the squares says how many are left.
  if (keys.length !== stream.at.length || counts(1) || (isAfter && counts(-1))) return undefined;
  const places = new Int32Array(keys.length).fill(-1);
  const start = keys.includes(0) ? 0 : 1;
  for (const [place, key] of keys.entries()) places[key - start] = place;
  return places.includes(-1) ? undefined : pick(stream, places);
}

/** The squares that stand a record apart and make the most moves. */
export function chain(piece: Piece, stream: Stream, shortest: number): Stream | undefined {
  const { xs, ys } = stream;
  const isSame = (a: number, b: number): boolean => xs[a] === xs[b] && ys[a] === ys[b];
  const from = Math.max(0, (xs.length - SAMPLE) >> 1);
  const to = Math.min(xs.length, from + SAMPLE);
  let best = { stride: shortest, offset: 0, joint: 0, score: -SAMPLE };
  for (let stride = shortest; stride <= LONGEST_RECORD && stride <= xs.length + 1; stride++) {
    for (let offset = 0; offset < Math.min(stride, xs.length); offset++) {
      // In "a1-c2 c2-a3" a record also holds the next one's square, `joint` places on.
      const joints = Array<number>(stride).fill(0);
      let [score, links, countsX, countsY] = [0, 0, 0, 0];
      const start = from + ((offset - (from % stride) + stride) % stride);
      for (let i = start; i + stride < to; i += stride) {
        score += isMoveAt(piece, stream, i, i + stride) ? 1 : -1;
        links++;
        countsX += +(xs[i + stride] === xs[i] + 1);
        countsY += +(ys[i + stride] === ys[i] + 1);
        for (let shift = shortest; shift < stride; shift++)
          joints[shift] += +(isSame(i + shift, i + stride) && !isSame(i, i + stride));
      }
      const repeated = joints.findIndex((count) => 2 * count > links);
      const joint = Math.max(0, repeated);
      if (joint > 0)
        score += joints.reduce((sum, count) => sum + (2 * count > links ? count : 0), 1);
      // It takes more than luck to pass over values.
      const luck = stride === shortest ? 2 : joint ? 0 : Math.max(3, 0.6 * links);
      const isPlain = stride === shortest && offset === 0;
      // A step's number and one coordinate make a king's moves too.
      if (!isPlain && links > LEAST_MOVES && Math.max(countsX, countsY) > 0.9 * links) continue;
      if (isPlain || score > Math.max(luck, best.score)) best = { stride, offset, joint, score };
    }
  }
  const { stride, offset, joint, score } = best;
  if (xs.length === 0 || (xs.length > MANY && score < 0)) return undefined;
  const records = Math.ceil((xs.length - offset - joint) / stride);
  const places = range(records + Math.sign(joint)).map((i) => offset + i * stride);
  if (joint > 0) {
    places[records] = places[records - 1] + joint;
    return { ...pick(stream, places), isMoves: true };
  }
  // The first record may be short, as no move leads to the first square.
  const start = range(shortest === 1 ? offset : 0).find(
    (i) => isMoveAt(piece, stream, i, offset) && !places.some((place) => isSame(place, i)),
  );
  return pick(stream, start === undefined ? places : Int32Array.from([start, ...places]));
}
