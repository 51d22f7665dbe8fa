/**
 * Widens a magic tour by four columns. The new strip is covered by four rings, each with one square in
 * every row and as many in every new column. Each ring is spliced into a move beside the strip, which
 * keeps the tour's ends.
 *
 * What a splice adds to each line does not depend on the other three, but for a share that is the same
 * whichever ring comes first. So its effect is one number, the lines' sums under random weights, and
 * four splices that make the board magic again are found as two pairs whose effects add up.
 */
import { isMove, KNIGHT } from "../../board/piece.js";
import type { Square } from "../../board/square.js";
import type { Monitor } from "../../monitor.js";
import { shuffle } from "../../random.js";

/** A tour of a plain board, as the column and row of each step. Here all three count from 0. */
export interface Laid {
  readonly width: number;
  readonly height: number;
  readonly xs: Int32Array;
  readonly ys: Int32Array;
}

interface Splice {
  /** How many of the tour's steps come before the ring. */
  readonly after: number;
  /** The ring's squares, in the order in which they are taken. */
  squareAt(place: number): Square;
}

/** A ring goes up the strip's left half on every other row, and down its right half on the rest. */
function ringOf({ width, height }: Laid, kind: number): Square[] {
  const [firstColumn, firstRow] = [kind & 1, kind >> 1];
  return Array.from({ length: height }, (_, place) => {
    const isRising = place < height / 2;
    const rung = isRising ? place : height - 1 - place;
    const column = (isRising ? 0 : 2) + (firstColumn ^ (rung & 1));
    return { x: width + column, y: 2 * rung + (isRising ? firstRow : 1 - firstRow) };
  });
}

/** For each ring, every way to splice it in. */
function splicesOf(tour: Laid): Splice[][] {
  const { width, height, xs, ys } = tour;
  const beside: number[] = [];
  for (let after = 1; after < xs.length; after++)
    if (xs[after - 1] >= width - 2 && xs[after] >= width - 2) beside.push(after);
  return [0, 1, 2, 3].map((kind) => {
    const ring = ringOf(tour, kind);
    const placeInRow = new Map(ring.map(({ y }, place) => [y, place]));
    const joins = (step: number, square: Square): boolean =>
      isMove(KNIGHT, { x: xs[step], y: ys[step] }, square);
    const splices: Splice[] = [];
    for (const after of beside) {
      for (const rise of [-2, -1, 1, 2]) {
        const first = placeInRow.get(ys[after - 1] + rise);
        if (first === undefined || !joins(after - 1, ring[first])) continue;
        for (const stride of [1, height - 1]) {
          const squareAt = (place: number): Square => ring[(first + stride * place) % height];
          if (joins(after, squareAt(height - 1))) splices.push({ after, squareAt });
        }
      }
    }
    return splices;
  });
}

/** Each splice's effect, and what the four have to add up to, modulo 2^32. */
function weigh(
  { width, height, xs, ys }: Laid,
  random: () => number,
): { effectOf: (splice: Splice) => number; wanted: number } {
  const [ofColumn, ofRow] = [width + 4, height].map((length) =>
    Int32Array.from({ length }, random),
  );
  const last = (width + 4) * height - 1;
  // The rings follow 0, 1, 2 and 3 other rings, in whatever order.
  const delays = 6 * height;
  let wanted = 0;
  for (const weight of ofRow)
    wanted = (wanted + Math.imul(weight, ((width + 4) / 2) * last - delays)) | 0;
  ofColumn.forEach((weight, x) => {
    const share = x < width ? 0 : (height / 4) * delays;
    wanted = (wanted + Math.imul(weight, (height / 2) * last - share)) | 0;
  });
  const fromStep = new Int32Array(xs.length + 1);
  for (let step = xs.length - 1; step >= 0; step--) {
    const weight = ofColumn[xs[step]] + ofRow[ys[step]];
    fromStep[step] = fromStep[step + 1] + weight;
    wanted = (wanted - Math.imul(step, weight)) | 0;
  }
  function effectOf({ after, squareAt }: Splice): number {
    let effect = Math.imul(height, fromStep[after]);
    for (let place = 0; place < height; place++) {
      const { x, y } = squareAt(place);
      effect = (effect + Math.imul(after + place, ofColumn[x] + ofRow[y])) | 0;
    }
    return effect;
  }
  return { effectOf, wanted };
}

/** The tour with the rings in it, if that is magic: weights can agree by chance. */
function spliced(tour: Laid, splices: Splice[]): Laid | undefined {
  const [width, height] = [tour.width + 4, tour.height];
  const [xs, ys] = [new Int32Array(width * height), new Int32Array(width * height)];
  let [read, written] = [0, 0];
  function copyUpTo(step: number): void {
    xs.set(tour.xs.subarray(read, step), written);
    ys.set(tour.ys.subarray(read, step), written);
    [read, written] = [step, written + step - read];
  }
  for (const { after, squareAt } of splices.sort((a, b) => a.after - b.after)) {
    if (after === read) return undefined;
    copyUpTo(after);
    for (let place = 0; place < height; place++, written++)
      ({ x: xs[written], y: ys[written] } = squareAt(place));
  }
  copyUpTo(tour.xs.length);
  return isEven(xs, width) && isEven(ys, height) ? { width, height, xs, ys } : undefined;
}

function isEven(lineOfStep: Int32Array, lines: number): boolean {
  const sums = new Float64Array(lines);
  for (let step = 0; step < lineOfStep.length; step++) sums[lineOfStep[step]] += step;
  return sums.every((sum) => sum === sums[0]);
}

/** Undefined if no four splices are magic. */
export function widened(tour: Laid, random: () => number, monitor: Monitor): Laid | undefined {
  monitor.charge(tour.xs.length / 4 + 64 * tour.height);
  const { effectOf, wanted } = weigh(tour, random);
  const choices = splicesOf(tour).map((splices) => shuffle(splices, random));
  // A tall strip has so many solutions that a few splices of each ring hold one.
  for (let most = 16; ; most *= 2) {
    monitor.charge(most * (tour.height + 2 * most));
    const [first, second, third, fourth] = choices.map((splices) =>
      splices.slice(0, most).map((splice) => ({ splice, effect: effectOf(splice) })),
    );
    const pairs = new Map<number, Splice[][]>();
    for (const one of first) {
      for (const other of second) {
        const effect = (one.effect + other.effect) | 0;
        pairs.set(effect, [...(pairs.get(effect) ?? []), [one.splice, other.splice]]);
      }
    }
    for (const one of third) {
      for (const other of fourth) {
        for (const pair of pairs.get((wanted - one.effect - other.effect) | 0) ?? []) {
          monitor.charge(tour.xs.length / 8);
          const wider = spliced(tour, [...pair, one.splice, other.splice]);
          if (wider) return wider;
        }
      }
    }
    if (choices.every((splices) => splices.length <= most)) return undefined;
  }
}
