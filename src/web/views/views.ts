import type { JSX } from "preact";
import { loadCollection, loadCollections } from "../actions/collections.js";
import { loadDistances } from "../actions/distance.js";
import { loadGallery } from "../actions/gallery.js";
import { loadCheck } from "../actions/import.js";
import { loadGame } from "../actions/play.js";
import { loadHome, loadTour } from "../actions/tour.js";
import type { Loader } from "../navigation.js";
import { distances } from "../operations/distance.js";
import { checkTour, tourPage } from "../operations/gallery.js";
import { nextMoves, tourOperation } from "../operations/jobs.js";
import type { Operation } from "../operations/operation.js";
import { collectionsPage, entriesPage } from "../operations/store.js";
import type { Params, View } from "../params.js";
import { Collection } from "./collection.js";
import { Collections } from "./collections.js";
import { DistancePanel } from "./distance.js";
import { LEARN_VIEW, PUZZLE_VIEW } from "./fetched.js";
import { Gallery } from "./gallery.js";
import { ImportPanel } from "./import.js";
import { PlayPanel } from "./play.js";
import { TourPanel } from "./tour.js";

/**
 * A view is a `Panel` beside the board, whose scene is in canvas/scene.ts, a `List` with no board, or a
 * `Page` that lays itself out.
 */
interface ViewParts {
  readonly load: Loader;
  /** For people to copy. A view that works without the server has none. */
  readonly operation?: (params: Params) => Operation<unknown>;
  readonly Panel?: () => JSX.Element;
  readonly List?: () => JSX.Element;
  readonly Page?: () => JSX.Element;
}

export const VIEWS: Readonly<Record<View, ViewParts>> = {
  home: { load: loadHome, operation: tourOperation, Panel: TourPanel },
  tour: { load: loadTour, operation: tourOperation, Panel: TourPanel },
  distance: { load: loadDistances, operation: distances, Panel: DistancePanel },
  play: { load: loadGame, operation: nextMoves, Panel: PlayPanel },
  puzzle: PUZZLE_VIEW,
  learn: LEARN_VIEW,
  gallery: { load: loadGallery, operation: tourPage, List: Gallery },
  collections: { load: loadCollections, operation: collectionsPage, List: Collections },
  collection: { load: loadCollection, operation: entriesPage, List: Collection },
  import: { load: loadCheck, operation: checkTour, Panel: ImportPanel },
};
