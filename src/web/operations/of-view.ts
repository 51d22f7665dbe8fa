import type { Params } from "../params.js";
import { distances } from "./distance.js";
import { checkTour, tourPage } from "./gallery.js";
import { allTours, nextMoves, submitCount, submitTour } from "./jobs.js";
import type { Operation } from "./operation.js";
import { collectionsPage, entriesPage, storedTour } from "./store.js";

/** The operation behind a view, for people to copy. */
export function operationOf(params: Params): Operation<unknown> {
  switch (params.view) {
    case "home":
    case "tour":
      if (params.nth) return allTours(params);
      if (params.count) return submitCount(params);
      return params.tour && !params.job ? storedTour(params.tour) : submitTour(params);
    case "distance":
      return distances(params);
    case "play":
      return nextMoves(params);
    case "gallery":
      return tourPage(params);
    case "collections":
      return collectionsPage(params);
    case "collection":
      return entriesPage(params);
    case "import":
      return checkTour(params);
  }
}
