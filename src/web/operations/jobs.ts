import { settingsIn } from "../address-options.js";
import * as api from "../generated/operations.js";
import type { Params, Question } from "../params.js";
import { apiName, boardOf, type Operation, operation } from "./operation.js";

type AnyJob = api.JobStateFragment;
type FieldsOf<Union> = Union extends unknown ? keyof Union : never;
/** A job of any kind, in which the fields of the other kinds are absent. */
export type JobReply<Job = AnyJob> = Job extends unknown
  ? Job & { readonly [Field in Exclude<FieldsOf<AnyJob>, keyof Job>]?: undefined }
  : never;
export type JobKind = "tour" | "count";
export type ListedReply = NonNullable<api.AllToursQuery["allTours"]>;

function termsOf(params: Params): api.AllToursInput {
  const { start, end, played } = params;
  const beginning =
    played.length > 0 ? { prefix: played.map(apiName) } : { start: start && apiName(start) };
  return { board: boardOf(params), ...beginning, end: end && apiName(end) };
}

/** With a `key`, sending it again after a lost connection makes no second job. */
export function submitJob(
  params: Params,
  kind: JobKind | Question,
  key?: string,
): Operation<Record<string, JobReply | null>> {
  const { minimize, effort, magicSums: magic, seconds: timeLimitSeconds } = params;
  if (kind === "tour") {
    const choices = {
      ...settingsIn(params, "tour"),
      ...(minimize && { minimize, effort }),
      ...(magic && { magic }),
    };
    const input = { ...termsOf(params), ...choices, timeLimitSeconds };
    return operation(api.FindTourDocument, { input, key });
  }
  // A further question has no estimate.
  const question = kind !== "count" && { [kind]: true, estimateOnly: false };
  const choices = { ...settingsIn(params, "count"), ...question };
  const input = { ...termsOf(params), ...choices, timeLimitSeconds };
  return operation(api.CountToursDocument, { input, key });
}

export function nextMoves(params: Params): Operation<api.NextMovesQuery> {
  const input = {
    board: boardOf(params),
    ...settingsIn(params, "next"),
    prefix: params.played.map(apiName),
  };
  return operation(api.NextMovesDocument, { input });
}

export function allTours(params: Params, after?: string | null): Operation<api.AllToursQuery> {
  const input = { ...termsOf(params), ...settingsIn(params, "list") };
  return operation(api.AllToursDocument, { input, after });
}

/** The operation behind what the Tour view shows. */
export function tourOperation(params: Params): Operation<unknown> {
  const { nth, count, tour, job } = params;
  if (nth) return allTours(params);
  if (count) return submitJob(params, "count");
  return tour && !job ? operation(api.TourDocument, { id: tour }) : submitJob(params, "tour");
}
