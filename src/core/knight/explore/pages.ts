// Reading a list of tours: a page for so much work, or tour by tour for so much time.

import { counted, inSeconds } from "../../common/words.js";
import type { NoResult } from "../answer.js";
import { Monitor, type Watch } from "../monitor.js";
import type { TourTerms } from "../problem/request.js";
import { Progress } from "../progress.js";
import { unless } from "../stop.js";
import type { VerifiedRoute } from "../verify/verified.js";
import { sharePassed } from "./share-passed.js";
import { type Position, TourList } from "./tour-list.js";

export interface PageOptions {
  readonly size: number;
  readonly after?: Position;
  /** The page ends with the step that passes this, so even the least work makes progress. */
  readonly work: number;
  readonly monitor?: Monitor;
}

export interface TourPage {
  readonly tours: (VerifiedRoute & { readonly position: Position })[];
  /** Where the next page begins. */
  readonly end: Position | undefined;
  /** False only when it is proved that no tour follows. */
  readonly hasMore: boolean;
}

export function pageOfTours(terms: TourTerms, options: PageOptions): TourPage {
  const { size, after, work, monitor = new Monitor() } = options;
  const workAtEnd = monitor.work + work;
  const list = new TourList(terms, monitor, after);
  const tours: TourPage["tours"] = [];
  do {
    const end = list.position;
    const result = list.step();
    if (result === "searching") continue;
    if (result === "finished" || tours.length === size) {
      return { tours, end: tours.at(-1)?.position ?? end, hasMore: result !== "finished" };
    }
    tours.push({ ...result, position: list.position as Position });
  } while (monitor.work < workAtEnd);
  return { tours, end: list.position, hasMore: true };
}

/** Where a stream stood after a tour, so that another can go on from there. */
export interface Bookmark {
  readonly position: Position;
  readonly found: number;
}

/**
 * The tours, and "searching" between the steps that find none. It returns why there was none at all,
 * or why it stopped early: the time limit is for each tour, and the reader's own time is not counted.
 */
export function* streamTours(
  terms: TourTerms,
  timeLimitSeconds: number,
  watch: Watch = {},
  after?: Bookmark,
): Generator<(VerifiedRoute & { readonly bookmark: Bookmark }) | "searching", NoResult | null> {
  const monitor = new Monitor({ timeLimitSeconds, spend: watch.spend });
  // The monitor's own progress is the depth of the walk, which says nothing of the list.
  const progress = new Progress(watch.onProgress);
  const list = new TourList(terms, monitor, after?.position);
  let found = after?.found ?? 0;
  for (let secondsLeft = timeLimitSeconds; secondsLeft > 0; ) {
    monitor.allow(secondsLeft);
    const result = unless("out of time", () => list.step());
    if (result === "out of time") break;
    if (result === "finished") {
      return found > 0 ? null : { outcome: "IMPOSSIBLE", reason: list.reasonForNone() };
    }
    const position = list.position as Position;
    progress.reportFrom(() => sharePassed(terms, position));
    if (result === "searching") secondsLeft = monitor.secondsLeft();
    else [found, secondsLeft] = [found + 1, timeLimitSeconds];
    yield result === "searching" ? result : { ...result, bookmark: { position, found } };
  }
  return {
    outcome: "UNDECIDED",
    reason: `After ${counted(found, "tour")}, the search reached its time limit of ${inSeconds(timeLimitSeconds)} with neither the next nor a proof that there is none: try a larger \`timeLimitSeconds\`${found > 0 ? "" : ", or ask for a single tour, which is far quicker to find"}.`,
  };
}
