import type { GraphQLResolveInfo } from "graphql";
import { type Clue, type Square, settingsOf, type TourAnswer } from "../../core/boards.js";
import { badInput } from "../../core/messages.js";
import { type JobOf, type JobOrder, smallPartsOf, type TypesOf } from "../../jobs/kinds/kinds.js";
import type { SubmitOptions } from "../../jobs/service.js";
import { pieceOf } from "../../store/bitmap.js";
import { bodyBytes, hasEnded, type JobKindName, type JobRecord } from "../../store/job-record.js";
import type { TourBody } from "../../store/tour-record.js";
import { asNewReply, type Context } from "../context.js";
import type { Resolvers } from "../generated/resolvers.js";
import { type BoardView, boardView } from "./board.js";
import { payForClues } from "./clues.js";
import { readPage, spendOnPage, WORK_PER_PAGE } from "./paging.js";
import { solutionOf } from "./puzzles.js";
import { type SliceArguments, sliceOf } from "./slice.js";
import { knownTour } from "./tours.js";

const TYPE_NAMES = { tour: "TourJob", count: "CountJob", puzzle: "PuzzleJob" } as const;

type AnyJob = JobOf<JobKindName>;

/** Paid for first and each time, as a job's body is not cached. */
function bodyOf(
  job: AnyJob,
  { store, work }: Context,
): ReturnType<Context["store"]["jobs"]["bodyOf"]> {
  work.budget.spendWork(bodyBytes(job));
  return store.jobs.bodyOf(job);
}

const termsResolvers = {
  board: (job: AnyJob, _: unknown, context: Context): BoardView =>
    boardView(job, () => bodyOf(job, context)),
  start: (job: AnyJob): Square | null => smallPartsOf(job).start ?? null,
  end: (job: JobOf<"tour" | "count">): Square | null => smallPartsOf(job).end ?? null,
  prefix: async (
    job: AnyJob,
    args: SliceArguments,
    context: Context,
    info: GraphQLResolveInfo,
  ): Promise<never[]> => {
    const { work, large } = context;
    const { start, prefixLength = 0 } = smallPartsOf(job);
    const slice = sliceOf(prefixLength, args, work.budget, info);
    if (!start || slice.count === 0) return [];
    const { prefix = "" } = await bodyOf(job, context);
    return large.squares(await work.run("prefixSquares", pieceOf(job), start, prefix, slice), info);
  },
  clues: async (
    job: AnyJob,
    _: unknown,
    context: Context,
    info: GraphQLResolveInfo,
  ): Promise<Clue[]> => {
    const { clueCount } = job.input;
    if (!clueCount) return [];
    await payForClues(clueCount, context, info);
    return context.work.run("jobClues", (await bodyOf(job, context)).clues);
  },
};

/** A job shows each setting of its request. */
function settingResolvers(kind: JobKindName): object {
  return Object.fromEntries(
    settingsOf(kind).map(({ name }) => [
      name,
      (job: AnyJob) => Reflect.get(smallPartsOf(job), name) ?? null,
    ]),
  );
}

/** The job keeps a copy, so it does not depend on the tour afterwards. */
async function givenTour(
  { tourId, board }: { readonly tourId?: string | null; readonly board?: unknown },
  context: Context,
): Promise<TourBody | undefined> {
  if (tourId == null) return undefined;
  if (board != null)
    throw badInput("`tourId` brings its own board: leave out `board` or `tourId`.");
  return solutionOf(await knownTour(tourId, context), context);
}

function submitting<Name extends JobKindName>(name: Name) {
  return async (
    _: unknown,
    { input, ...options }: Omit<SubmitOptions, "caller"> & { input: TypesOf[Name]["input"] },
    context: Context,
  ): Promise<JobOf<Name>> => {
    const { jobs, store, work, callerId, signal } = context;
    const tour = name === "puzzle" ? await givenTour(input, context) : undefined;
    const order = (await work.runToTheEnd("jobOrder", name, input, tour)) as JobOrder<Name>;
    return jobs.submit(store, order, { caller: callerId(), signal, ...options });
  };
}

export const jobResolvers: Resolvers = {
  Query: {
    job: (_, { id, waitSeconds }, { jobs, store, work, signal }) => {
      if (waitSeconds) work.budget.spendWork(WORK_PER_PAGE);
      return jobs.find(store, id, { waitSeconds, signal });
    },
    jobs: (_, args, { store, work }, info) => {
      spendOnPage(work.budget, args, info);
      return readPage(store.jobs.list(args.status ?? undefined), args);
    },
  },
  Mutation: {
    submitTourJob: submitting("tour"),
    submitCountJob: submitting("count"),
    submitPuzzleJob: submitting("puzzle"),
    cancelJob: (_, { id }, { jobs, store }) => jobs.cancel(store, id),
    deleteFinishedJobs: (_, _args, { store }) => store.jobs.deleteFinished(),
  },
  Subscription: {
    jobCompleted: {
      subscribe: (_, { id }, { jobs, store }) =>
        id == null ? jobs.followEndings(store) : jobs.follow(store, id, hasEnded),
      resolve: asNewReply<JobRecord>,
    },
    jobUpdated: {
      subscribe: (_, { id }, { jobs, store }) => jobs.follow(store, id, () => true),
      resolve: asNewReply<JobRecord>,
    },
  },
  Job: { __resolveType: ({ kind }) => TYPE_NAMES[kind] },
  CountJob: { ...termsResolvers, ...settingResolvers("count") },
  PuzzleJob: { board: termsResolvers.board, ...settingResolvers("puzzle") },
  TourJob: {
    ...termsResolvers,
    ...settingResolvers("tour"),
    minimize: (job) => smallPartsOf(job).minimize?.measure ?? null,
    effort: (job) => smallPartsOf(job).minimize?.effort ?? null,
    outcome: ({ outcome }) => outcome as TourAnswer["outcome"] | null,
    tour: ({ result }, _, { store }) => result && store.tours.find(result.tourId),
  },
};
