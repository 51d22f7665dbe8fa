import { amend, type Loader } from "../navigation.js";
import { collectionsPage, entriesPage } from "../operations/store.js";
import { updateLoaded } from "../state.js";
import { readPage } from "./gallery.js";

export const loadCollections: Loader = async (_params, signal) => {
  updateLoaded(await readPage(collectionsPage, (reply) => reply.collections, signal));
};

export const loadCollection: Loader = async (_params, signal) => {
  const { collection } = await readPage(entriesPage, (reply) => reply.collection?.entries, signal);
  updateLoaded({ collection });
  if (!collection)
    throw new Error("There is no such collection: it may be private, or have been deleted.");
  // Without its account, a copied address would open the reader's own collection of that name.
  amend({ account: collection.account });
};
