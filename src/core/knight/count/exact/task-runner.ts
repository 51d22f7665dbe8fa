import { CHUNK, CONTROL } from "./arena.js";
import { Gatherer } from "./gather.js";
import type { Phase } from "./phase.js";
import { Scatterer } from "./scatter.js";

/** One thread's part in the phases. */
export class TaskRunner {
  private readonly scatterer: Scatterer;
  private readonly gatherer: Gatherer;

  constructor(private readonly words: Int32Array) {
    this.scatterer = new Scatterer(words);
    this.gatherer = new Gatherer(words);
  }

  begin(phase: Phase): void {
    (phase.kind === "scatter" ? this.scatterer : this.gatherer).begin(phase);
  }

  /** Does a task, and returns its work in the units of `Monitor`. Null when none is left. */
  runNext(phase: Phase): number | null {
    const { words } = this;
    for (;;) {
      const task = Atomics.load(words, CONTROL.cursor);
      if (task >= phase.end || Atomics.load(words, CONTROL.failure) !== 0) return null;
      const next = task + (phase.kind === "scatter" ? words[task + CHUNK.size] : 1);
      if (Atomics.compareExchange(words, CONTROL.cursor, task, next) !== task) continue;
      return (phase.kind === "scatter" ? this.scatterer : this.gatherer).run(phase, task);
    }
  }
}
