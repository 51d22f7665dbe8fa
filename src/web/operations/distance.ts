import * as api from "../generated/operations.js";
import type { Params } from "../params.js";
import { isVisit, targetsOf } from "../targets.js";
import { apiName, boardOf, type Operation, operation } from "./operation.js";

export type DistanceReply = api.DistancesQuery &
  Partial<api.DistancesAndRouteQuery & api.DistancesAndVisitQuery>;

export function distances(params: Params): Operation<DistanceReply> {
  const variables = { board: boardOf(params), from: params.start ? apiName(params.start) : "a1" };
  const targets = targetsOf(params).map(apiName);
  if (targets.length === 0) return operation(api.DistancesDocument, variables);
  if (!isVisit(params))
    return operation(api.DistancesAndRouteDocument, { ...variables, to: targets[0] });
  const { inOrder, roundTrip } = params;
  const to = roundTrip ? variables.from : undefined;
  return operation(api.DistancesAndVisitDocument, { ...variables, targets, to, inOrder });
}
