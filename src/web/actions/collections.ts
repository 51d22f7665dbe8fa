import { ask, askFor } from "../api.js";
import { amend, go, type Loader, reload } from "../navigation.js";
import * as operations from "../operations/store.js";
import { BLANK_PARAMS } from "../params.js";
import { state, updateLoaded } from "../state.js";
import { readPage } from "./gallery.js";
import { fetchTour } from "./tour.js";

const LAST_USED_ITEM = "knightroute-last-collection";

export const loadCollections: Loader = async (_params, signal) => {
  const collections = await readPage(
    (params) => askFor(operations.collectionsPage(params), signal),
    (list) => list,
  );
  updateLoaded({ collections });
};

export const loadCollection: Loader = async (_params, signal) => {
  const { account, collection } = await readPage(
    (params) => ask(operations.entriesPage(params), signal),
    (reply) => reply.collection?.entries,
  );
  if (!collection) {
    updateLoaded({ collection: undefined });
    throw new Error("There is no such collection: it may be private, or have been deleted.");
  }
  // Without its account, a copied address would open the reader's own collection of that name.
  amend({ account: collection.account });
  updateLoaded({ collection: { ...collection, isOwn: collection.account === account } });
};

export function lastUsedCollection(): string | null {
  return sessionStorage.getItem(LAST_USED_ITEM);
}

/** Shows a change to an entry. A tour on show keeps its step. */
async function showEntries(signal: AbortSignal): Promise<void> {
  const { tour } = state.peek().params;
  if (tour) updateLoaded({ tour: await fetchTour(tour, signal) });
  else reload();
}

export async function save(saving: operations.Saving, signal: AbortSignal): Promise<void> {
  const { tour } = await askFor(operations.saveTour(saving), signal);
  sessionStorage.setItem(LAST_USED_ITEM, saving.collection);
  // Another account's tour is copied.
  if (tour.id !== saving.tourId) go({ ...BLANK_PARAMS, view: "tour", tour: tour.id });
  else await showEntries(signal);
}

export async function removeEntry(
  collection: string,
  name: string,
  signal: AbortSignal,
): Promise<void> {
  await ask(operations.removeEntry(collection, name), signal);
  await showEntries(signal);
}

export async function updateCollection(
  changes: operations.CollectionChanges,
  signal: AbortSignal,
): Promise<void> {
  await ask(operations.updateCollection(changes), signal);
  reload();
}

export async function deleteCollection(name: string, signal: AbortSignal): Promise<void> {
  await ask(operations.deleteCollection(name), signal);
  go({ ...BLANK_PARAMS, view: "collections" });
}
