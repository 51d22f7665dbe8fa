import { readBoard, readSquareOn } from "../../knight/board/read-board.js";
import { plainDistance } from "../../knight/distance/plain.js";
import type { Resolvers } from "../generated/resolvers.js";

export const distanceResolvers: Resolvers = {
  Query: {
    minMoves: (_, args) => {
      const board = readBoard(args.board);
      const from = readSquareOn(board, args.from, "from");
      return plainDistance(board, from, readSquareOn(board, args.to, "to"));
    },
  },
};
