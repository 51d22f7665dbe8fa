import { readFileSync } from "node:fs";
import { makeExecutableSchema } from "@graphql-tools/schema";
import type { GraphQLSchema } from "graphql";
import { listLimits } from "../limits.js";
import { packagePath } from "../paths.js";
import type { Resolvers } from "./generated/resolvers.js";
import { boardResolvers } from "./resolvers/board.js";
import { distanceResolvers } from "./resolvers/distance.js";
import { jobResolvers } from "./resolvers/jobs.js";
import { tourResolvers } from "./resolvers/tours.js";
import { BigIntScalar, DateTime, SafeInt, SquareInput } from "./scalars.js";

const serverResolvers: Resolvers = {
  BigInt: BigIntScalar,
  DateTime,
  SafeInt,
  SquareInput,
  Query: { limits: (_, _args, { limits }) => listLimits(limits) },
};

export function createSchema(): GraphQLSchema {
  return makeExecutableSchema({
    typeDefs: readFileSync(packagePath("schema.graphql"), "utf8"),
    resolvers: [serverResolvers, boardResolvers, distanceResolvers, jobResolvers, tourResolvers],
  });
}
