import type { CoreLimits, NoResult } from "../../core/boards.js";
import type { MonitorOptions, TourTerms } from "../../core/solvers.js";
import type { Claim } from "../../store/attempts.js";
import type { Lane, Outcome, PackedRequest } from "../../store/job-record.js";
import type { Store } from "../../store/store.js";

export interface RunOptions<Interim = object> extends MonitorOptions {
  readonly memoryMb: number;
  /** How many threads the run may use, its own included. */
  readonly threads: number;
  /** Shows what is known so far. It stays if the job is cancelled or fails. */
  readonly onInterim: (result: Interim) => void;
  readonly fingerprintBase: bigint;
  readonly limits: CoreLimits;
}

/** The types of one kind of job. */
export interface JobTypes {
  /** What a user writes. */
  readonly input: { readonly timeLimitSeconds?: number | null };
  /** Apart from its board, its prefix and its clues, it is stored as JSON. */
  readonly request: TourTerms;
  /** What a run gives when it succeeds. It is copied out of a thread. */
  readonly found: { readonly outcome: Exclude<Outcome, NoResult["outcome"]> };
  /** What the job's row keeps of that. */
  readonly result: object;
  /** What the row keeps while the job runs, and if it does not succeed. */
  readonly interim: object;
}

export interface ResultSaving<Result> {
  readonly store: Store;
  readonly claim: Claim;
  /** Completes the job with the outcome that was found. */
  complete(result: Result, reason?: string): Promise<boolean>;
}

/** A run that did not succeed may still have something for the job's row to keep. */
export type RunAnswer<Types extends JobTypes> =
  Types["found"] | (NoResult & { readonly result?: Types["interim"] });

/**
 * All that differs between kinds of job. Solver threads load these too, so a kind may import no
 * more of the store than its types and its packing.
 */
export interface JobKind<Types extends JobTypes> {
  read(input: Types["input"], limits: CoreLimits): Types["request"];
  /** Where the job goes if it needs more than its first slice. */
  readonly longLane: Exclude<Lane, "quick">;
  /** An answer that is known without a run. */
  recall?(request: PackedRequest<Types["request"]>, store: Store): Promise<Types["found"] | null>;
  /** Runs in a solver thread. */
  run(request: Types["request"], options: RunOptions<Types["interim"]>): RunAnswer<Types>;
  /** Keeps what was found and completes the job. False when the claim no longer holds. */
  save(found: Types["found"], saving: ResultSaving<Types["result"]>): Promise<boolean>;
}
