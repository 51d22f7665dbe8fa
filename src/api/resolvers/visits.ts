import type { Resolvers } from "../generated/resolvers.js";
import { weightOfSquares } from "../graphql/selected-fields.js";
import { sliceOf } from "./slice.js";

export const visitResolvers: Resolvers = {
  Query: {
    shortestVisit: (_, args, { work }) => work.run("shortestVisit", args),
  },
  ShortestVisit: {
    squares: async ({ moves, route }, args, { work, large }, info) => {
      const slice = sliceOf(moves + 1, args, work.budget, info);
      return large.squares(await work.run("visitSquares", route, slice), info);
    },
    order: ({ order }, _, { work, large }, info) => {
      const squares = (order.length / 2) * weightOfSquares(info);
      work.budget.spend("MAX_REPLY_SQUARES", squares, "ask for `order` only once");
      return large.squares(order, info);
    },
  },
};
