// Moves a lesson through its events. A worker runs the searches, and is asked for one frame at a time.
import { signal } from "@preact/signals";
import {
  type Diagnosis,
  hasDiagnosis,
  type prunedSearch,
  type TraceRequest,
} from "../../core/traces.js";
import { amend, type Loader } from "../navigation.js";
import { prefersStillness, updateLoaded } from "../state.js";
import { lanesOf, namesOf, readLane } from "./lesson.js";
import { type Ask, Remote } from "./remote.js";
import type { Frame } from "./timeline.js";

/** A frame that comes later than this follows a hidden tab, and should not make the search jump. */
const LONGEST_FRAME_SECONDS = 1;
const STILL_FRAME_MS = 500;
/** Browsers limit how often the address may be rewritten. */
const ADDRESS_DELAY_MS = 350;

/** One search of the lesson, as it stands. */
export interface Shown {
  readonly name: string;
  readonly request: TraceRequest;
  readonly frame: Frame;
  readonly pruned?: ReturnType<typeof prunedSearch>;
  /** Of the route at its end. */
  readonly diagnosis?: Diagnosis | "asked";
}

export const shown = signal<readonly Shown[]>([]);
export const isPlaying = signal(false);
/** Events a second. */
export const speed = signal(2);

/** The searches share one clock, which goes on after the first of them has ended. */
export const position = (): number => Math.max(0, ...shown.value.map(({ frame }) => frame.at));
export const isOver = (): boolean => shown.value.every(({ frame }) => frame.ending);

interface Session {
  readonly ask: Ask;
  /** A second worker, so that a slow proof does not hold up the next step. */
  readonly askAside: Ask;
  readonly signal: AbortSignal;
  /** Ends when every command so far has. */
  commands: Promise<unknown>;
}

const workers = [new Remote(), new Remote()];
let session: Session | undefined;
let turns = 0;

function revise(lane: number, changes: Partial<Shown>): void {
  shown.value = shown.value.map((each, index) => (index === lane ? { ...each, ...changes } : each));
}

function fail({ message }: Error): void {
  isPlaying.value = false;
  updateLoaded({ error: message });
}

function show({ askAside }: Session, frames: readonly Frame[]): void {
  frames.forEach((frame, lane) => {
    const { request, diagnosis } = shown.value[lane];
    revise(lane, { frame });
    if (diagnosis || !hasDiagnosis(request, frame.ending)) return;
    revise(lane, { diagnosis: "asked" });
    askAside("diagnose", request, frame.route).then(
      (found) => revise(lane, { diagnosis: found }),
      fail,
    );
  });
}

/** A long way takes several frames. With `goesOn`, those are shown, and it can be given up. */
async function reach(now: Session, goal: number, goesOn?: () => boolean): Promise<void> {
  let shownAt = performance.now();
  for (;;) {
    const { frames, hasArrived } = await now.ask("approach", Math.max(0, goal));
    if (hasArrived || goesOn?.() === false) return show(now, frames);
    if (!goesOn || (prefersStillness() && performance.now() < shownAt + STILL_FRAME_MS)) continue;
    show(now, frames);
    shownAt = performance.now();
  }
}

/** Commands take turns, so quick presses all count. Each one ends any playing before it. */
function command(work: (now: Session, isLatest: () => boolean) => unknown, plays = false): void {
  const [now, turn] = [session, ++turns];
  if (!now || now.signal.aborted) return;
  const isLatest = (): boolean => turn === turns && !now.signal.aborted;
  isPlaying.value = plays;
  now.commands = now.commands
    .then(async () => {
      await work(now, isLatest);
      if (!isLatest()) return;
      isPlaying.value = false;
      setTimeout(() => isLatest() && amend({ at: position() || undefined }), ADDRESS_DELAY_MS);
    })
    .catch(fail);
}

async function play(now: Session, isLatest: () => boolean): Promise<void> {
  if (isOver()) await reach(now, 0);
  let [due, last] = [1, performance.now()];
  while (isLatest() && !isOver()) {
    if (due >= 1) await reach(now, position() + Math.floor(due), isLatest);
    const isCalmed = prefersStillness() && speed.value * STILL_FRAME_MS > 1000;
    await new Promise((go) =>
      isCalmed ? setTimeout(go, STILL_FRAME_MS) : requestAnimationFrame(go),
    );
    const seconds = Math.min((performance.now() - last) / 1000, LONGEST_FRAME_SECONDS);
    [due, last] = [(due % 1) + seconds * speed.value, performance.now()];
  }
}

export const togglePlay = (): void => (isPlaying.value ? command(() => {}) : command(play, true));
export const step = (by: number): void => command((now) => reach(now, position() + by));
export const goTo = (goal: number): void =>
  command((now, isLatest) => reach(now, goal, isLatest), goal > 0);
export const toNextRetreat = (): void =>
  command(async (now) => reach(now, await now.ask("nextRetreat")));

export const load: Loader = async (params, signal) => {
  isPlaying.value = false;
  try {
    const requests = lanesOf(params).map((lane) => readLane(params, lane));
    const [ask, askAside] = workers.map((worker) => worker.until(signal));
    // The last lesson stays until this one comes, so that the board does not blink.
    const frames = await ask("open", requests);
    shown.value = namesOf(requests).map((name, lane) => ({
      name,
      request: requests[lane],
      frame: frames[lane],
    }));
    session = { ask, askAside, signal, commands: Promise.resolve() };
    // A search can be stuck before its first event.
    show(session, frames);
    requests.forEach((request, lane) => {
      askAside("prunedSearch", request).then((pruned) => revise(lane, { pruned }), fail);
    });
    if (params.at) goTo(params.at);
  } catch (error) {
    shown.value = [];
    throw error;
  }
};
