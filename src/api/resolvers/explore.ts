import { area, isMove } from "../../core/boards.js";
import { pieceOf } from "../../store/bitmap.js";
import type { Resolvers } from "../generated/resolvers.js";
import { fieldsUnder } from "../graphql/selected-fields.js";
import { readPageSize, spendOnPage } from "./paging.js";
import { sliceOf } from "./slice.js";
import { windowOf } from "./tours.js";

export const exploreResolvers: Resolvers = {
  Query: {
    nextMoves: (_, { input }, { work }, info) => work.run("nextMoves", input, fieldsUnder(info)),
    allTours: (_, args, { work, cursorSecret }, info) => {
      spendOnPage(work.budget, args, info);
      const { input, after = null } = args;
      return work.run("allTours", input, readPageSize(args), after, cursorSecret);
    },
  },
  ListedTourConnection: {
    edges: ({ nodes }) => nodes.map((node) => ({ cursor: node.cursor, node })),
    pageInfo: (page) => ({ ...page, startCursor: page.nodes[0]?.cursor ?? null }),
  },
  // A cursor of `allTours` is as long as a route, so cursors are paid for like any long text.
  ListedTourEdge: {
    cursor: ({ cursor }, _, { large }) => large.text(cursor),
  },
  PageInfo: {
    startCursor: ({ startCursor }, _, { large }) => large.text(startCursor ?? null),
    endCursor: ({ endCursor }, _, { large }) => large.text(endCursor ?? null),
  },
  ListedTour: {
    closed: (tour) => isMove(pieceOf(tour), tour.start, tour.end),
    formula: ({ formula }, _, { large }) => large.text(formula),
    squares: async (tour, args, { work, large }, info) => {
      const slice = sliceOf(area(tour) - tour.blockedCount, args, work.budget, info);
      return large.squares(await work.run("tourSquares", tour, slice), info);
    },
    text: async (tour, args, context) =>
      context.large.text(await context.work.run("tourText", tour, windowOf(tour, args, context))),
    stats: (tour, _, { work }) => work.run("listedTourStats", tour),
  },
};
