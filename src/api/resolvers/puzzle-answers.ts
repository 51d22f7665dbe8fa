import type { Resolvers } from "../generated/resolvers.js";
import { boardView } from "./board.js";
import { payForClues } from "./clues.js";

export const puzzleAnswerResolvers: Resolvers = {
  Query: {
    solvePuzzle: (_, { input }, { work }) => work.run("solvePuzzle", input),
  },
  PuzzleAnswer: {
    board: ({ board }) => boardView(board, async () => board),
    clues: async ({ clues }, _, context, info) => {
      await payForClues(clues.length, context, info);
      return [...clues];
    },
  },
  Hint: {
    reason: ({ reason }, _, { large }) => large.text(reason),
  },
};
