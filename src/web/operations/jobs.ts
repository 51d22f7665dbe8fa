import { settingsIn } from "../address-options.js";
import * as api from "../generated/operations.js";
import type { Params, Question } from "../params.js";
import { boardOf, nameOf, type Operation, operation } from "./operation.js";

type AnyJob = api.WatchJobSubscription["jobUpdated"];
type FieldsOf<Union> = Union extends unknown ? keyof Union : never;
/** A job of any kind, in which the fields of the other kinds are absent. */
export type JobReply<Job = AnyJob> = Job extends unknown
  ? Job & { readonly [Field in Exclude<FieldsOf<AnyJob>, keyof Job>]?: undefined }
  : never;
export type ListedReply = NonNullable<api.AllToursQuery["allTours"]>;

function termsOf(params: Params): api.AllToursInput {
  const { start, end, played } = params;
  const beginning =
    played.length > 0 ? { prefix: played.map(nameOf) } : { start: start && nameOf(start) };
  return { board: boardOf(params), ...beginning, end: end && nameOf(end) };
}

export function submitTour(params: Params): Operation<api.FindTourMutation> {
  const { minimize, effort, seconds: timeLimitSeconds } = params;
  const choices = { ...settingsIn(params, "tour"), ...(minimize && { minimize, effort }) };
  return operation(api.FindTourDocument, {
    input: { ...termsOf(params), ...choices, timeLimitSeconds },
  });
}

export function submitCount(
  params: Params,
  question?: Question,
): Operation<api.CountToursMutation> {
  const { seconds: timeLimitSeconds } = params;
  return operation(api.CountToursDocument, {
    input: {
      ...termsOf(params),
      ...settingsIn(params, "count"),
      ...(question && { [question]: true }),
      timeLimitSeconds,
    },
  });
}

export function nextMoves(params: Params): Operation<api.NextMovesQuery> {
  const input = {
    board: boardOf(params),
    ...settingsIn(params, "next"),
    prefix: params.played.map(nameOf),
  };
  return operation(api.NextMovesDocument, { input });
}

export function allTours(params: Params, after?: string | null): Operation<api.AllToursQuery> {
  const input = { ...termsOf(params), ...settingsIn(params, "list") };
  return operation(api.AllToursDocument, { input, after });
}

export function jobUpdates(id: string): Operation<api.WatchJobSubscription> {
  return operation(api.WatchJobDocument, { id });
}

export function cancelJob(id: string): Operation<api.CancelMutation> {
  return operation(api.CancelDocument, { id });
}
