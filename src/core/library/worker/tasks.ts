// What a worker can be asked to do. No task leaves anything behind, so any worker can take the next.
// Vite's development server gives a worker its modules unconverted, so none of them may be CommonJS,
// as the GIF writer behind tour.ts is.
import type { RefusalCode } from "../../common/refusal.js";
import { solvePuzzleAs } from "../answering.js";
import { makePuzzleData } from "../making.js";
import { countTours, findTourAs, nextMoves } from "../solving.js";
import { dataOf } from "../tour-data.js";
import { traceSummary } from "../traces.js";
import type { PuzzleInput, TourInput } from "../types.js";
import { batchOfTours } from "./tour-batch.js";

export const TASKS = {
  tour: (input: TourInput) => findTourAs(input, dataOf),
  count: countTours,
  next: nextMoves,
  solve: (input: PuzzleInput) => solvePuzzleAs(input, dataOf),
  list: batchOfTours,
  puzzle: makePuzzleData,
  trace: traceSummary,
};

export type TaskName = keyof typeof TASKS;
export type ResultOf<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;

export interface WorkOrder {
  readonly name: TaskName;
  /** As JSON. */
  readonly input: string;
  readonly after?: Parameters<typeof batchOfTours>[1];
}

export type Reply =
  | { readonly kind: "onProgress" | "onEstimate"; readonly value: unknown }
  | { readonly kind: "result"; readonly result: unknown }
  | { readonly kind: "refusal"; readonly code: RefusalCode; readonly message: string };
