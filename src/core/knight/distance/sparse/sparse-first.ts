import { area, type Board } from "../../board/board.js";
import { holeCount } from "../../board/holes.js";
import { isKnight } from "../../board/piece.js";
import type { Square } from "../../board/square.js";
import type { CoreLimits } from "../../limits.js";
import { Monitor } from "../../monitor.js";
import { SearchTooLong } from "./leaping-sweep.js";
import { SparseSearch, type Targets } from "./sparse-search.js";

/** With fewer squares than this for each hole or target, searching the board itself is as quick. */
const SQUARES_PER_HOLE = 1000;
const SQUARES_PER_TARGET = 64;
/** What a try may cost, as a share of searching the board. */
const ALLOWANCE = 1 / 4;

/**
 * Distances on a board that could be searched square by square, if they come much cheaper without.
 * Null if they do not.
 */
export function trySparseFirst(
  board: Board,
  origin: Square,
  targets: Targets,
  limits: CoreLimits,
): (number | null)[] | null {
  const squaresNeeded = SQUARES_PER_HOLE * holeCount(board) + SQUARES_PER_TARGET * targets.length;
  if (!isKnight(board.piece) || area(board) < squaresNeeded) return null;
  const { monitor = new Monitor() } = limits;
  try {
    const distances = monitor.ration(area(board) * ALLOWANCE, () =>
      new SparseSearch(board, monitor).distances(origin, targets),
    );
    return distances === "out of ration" ? null : distances;
  } catch (error) {
    if (error instanceof SearchTooLong) return null;
    throw error;
  }
}
