// A board that stays as it is, so that the distances between the stops decide the order.
import type { AnyBoard } from "../board/board.js";
import { isBlocked } from "../board/holes.js";
import type { Square } from "../board/square.js";
import { fewestMovesForPairs } from "../distance/pairs.js";
import type { BoardInput } from "../input.js";
import type { CoreLimits } from "../limits.js";
import { bestOrder, type Legs, lowestBit } from "./best-order.js";
import type { Course, Stops } from "./course.js";

const WORK_PER_PAIR_OF_TARGETS = 1 / 50;

export function fixedCourse(
  input: BoardInput | null | undefined,
  board: AnyBoard,
  limits: CoreLimits,
): Course {
  return {
    boardOfLeg: () => board,
    arrange(stops) {
      const { targets } = stops;
      if (targets.some((target) => isBlocked(board, target))) return null;
      const gaps = gapsBetween(stops, (pairs) =>
        fewestMovesForPairs({ board: input, pairs }, limits),
      );
      const order = gaps && bestOrder(legsOf(gaps), limits.monitor);
      return order && takenOnTheWay(order, gaps).map((target) => targets[target]);
    },
  };
}

/** The fewest moves between each two of the targets, the start and the end, numbered in that order. */
type Gaps = readonly Float64Array[];

/** Null if some two stops have no route between them. */
function gapsBetween(
  { from, targets, to }: Stops,
  measure: (pairs: { from: Square; to: Square }[]) => (number | null)[],
): Gaps | null {
  const squares = [...targets, from, ...(to ? [to] : [])];
  const pairs = squares.flatMap((first, i) =>
    squares.slice(i + 1).map((second) => ({ from: first, to: second })),
  );
  const distances = measure(pairs);
  if (distances.includes(null)) return null;
  // Without a `to`, the last row and column stay 0: the end is no distance from anywhere.
  const size = targets.length + 2;
  const gaps = Array.from({ length: size }, () => new Float64Array(size));
  for (let i = 0, pair = 0; i < squares.length; i++) {
    for (let j = i + 1; j < squares.length; j++)
      gaps[i][j] = gaps[j][i] = distances[pair++] as number;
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
