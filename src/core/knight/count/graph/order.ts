// The order in which a sweep takes the squares. Any order gives the same count, but the number of
// states grows exponentially with the frontier, so the order that keeps it smallest is chosen.
import { area, freeSquareCount, isPlain } from "../../board/board.js";
import { lowestMove, type MoveTable } from "../../board/move-table.js";
import { isKnight } from "../../board/piece.js";
import type { Monitor } from "../../monitor.js";
import { Stop } from "../../stop.js";
import type { MemoryBudget } from "../memory-budget.js";
import type { Orbits } from "./orbits.js";

export interface Order {
  /** The lowest square of each orbit, once. */
  readonly squares: Int32Array;
  /** The square opposite a square, across the middle of the sweep's lines. */
  readonly mirror: (square: number) => number;
  /** If the squares come in whole rows or columns: -1, 0 or 1 for those before, on and after the middle one. */
  readonly halfOf?: (square: number) => number;
}

interface Candidate extends Omit<Order, "squares"> {
  /** Writes the squares in order, and returns how many it reached. */
  readonly list: (squares: Int32Array) => number;
}

/** The most squares in a frontier. A state names each in a byte, and needs a few codes besides. */
export const MAX_FRONTIER = 247;

/** Roughly what one more square in the frontier multiplies the states by. */
export const GROWTH_PER_SLOT = 3;
/** The same for a square that only one move has reached, and so cannot have both its edges. */
const GROWTH_PER_NEW_SLOT = 2.4;

/** Squares handled between two charges. */
export const STRIDE = 1024;

/** The greedy order looks at the whole frontier at each turn, so it is tried on small boards only. */
const MAX_GREEDY_SQUARES = 4096;

/**
 * The best order for a board on which every free square has a move. It stops as "too wide" if every
 * order has too wide a frontier. The `ends` are in the frontier from the outset.
 */
export function chooseOrder(
  orbits: Orbits,
  ends: readonly number[],
  budget: MemoryBudget,
  monitor: Monitor,
): Order {
  const { board, moves, group } = orbits;
  const { width, height } = board;
  const flipRow = (square: number): number => square + width - 1 - 2 * (square % width);
  const flipColumn = (square: number): number => area(board) - 1 - flipRow(square);
  budget.spend(area(board));
  const marks = new Uint8Array(area(board));
  const linesBy = (weave: Weave): Candidate[] => [
    {
      mirror: flipRow,
      halfOf: (square) => Math.sign(square - flipColumn(square)),
      list: listLines.bind(null, moves, weave, width, 1, width),
    },
    {
      mirror: flipColumn,
      halfOf: (square) => Math.sign(square - flipRow(square)),
      list: listLines.bind(null, moves, weave, height, width, 1),
    },
  ];
  const corridor = { mirror: flipRow, list: listOutwards.bind(null, moves, marks) };
  const greedy = { mirror: flipRow, list: listGreedily.bind(null, orbits, ends, marks) };
  const isSmall = freeSquareCount(board) <= MAX_GREEDY_SQUARES;
  const lines = (isKnight(board.piece) ? [inPairs] : [straight, inPairs]).flatMap(linesBy);
  const isSettled = isKnight(board.piece) && isPlain(board) && group.length === 1;
  const candidates = isSettled
    ? [lines[width <= height ? 0 : 1]]
    : [...lines, corridor, ...(isSmall ? [greedy] : [])];

  const room = budget.integers(freeSquareCount(board));
  const listed = ({ list }: Candidate): Int32Array =>
    lowestOnly(room.subarray(0, list(room)), orbits, marks);
  let best: Candidate | undefined;
  let leastCost = Number.POSITIVE_INFINITY;
  let orbitCount: number | undefined;
  for (const candidate of candidates) {
    monitor.charge(area(board));
    const squares = listed(candidate);
    // Lines reach every square, but the other orders miss those that no route reaches.
    orbitCount ??= squares.length;
    if (squares.length < orbitCount) continue;
    const cost = costOf(squares, orbits, ends, marks, monitor);
    if (cost < leastCost) [best, leastCost] = [candidate, cost];
  }
  if (!best) throw new Stop("too wide");
  monitor.charge(area(board));
  return { squares: listed(best), mirror: best.mirror, halfOf: best.halfOf };
}

/** The place along a line that has a turn. */
type Weave = (turn: number, length: number) => number;

const straight: Weave = (turn) => turn;

/**
 * Out over the even places and back over the odd ones. Each of a knight's squares then brings about
 * one new square into the frontier as it leaves, where a straight scan would bring two early on.
 */
const outAndBack: Weave = (turn, length) =>
  2 * turn < length ? 2 * turn : 2 * (length - turn) - 1;

/** The same over half the line, each square followed by its image, so that mirrored states merge often. */
const inPairs: Weave = (turn, length) => {
  const half = Math.ceil(length / 2);
  // The middle of an odd line is its own image, and takes one turn.
  const isPastMiddle = length % 2 === 1 && turn > half - (half % 2);
  const paired = isPastMiddle ? turn + 1 : turn;
  const place = outAndBack(paired >> 1, half);
  return paired % 2 === 0 ? place : length - 1 - place;
};

function listLines(
  { legal }: MoveTable,
  weave: Weave,
  length: number,
  placeStride: number,
  lineStride: number,
  squares: Int32Array,
): number {
  let listed = 0;
  for (let line = 0; line < legal.length / length; line++) {
    for (let turn = 0; turn < length; turn++) {
      const square = line * lineStride + weave(turn, length) * placeStride;
      if (legal[square] !== 0) squares[listed++] = square;
    }
  }
  return listed;
}

/** Breadth-first from a remote square, which follows a corridor round its bends. */
function listOutwards(moves: MoveTable, marks: Uint8Array, squares: Int32Array): number {
  const { legal, offsets } = moves;
  const spreadFrom = (origin: number): number => {
    marks.fill(0);
    marks[origin] = 1;
    squares[0] = origin;
    let listed = 1;
    for (let next = 0; next < listed; next++) {
      for (let left = legal[squares[next]]; left !== 0; left &= left - 1) {
        const neighbour = squares[next] + offsets[lowestMove(left)];
        if (marks[neighbour] === 0) squares[listed++] = neighbour;
        marks[neighbour] = 1;
      }
    }
    return listed;
  };
  const reached = spreadFrom(legal.findIndex((set) => set !== 0));
  return spreadFrom(squares[reached - 1]);
}

/** Always the square, in the frontier or next to it, whose turn widens the frontier least. */
function listGreedily(
  orbits: Orbits,
  ends: readonly number[],
  hasEntered: Uint8Array,
  squares: Int32Array,
): number {
  const first = ends[0] ?? orbits.moves.legal.findIndex((set) => set !== 0);
  /** For each square that could be next, itself and its neighbours. */
  const candidates = new Map<number, number[]>();
  const seen = new Set<number>();
  const consider = (square: number): void => {
    if (seen.has(square)) return;
    seen.add(square);
    const around = [square];
    orbits.forEachMove(square, (landing) => around.push(orbits.lowest(landing)));
    candidates.set(square, around);
  };
  const enter = (square: number): void => {
    hasEntered[square] = 1;
    consider(square);
    candidates.get(square)?.forEach(consider);
  };
  hasEntered.fill(0);
  for (const square of [first, ...ends]) enter(orbits.lowest(square));
  let listed = 0;
  while (candidates.size > 0 && candidates.size <= MAX_FRONTIER) {
    let best: number[] = [];
    let least = Number.POSITIVE_INFINITY;
    for (const around of candidates.values()) {
      let entering = 0;
      for (const square of around) entering += 1 - hasEntered[square];
      if (entering < least) [best, least] = [around, entering];
    }
    best.forEach(enter);
    candidates.delete(best[0]);
    squares[listed++] = best[0];
  }
  return listed;
}

/** Keeps each orbit where it first appears. */
function lowestOnly(squares: Int32Array, orbits: Orbits, isKept: Uint8Array): Int32Array {
  if (orbits.group.length === 1) return squares;
  isKept.fill(0);
  let kept = 0;
  for (const square of squares) {
    const lowest = orbits.lowest(square);
    if (isKept[lowest] === 0) squares[kept++] = lowest;
    isKept[lowest] = 1;
  }
  return squares.subarray(0, kept);
}

/** Infinite if the frontier gets too wide. */
function costOf(
  squares: Int32Array,
  orbits: Orbits,
  ends: readonly number[],
  timesReached: Uint8Array,
  monitor: Monitor,
): number {
  /** How many squares of the frontier have been reached once, and more often. */
  const inUse = [0, 0, 0];
  const reach = (square: number): void => {
    const lowest = orbits.lowest(square);
    if (timesReached[lowest] === 2) return;
    inUse[timesReached[lowest]]--;
    inUse[++timesReached[lowest]]++;
  };
  timesReached.fill(0);
  ends.forEach(reach);
  let cost = 0;
  for (let turn = 1; turn <= squares.length; turn++) {
    if (turn % STRIDE === 0) monitor.charge(2 * STRIDE);
    const square = squares[turn - 1];
    reach(square);
    orbits.forEachMove(square, reach);
    if (inUse[1] + inUse[2] > MAX_FRONTIER) return Number.POSITIVE_INFINITY;
    inUse[timesReached[square]]--;
    timesReached[square] = 2;
    cost += GROWTH_PER_NEW_SLOT ** inUse[1] * GROWTH_PER_SLOT ** inUse[2];
  }
  return cost;
}
