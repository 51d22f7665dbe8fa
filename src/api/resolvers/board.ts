import { area, type Size, squareOfIndex } from "../../knight/board/board.js";
import { squareName } from "../../knight/board/square.js";
import type { Resolvers } from "../generated/resolvers.js";
import { sliceOf } from "./slice.js";

/** A board whose blocked squares are loaded only if a client asks for them. */
export interface BoardView extends Size {
  readonly blockedCount: number;
  loadBlocked(): Promise<Uint32Array>;
}

export function boardView(
  { width, height, blockedCount }: Omit<BoardView, "loadBlocked">,
  loadBlocked: BoardView["loadBlocked"],
): BoardView {
  return { width, height, blockedCount, loadBlocked };
}

export const boardResolvers: Resolvers = {
  Square: { name: squareName },
  Board: {
    blocked: async (board, args, { budget }, info) => {
      const { first, count } = sliceOf(board.blockedCount, args, budget, info);
      if (count === 0) return [];
      budget.spendWork(area(board));
      const indices = (await board.loadBlocked()).subarray(first, first + count);
      return Array.from(indices, (index) => squareOfIndex(board, index));
    },
  },
};
