// A step of an exact sweep has two phases, each made of small tasks that any thread may take.
import type { Step } from "../sweep/steps.js";
import type { Growth } from "./arena.js";

export interface Phase extends Growth {
  readonly kind: "scatter" | "gather";
  readonly step: Step;
  /** Whether each arrow makes a group of its own, so that nothing is added up. */
  readonly isTraced: boolean;
  readonly patternWords: number;
  /** There are 2 to the power of this many shards. */
  readonly shardBits: number;
  /** Where the cursor starts and stops. */
  readonly first: number;
  readonly end: number;
}
