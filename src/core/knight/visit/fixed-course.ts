// A board that stays as it is, so that the distances between the stops decide the order.
import type { AnyBoard } from "../board/board.js";
import { isBlocked } from "../board/holes.js";
import { searchOn } from "../distance/pairs.js";
import type { CoreLimits } from "../limits.js";
import { bestOrder, type Legs, lowestBit } from "./best-order.js";
import type { Course, Stops } from "./course.js";

const WORK_PER_PAIR_OF_TARGETS = 1 / 50;

export function fixedCourse(board: AnyBoard, limits: CoreLimits): Course {
  return {
    boardOfLeg: () => board,
    arrange(stops) {
      const gaps = gapsBetween(stops, board, limits);
      const order = gaps && bestOrder(legsOf(gaps), limits.monitor);
      return order && takenOnTheWay(order, gaps).map((target) => stops.targets[target]);
    },
  };
}

/** The fewest moves between each two of the targets, the start and the end, numbered in that order. */
type Gaps = readonly Float64Array[];

/** Null if some two stops have no route between them. */
function gapsBetween(
  { from, targets, to }: Stops,
  board: AnyBoard,
  limits: CoreLimits,
): Gaps | null {
  const squares = [...targets, from, ...(to ? [to] : [])];
  if (squares.some((square) => isBlocked(board, square))) return null;
  // Without a `to`, the last row and column stay 0: the end is no distance from anywhere.
  const size = targets.length + 2;
  const gaps = Array.from({ length: size }, () => new Float64Array(size));
  const search = searchOn(board, limits);
  for (let i = squares.length - 1; i > 0; i--) {
    for (const [j, moves] of search.distances(squares[i], squares.slice(0, i)).entries()) {
      if (moves === null) return null;
      gaps[i][j] = gaps[j][i] = moves;
    }
  }
  return gaps;
}

function legsOf(gaps: Gaps): Legs {
  const count = gaps.length - 2;
  const all = (1 << count) - 1;
  return {
    count,
    work: 1 + count * count * WORK_PER_PAIR_OF_TARGETS,
    advance(taken, arrivals, onward) {
      for (let left = all ^ taken || 1 << count; left !== 0; left &= left - 1) {
        const next = lowestBit(left);
        const gapTo = gaps[next === count ? count + 1 : next];
        let earliest = Infinity;
        for (let lasts = taken || 1 << count; lasts !== 0; lasts &= lasts - 1) {
          const last = lowestBit(lasts);
          const moves = arrivals[last] + gapTo[last];
          if (moves < earliest) earliest = moves;
        }
        onward[next] = earliest;
      }
    },
  };
}

/**
 * Brings forward each target that lies on a shortest route of an earlier leg, which adds no moves.
 * Whichever routes the legs then take, each target's turn is the first time that it is landed on.
 */
function takenOnTheWay(order: readonly number[], gaps: Gaps): number[] {
  const ahead = [...order];
  const behind: number[] = [];
  while (ahead.length > 0) {
    const gapTo = gaps[behind.at(-1) ?? order.length];
    const [next] = ahead;
    const [nearest] = ahead
      .filter((target) => gapTo[target] + gaps[target][next] === gapTo[next])
      .sort((a, b) => gapTo[a] - gapTo[b]);
    behind.push(...ahead.splice(ahead.indexOf(nearest), 1));
  }
  return behind;
}
