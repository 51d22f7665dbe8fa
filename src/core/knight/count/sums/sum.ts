// A number of tours, restated as a sum of numbers of loops in graphs.
import { type Board, freeSquareCount } from "../../board/board.js";
import { isDark, type Square } from "../../board/square.js";
import { TRANSFORMS } from "../../board/transforms.js";
import type { Problem } from "../../problem/problem.js";
import { countColours } from "../../proofs/colours.js";
import type { Recipe } from "../graph/build.js";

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
  const ghosts = (isLoop ? [] : ghostColours(board, ends)).map(
    (dark) => (square: Square) => isDark(square) === dark,
  );
  const recipe = { board, group: [TRANSFORMS[0]], isShifted: false, ends, ghosts, required: [] };
  return [{ factor: 1, recipe }];
}

/**
 * Colours alternate along a path, so the board decides which colours its ends have. A fixed end's
 * colour gets a ghost that the chain fills at once, as a mirror that swaps colours needs both ghosts.
 */
function ghostColours(board: Board, ends: readonly Square[]): boolean[] {
  if (ends.length === 2) return [];
  const { dark, light } = countColours(board);
  if (dark !== light) return [dark > light];
  const first = ends.length === 0 || isDark(ends[0]);
  return [first, !first];
}
