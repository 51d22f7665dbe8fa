import {
  type AnyBoard,
  type Board,
  INFINITE,
  rectangle,
} from "../../dist/core/knight/board/board.js";
import { isBlocked, withHoles } from "../../dist/core/knight/board/holes.js";
import { type Leap, pieceOfLeaps } from "../../dist/core/knight/board/piece.js";
import type { Square } from "../../dist/core/knight/board/square.js";
import { searchOn } from "../../dist/core/knight/distance/pairs.js";
import { plainDistance } from "../../dist/core/knight/distance/plain.js";
import { fewestMoves } from "../../dist/core/knight/distance/shortest.js";
import { DEFAULT_CORE_LIMITS } from "../../dist/core/knight/limits.js";
import { createRandom } from "../../dist/core/knight/random.js";
import { boardWithout } from "../../test/support/holey-boards.js";
import { breadthFirstOn } from "../baselines/breadth-first.js";
import { type Finding, formatTime, median, type Suite, timed } from "../harness.js";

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

/** 1000×1000 with one square in a hundred blocked, and any others that `isWall` picks. */
function boardWithHoles(isWall: (index: number) => boolean = () => false): Board {
  const random = createRandom(1);
  const indices = Uint32Array.from({ length: 1e6 }, (_, index) => index);
  const blocked = indices.filter((index) => random() % 100 === 0 || isWall(index));
  return boardWithout(1000, 1000, blocked);
}

/** Free squares at least half the board apart, from left to right. */
function farPairs(board: Board, count: number): Pair[] {
  return randomPairs(board.width, 20 * count)
    .filter(([from, to]) => to.x - from.x >= board.width / 2)
    .filter((pair) => !pair.some((square) => isBlocked(board, square)))
    .slice(0, count);
}

/** From a free square of the corner of this side to one in the far half of the board. */
function pairsOutOfCorner(board: Board, side: number, count: number): Pair[] {
  const inside = randomPairs(side, count);
  return farPairs(board, count)
    .map(([, to], i): Pair => [inside[i][0], to])
    .filter(([from]) => !isBlocked(board, from));
}

/** Mean times, so that the rare slow query counts in full. The first query sets the board up. */
function speedUpAmongHoles(board: Board, pairs: readonly Pair[]): Omit<Finding, "name"> {
  const search = breadthFirstOn(board);
  fewestMoves({ board, from: pairs[0][0], to: pairs[0][1] });
  let product = 0;
  let baseline = 0;
  for (const [from, to] of pairs) {
    const answers: (number | null)[] = [];
    product += timed(() => answers.push(fewestMoves({ board, from, to }))) / pairs.length;
    baseline += timed(() => answers.push(search(from, to))) / pairs.length;
    if (answers[0] !== answers[1]) throw new Error(`The searches differ: ${answers.join(", ")}.`);
  }
  const detail = `${formatTime(product)} against ${formatTime(baseline)} a query`;
  return { detail, value: baseline / product, unit: "×" };
}

/** 1000×1000 with no holes but a wall round one corner, which neither the knight nor the zebra can leap. */
function boardWithPocket(side: number, leap: Leap): Board {
  const wall: Square[] = [];
  for (let across = side + 1; across <= side + 3; across++) {
    for (let along = 1; along <= across; along++)
      wall.push({ x: across, y: along }, { x: along, y: across });
  }
  return withHoles(rectangle(1000, 1000, pieceOfLeaps([leap])), wall);
}

type Distance = (from: Square, to: Square) => number | null;

/** The median of several rounds of pairs that have no route. */
function speedUpWithNoRoute(
  pairs: readonly Pair[],
  ...ways: [product: Distance, baseline: Distance]
): Omit<Finding, "name"> {
  const pass = (distance: Distance): void => {
    if (pairs.some(([from, to]) => distance(from, to) !== null))
      throw new Error("A route leaves the pocket.");
  };
  const rounds = Array.from({ length: 15 }, () =>
    ways.map((way) => timed(() => pass(way)) / pairs.length),
  );
  const [product, baseline] = [0, 1].map((i) => median(rounds.map((round) => round[i])));
  const detail = `${formatTime(product)} against ${formatTime(baseline)} a query`;
  return { detail, value: baseline / product, unit: "×", target: { atLeast: 1 } };
}

/** On a new board, as in a request, breadth-first search has to build its tables too. */
function* pocketFindings(piece: string, leap: Leap): Generator<Finding> {
  for (const side of [5, 20, 100]) {
    const board = boardWithPocket(side, leap);
    const pairs = pairsOutOfCorner(board, side, 10_000 / side);
    const name = `the ${piece} from a pocket of ${side}×${side}`;
    yield {
      name: `minMoves: speed-up for ${name}`,
      ...speedUpWithNoRoute(
        pairs,
        (from, to) => fewestMoves({ board, from, to }),
        breadthFirstOn(board),
      ),
    };
    const afresh: Distance = (from, to) => breadthFirstOn(board)(from, to);
    yield {
      name: `minMoves: speed-up for ${name}, on a new board`,
      ...speedUpWithNoRoute(
        pairs.slice(0, 4),
        (from, to) => fewestMoves({ board: { ...board }, from, to }),
        afresh,
      ),
    };
    yield {
      name: `minMovesForPairs: speed-up for ${name}, on a new board`,
      ...speedUpWithNoRoute(
        pairs.slice(0, 4),
        (from, to) => searchOn({ ...board }, DEFAULT_CORE_LIMITS).distances(from, [to])[0],
        afresh,
      ),
    };
  }
}

/**
 * Mean milliseconds from the left edge to the right one, among 100 scattered holes. With `onLine`
 * the ends are a knight's line apart and one of the holes is on it. Each query has a new board.
 */
function timeAcross(side: number, onLine: boolean): number {
  const random = createRandom(1);
  const line = (low: number, high: number) => (low + (random() % (high - low + 1))) | 0;
  const journeys = Array.from({ length: 200 }, () => {
    const from = { x: 1, y: line(1, side / 2) };
    const along = (moves: number) => ({ x: from.x + 2 * moves, y: from.y + moves });
    const to = onLine ? along(side / 2 - 1) : { x: side, y: line(1, side) };
    const holes = Array.from({ length: 100 }, () => ({ x: line(2, side - 2), y: line(1, side) }));
    if (onLine) holes[0] = along(line(1, side / 2 - 2));
    return { board: withHoles(rectangle(side, side), holes), from, to };
  });
  return timed(() => journeys.map((journey) => fewestMoves(journey))) / journeys.length;
}

function hugeAgainstSmall(onLine: boolean): Omit<Finding, "name"> {
  const rounds = Array.from({ length: 11 }, () =>
    [1e9, 1000].map((side) => timeAcross(side, onLine)),
  );
  const [vast, small] = [0, 1].map((i) => median(rounds.map((round) => round[i])));
  const detail = `${formatTime(vast)} against ${formatTime(small)} a query`;
  return { detail, value: vast / small, unit: "×", target: { atMost: 3 } };
}

const LEAPS: Leap[] = [
  [1, 3],
  [2, 3],
  [1, 4],
  [3, 4],
  [1, 6],
  [7, 12],
  [37, 58],
  [99, 100],
];

/** Mean milliseconds a query over all the leaps. Half the journeys run from one corner to the opposite one. */
function timeLeapers(side: number, isInfinite: boolean): () => number {
  const inCorner = ({ x, y }: Square): Square => ({ x: 1 + (x % 3), y: 1 + (y % 3) });
  const opposite = ({ x, y }: Square): Square => ({ x: side + 1 - x, y: side + 1 - y });
  const journeys = LEAPS.flatMap((leap) => {
    const piece = pieceOfLeaps([leap]);
    const board: AnyBoard = isInfinite ? { ...INFINITE, piece } : rectangle(side, side, piece);
    return randomPairs(side, 200).map(([from, to], i) =>
      i % 2 === 0
        ? { board, from, to }
        : { board, from: inCorner(from), to: opposite(inCorner(to)) },
    );
  });
  return () => timed(() => journeys.map((journey) => fewestMoves(journey))) / journeys.length;
}

function leapersAgainstSmall(isInfinite: boolean): Omit<Finding, "name"> {
  const timers = [timeLeapers(1e9, isInfinite), timeLeapers(1000, false)];
  const rounds = Array.from({ length: 21 }, () => timers.map((time) => time()));
  const [vast, small] = [0, 1].map((i) => median(rounds.map((round) => round[i])));
  const detail = `${formatTime(vast)} against ${formatTime(small)} a query`;
  return { detail, value: vast / small, unit: "×", target: { atMost: 3 } };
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
  const scattered = boardWithHoles();
  report({
    name: "minMoves: speed-up over breadth-first search across 1000×1000 with 1% holes",
    ...speedUpAmongHoles(scattered, farPairs(scattered, 200)),
    target: { atLeast: 5 },
  });
  const halved = boardWithHoles((index) => index % 1000 === 499 || index % 1000 === 500);
  report({
    name: "minMoves: the same when a wall down the middle leaves no route",
    ...speedUpAmongHoles(halved, farPairs(halved, 40)),
    target: { atLeast: 1 },
  });
  const cornered = boardWithHoles((index) =>
    [100, 101].includes(Math.max(index % 1000, Math.floor(index / 1000))),
  );
  const outwards = pairsOutOfCorner(cornered, 100, 400);
  report({
    name: "minMoves: the same from a walled-off corner of 100×100",
    ...speedUpAmongHoles(cornered, outwards),
    target: { atLeast: 1 },
  });
  report({
    name: "minMoves: the same into that corner",
    ...speedUpAmongHoles(
      cornered,
      outwards.slice(0, 40).map(([from, to]) => [to, from]),
    ),
    target: { atLeast: 1 },
  });
  for (const finding of pocketFindings("knight", [1, 2])) report(finding);
  for (const finding of pocketFindings("zebra", [2, 3])) report(finding);
  report({
    name: "minMoves: across a side of 10^9 with 100 holes, against a side of 1,000",
    ...hugeAgainstSmall(false),
  });
  report({
    name: "minMoves: the same with a hole on the only straight route",
    ...hugeAgainstSmall(true),
  });
  report({
    name: "minMoves: other leapers on a side of 10^9, against a side of 1,000",
    ...leapersAgainstSmall(false),
  });
  report({
    name: "minMoves: other leapers on the infinite board, against a side of 1,000",
    ...leapersAgainstSmall(true),
  });
};
