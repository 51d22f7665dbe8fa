// The entry point of the thread that works out missing stats.
import type { CoreLimits } from "../../core/boards.js";
import { type TourStats, tourStats } from "../../core/routes.js";
import { unpackBoard } from "../bitmap.js";
import { routeOf, type TourBody } from "../tour-record.js";

export type MeasuredTour = TourStats & { readonly id: string };

export interface StatsTask {
  readonly tours: readonly TourBody[];
  readonly limits: CoreLimits;
}

export interface StatsAnswer {
  readonly measured: MeasuredTour[];
  readonly failed: { readonly tourId: string; readonly err: unknown }[];
}

/** A batch ends after this long, so that a kill loses little. */
const BATCH_MILLISECONDS = 1000;

export default function measure({ tours, limits }: StatsTask): StatsAnswer {
  const answer: StatsAnswer = { measured: [], failed: [] };
  const deadline = performance.now() + BATCH_MILLISECONDS;
  for (const tour of tours) {
    try {
      answer.measured.push({ id: tour.id, ...tourStats(unpackBoard(tour), routeOf(tour), limits) });
    } catch (err) {
      answer.failed.push({ tourId: tour.id, err });
    }
    if (performance.now() > deadline) break;
  }
  return answer;
}
