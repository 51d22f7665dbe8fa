import { BLANK_PLACE, hashOfPlace, type Place, placeOfHash } from "./place.js";
import { type Loaded, state, update, updateLoaded } from "./state.js";

/** Fetches what a place shows. `signal` fires on leaving it. */
export type Loader = (place: Place, signal: AbortSignal) => Promise<void> | void;

let loaders: Readonly<Record<Place["view"], Loader>>;
let visit = new AbortController();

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
  go({ ...place, view, job: undefined, tour: undefined, ...changes }, how);
}

export function linkTo(changes: Partial<Place>): string {
  return hashOfPlace({ ...BLANK_PLACE, ...changes });
}

export function reload(): void {
  arrive(state.peek().place);
}

function arrive(place: Place): void {
  visit.abort();
  visit = new AbortController();
  const before = state.peek();
  const sameView = before.place.view === place.view;
  // The old page stays until the new one comes, so that the gallery does not blink.
  const loaded: Loaded = sameView ? { page: before.loaded.page } : {};
  update({ place, loaded, playing: false, leap: 0, tool: sameView ? before.tool : "start" });
  act((signal) => loaders[place.view](place, signal));
}

/** Runs work for the current place, showing that it is under way and how it failed. */
export async function act(work: (signal: AbortSignal) => Promise<void> | void): Promise<void> {
  const { signal } = visit;
  updateLoaded({ busy: true, error: undefined });
  try {
    await work(signal);
    if (!signal.aborted) updateLoaded({ busy: false });
  } catch (error) {
    if (!signal.aborted) updateLoaded({ busy: false, error: (error as Error).message });
  }
}
