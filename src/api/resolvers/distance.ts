import { routeLength } from "../../core/routes.js";
import type { Resolvers } from "../generated/resolvers.js";
import { weightOfSquares } from "../graphql/selected-fields.js";
import { readAtLeast, sliceOf } from "./slice.js";

const DEFAULT_ROUTES = 100;

export const distanceResolvers: Resolvers = {
  Query: {
    minMoves: (_, args, { work }) => work.run("minMoves", args),
    minMovesForPairs: async (_, args, { work, large }, info) =>
      large.numbers(await work.run("minMovesForPairs", args), info),
    shortestPath: (_, args, { work }) => work.run("shortestPath", args),
    distanceMap: async (_, args, { work, large }, info) => {
      const { distances, width } = await work.run("distanceMap", args);
      return large.numbers(distances, info, width);
    },
  },
  ShortestPath: {
    moves: ({ route }) => route.rule.moves,
    squares: async ({ route }, args, { work, large }, info) => {
      const slice = sliceOf(routeLength(route), args, work.budget, info);
      return large.squares(await work.run("pathSquares", route, slice), info);
    },
    count: async (path, _, { work, large }) => large.text(await work.run("pathCount", path)),
    all: async (path, args, { work, large }, info) => {
      const limit = readAtLeast(0, args.limit ?? DEFAULT_ROUTES, "limit");
      const squares = await work.run("allPaths", path, limit, weightOfSquares(info));
      return large.squares(squares, info, routeLength(path.route));
    },
  },
};
