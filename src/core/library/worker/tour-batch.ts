// A list of tours in parts, each of which can be made by a different worker.
import { limitExceeded } from "../../common/refusal.js";
import { type Bookmark, streamTours } from "../../knight/explore/pages.js";
import { readAllToursRequest } from "../../knight/explore/read-request.js";
import { sharePassed } from "../../knight/explore/share-passed.js";
import { DEFAULT_CORE_LIMITS } from "../../knight/limits.js";
import { readTimeLimit } from "../../knight/problem/read-request.js";
import { dataOf } from "../tour-data.js";
import type { AllToursInput, TourData, Watching } from "../types.js";
import { watchOf } from "../watching.js";

/** How long a batch's first tour waits for others to go with it. */
const GATHERING_MS = 20;

export interface TourBatch {
  readonly tours: TourData[];
  /** Where the list goes on, and the share of it that is done. Absent once it is whole. */
  readonly next?: { readonly after: Bookmark; readonly fraction: number };
}

export function batchOfTours(input: AllToursInput & Watching, after?: Bookmark): TourBatch {
  const terms = readAllToursRequest(input, DEFAULT_CORE_LIMITS);
  const seconds = readTimeLimit(input.timeLimitSeconds, DEFAULT_CORE_LIMITS, "list");
  const stream = streamTours(terms, seconds, watchOf(input), after);
  const tours: TourData[] = [];
  let next: Bookmark | undefined;
  let due = Number.POSITIVE_INFINITY;
  while (!next || performance.now() < due) {
    const { done, value } = stream.next();
    if (done) {
      if (value?.outcome !== "UNDECIDED") return { tours };
      if (!next) throw limitExceeded(value.reason);
      // The tours that were found go first, and the next batch meets the limit again.
      break;
    }
    if (value === "searching") continue;
    tours.push(dataOf(terms.board, value.route, value.formula));
    next = value.bookmark;
    due = Math.min(due, performance.now() + GATHERING_MS);
  }
  return { tours, next: { after: next, fraction: sharePassed(terms, next.position) } };
}
