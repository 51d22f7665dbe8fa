/**
 * How threads share a phase. The thread that runs the sweep describes the phase in the arena and
 * opens it. Helpers take tasks until none is left, and so does that thread, so a helper that starts
 * late or never is not missed. Sums of integers are the same in any order, and so is the count.
 */

import type { Monitor } from "../../monitor.js";
import { isStop } from "../../stop.js";
import { CHUNK, CONTROL, FIRST_FREE, MESSAGE } from "./arena.js";
import { Gatherer } from "./gather.js";
import type { Phase } from "./phase.js";
import { Scatterer } from "./scatter.js";

/** Further threads for a count. Whoever can start a thread passes this in. */
export interface Helpers {
  readonly count: number;
  /** Starts a thread that calls `help` with this memory. */
  start(memory: SharedArrayBuffer): void;
}

/** `CONTROL.phase` has these values when no phase is open. */
const BETWEEN_PHASES = 0;
const DISMISSED = -1;

/** The values of `CONTROL.failure`. */
const ARENA_FULL = 1;
const FAULT = 2;

/** Roughly the share of a step that its first phase takes. */
const SCATTER_SHARE = 1 / 4;

const WAIT_MILLISECONDS = 10;
/** A wait in the units of `Monitor`, so that the clock is read after it. */
const WAIT_WORK = 10_000;

const messageOf = (words: Int32Array): Uint8Array =>
  new Uint8Array(words.buffer, 4 * MESSAGE, 4 * (FIRST_FREE - MESSAGE));

/** One thread's means of doing the tasks of each kind of phase. */
type Tools = Record<Phase["kind"], Scatterer | Gatherer>;

const toolsFor = (words: Int32Array): Tools => ({
  scatter: new Scatterer(words),
  gather: new Gatherer(words),
});

export class Crew {
  private readonly tools: Tools;
  private hired = 0;
  private phases = 0;
  private phase?: Phase;

  constructor(
    readonly words: Int32Array,
    private readonly helpers?: Helpers,
  ) {
    this.tools = toolsFor(words);
  }

  /** Starts the helpers, unless they have been. */
  hire(): void {
    const { helpers, words } = this;
    for (; helpers && this.hired < helpers.count; this.hired++) {
      helpers.start(words.buffer as SharedArrayBuffer);
    }
  }

  /** Does all the tasks of a phase. False if the arena is too small for that. */
  run(phase: Phase, monitor: Monitor): boolean {
    const { words } = this;
    this.phase = phase;
    words[CONTROL.cursor] = phase.first;
    words[CONTROL.failure] = 0;
    if (this.hired > 0 && phase.shardBits > 0) {
      const message = new TextEncoder().encode(JSON.stringify(phase));
      messageOf(words).set(message);
      words[CONTROL.messageLength] = message.length;
      this.announce(++this.phases);
    }
    takeTasks(this.tools, phase, words, monitor);
    // A helper first says that it is busy, and then looks whether the phase is still open.
    Atomics.store(words, CONTROL.phase, BETWEEN_PHASES);
    for (let busy = 1; busy > 0; ) {
      busy = Atomics.load(words, CONTROL.busyHelpers);
      if (
        busy > 0 &&
        Atomics.wait(words, CONTROL.busyHelpers, busy, WAIT_MILLISECONDS) === "timed-out"
      ) {
        monitor.charge(WAIT_WORK);
      }
    }
    this.phase = undefined;
    if (words[CONTROL.failure] === FAULT) throw new Error("A helper thread of the count failed.");
    return words[CONTROL.failure] === 0;
  }

  /** The share of the step under way that is done. */
  shareOfStep(): number {
    if (!this.phase) return 0;
    const { kind, first, end } = this.phase;
    const done = (Atomics.load(this.words, CONTROL.cursor) - first) / (end - first);
    return kind === "scatter" ? SCATTER_SHARE * done : SCATTER_SHARE + (1 - SCATTER_SHARE) * done;
  }

  /** Helpers finish the task in hand, and return. */
  dismiss(): void {
    Atomics.store(this.words, CONTROL.failure, FAULT);
    if (this.hired > 0) this.announce(DISMISSED);
  }

  private announce(phase: number): void {
    Atomics.store(this.words, CONTROL.phase, phase);
    Atomics.notify(this.words, CONTROL.phase);
  }
}

/** The whole life of a helper. It blocks its thread until the count has ended. */
export function help(memory: SharedArrayBuffer): void {
  const words = new Int32Array(memory);
  const tools = toolsFor(words);
  for (let seen = BETWEEN_PHASES; seen !== DISMISSED; ) {
    Atomics.wait(words, CONTROL.phase, seen);
    Atomics.add(words, CONTROL.busyHelpers, 1);
    try {
      seen = Atomics.load(words, CONTROL.phase);
      if (seen === BETWEEN_PHASES || seen === DISMISSED) continue;
      const message = messageOf(words).slice(0, words[CONTROL.messageLength]);
      takeTasks(tools, JSON.parse(new TextDecoder().decode(message)), words);
    } finally {
      Atomics.sub(words, CONTROL.busyHelpers, 1);
      Atomics.notify(words, CONTROL.busyHelpers);
    }
  }
}

/** Does tasks until none is left. One that is left half done spoils the phase, whatever the cause. */
function takeTasks(tools: Tools, phase: Phase, words: Int32Array, monitor?: Monitor): void {
  const tool = tools[phase.kind];
  tool.begin(phase);
  try {
    for (;;) {
      const task = Atomics.load(words, CONTROL.cursor);
      if (task >= phase.end || Atomics.load(words, CONTROL.failure) !== 0) return;
      const next = task + (phase.kind === "scatter" ? words[task + CHUNK.size] : 1);
      if (Atomics.compareExchange(words, CONTROL.cursor, task, next) !== task) continue;
      const work = tool.run(phase, task);
      monitor?.charge(work);
    }
  } catch (error) {
    const isFull = isStop(error, "out of memory");
    Atomics.store(words, CONTROL.failure, isFull ? ARENA_FULL : FAULT);
    if (!isFull) throw error;
  }
}
