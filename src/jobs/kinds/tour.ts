import type { TourInput } from "../../core/boards.js";
import { solveAndVerify } from "../../core/routes.js";
import { readTourRequest, type TourRequest } from "../../core/solvers.js";
import { type PackedTour, packTour } from "../../store/tour-record.js";
import type { JobKind } from "./kind.js";

export interface TourJob {
  input: TourInput;
  request: TourRequest;
  found: { outcome: "FOUND"; tour: PackedTour };
  result: { tourId: string };
  interim: never;
}

export const tour: JobKind<TourJob> = {
  read: readTourRequest,
  longLane: "search",
  run(request, options) {
    const answer = solveAndVerify(request, options);
    if (answer.outcome !== "FOUND") return answer;
    return { outcome: answer.outcome, tour: packTour(answer, request, options) };
  },
  // One statement stores the tour and completes the job, so that busy workers can share it.
  save: (found, { claim, store }) => store.tours.addFound(claim, found.tour),
};
