import type { Resolvers } from "../generated/resolvers.js";
import { boardView } from "./board.js";

export const writtenTourResolvers: Resolvers = {
  Query: {
    checkTour: (_, { input }, { work }) => work.run("checkTour", input),
  },
  Mutation: {
    importTour: async (_, { input }, { work, store }) => {
      const packed = await work.runToTheEnd("tourToImport", input, store.fingerprintBase);
      return (await store.tours.add(packed)).tour;
    },
  },
  TourCheck: {
    board: ({ board }) => boardView(board, async () => board),
  },
};
