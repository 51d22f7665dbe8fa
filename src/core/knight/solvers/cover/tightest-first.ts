import { lowestMove, MOVE_COUNT } from "../../board/move-table.js";
import { oppositeMove } from "../../board/piece.js";
import type { Monitor } from "../../monitor.js";
import type { Cover } from "./cover.js";

/** Each sweep serves the squares that have at most so many legal moves. */
const SWEEPS = [2, 3, 4, 8];
const WORK_PER_LINK = 3;

/**
 * Makes up to `most` links of an empty cover, and says how many. Squares with few moves go first, and
 * one that has no move to spare is served at once (Karp and Sipser, 1981).
 */
export function linkTightestFirst(
  cover: Cover,
  most: number,
  random: () => number,
  monitor: Monitor,
): number {
  const { squares, legal, offsets } = cover;
  /** The unused moves between squares that both lack a link. */
  const open = legal.slice();
  const lack = cover.demand.slice();
  const urgent: number[] = [];
  let made = 0;

  function close(square: number, moves: number): void {
    open[square] &= ~moves;
    for (let rest = moves; rest !== 0; rest &= rest - 1) {
      const move = lowestMove(rest);
      const target = square + offsets[move];
      open[target] &= ~(1 << oppositeMove(move));
      if (MOVE_COUNT[open[target]] <= lack[target]) urgent.push(target);
    }
  }

  function serve(square: number): void {
    for (; open[square] !== 0 && made < most; made++) {
      monitor.charge(WORK_PER_LINK);
      const noise = random();
      let best = 0;
      let bestScore = 1 << 8;
      for (let moves = open[square]; moves !== 0; moves &= moves - 1) {
        const move = lowestMove(moves);
        const target = square + offsets[move];
        const score =
          16 * (MOVE_COUNT[open[target]] - lack[target]) + ((noise >>> (4 * move)) & 15);
        if (score >= bestScore) continue;
        best = move;
        bestScore = score;
      }
      const partner = square + offsets[best];
      cover.toggle(square, best);
      close(square, --lack[square] === 0 ? open[square] : 1 << best);
      if (--lack[partner] === 0) close(partner, open[partner]);
    }
  }

  for (const mostMoves of SWEEPS) {
    for (let i = 0; i < squares.length; i++) {
      if (MOVE_COUNT[legal[squares[i]]] <= mostMoves) serve(squares[i]);
      while (urgent.length > 0) serve(urgent.pop() as number);
    }
  }
  return made;
}
