import { publicPiece, squareName } from "../../core/boards.js";
import { type BoardColumns, type PackedBoard, pieceOf } from "../../store/bitmap.js";
import type { Resolvers } from "../generated/resolvers.js";
import { BYTES_PER_ITEM } from "../graphql/large-values.js";
import { sliceOf } from "./slice.js";

/** A board whose blocked squares are loaded only if a client asks for them. */
export interface BoardView extends BoardColumns {
  load(): Promise<PackedBoard>;
}

export function boardView(
  { width, height, blockedCount, piece, boardKey }: BoardColumns,
  load: BoardView["load"],
): BoardView {
  return { width, height, blockedCount, piece, boardKey, load };
}

export const boardResolvers: Resolvers = {
  Square: { name: squareName },
  Board: {
    id: (board) => board.boardKey,
    piece: (board) => publicPiece(pieceOf(board)),
    blocked: async (board, args, { work, large }, info) => {
      const slice = sliceOf(board.blockedCount, args, work.budget, info);
      if (slice.count === 0) return [];
      return large.squares(await work.run("blockedSquares", await board.load(), slice), info);
    },
  },
  Piece: {
    moves: async ({ moves }, _, { large }) => {
      await large.pay(BYTES_PER_ITEM * (moves.length + moves.flat().length));
      return moves.map((move) => move && [...move]);
    },
  },
};
