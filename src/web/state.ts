import { signal, useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Piece, Size, Square } from "../core/boards.js";
import type { TourCheck } from "../core/notation.js";
import type { Route } from "../core/routes.js";
import { type Camera, CLOSE_UP_SQUARE } from "./canvas/camera.js";
import type { NextMovesQuery } from "./generated/operations.js";
import type { DistanceReply } from "./operations/distance.js";
import type { CheckReply, PageReply } from "./operations/gallery.js";
import type { JobKind, JobReply } from "./operations/jobs.js";
import type { CollectionReply, CollectionsReply, TourReply } from "./operations/store.js";
import { BLANK_PARAMS, type Params } from "./params.js";

export interface ShownTour extends Size {
  readonly piece: Piece;
  readonly route: Route;
  /** Absent for the opening tour, which the page makes itself. */
  readonly stored?: TourReply;
}

export type Verdict = NonNullable<NextMovesQuery["nextMoves"]>[number];

/** Why a game cannot be finished. */
export interface Loss {
  readonly reason: string;
  /** How many of the played squares are known to begin a tour. Null if not even an empty board is. */
  readonly lastGood: number | null;
}

/** What belongs to the current address. It is dropped on leaving, so no result outlives its input. */
export interface Loaded {
  readonly busy?: boolean;
  readonly error?: string;
  /** Why the last click did nothing. */
  readonly remark?: { readonly text: string; readonly square?: Square };
  /** The kind of job that is on its way to the server. */
  readonly submitting?: JobKind;
  /** The jobs that the address names. Each is null when the server no longer has it. */
  readonly job?: JobReply | null;
  readonly distinct?: JobReply | null | "asked";
  readonly byStart?: JobReply | null | "asked";
  /** Why a count is 0. */
  readonly whyNone?: string;
  readonly tour?: ShownTour;
  /** Whether the tour that was on show has just been deleted. */
  readonly isDeleted?: boolean;
  readonly heat?: DistanceReply["distanceMap"];
  /** Null when there is no route. */
  readonly path?: DistanceReply["shortestPath"];
  readonly visit?: DistanceReply["shortestVisit"];
  /** How many of the request's tours have been listed, and whether that is all of them. */
  readonly listed?: { readonly count: number; readonly isAll: boolean };
  /** Whether a tour goes on through each square that the piece may go to. */
  readonly verdicts?: readonly Verdict[];
  readonly hint?: Square;
  readonly lost?: Loss;
  /** Null when every tour that stood for the address's `shape` has been deleted. */
  readonly page?: PageReply | null;
  readonly collections?: CollectionsReply | null;
  readonly collection?: CollectionReply | null;
  /** The server's verdict, and the page's own reading of the same text, which is what it draws. */
  readonly check?: CheckReply & { readonly reading: TourCheck };
  /** Where each tour is in a text that holds several. */
  readonly places?: readonly string[];
  /** Whether the text has been edited since it was checked. */
  readonly isDraft?: boolean;
  /** What the Puzzle view is waiting for. */
  readonly awaited?: string;
  /** The collection that the puzzle on show has just been saved in. */
  readonly savedIn?: string;
}

/** What a click on the board does. */
export type Tool = "start" | "end" | "holes" | "look";

/** Holes that are being painted or filled. They join the address when the pointer lifts. */
export interface Stroke {
  readonly asHole: boolean;
  readonly squares: readonly Square[];
}

export interface State {
  readonly params: Params;
  readonly loaded: Loaded;
  readonly connection: "connecting" | "open" | "reconnecting" | "locked";
  readonly askingForKey: boolean;
  /** A question about what is on show. It outlasts loading the address again, but not leaving it. */
  readonly dialog?: JSX.Element;
  /** Counts the times that the address changed from outside, as with the back button. */
  readonly jumps: number;
  /** Only what a person has chosen. `toolOf` gives the one in force. */
  readonly chosenTool?: Tool;
  readonly stroke?: Stroke;
  /** The piece's step, and how far it is on its way to the next. */
  readonly step: number;
  readonly leap: number;
  readonly playing: boolean;
  /** Moves a second. */
  readonly speed: number;
  readonly numbers: boolean;
  readonly camera: Camera;
  /** Whether the camera is closer than it is for the whole board. */
  readonly zoomed: boolean;
  /** Where the camera has been asked to go. A new object moves it again. */
  readonly focus: { readonly square?: Square };
  /** The square that the keyboard is on. */
  readonly cursor?: Square;
}

/** The page's one state. The canvas and every control are drawn from it. */
export const state = signal<State>({
  params: BLANK_PARAMS,
  loaded: {},
  connection: "connecting",
  askingForKey: false,
  jumps: 0,
  step: 1,
  leap: 0,
  playing: false,
  speed: 4,
  numbers: true,
  camera: { k: CLOSE_UP_SQUARE, x: 0, y: 0 },
  zoomed: false,
  focus: {},
});

export function update(changes: Partial<State>): void {
  state.value = { ...state.peek(), ...changes };
}

export function updateLoaded(changes: Loaded): void {
  const { loaded, chosenTool } = state.peek();
  // Once there is something to look at, a click or a drag on it is not meant to paint it away.
  const isNews = changes.tour ?? changes.hint ?? startsOf(changes);
  update({ loaded: { ...loaded, ...changes }, chosenTool: isNews ? undefined : chosenTool });
}

/** The tours from each square in decimal digits, top row first, once they have been counted. */
export function startsOf({ byStart }: Loaded): (string | null)[][] | undefined {
  return byStart === "asked" ? undefined : (byStart?.count?.byStart ?? undefined);
}

/** One part of the state. A component is drawn again only when its parts change. */
export function usePart<Name extends keyof State>(name: Name): State[Name] {
  return useComputed(() => state.value[name]).value;
}

/** A value that follows from the state. A component is drawn again only when it changes. */
export function useDerived<Value>(derive: (now: State) => Value): Value {
  return useComputed(() => derive(state.value)).value;
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
