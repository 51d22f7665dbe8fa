import * as api from "../generated/operations.js";
import type { Params } from "../params.js";
import { apiName, boardOf, type Operation, operation } from "./operation.js";

export type DistanceReply = api.DistancesQuery & Partial<api.DistancesAndRouteQuery>;

export function distances(params: Params): Operation<DistanceReply> {
  const variables = { board: boardOf(params), from: params.start ? apiName(params.start) : "a1" };
  if (!params.end) return operation(api.DistancesDocument, variables);
  return operation(api.DistancesAndRouteDocument, { ...variables, to: apiName(params.end) });
}
