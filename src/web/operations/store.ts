import * as api from "../generated/operations.js";
import type { Params } from "../params.js";
import { type Operation, operation, pageOf } from "./operation.js";

export type TourReply = NonNullable<api.TourQuery["tour"]>;
export type StatsReply = NonNullable<TourReply["stats"]>;
export type CollectionsReply = NonNullable<api.CollectionsQuery["collections"]>;
export type CollectionReply = NonNullable<api.CollectionQuery["collection"]>;
export type EntryReply = NonNullable<CollectionReply["entries"]>["nodes"][number];
export type Saving = Omit<api.SaveTourMutationVariables, "ifVersion" | "replace">;

export function collectionsPage(params: Params): Operation<api.CollectionsQuery> {
  return operation(api.CollectionsDocument, { account: params.account, ...pageOf(params) });
}

export function entriesPage(params: Params): Operation<api.CollectionQuery> {
  const { name = "", account, search } = params;
  return operation(api.CollectionDocument, { name, account, search, ...pageOf(params) });
}
