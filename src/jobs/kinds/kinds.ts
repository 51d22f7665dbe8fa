import type { CoreLimits } from "../../core/boards.js";
import type { TourTerms } from "../../core/solvers.js";
import { readTimeLimit } from "../../core/solvers.js";
import type { JobKindName, JobRecord, SmallParts } from "../../store/job-record.js";
import { type PackedRequest, packRequest } from "../../store/job-record.js";
import { withNewerSettings } from "../../store/old-data/rules.js";
import type { AccountStore } from "../../store/store.js";
import { type CountJob, count } from "./count.js";
import type { JobKind } from "./kind.js";
import { type PuzzleJob, puzzle } from "./puzzle.js";
import { type TourJob, tour } from "./tour.js";

export interface TypesOf {
  tour: TourJob;
  count: CountJob;
  puzzle: PuzzleJob;
}

/** It needs an entry for each value of the database's `JobKind`. */
export const JOB_KINDS: { readonly [Name in JobKindName]: JobKind<TypesOf[Name]> } = {
  tour,
  count,
  puzzle,
};

export type JobOf<Name extends JobKindName> = JobRecord<
  TypesOf[Name]["request"],
  TypesOf[Name]["result"] | TypesOf[Name]["interim"]
> & {
  readonly kind: Name;
};

/** What a job asks for, as far as its row tells. */
export function smallPartsOf<Name extends JobKindName>(
  job: JobOf<Name>,
): SmallParts<TypesOf[Name]["request"]> {
  return withNewerSettings(job.kind, job.input) as SmallParts<TypesOf[Name]["request"]>;
}

/** All that a job asks for. */
export async function requestOf<Name extends JobKindName>(
  job: JobOf<Name>,
  store: AccountStore,
): Promise<PackedRequest<TypesOf[Name]["request"]>> {
  return { input: smallPartsOf(job), ...(await store.jobs.bodyOf(job)) };
}

/** A checked request for a job of some kind, ready to be stored. */
export interface JobOrder<Name extends JobKindName = JobKindName> extends PackedRequest {
  readonly kind: Name;
  readonly timeLimitSeconds: number;
}

/** This takes time in proportion to the board, if that has holes. */
export function readJobOrder<Name extends JobKindName>(
  name: Name,
  input: TypesOf[Name]["input"],
  limits: CoreLimits,
): JobOrder<Name> {
  const timeLimitSeconds = readTimeLimit(input.timeLimitSeconds, limits, name);
  const request = JOB_KINDS[name].read(input, limits);
  return { kind: name, timeLimitSeconds, ...packRequest<TourTerms>(request) };
}
