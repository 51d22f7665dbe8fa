/**
 * Distances between squares that are near each other, by a search of just the box round them.
 *
 * A route that leaves the box crosses its margin twice, so one inside it that takes no more moves
 * than that is shortest. And there is no route at all if one end cannot even get to the box's rim.
 * The margin doubles until one of the two holds for each target.
 */
import {
  type AnyBoard,
  area,
  type Board,
  indexOfSquare,
  isFree,
  isInfinite,
  isOnBoard,
  rectangle,
  squareOfIndex,
} from "../../board/board.js";
import { holeSquares, withHoles } from "../../board/holes.js";
import type { Square } from "../../board/square.js";
import type { CoreLimits } from "../../limits.js";
import { BreadthFirstSearch } from "../breadth-first.js";
import type { Measure } from "../journey.js";

const FIRST_MARGIN = 8;

/** Exact on the shortest routes to the targets. Null if the box would be too large to search. */
export function measureNearby(
  board: AnyBoard,
  origin: Square,
  targets: readonly Square[],
  limits: CoreLimits,
): Measure | null {
  const { piece } = board;
  const ends = [origin, ...targets];
  for (let marginMoves = FIRST_MARGIN; ; marginMoves *= 2) {
    const [columns, rows] = (["x", "y"] as const).map((axis) =>
      spanOf(board, ends, axis, marginMoves * piece.reach),
    );
    const empty = rectangle(columns.length, rows.length, piece);
    if (area(empty) > limits.MAX_SEARCH_SQUARES) return null;
    limits.monitor?.charge(area(empty) + targets.length);
    const inBox = ({ x, y }: Square): Square => ({ x: x - columns.before, y: y - rows.before });
    const holes = holeSquares(board).map(inBox);
    const box = withHoles(
      empty,
      holes.filter((hole) => isOnBoard(empty, hole)),
    );
    const isOnRim = (index: number): boolean => {
      const { x, y } = squareOfIndex(box, index);
      return columns.isOnRim(x) || rows.isOnRim(y);
    };
    const indexOf = (square: Square): number => indexOfSquare(box, inBox(square));
    const wanted = targets.filter((target) => isFree(board, target)).map(indexOf);
    const search = new BreadthFirstSearch(box);
    const isShutIn = !search.run(indexOf(origin), wanted) && !search.reached().some(isOnRim);
    const isWalledOff = wallTest(box, indexOf(origin), isOnRim);
    const isSettled = (target: number): boolean => {
      const moves = search.distanceAt(target);
      return moves === null ? isWalledOff(target) : moves <= 2 * marginMoves;
    };
    if (isShutIn || wanted.every(isSettled)) {
      return (square) =>
        isOnBoard(box, inBox(square)) ? search.distanceAt(indexOf(square)) : null;
    }
  }
}

/** The box's columns or rows. */
interface Span {
  readonly before: number;
  readonly length: number;
  /** Whether a move from this line of the box may land on the board outside it. */
  isOnRim(line: number): boolean;
}

function spanOf(
  board: AnyBoard,
  ends: readonly Square[],
  axis: keyof Square,
  margin: number,
): Span {
  const [first, last] = isInfinite(board)
    ? [-Infinity, Infinity]
    : [1, axis === "x" ? board.width : board.height];
  const lines = ends.map((end) => end[axis]);
  const low = Math.max(first, lines.reduce((a, b) => Math.min(a, b)) - margin);
  const high = Math.min(last, lines.reduce((a, b) => Math.max(a, b)) + margin);
  const length = high - low + 1;
  const { reach } = board.piece;
  const isOnRim = (line: number): boolean =>
    (low > first && line <= reach) || (high < last && line > length - reach);
  return { before: low - 1, length, isOnRim };
}

/** Whether a square that has no route to the origin within the box has none to the rim either. */
function wallTest(
  box: Board,
  origin: number,
  isOnRim: (index: number) => boolean,
): (square: number) => boolean {
  const search = new BreadthFirstSearch(box);
  const isWalledOff = new Uint8Array(area(box));
  return (square) => {
    if (isWalledOff[square] === 1) return true;
    search.run(square, [origin]);
    if (search.reached().some(isOnRim)) return false;
    for (const reached of search.reached()) isWalledOff[reached] = 1;
    return true;
  };
}
