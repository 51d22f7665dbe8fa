import { BLANK_PLACE, hashOfPlace, type Place, placeOfHash } from "./place.js";
import { type Loaded, state, update, updateLoaded } from "./state.js";

/** Fetches what a place shows. `signal` fires on leaving it. */
export type Loader = (place: Place, signal: AbortSignal) => Promise<void> | void;

type Work = (signal: AbortSignal) => Promise<void> | void;

let loaders: Readonly<Record<Place["view"], Loader>>;
let visit = new AbortController();
/** What a person last asked for here that failed. */
let failed: Work | undefined;

export function startNavigation(byView: typeof loaders): void {
  loaders = byView;
  const followAddress = (): void => arrive(placeOfHash(location.hash));
  addEventListener("popstate", followAddress);
  followAddress();
}

export function go(place: Place, how: "push" | "replace" = "push"): void {
  const hash = hashOfPlace(place);
  history[how === "push" && hash !== location.hash ? "pushState" : "replaceState"](null, "", hash);
  arrive(place);
}

/** Changes the request on show. Its earlier answer no longer belongs to it. */
export function change(changes: Partial<Place>, how?: "push" | "replace"): void {
  const { place } = state.peek();
  const view = place.view === "home" ? "tour" : place.view;
  go({ ...place, view, job: undefined, count: undefined, tour: undefined, ...changes }, how);
}

export function linkTo(changes: Partial<Place>): string {
  return hashOfPlace({ ...BLANK_PLACE, ...changes });
}

/** Loads the place again, and repeats the request that failed there. */
export function retry(): void {
  arrive(state.peek().place, failed);
}

function arrive(place: Place, request?: Work): void {
  failed = request;
  visit.abort();
  visit = new AbortController();
  const before = state.peek();
  const sameView = before.place.view === place.view;
  // The old page stays until the new one comes, so that the gallery does not blink.
  const loaded: Loaded = sameView ? { page: before.loaded.page } : {};
  update({ place, loaded, playing: false, leap: 0, tool: sameView ? before.tool : "start" });
  run(async (signal) => {
    await Promise.all([loaders[place.view](place, signal), request?.(signal)]);
    if (request && !signal.aborted) failed = undefined;
  });
}

/** Carries out a person's request at the current place. */
export function act(work: Work): void {
  failed = undefined;
  run(work, () => {
    failed = work;
  });
}

/** Shows that work is under way, and how it failed. */
async function run(work: Work, onFailure?: () => void): Promise<void> {
  const { signal } = visit;
  updateLoaded({ busy: true, error: undefined });
  try {
    await work(signal);
    if (!signal.aborted) updateLoaded({ busy: false });
  } catch (error) {
    if (signal.aborted) return;
    onFailure?.();
    updateLoaded({ busy: false, error: (error as Error).message });
  }
}
