import {
  BLANK_PARAMS,
  hashOfParams,
  NO_ANSWER,
  type Params,
  paramsOfHash,
  pieceFaultOf,
  TAB_OF,
  type View,
} from "./params.js";
import { newEntry, rememberScrolling, restoreScrolling } from "./scrolling.js";
import { type Loaded, state, update, updateLoaded } from "./state.js";
import { forPage } from "./wording.js";

/** Fetches what an address shows. `signal` fires on leaving it. */
export type Loader = (params: Params, signal: AbortSignal) => Promise<void> | void;

type Work = (signal: AbortSignal) => Promise<void> | void;

let load: Loader;
let visit = new AbortController();
/** What a person last asked for here that failed. */
let failed: Work | undefined;
/** How many pieces of work have begun. */
let runs = 0;

export function startNavigation(loader: Loader): void {
  load = loader;
  function followAddress(): void {
    update({ jumps: state.peek().jumps + 1 });
    const fault = pieceFaultOf(location.hash);
    arrive(paramsOfHash(location.hash));
    if (fault) updateLoaded({ remark: { text: `The address's piece was left out. ${fault}` } });
    restoreScrolling();
  }
  addEventListener("popstate", followAddress);
  rememberScrolling();
  followAddress();
}

/** Goes to a new address. What is not given has its default. */
export function go(given: Partial<Params>): void {
  const params = { ...BLANK_PARAMS, ...given };
  const hash = hashOfParams(params);
  if (hash !== location.hash) history.pushState(newEntry(), "", hash);
  const isSameView = state.peek().params.view === params.view;
  arrive(params);
  if (!isSameView && params.view !== "tour") scrollTo({ top: 0 });
}

/** Changes the request on show. Its earlier answer no longer belongs to it. */
export function change(changes: Partial<Params>): void {
  const { params } = state.peek();
  const view = params.view === "home" ? "tour" : params.view;
  go({ ...params, view, ...NO_ANSWER, ...changes });
}

/** Puts into the address what loading it has shown. It adds nothing to the history, and loads nothing. */
export function amend(changes: Partial<Params>): void {
  const params = { ...state.peek().params, ...changes };
  history.replaceState(history.state, "", hashOfParams(params));
  rememberForTab(params);
  update({ params });
}

export function linkTo(changes: Partial<Params>): string {
  return hashOfParams({ ...BLANK_PARAMS, ...changes });
}

/** Every tab but the gallery's leads back to where it was left, while the browser's tab is open. */
function rememberForTab(params: Params): void {
  const tab = TAB_OF[params.view];
  if (tab !== "gallery") sessionStorage.setItem(`knightroute-${tab}`, hashOfParams(params));
}

export function linkOfTab(view: View): string {
  return sessionStorage.getItem(`knightroute-${view}`) ?? linkTo({ view });
}

/** Loads the address again, and repeats the request that failed there. */
export function retry(): void {
  arrive(state.peek().params, failed);
}

export function reload(): void {
  arrive(state.peek().params);
}

/** Stops all work for the address, and shows this in place of its results. */
export function dropResults(loaded: Loaded): void {
  visit.abort();
  visit = new AbortController();
  update({ loaded });
}

function arrive(params: Params, request?: Work): void {
  failed = request;
  visit.abort();
  visit = new AbortController();
  const { view } = params;
  rememberForTab(params);
  const before = state.peek();
  const sameView =
    before.params.view === view || (before.params.view === "home" && view === "tour");
  // The old page of a list stays until the new one comes, so that the list does not blink.
  const { page, collections, collection } = before.loaded;
  const sameList =
    sameView && before.params.name === params.name && before.params.account === params.account;
  const loaded: Loaded = sameList ? { page: page ?? undefined, collections, collection } : {};
  const dialog = params === before.params ? before.dialog : undefined;
  // Holes are painted in many strokes, until a game goes on. An end is chosen for one click.
  const isPainting =
    sameView &&
    before.chosenTool === "holes" &&
    before.params.played.length === params.played.length;
  const chosenTool = isPainting ? "holes" : undefined;
  update({ params, loaded, dialog, playing: false, leap: 0, chosenTool, stroke: undefined });
  run(async (signal) => {
    await Promise.all([load(params, signal), request?.(signal)]);
    if (request && !signal.aborted) failed = undefined;
  });
}

/** Carries out a person's request at the current address. */
export function act(work: Work): void {
  failed = undefined;
  run(work, () => {
    failed = work;
  });
}

/** Shows that work is under way, and how it failed. */
async function run(work: Work, onFailure?: () => void): Promise<void> {
  const { signal } = visit;
  const number = ++runs;
  updateLoaded({ busy: true, error: undefined });
  try {
    await work(signal);
    // Later work may still be under way.
    if (!signal.aborted && number === runs) updateLoaded({ busy: false });
  } catch (error) {
    if (signal.aborted) return;
    onFailure?.();
    updateLoaded({
      busy: false,
      submitting: undefined,
      awaited: undefined,
      error: forPage((error as Error).message),
    });
  }
}
