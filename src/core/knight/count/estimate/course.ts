import type { Monitor } from "../../monitor.js";
import type { Graph } from "../graph/graph.js";
import type { MemoryBudget } from "../memory-budget.js";
import { type Step, Steps } from "../sweep/steps.js";
import { Guide } from "./guide.js";
import type { Factors, Sample } from "./sample.js";

/** A graph's steps with the guide's factors, worked out once for many thinned sweeps. */
export interface Course {
  readonly slots: number;
  readonly turns: readonly { readonly step: Step; readonly factors: Factors }[];
}

export function courseOf(graph: Graph, budget: MemoryBudget, monitor: Monitor): Course {
  // The guide knows nothing of the halves, so using them would add noise.
  const steps = new Steps({ ...graph, halves: null });
  const { slots } = steps;
  budget.spend(graph.size * (1500 + 32 * slots));
  const guide = new Guide(graph, budget);
  guide.propagate(monitor);
  const turns = [];
  for (let turn = 0; turn < graph.size; turn++) {
    const step = steps.next(monitor);
    turns.push({ step, factors: guide.promise(steps, step, turn) });
  }
  return { slots, turns };
}

/** The logarithm of a number that is, on average, the number of loops. */
export function run({ turns }: Course, sample: Sample, monitor: Monitor): number {
  sample.restart();
  for (let turn = 0; turn < turns.length && sample.count > 0; turn++) {
    const { step, factors } = turns[turn];
    sample.take(step, monitor, factors);
  }
  return sample.logTotal();
}
