import * as api from "../generated/operations.js";
import type { Params } from "../params.js";
import { type Operation, operation, pageOf } from "./operation.js";

export type TourReply = NonNullable<api.TourQuery["tour"]>;
export type StatsReply = NonNullable<TourReply["stats"]>;
export type CollectionsReply = NonNullable<api.CollectionsQuery["collections"]>;
export type CollectionReply = NonNullable<api.CollectionQuery["collection"]>;
export type Saving = Omit<api.SaveTourMutationVariables, "ifVersion" | "replace">;
export type SaveReply = api.SaveTourMutation;
export type CollectionChanges = api.UpdateCollectionMutationVariables;

const HOLES_PER_REPLY = 10_000;

export function storedTour(id: string): Operation<api.TourQuery> {
  return operation(api.TourDocument, { id });
}

export function tourHoles(id: string, offset: number): Operation<api.HolesQuery> {
  return operation(api.HolesDocument, { id, offset, limit: HOLES_PER_REPLY });
}

export function downloadUrl(id: string, format: api.FileFormat): Operation<api.DownloadQuery> {
  return operation(api.DownloadDocument, { id, format });
}

export function collectionsPage(params: Params): Operation<api.CollectionsQuery> {
  return operation(api.CollectionsDocument, { account: params.account, ...pageOf(params) });
}

export function entriesPage(params: Params): Operation<api.CollectionQuery> {
  const { name = "", account, search } = params;
  return operation(api.CollectionDocument, { name, account, search, ...pageOf(params) });
}

export function savingPlace(collection: string, name: string): Operation<api.SavingPlaceQuery> {
  return operation(api.SavingPlaceDocument, { collection, name });
}

export function collectionNames(): Operation<api.CollectionNamesQuery> {
  return operation(api.CollectionNamesDocument, {});
}

export function saveTour(saving: api.SaveTourMutationVariables): Operation<api.SaveTourMutation> {
  return operation(api.SaveTourDocument, saving);
}

export function removeEntry(
  collection: string,
  name: string,
  ifVersion: string,
): Operation<api.RemoveEntryMutation> {
  return operation(api.RemoveEntryDocument, { collection, name, ifVersion });
}

export function updateCollection(
  changes: CollectionChanges,
): Operation<api.UpdateCollectionMutation> {
  return operation(api.UpdateCollectionDocument, changes);
}

export function deleteCollection(
  name: string,
  ifVersion: string,
): Operation<api.DeleteCollectionMutation> {
  return operation(api.DeleteCollectionDocument, { name, ifVersion });
}

export function deleteTour(id: string): Operation<api.DeleteTourMutation> {
  return operation(api.DeleteTourDocument, { id });
}
