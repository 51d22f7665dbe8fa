import { makeExecutableSchema } from "@graphql-tools/schema";
import {
  type GraphQLFieldResolver,
  type GraphQLSchema,
  isIntrospectionType,
  isObjectType,
} from "graphql";
import { type Limits, listLimits } from "../../config/limits.js";
import type { Context } from "../context.js";
import type { Resolvers } from "../generated/resolvers.js";
import { boardResolvers } from "../resolvers/board.js";
import { collectionResolvers } from "../resolvers/collections.js";
import { countResolvers } from "../resolvers/counts.js";
import { distanceResolvers } from "../resolvers/distance.js";
import { exploreResolvers } from "../resolvers/explore.js";
import { jobResolvers } from "../resolvers/jobs.js";
import { keyResolvers } from "../resolvers/keys.js";
import { operatorResolvers } from "../resolvers/operator.js";
import { WORK_PER_PAGE } from "../resolvers/paging.js";
import { puzzleAnswerResolvers } from "../resolvers/puzzle-answers.js";
import { puzzleResolvers } from "../resolvers/puzzles.js";
import { tourResolvers } from "../resolvers/tours.js";
import { traceResolvers } from "../resolvers/traces.js";
import { visitResolvers } from "../resolvers/visits.js";
import { writtenTourResolvers } from "../resolvers/written-tours.js";
import { SCALARS } from "./scalars.js";
import { typeDefinitions } from "./type-definitions.js";

const serverResolvers: Resolvers = {
  Query: {
    account: (_, _args, { store }) => store.account,
    usage: (_, _args, { store, work }) => {
      work.budget.spendWork(WORK_PER_PAGE);
      return store.usage();
    },
    exportUrl: (_, _args, { access, caller, store, links }) => {
      access.requireKey(caller, "An export");
      // An operator has no account, and is refused here.
      return store.account && links.pathOfExport(caller.keyHash);
    },
    limits: (_, _args, { limits }) => listLimits(limits),
  },
};

export function createSchema(limits: Limits): GraphQLSchema {
  const schema = makeExecutableSchema({
    typeDefs: typeDefinitions(limits),
    resolvers: [
      SCALARS,
      serverResolvers,
      boardResolvers,
      collectionResolvers,
      countResolvers,
      distanceResolvers,
      exploreResolvers,
      jobResolvers,
      keyResolvers,
      operatorResolvers,
      puzzleResolvers,
      puzzleAnswerResolvers,
      tourResolvers,
      traceResolvers,
      visitResolvers,
      writtenTourResolvers,
    ],
  });
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || isIntrospectionType(type)) continue;
    for (const field of Object.values(type.getFields())) {
      const { resolve } = field;
      if (resolve) field.resolve = paced(type.name === "Mutation" ? admitted(resolve) : resolve);
    }
  }
  return schema;
}

type Resolver = GraphQLFieldResolver<unknown, Context>;

/** Each mutation field counts, so that aliases are no way round the limit. It runs even if its client has left. */
function admitted(resolve: Resolver): Resolver {
  return (root, args, context, info) => {
    context.access.admitMutation(context.caller);
    context.database.runToTheEnd();
    return resolve(root, args, context, info);
  };
}

/** In squares searched. A query of the store or a refusal takes more, but most fields take less. */
const WORK_PER_FIELD = 100;

/** A request with thousands of fields is spread over many turns of the event loop. */
function paced(resolve: Resolver): Resolver {
  return (root, args, context, info) =>
    context.eventLoop.tryTake(WORK_PER_FIELD)
      ? resolve(root, args, context, info)
      : context.eventLoop.take(WORK_PER_FIELD).then(() => resolve(root, args, context, info));
}
