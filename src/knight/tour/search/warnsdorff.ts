/**
 * Warnsdorff's rule as a complete search: go to the square with the fewest onward moves.
 *
 * Ties go to the square farthest from a focus, which keeps the unvisited squares in one piece, and
 * the seed adds a little noise. A walk that meets many dead ends has usually gone wrong some way
 * back, so it retreats twice as far each time and tries again with fresh noise. When it has
 * retreated to its start, the next round has more patience. Patience grows without bound, so some
 * round finishes its search.
 */
import { type Board, squareOfIndex } from "../../board/board.js";
import { lowestMove, MOVE_COUNT } from "../../board/move-table.js";
import { MOVE_DX, MOVE_DY, oppositeMove } from "../../board/moves.js";
import type { Square } from "../../board/square.js";
import { createRandom } from "../../random.js";
import type { Monitor } from "../monitor.js";
import type { TourRequest } from "../request.js";
import { possibleStarts } from "./starts.js";
import { type MovePicker, type SearchResult, Walk, type WalkResult } from "./walk.js";

/** Dead ends allowed between two retreats, in the first round. */
const FIRST_PATIENCE = 32;
const PATIENCE_GROWTH = 1.2;
const FIRST_RETREAT = 8;
/** The most that noise adds to a distance from the focus, in squares. */
const NOISE = 1;
/** More than any difference in distance and noise between two moves. */
const ONWARD_MOVE_WEIGHT = 16;

export function searchByWarnsdorff(request: TourRequest, monitor: Monitor): SearchResult {
  const { board, start, end, seed } = request;
  if (end && !start) {
    return reversed(searchByWarnsdorff({ ...request, start: end, end: undefined }, monitor), end);
  }
  const walk = new Walk(request, monitor);
  const pick = fewestOnwardMoves(walk, board, createRandom(seed));
  // Starts take turns, so that a hopeless one cannot hold up the rest.
  const untried = possibleStarts(request);
  const unsettled: Square[] = [];
  for (let patience = FIRST_PATIENCE; ; patience *= PATIENCE_GROWTH) {
    const first: Square | undefined = untried.next().value ?? unsettled.shift();
    if (!first) return "exhausted";
    walk.begin(first, end);
    const result = runRound(walk, pick, patience);
    if (result === "found") return { start: first, moves: walk.moves };
    if (result === "out of time") return result;
    if (result === "paused") unsettled.push(first);
  }
}

function runRound(walk: Walk, pick: MovePicker, patience: number): WalkResult {
  for (let retreat = FIRST_RETREAT; ; retreat *= 2) {
    const result = walk.run(pick, patience);
    if (result !== "paused" || retreat >= walk.depth) return result;
    walk.retreat(retreat);
  }
}

function fewestOnwardMoves(walk: Walk, board: Board, random: () => number): MovePicker {
  const { open, chosen, offsets } = walk.links;
  const focus = { x: (board.width + 1) / 2, y: (board.height + 1) / 2 };
  return (square, moves) => {
    const { x, y } = squareOfIndex(board, square);
    let best = 0;
    let bestCost = Number.POSITIVE_INFINITY;
    for (let rest = moves; rest !== 0; rest &= rest - 1) {
      const move = lowestMove(rest);
      const target = square + offsets[move];
      const onward = (open[target] | chosen[target]) & walk.allowedMoves(target, walk.played + 1);
      const dx = x + MOVE_DX[move] - focus.x;
      const dy = y + MOVE_DY[move] - focus.y;
      const cost =
        MOVE_COUNT[onward & ~(1 << oppositeMove(move))] * ONWARD_MOVE_WEIGHT -
        Math.sqrt(dx * dx + dy * dy) +
        (random() / 2 ** 32) * NOISE;
      if (cost < bestCost) {
        best = move;
        bestCost = cost;
      }
    }
    return best;
  };
}

/** The same tour backwards, given one that began on `end`. */
function reversed(result: SearchResult, end: Square): SearchResult {
  if (typeof result === "string") return result;
  let { x, y } = end;
  for (const move of result.moves) {
    x += MOVE_DX[move];
    y += MOVE_DY[move];
  }
  return { start: { x, y }, moves: result.moves.map(oppositeMove).reverse() };
}
