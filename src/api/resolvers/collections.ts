import { MAX_NOTE_LENGTH } from "../../core/messages.js";
import { writeVersion } from "../../store/versions.js";
import type { Context } from "../context.js";
import type { Resolvers } from "../generated/resolvers.js";
import { readPage, spendOnPage } from "./paging.js";
import { puzzleToSave } from "./puzzles.js";
import { knownTour } from "./tours.js";

/** In squares searched. */
const WORK_PER_LOOK_UP = 10_000;
const WORK_PER_INDEXED_CHARACTER = 200;

/** A user's text pays for its place in the reply, as JSON writes it. */
async function paidFor<Text extends string | null>(text: Text, { large }: Context): Promise<Text> {
  await large.pay(Buffer.byteLength(JSON.stringify(text)));
  return text;
}

export const collectionResolvers: Resolvers = {
  Query: {
    collection: (_, { name, account }, { store, work }) => {
      work.budget.spendWork(WORK_PER_LOOK_UP);
      return store.collections.find(name, account ?? undefined);
    },
    collections: (_, args, { store, work }, info) => {
      spendOnPage(work.budget, args, info);
      return readPage(store.collections.list(args.account ?? undefined), args);
    },
  },
  Mutation: {
    saveTour: async (_, { tourId, clueSteps, ...input }, context) => {
      const { store, work } = context;
      const characters = Math.min(input.name.length + (input.note?.length ?? 0), MAX_NOTE_LENGTH);
      work.budget.spendWork(WORK_PER_INDEXED_CHARACTER * characters);
      const tour = await knownTour(tourId, context);
      if (tour.account !== store.account) work.budget.spendWork(tour.formulaSize);
      const puzzle = clueSteps == null ? undefined : await puzzleToSave(tour, clueSteps, context);
      return store.collections.save(tour, { ...input, puzzle });
    },
    removeEntry: (_, { collection, name, ifVersion }, { store }) =>
      store.collections.removeEntry(collection, name, ifVersion),
    updateCollection: (_, { name, ...changes }, { store }) =>
      store.collections.update(name, changes),
    deleteCollection: (_, { name, ifVersion }, { store }) =>
      store.collections.delete(name, ifVersion),
  },
  Collection: {
    version: writeVersion,
    name: ({ name }, _, context) => paidFor(name, context),
    description: ({ description }, _, context) => paidFor(description, context),
    entry: (collection, { name }, { store, work }) => {
      work.budget.spendWork(WORK_PER_LOOK_UP);
      return store.entries.find(collection, name);
    },
    entries: (collection, args, { store, work }, info) => {
      spendOnPage(work.budget, args, info);
      return readPage(store.entries.list(collection, args.search), args);
    },
  },
  Entry: {
    version: writeVersion,
    name: ({ name }, _, context) => paidFor(name, context),
    note: ({ note }, _, context) => paidFor(note, context),
    tour: ({ tourId }, _, context) => knownTour(tourId, context),
  },
  Tour: {
    entries: (tour, args, { store, work }, info) => {
      spendOnPage(work.budget, args, info);
      return readPage(store.entries.listOf(tour), args);
    },
  },
};
