/**
 * Warnsdorff's rule as a complete search: go to the square with the fewest onward moves.
 *
 * Ties go to the square farthest from a focus, which keeps the unvisited squares connected, and
 * the seed adds noise. A walk that meets many dead ends has usually gone wrong some way back, so it
 * retreats, twice as far each time, and tries again. Once that would take it to its start, a new
 * round begins with another focus, another amount of noise and more patience. Patience grows
 * without bound, so some round finishes its search.
 */
import { area, type Board, squareOfIndex } from "../../board/board.js";
import { lowestMove, MOVE_COUNT } from "../../board/move-table.js";
import { oppositeMove } from "../../board/piece.js";
import type { Square } from "../../board/square.js";
import type { Monitor } from "../../monitor.js";
import { lastPlayed } from "../../problem/prefix.js";
import { type Problem, withEnds } from "../../problem/problem.js";
import { EXHAUSTED } from "../../proofs/proof.js";
import { createRandom } from "../../random.js";
import { isProof, type SearchResult } from "../solution.js";
import { possibleStarts } from "./starts.js";
import { type MovePicker, Walk, type WalkResult } from "./walk.js";

/** Dead ends allowed between two retreats, in the first round. */
const FIRST_PATIENCE = 32;
const PATIENCE_GROWTH = 1.1;
const FIRST_RETREAT = 8;
/** One more onward move outweighs being this many squares nearer to the focus. */
const ONWARD_MOVE_WEIGHT = 16;
const NOISE_LEVELS = [1, 2, 4, 8, 16];

interface TieBreak {
  readonly focus: Square;
  /** The most that chance adds to a distance from the focus, in squares. */
  readonly noise: number;
}

export function searchByWarnsdorff(problem: Problem, monitor: Monitor): SearchResult {
  const { board, start, end, seed } = problem;
  if (end && !start) {
    return reversed(problem, searchByWarnsdorff(withEnds(problem, end), monitor));
  }
  const walk = new Walk(problem, monitor);
  const random = createRandom(seed);
  // Starts take turns, so that a hopeless one cannot hold up the rest.
  const untried = possibleStarts(problem);
  const unsettled: Square[] = [];
  const centre = { x: (board.width + 1) / 2, y: (board.height + 1) / 2 };
  let tieBreak: TieBreak = { focus: centre, noise: NOISE_LEVELS[0] };
  let patience = FIRST_PATIENCE;
  for (;;) {
    const first: Square | undefined = untried.next().value ?? unsettled.shift();
    if (!first) return EXHAUSTED;
    walk.begin(first);
    const result = runRound(walk, fewestOnwardMoves(walk, board, tieBreak, random), patience);
    if (result === "found") return { start: first, moves: walk.moves };
    if (result === "exhausted") continue;
    unsettled.push(first);
    patience *= PATIENCE_GROWTH;
    const anywhere = squareOfIndex(board, random() % area(board));
    tieBreak = {
      focus: random() % 2 === 0 ? (end ?? first) : anywhere,
      noise: NOISE_LEVELS[random() % NOISE_LEVELS.length],
    };
  }
}

function runRound(walk: Walk, pick: MovePicker, patience: number): WalkResult {
  for (let retreat = FIRST_RETREAT; ; retreat *= 2) {
    const result = walk.run(pick, patience);
    if (result !== "paused" || retreat >= walk.depth) return result;
    walk.retreat(retreat);
  }
}

function fewestOnwardMoves(
  walk: Walk,
  board: Board,
  { focus, noise }: TieBreak,
  random: () => number,
): MovePicker {
  const { open, chosen, offsets } = walk.links;
  const { piece } = board;
  return (square, moves) => {
    const { x, y } = squareOfIndex(board, square);
    let best = 0;
    let bestCost = Number.POSITIVE_INFINITY;
    for (let rest = moves; rest !== 0; rest &= rest - 1) {
      const move = lowestMove(rest);
      const target = square + offsets[move];
      const onward = (open[target] | chosen[target]) & walk.allowedMoves(target, walk.played + 1);
      const dx = x + piece.dx[move] - focus.x;
      const dy = y + piece.dy[move] - focus.y;
      const cost =
        MOVE_COUNT[onward & ~(1 << oppositeMove(move))] * ONWARD_MOVE_WEIGHT -
        Math.sqrt(dx * dx + dy * dy) +
        (random() / 2 ** 32) * noise;
      if (cost < bestCost) {
        best = move;
        bestCost = cost;
      }
    }
    return best;
  };
}

/** The same tour backwards. */
function reversed({ board }: Problem, result: SearchResult): SearchResult {
  if (isProof(result)) return result;
  const start = lastPlayed({ board, start: result.start, prefix: result.moves });
  return { start, moves: result.moves.map(oppositeMove).reverse() };
}
