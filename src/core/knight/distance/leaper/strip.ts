/**
 * All the distances from one square of a board that is long and narrow.
 *
 * Far along an empty stretch the distances repeat: two moves more for each period, which is twice
 * the length of a leap. So whole periods are cut from each long stretch, and the short board that
 * remains is searched. If its distances do repeat round each cut, then with the periods put back each
 * square is still one move farther than its nearest neighbour, and only true distances are. If they
 * do not repeat yet, more of each stretch is kept.
 */
import { area, type Board, isOnBoard, rectangle, sidesOf } from "../../board/board.js";
import { holeSquares, withHoles } from "../../board/holes.js";
import type { Square } from "../../board/square.js";
import type { CoreLimits } from "../../limits.js";
import { largestThat } from "../bisect.js";
import { searchOutwards } from "../breadth-first.js";
import type { Measure } from "../journey.js";

const MOVES_PER_PERIOD = 2;
/** The least that is kept of a stretch, in reaches. It leaves room for a period and its check. */
const FIRST_KEPT = 16;

/** So many periods are left out from this row on. */
interface Cut {
  readonly row: number;
  readonly periods: number;
  /** The periods of all the cuts below it. */
  readonly below: number;
}

/** Null if the short board would be too large to search. */
export function measureAlongStrip(board: Board, from: Square, limits: CoreLimits): Measure | null {
  const { piece } = board;
  const { short: width, long: height } = sidesOf(board);
  const upright = ({ x, y }: Square): Square => (board.width === width ? { x, y } : { x: y, y: x });
  const origin = upright(from);
  const holes = holeSquares(board).map(upright);
  const marks = [1, height, origin.y, ...holes.map(({ y }) => y)].sort((a, b) => a - b);

  for (let kept = FIRST_KEPT * piece.reach; ; kept *= 2) {
    for (const [, long] of piece.leaps.toReversed()) {
      const period = MOVES_PER_PERIOD * long;
      const cuts = cutsBetween(marks, kept, period);
      const periodsBelow = (y: number): number => {
        const cut = cuts[largestThat((i) => cuts[i].row <= y, 0, cuts.length - 1)];
        return cut.below + Math.min(cut.periods, Math.floor((y - cut.row) / period));
      };
      const shorten = ({ x, y }: Square): Square => ({ x, y: y - period * periodsBelow(y) });
      const empty = rectangle(width, shorten({ x: 1, y: height }).y, piece);
      if (area(empty) > limits.MAX_SEARCH_SQUARES) return null;
      limits.monitor?.charge(area(empty) + holes.length);
      const shortBoard = withHoles(empty, holes.map(shorten));
      const measure = searchOutwards(shortBoard, shorten(origin), { x: 1, y: 1, ...empty });
      const repeats = ({ row, below }: Cut): boolean =>
        repeatsAt(shortBoard, measure, row - period * below, period, Math.sign(row - origin.y));
      if (!cuts.slice(1).every(repeats)) continue;

      const atOrigin = periodsBelow(origin.y);
      return (target) => {
        if (!isOnBoard(board, target)) return null;
        const square = upright(target);
        const moves = measure(shorten(square));
        const periods = Math.abs(periodsBelow(square.y) - atOrigin);
        return moves === null ? null : moves + MOVES_PER_PERIOD * periods;
      };
    }
  }
}

/** The first is empty, so that every row has a cut at or below it. */
function cutsBetween(marks: readonly number[], kept: number, period: number): Cut[] {
  const cuts: Cut[] = [{ row: 1, periods: 0, below: 0 }];
  for (let i = 1, below = 0; i < marks.length; i++) {
    const periods = Math.floor((marks[i] - marks[i - 1] - kept) / period);
    if (periods <= 0) continue;
    cuts.push({ row: marks[i - 1] + kept / 2, periods, below });
    below += periods;
  }
  return cuts;
}

/** Whether the rows within a move of `row` are as those a period higher. `away` is 1 above the origin, and -1 below. */
function repeatsAt(
  { width, piece }: Board,
  measure: Measure,
  row: number,
  period: number,
  away: number,
): boolean {
  for (let y = row - piece.reach; y < row + piece.reach; y++) {
    for (let x = 1; x <= width; x++) {
      const moves = measure({ x, y });
      const expected = moves === null ? null : moves + away * MOVES_PER_PERIOD;
      if (measure({ x, y: y + period }) !== expected) return false;
    }
  }
  return true;
}
