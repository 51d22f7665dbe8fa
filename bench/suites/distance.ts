import { rectangle } from "../../dist/knight/board/board.js";
import type { Square } from "../../dist/knight/board/square.js";
import { plainDistance } from "../../dist/knight/distance/plain.js";
import { createRandom } from "../../dist/knight/random.js";
import { breadthFirstOn } from "../baselines/breadth-first.js";
import { formatTime, median, type Suite, timed } from "../harness.js";

/** Too many for the processor to learn their branches, and the same number on every board. */
const PAIRS = 50_000;
const ROUNDS = 41;

type Pair = readonly [Square, Square];

function randomPairs(side: number, count: number): Pair[] {
  const random = createRandom(side);
  // `| 0` keeps coordinates small integers on every board, as they are when parsed from a request.
  const square = () => ({ x: (1 + (random() % side)) | 0, y: (1 + (random() % side)) | 0 });
  return Array.from({ length: count }, () => [square(), square()]);
}

function totalByFormula(side: number, pairs: readonly Pair[]): number {
  const board = rectangle(side, side);
  let total = 0;
  for (const pair of pairs) total += plainDistance(board, pair[0], pair[1]) ?? 0;
  return total;
}

/** Milliseconds per query for each side. The sides take turns, so that they share any noise. */
function timeFormula(sides: readonly number[]): number[] {
  const pairs = sides.map((side) => randomPairs(side, PAIRS));
  const rounds = Array.from({ length: ROUNDS }, () =>
    sides.map((side, i) => timed(() => totalByFormula(side, pairs[i])) / PAIRS),
  );
  return sides.map((_, i) => median(rounds.map((round) => round[i])));
}

function timeSearch(side: number, count: number): number {
  const search = breadthFirstOn(rectangle(side, side));
  const pairs = randomPairs(side, count);
  const expected = totalByFormula(side, pairs);
  const pass = () => {
    let total = 0;
    for (const pair of pairs) total += search(pair[0], pair[1]) ?? 0;
    if (total !== expected) throw new Error(`The search and the formula differ on side ${side}.`);
  };
  return median(Array.from({ length: 3 }, () => timed(pass))) / count;
}

export const run: Suite = (report) => {
  const [small, medium, vast] = timeFormula([8, 1000, 1e9]);
  report({
    name: "minMoves: a side of 10^9 against a side of 8",
    detail: `${formatTime(vast)} against ${formatTime(small)} a query`,
    value: vast / small,
    unit: "×",
    target: { atMost: 1.5 },
  });
  for (const [side, count, formula] of [
    [8, PAIRS, small],
    [1000, 30, medium],
  ]) {
    const search = timeSearch(side, count);
    report({
      name: `minMoves: speed-up over breadth-first search on ${side}×${side}`,
      detail: `${formatTime(formula)} against ${formatTime(search)} a query`,
      value: search / formula,
      unit: "×",
    });
  }
};
