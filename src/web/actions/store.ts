// The changes that the page makes to tours, entries and collections, and what it shows after each.
import { type Change, makeChange, report } from "../changes.js";
import type { ImportMutation, WrittenTourInput } from "../generated/operations.js";
import { act, amend, dropResults, go, reload } from "../navigation.js";
import { importTour } from "../operations/gallery.js";
import * as operations from "../operations/store.js";
import { BLANK_PARAMS } from "../params.js";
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

type ShownCollection = Pick<operations.CollectionReply, "name" | "version">;

const changedMeanwhile = (thing: string): string =>
  `This ${thing} has been changed or deleted since it was shown, so nothing was done. Look at it again.`;
const COLLECTION_REFUSALS = {
  CONFLICT: changedMeanwhile("collection"),
  NOT_FOUND: changedMeanwhile("collection"),
};
const ENTRY_REFUSALS = {
  CONFLICT: changedMeanwhile("entry"),
  NOT_FOUND: changedMeanwhile("entry"),
};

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
export function start<Reply extends object>(change: StoreChange<Reply>): void {
  const key = JSON.stringify(change.operation);
  if (started.has(key)) return;
  started.add(key);
  carryOut(change)
    .catch((error) => report(change.what, error))
    .finally(() => started.delete(key));
}

function openTour(id: string): true {
  go({ ...BLANK_PARAMS, view: "tour", tour: id });
  return true;
}

export function adding(written: WrittenTourInput): StoreChange<ImportMutation> {
  return {
    what: "Add the tour to the gallery",
    operation: importTour(written),
    onlyAdds: true,
    show: ({ id }) => openTour(id),
  };
}

/** Without `replaced`, the name has to be free. */
export function saving(
  { tourId, collection, name, note, ifPrivate }: operations.Saving,
  replaced?: ShownEntry,
): StoreChange<operations.SaveReply> {
  const condition = { ifVersion: replaced?.version ?? "", replace: replaced !== undefined };
  return {
    what: `Save “${name}” in “${collection}”`,
    operation: operations.saveTour({ tourId, collection, name, note, ifPrivate, ...condition }),
    onlyAdds: !replaced,
    refusals: {
      CONFLICT: replaced
        ? changedMeanwhile("entry")
        : "Nothing was saved, as the name is taken or the collection is published.",
      NOT_FOUND: "This account does not have the tour: it is another’s, or has been deleted.",
    },
    show({ tour }) {
      rememberCollection(collection);
      // Another account's tour is copied.
      return tour.id !== tourId && openTour(tour.id);
    },
  };
}

export function noting(
  given: Omit<operations.Saving, "name">,
  { name, version }: ShownEntry,
): StoreChange {
  return {
    what: `Edit the note of “${name}”`,
    operation: operations.saveTour({ ...given, name, ifVersion: version }),
    refusals: ENTRY_REFUSALS,
  };
}

export function removing(collection: string, { name, version }: ShownEntry): StoreChange {
  return {
    what: `Remove “${name}” from “${collection}”`,
    operation: operations.removeEntry(collection, name, version),
    refusals: ENTRY_REFUSALS,
  };
}

export function publishing({ name, version }: ShownCollection): StoreChange {
  return {
    what: `Publish “${name}”`,
    operation: operations.updateCollection({ name, ifVersion: version, published: true }),
    refusals: COLLECTION_REFUSALS,
  };
}

/** It names no version: what has been saved there since is no reason to leave it public. */
export function unpublishing({ name }: ShownCollection): StoreChange {
  return {
    what: `Make “${name}” private`,
    operation: operations.updateCollection({ name, published: false }),
    refusals: COLLECTION_REFUSALS,
  };
}

export function describing({ name, version }: ShownCollection, description: string): StoreChange {
  return {
    what: `Describe “${name}”`,
    operation: operations.updateCollection({ name, ifVersion: version, description }),
    refusals: COLLECTION_REFUSALS,
  };
}

export function deletingCollection({ name, version }: ShownCollection): StoreChange {
  return {
    what: `Delete the collection “${name}”`,
    operation: operations.deleteCollection(name, version),
    refusals: COLLECTION_REFUSALS,
    show() {
      go({ ...BLANK_PARAMS, view: "collections" });
      return true;
    },
  };
}

export function deletingTour(id: string): StoreChange {
  return {
    what: "Delete the tour",
    operation: operations.deleteTour(id),
    refusals: { CONFLICT: "This tour has been saved in a collection, so it was not deleted." },
    // Its board stays in the controls, and in the address.
    show() {
      amend({ job: undefined, tour: undefined });
      dropResults({ isDeleted: true });
      return true;
    },
  };
}
