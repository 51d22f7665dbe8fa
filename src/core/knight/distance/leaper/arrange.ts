/**
 * Puts given moves in an order that keeps to free squares. It is greedy, so it may miss an order
 * that exists, but each one that it gives has been checked against the edges and the holes.
 */
import { type AnyBoard, isFree, isInfinite } from "../../board/board.js";
import { holeCount } from "../../board/holes.js";
import { afterMove, oppositeMove } from "../../board/piece.js";
import type { Square } from "../../board/square.js";
import { timesBeforeHole } from "../legs.js";

/** One or two moves, played over and over. */
export interface Leg {
  readonly moves: readonly number[];
  readonly times: number;
}

export interface Arrangement {
  readonly legs: readonly Leg[];
  /** The moves for which no place was found. */
  readonly unplayed: number;
  /** Where the legs end. */
  readonly end: Square;
  readonly work: number;
}

/**
 * Rare moves are best played early, for the end may have no room for them. But one that is held
 * back can step round a hole.
 */
export type Policy = "rare moves first" | "rare moves last";

const WORK_PER_LEG = 8;
const WORK_PER_HOLE = 1 / 4;
/** A move that is played more often than this is not there to step aside, but to get along. */
const MANY = 500;

/** `supply` says how often each digit is to be played. */
export function arrange(
  board: AnyBoard,
  from: Square,
  supply: readonly number[],
  policy: Policy,
): Arrangement {
  const { piece } = board;
  const holes = holeCount(board);
  const isRareFirst = policy === "rare moves first";
  const left = [...supply];
  const legs: Leg[] = [];
  let square = from;
  let work = WORK_PER_LEG;

  function legOf(moves: readonly number[], most: number): Leg | undefined {
    const middle = afterMove(piece, square, moves[0]);
    const end = moves.length > 1 ? afterMove(piece, middle, moves[1]) : middle;
    if (!isFree(board, middle) || !isFree(board, end)) return undefined;
    if (most === 1) return { moves, times: 1 };
    work += holes * WORK_PER_HOLE;
    const beforeEdge = timesBeforeEdge(board, square, middle, end);
    return {
      moves,
      times: Math.min(most, beforeEdge, timesBeforeHole(board, square, middle, end)),
    };
  }

  function nextLeg(kinds: readonly number[]): Leg | undefined {
    const [first, second] = kinds;
    if (kinds.length === 1) return legOf(kinds, left[first]);
    // A zigzag keeps close to the straight line, so it fits a narrow board.
    const isZigzag = isRareFirst ? kinds.length === 2 : left[second] > MANY;
    if (isZigzag && second !== oppositeMove(first)) {
      const most = Math.min(left[first], left[second]);
      const zigzag = legOf([first, second], most) ?? legOf([second, first], most);
      if (zigzag) return zigzag;
    }
    for (const move of kinds) {
      // A move that only makes room for the first is not used up.
      const asides = isRareFirst ? Math.ceil(left[move] / 2) : 1;
      const leg = legOf([move], move === first ? left[move] : asides);
      if (leg) return leg;
    }
    return undefined;
  }

  const mostLegs = 32 + 8 * piece.reach + 2 * holes;
  while (legs.length < mostLegs) {
    const kinds = piece.moves.filter((move) => left[move] > 0);
    kinds.sort((a, b) => (isRareFirst ? left[a] - left[b] : left[b] - left[a]));
    const leg = kinds.length > 0 ? nextLeg(kinds) : undefined;
    if (!leg) break;
    legs.push(leg);
    work += WORK_PER_LEG;
    for (const move of leg.moves) {
      left[move] -= leg.times;
      square = {
        x: square.x + piece.dx[move] * leg.times,
        y: square.y + piece.dy[move] * leg.times,
      };
    }
  }
  return { legs, unplayed: left.reduce((sum, count) => sum + count), end: square, work };
}

/** How often the moves from `from` by `middle` to `end`, which are all on the board, stay on it. */
function timesBeforeEdge(board: AnyBoard, from: Square, middle: Square, end: Square): number {
  if (isInfinite(board)) return Infinity;
  const along = (start: number, first: number, second: number, side: number): number => {
    const room = second > start ? side - Math.max(first, second) : Math.min(first, second) - 1;
    return second === start ? Infinity : 1 + Math.floor(room / Math.abs(second - start));
  };
  return Math.min(
    along(from.x, middle.x, end.x, board.width),
    along(from.y, middle.y, end.y, board.height),
  );
}
