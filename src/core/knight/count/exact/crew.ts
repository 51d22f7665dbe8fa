/**
 * How threads share a phase. The thread that runs the sweep describes the phase in the arena and
 * opens it. Helpers take tasks until none is left, and so does that thread, so a helper that starts
 * late or never is not missed. Sums of integers are the same in any order, and so is the count.
 */
import { isStop } from "../../stop.js";
import type { Work } from "../work.js";
import { CONTROL, FIRST_FREE, MESSAGE } from "./arena.js";
import type { Phase } from "./phase.js";
import { TaskRunner } from "./task-runner.js";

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

const WAIT_MILLISECONDS = 10;
/** A wait in the units of `Monitor`, so that the clock is read after it. */
const WAIT_WORK = 10_000;

const messageOf = (words: Int32Array): Uint8Array =>
  new Uint8Array(words.buffer, 4 * MESSAGE, 4 * (FIRST_FREE - MESSAGE));

export class Crew {
  private readonly runner: TaskRunner;
  private phases = 0;

  constructor(
    readonly words: Int32Array,
    private readonly helpers?: Helpers,
  ) {
    this.runner = new TaskRunner(words);
    for (let started = 0; started < (helpers?.count ?? 0); started++) {
      helpers?.start(words.buffer as SharedArrayBuffer);
    }
  }

  /** Does all the tasks of a phase, from `cursor` on. False if the arena is too small for that. */
  *run(phase: Phase, cursor: number, onTask: (cursor: number) => void): Work<boolean> {
    const { words, runner } = this;
    words[CONTROL.cursor] = cursor;
    words[CONTROL.failure] = 0;
    if (this.helpers && phase.shardBits > 0) {
      const message = new TextEncoder().encode(JSON.stringify(phase));
      messageOf(words).set(message);
      words[CONTROL.messageLength] = message.length;
      this.announce(++this.phases);
    }
    runner.begin(phase);
    for (let work = tryNext(runner, phase, words); work !== null; ) {
      onTask(Atomics.load(words, CONTROL.cursor));
      yield work;
      work = tryNext(runner, phase, words);
    }
    // A helper first says that it is busy, and then looks whether the phase is still open.
    Atomics.store(words, CONTROL.phase, BETWEEN_PHASES);
    for (let busy = 1; busy > 0; ) {
      busy = Atomics.load(words, CONTROL.busyHelpers);
      if (
        busy > 0 &&
        Atomics.wait(words, CONTROL.busyHelpers, busy, WAIT_MILLISECONDS) === "timed-out"
      ) {
        yield WAIT_WORK;
      }
    }
    if (words[CONTROL.failure] === FAULT) throw new Error("A helper thread of the count failed.");
    return words[CONTROL.failure] === 0;
  }

  /** Helpers finish the task in hand, and return. */
  dismiss(): void {
    Atomics.store(this.words, CONTROL.failure, FAULT);
    if (this.helpers) this.announce(DISMISSED);
  }

  private announce(phase: number): void {
    Atomics.store(this.words, CONTROL.phase, phase);
    Atomics.notify(this.words, CONTROL.phase);
  }
}

/** The whole life of a helper. It blocks its thread until the count has ended. */
export function help(memory: SharedArrayBuffer): void {
  const words = new Int32Array(memory);
  const runner = new TaskRunner(words);
  for (let seen = BETWEEN_PHASES; seen !== DISMISSED; ) {
    Atomics.wait(words, CONTROL.phase, seen);
    Atomics.add(words, CONTROL.busyHelpers, 1);
    try {
      seen = Atomics.load(words, CONTROL.phase);
      if (seen === BETWEEN_PHASES || seen === DISMISSED) continue;
      const message = messageOf(words).slice(0, words[CONTROL.messageLength]);
      const phase: Phase = JSON.parse(new TextDecoder().decode(message));
      runner.begin(phase);
      while (tryNext(runner, phase, words) !== null);
    } finally {
      Atomics.sub(words, CONTROL.busyHelpers, 1);
      Atomics.notify(words, CONTROL.busyHelpers);
    }
  }
}

/** A task that is left half done spoils the phase, whatever the cause. */
function tryNext(runner: TaskRunner, phase: Phase, words: Int32Array): number | null {
  try {
    return runner.runNext(phase);
  } catch (error) {
    const isFull = isStop(error, "out of memory");
    Atomics.store(words, CONTROL.failure, isFull ? ARENA_FULL : FAULT);
    if (isFull) return null;
    throw error;
  }
}
