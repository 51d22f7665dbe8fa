import { checkPuzzleFormat, checkTakesClues } from "../../core/puzzles.js";
import { type StoredPuzzle, unpackSteps } from "../../store/puzzles.js";
import type { TourBody, TourRecord } from "../../store/tour-record.js";
import type { Context } from "../context.js";
import type { Resolvers } from "../generated/resolvers.js";
import { boardView } from "./board.js";
import { payForClues } from "./clues.js";
import { bodyOf, knownTour } from "./tours.js";

export interface PuzzleView extends StoredPuzzle {
  readonly tour: TourRecord;
}

/** A tour that is too large for a puzzle is refused before it is loaded. */
export function solutionOf(tour: TourRecord, context: Context): Promise<TourBody> {
  checkTakesClues(tour);
  return bodyOf(tour, context);
}

/** Null for no steps. */
export async function puzzleToSave(
  tour: TourRecord,
  clueSteps: readonly number[],
  context: Context,
): Promise<StoredPuzzle | null> {
  if (clueSteps.length === 0) return null;
  return context.work.runToTheEnd("puzzleToSave", await solutionOf(tour, context), { clueSteps });
}

export const puzzleResolvers: Resolvers = {
  PuzzleJob: {
    puzzle: async ({ result }, _, { store }) => {
      const tour = result && (await store.tours.find(result.tourId));
      return tour && { ...result.puzzle, tour };
    },
  },
  Entry: {
    puzzle: async ({ puzzle, tourId }, _, context) =>
      puzzle && { ...puzzle, tour: await knownTour(tourId, context) },
  },
  Puzzle: {
    board: ({ tour }, _, context) => boardView(tour, () => bodyOf(tour, context)),
    clues: async ({ tour, steps }, _, context, info) => {
      await payForClues(unpackSteps(steps).length, context, info);
      return context.work.run("puzzleClues", await bodyOf(tour, context), steps);
    },
    text: async ({ tour, steps }, _, context) =>
      context.large.text(await context.work.run("puzzleGrid", await bodyOf(tour, context), steps)),
    downloadUrl: (puzzle, { format }, { links }) => {
      checkPuzzleFormat(format);
      return links.pathOfPuzzle(puzzle.tour, puzzle, format);
    },
  },
};
