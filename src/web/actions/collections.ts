import { ask, askFor } from "../api.js";
import { amend, type Loader } from "../navigation.js";
import * as operations from "../operations/store.js";
import { updateLoaded } from "../state.js";
import { readPage } from "./gallery.js";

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
