// A number of tours, restated as a sum of numbers of loops in graphs.
import { type Board, freeSquareCount } from "../../board/board.js";
import { TRANSFORMS } from "../../board/transforms.js";
import type { Problem } from "../../problem/problem.js";
import { coloursOf } from "../../proofs/colours.js";
import type { Recipe, SquareTest } from "../graph/build.js";

export interface Part {
  /** How many tours each of the graph's loops stands for. It is negative for those counted twice. */
  readonly factor: number;
  /** Null for one loop that needs no sweep. */
  readonly recipe: Recipe | null;
}

export type Sum = readonly Part[];

/** The tours of a problem that `findProof` has not ruled out. A tour and its reverse count once. */
export function plainSum({ board, isLoop, ends }: Problem): Sum {
  if (freeSquareCount(board) === 1) return [{ factor: 1, recipe: null }];
  const ghosts = isLoop || ends.length === 2 ? [] : endColours(board);
  if (ends.length === 1 && !ghosts[0](ends[0])) ghosts.reverse();
  const recipe = { board, group: [TRANSFORMS[0]], isShifted: false, ends, ghosts, required: [] };
  return [{ factor: 1, recipe }];
}

/**
 * The squares that a path's ends may be on: one set for both, or one for each. Where colours
 * alternate, the board decides which they have. A fixed end's colour keeps its ghost, which the chain
 * fills at once, as a mirror that swaps colours needs both ghosts.
 */
function endColours(board: Board): SquareTest[] {
  const colours = coloursOf(board);
  if (!colours) return [() => true];
  const { dark, light, isDark } = colours;
  const shades = dark === light ? [true, false] : [dark > light];
  return shades.map((shade) => (square) => isDark(square) === shade);
}
