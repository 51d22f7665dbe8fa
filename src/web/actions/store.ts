// The changes that the page makes to tours, entries and collections, and what it shows after each.

import { type Change, makeChange, report } from "../changes.js";
import * as api from "../generated/operations.js";
import { act, amend, dropResults, go, reload } from "../navigation.js";
import { operation } from "../operations/operation.js";
import type { CollectionReply, Saving } from "../operations/store.js";
import { state, updateLoaded } from "../state.js";
import { rememberCollection } from "./account.js";
import { fetchTour } from "./stored-tour.js";

export interface StoreChange<Reply = object> extends Change<Reply> {
  /** Shows the result where the change was made. Unless it gives true, the view is read again. */
  show?(result: NonNullable<Reply[keyof Reply]>): boolean;
}

export interface ShownEntry {
  readonly name: string;
  readonly note: string | null;
  readonly version: string;
}

type ShownCollection = Pick<CollectionReply, "name" | "version">;

function refusalsOf(thing: string): Record<"CONFLICT" | "NOT_FOUND", string> {
  const words = `This ${thing} has been changed or deleted since it was shown, so nothing was done. Look at it again.`;
  return { CONFLICT: words, NOT_FOUND: words };
}

/** Reads again whatever is on show of the store. A tour keeps its step. */
function refresh(): void {
  const { params, loaded } = state.peek();
  const id = loaded.tour?.stored?.id;
  if (id) act(async (signal) => updateLoaded({ tour: await fetchTour(id, signal) }));
  else if (params.tour || params.view === "collection" || params.view === "collections") reload();
}

export async function carryOut<Reply extends object>(
  change: StoreChange<Reply>,
  withdrawal?: AbortController,
): Promise<void> {
  const address = location.hash;
  try {
    const result = await makeChange(change, withdrawal);
    if (location.hash !== address || !change.show?.(result)) refresh();
  } catch (error) {
    if ((error as Error).name !== "AbortError") refresh();
    throw error;
  }
}

const started = new Set<string>();

/** For a button with no dialog. Pressing it again while it waits does nothing. */
export function startChange<Reply extends object>(change: StoreChange<Reply>): void {
  const key = JSON.stringify(change.operation);
  if (started.has(key)) return;
  started.add(key);
  carryOut(change)
    .catch((error) => report(change.what, error))
    .finally(() => started.delete(key));
}

function openTour(id: string): true {
  go({ view: "tour", tour: id });
  return true;
}

export function adding(input: api.WrittenTourInput): StoreChange<api.ImportMutation> {
  return {
    what: "Add the tour to the gallery",
    operation: operation(api.ImportDocument, { input }),
    onlyAdds: true,
    show: ({ id }) => openTour(id),
  };
}

/** Without `replaced`, the name has to be free. */
export function saving(given: Saving, replaced?: ShownEntry): StoreChange<api.SaveTourMutation> {
  const { tourId, collection, name } = given;
  const condition = { ifVersion: replaced?.version ?? "", replace: replaced !== undefined };
  return {
    what: `Save “${name}” in “${collection}”`,
    operation: operation(api.SaveTourDocument, { ...given, ...condition }),
    onlyAdds: !replaced,
    refusals: {
      CONFLICT: replaced
        ? refusalsOf("entry").CONFLICT
        : "Nothing was saved, as the name is taken or the collection is published.",
      NOT_FOUND: "This account does not have the tour: it is another’s, or has been deleted.",
    },
    show({ tour }) {
      rememberCollection(collection);
      if (given.clueSteps) updateLoaded({ savedIn: collection });
      // Another account's tour is copied.
      return tour.id !== tourId && openTour(tour.id);
    },
  };
}

export function noting(given: Omit<Saving, "name">, { name, version }: ShownEntry): StoreChange {
  return {
    what: `Edit the note of “${name}”`,
    operation: operation(api.SaveTourDocument, { ...given, name, ifVersion: version }),
    refusals: refusalsOf("entry"),
  };
}

export function removing(collection: string, { name, version }: ShownEntry): StoreChange {
  return {
    what: `Remove “${name}” from “${collection}”`,
    operation: operation(api.RemoveEntryDocument, { collection, name, ifVersion: version }),
    refusals: refusalsOf("entry"),
  };
}

function updating(what: string, changes: api.UpdateCollectionMutationVariables): StoreChange {
  return {
    what,
    operation: operation(api.UpdateCollectionDocument, changes),
    refusals: refusalsOf("collection"),
  };
}

export function publishing({ name, version }: ShownCollection): StoreChange {
  return updating(`Publish “${name}”`, { name, ifVersion: version, published: true });
}

/** It names no version: what has been saved there since is no reason to leave it public. */
export function unpublishing({ name }: ShownCollection): StoreChange {
  return updating(`Make “${name}” private`, { name, published: false });
}

export function describing({ name, version }: ShownCollection, description: string): StoreChange {
  return updating(`Describe “${name}”`, { name, ifVersion: version, description });
}

export function deletingCollection({ name, version }: ShownCollection): StoreChange {
  return {
    what: `Delete the collection “${name}”`,
    operation: operation(api.DeleteCollectionDocument, { name, ifVersion: version }),
    refusals: refusalsOf("collection"),
    show() {
      go({ view: "collections" });
      return true;
    },
  };
}

export function deletingTour(id: string): StoreChange {
  return {
    what: "Delete the tour",
    operation: operation(api.DeleteTourDocument, { id }),
    refusals: { CONFLICT: "This tour has been saved in a collection, so it was not deleted." },
    // Its board stays in the controls, and in the address.
    show() {
      amend({ job: undefined, tour: undefined });
      dropResults({ isDeleted: true });
      return true;
    },
  };
}
