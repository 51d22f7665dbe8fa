// Picks a route's squares out of all the values in a block, which may also hold labels, repeats
// and other tours.

import { LONGEST_RECORD } from "./census.js";
import { isMoveAt, MANY, type Stream } from "./reading.js";

/** How many values are tried to find a record's length. */
const SAMPLE = 160;

/** Every value and the next, of which the records' length picks out the real pairs. */
export function neighbours(values: Int32Array, at: Int32Array): Stream {
  const [xs, firsts] = [values.subarray(0, -1), at.subarray(0, -1)];
  return { xs, ys: values.subarray(1), at: firsts, partners: at.subarray(1) };
}

export const range = (length: number): Int32Array => new Int32Array(length).map((_, i) => i);

function each({ xs, ys, at, partners }: Stream, of: (list: Int32Array) => Int32Array): Stream {
  return { xs: of(xs), ys: of(ys), at: of(at), partners: of(partners) };
}

export const slice = (stream: Stream, from: number, to: number): Stream =>
  each(stream, (list) => list.subarray(from, to));

export const pick = (stream: Stream, places: Int32Array): Stream =>
  each(stream, (list) => places.map((place) => list[place]));

/** Squares that each have a step number, but are listed in columns or in the board's order. */
export function inOrderOf(keys: Int32Array, stream: Stream, isAfter: boolean): Stream[] {
  const counts = (way: number): boolean => keys.every((key, i) => key === keys[0] + way * i);
  // A countdown after the squares says how many are left.
  if (keys.length !== stream.at.length || counts(1) || (isAfter && counts(-1))) return [];
  const places = new Int32Array(keys.length).fill(-1);
  const start = keys.includes(0) ? 0 : 1;
  for (const [place, key] of keys.entries()) places[key - start] = place;
  return places.includes(-1) ? [] : [pick(stream, places)];
}

/** The squares that stand a record apart and make the most moves. Columns may hold several tours. */
export function chains(stream: Stream, shortest: number): Stream[] {
  const { xs, ys } = stream;
  const isSame = (a: number, b: number): boolean => xs[a] === xs[b] && ys[a] === ys[b];
  const from = Math.max(0, (xs.length - SAMPLE) >> 1);
  const to = Math.min(xs.length, from + SAMPLE);
  const tried: Record<"stride" | "offset" | "joint" | "score" | "links", number>[] = [];
  for (let stride = shortest; stride <= LONGEST_RECORD && stride <= xs.length + 1; stride++) {
    for (let offset = 0; offset < Math.min(stride, xs.length); offset++) {
      // In "a1-c2 c2-a3" a record also holds the next one's square, `joint` places on.
      const joints = Array<number>(stride).fill(0);
      let [score, links] = [0, 0];
      const start = from + ((offset - (from % stride) + stride) % stride);
      for (let i = start; i + stride < to; i += stride) {
        score += isMoveAt(stream, i, i + stride) ? 1 : -1;
        links++;
        for (let shift = shortest; shift < stride; shift++)
          joints[shift] += +(isSame(i + shift, i + stride) && !isSame(i, i + stride));
      }
      const repeated = joints.findIndex((count) => 2 * count > links);
      const joint = Math.max(0, repeated);
      if (joint > 0)
        score += joints.reduce((sum, count) => sum + (2 * count > links ? count : 0), 1);
      // It takes more than luck to pass over values.
      if (
        stride === shortest
          ? offset === 0 || score > 2
          : score > (joint ? 0 : Math.max(3, 0.6 * links))
      )
        tried.push({ stride, offset, joint, score, links });
    }
  }
  const [best] = tried.sort((a, b) => b.score - a.score);
  if (xs.length > MANY && best.score < 0) return [];
  const equals = tried.filter(
    ({ stride, score, links }) =>
      stride === best.stride && score >= Math.max(best.score - 4, 8, links / 2),
  );
  equals.sort((a, b) => a.offset - b.offset);
  const chosen = equals.length > 1 && !best.joint ? equals : tried.slice(0, 1);
  return chosen.map(({ stride, offset, joint }) => {
    const records = Math.ceil((xs.length - offset - joint) / stride);
    const places = range(records + Math.sign(joint)).map((i) => offset + i * stride);
    // The first record may be short, as no move leads to the first square.
    const isStart = (i: number): boolean =>
      isMoveAt(stream, i, offset) && !places.some((place) => isSame(place, i));
    const start = range(shortest === 1 && chosen.length === 1 ? offset : 0).filter(isStart);
    if (joint === 0)
      return pick(stream, start.length ? Int32Array.from([start[0], ...places]) : places);
    places[records] = places[records - 1] + joint;
    return { ...pick(stream, places), isMoves: true };
  });
}
