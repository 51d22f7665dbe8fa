import {
  area,
  INFINITE,
  readPiece,
  readSquareOn,
  readWindow,
  type Size,
} from "../../core/boards.js";
import { badInput, numeral } from "../../core/messages.js";
import { checkFormatFits } from "../../core/notation.js";
import type { TourStats, Window } from "../../core/routes.js";
import type { TourChange } from "../../store/notifications.js";
import type { TourFilter } from "../../store/sql/tour-filters.js";
import {
  storedStats,
  type TourBody,
  type TourRecord,
  unknownTour,
} from "../../store/tour-record.js";
import { asNewReply, type Context } from "../context.js";
import type {
  Resolvers,
  TourFilter as TourFilterInput,
  TourGridArgs,
} from "../generated/resolvers.js";
import { boardView } from "./board.js";
import { readPage, spendOnPage } from "./paging.js";
import { sliceOf } from "./slice.js";

/** Loading a formula takes far less than reading it, which its task pays for. */
const CHARACTERS_PER_WORK = 2;

async function readFilter(
  input: TourFilterInput | null | undefined,
  context: Context,
): Promise<TourFilter> {
  const { board, piece, sameShapeAs, ...rest } = input ?? {};
  const given = Object.entries(rest).filter(([, value]) => value != null);
  const filter = Object.fromEntries(
    given.map(([name, value]) => {
      const isSquare = name === "start" || name === "end";
      return [name, isSquare ? readSquareOn(INFINITE, value, `filter.${name}`) : value];
    }),
  );
  if (piece != null) filter.piece = readPiece(piece, "filter.piece").id;
  if (board)
    filter.boardKey = await context.work.run("boardKey", { ...board, piece: board.piece ?? piece });
  if (sameShapeAs != null) {
    const model = await knownTour(sameShapeAs, context);
    filter.shape = (await statsOf(model, context)).shape;
  }
  return filter;
}

export async function knownTour(id: string, { store }: Context): Promise<TourRecord> {
  const tour = await store.tours.find(id);
  if (!tour) throw unknownTour(id);
  return tour;
}

async function statsOf(tour: TourRecord, context: Context): Promise<TourStats> {
  return storedStats(tour) ?? context.work.run("statsOfTour", await bodyOf(tour, context));
}

function readStep(tour: TourRecord, step: number): number {
  if (step >= 1 && step <= tour.length) return step;
  throw badInput(
    `Step ${step} is not in this tour: its steps run from 1 to ${numeral(tour.length)}.`,
  );
}

/** Loading is paid for first, so that a request cannot hold any number of long formulas. */
export function bodyOf(tour: TourRecord, { store, work }: Context): Promise<TourBody> {
  work.budget.spendWorkOnce(`load ${tour.id}`, Math.ceil(tour.formulaSize / CHARACTERS_PER_WORK));
  return store.tours.bodyOf(tour);
}

export function windowOf(tour: Size, args: Partial<TourGridArgs>, { work }: Context): Window {
  const window = readWindow(tour, args.window);
  work.budget.spend("MAX_REPLY_SQUARES", area(window), "ask for a smaller `window`");
  return window;
}

export const tourResolvers: Resolvers = {
  Query: {
    tour: (_, { id }, { store }) => store.tours.find(id),
    tours: async (_, args, context, info) => {
      spendOnPage(context.work.budget, args, info);
      const filter = await readFilter(args.filter, context);
      return readPage(context.store.tours.list(filter, args.orderBy ?? "NEWEST"), args);
    },
  },
  Mutation: {
    deleteTour: (_, { id }, { store }) => store.tours.delete(id),
  },
  Subscription: {
    tourChanged: {
      subscribe: (_, _args, { jobs, store }) => jobs.followTours(store),
      resolve: asNewReply<TourChange>,
    },
  },
  TourChange: {
    tour: ({ tourId, isDeleted }, _, { store }) => (isDeleted ? null : store.tours.find(tourId)),
  },
  Tour: {
    stats: (tour, _, context) => statsOf(tour, context),
    board: (tour, _, context) => boardView(tour, () => bodyOf(tour, context)),
    length: (tour) => Number(tour.length),
    start: (tour) => ({ x: tour.startX, y: tour.startY }),
    end: (tour) => ({ x: tour.endX, y: tour.endY }),
    squareAt: async (tour, args, context) => {
      const step = readStep(tour, args.step);
      return context.work.run("tourSquareAt", await bodyOf(tour, context), step);
    },
    stepAt: async (tour, args, context) => {
      const square = readSquareOn(tour, args.square, "square");
      return context.work.run("tourStepAt", await bodyOf(tour, context), square);
    },
    squares: async (tour, args, context, info) => {
      const slice = sliceOf(Number(tour.length), args, context.work.budget, info);
      const body = await bodyOf(tour, context);
      return context.large.squares(await context.work.run("tourSquares", body, slice), info);
    },
    downloadUrl: (tour, { format }, { links }) => {
      checkFormatFits(format, tour);
      return links.pathOf(tour, format);
    },
    thumbnailUrl: (tour, _args, { links }) => links.pathOfThumbnail(tour),
    grid: async (tour, args, context, info) => {
      const window = windowOf(tour, args, context);
      const grid = await context.work.run("tourGrid", await bodyOf(tour, context), window);
      return context.large.numbers(grid, info, window.width);
    },
    text: async (tour, args, context) => {
      const window = windowOf(tour, args, context);
      return context.large.text(
        await context.work.run("tourText", await bodyOf(tour, context), window),
      );
    },
    formula: async (tour, _, context) => context.large.text((await bodyOf(tour, context)).formula),
  },
};
