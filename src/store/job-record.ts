import type { TourTerms } from "../core/solvers.js";
import { type PackedBoard, packBoard, storedBytes, unpackBoard } from "./bitmap.js";
import { packClues, unpackClues } from "./clues.js";
import type { Job } from "./generated/client.js";

export type { JobKind as JobKindName, JobStatus, Outcome } from "./generated/enums.js";
export { Lane } from "./generated/enums.js";

/** A request less its large parts, which are kept apart. */
export type SmallParts<Request> = Omit<Request, "board" | "prefix" | "clues"> & {
  /** In squares. */
  readonly prefixLength?: number;
  readonly clueCount?: number;
};

/** A job's row: everything but its blocked squares, its prefix and its clues. */
export interface JobRecord<Request = TourTerms, Result = unknown>
  extends Omit<Job, "input" | "result"> {
  /** It lacks the fields that its kind has gained since it was stored. */
  readonly input: Partial<SmallParts<Request>>;
  readonly result: Result | null;
}

/** A request as it is stored. Equal requests give equal values. */
export interface PackedRequest<Request = TourTerms> extends PackedBoard {
  readonly input: SmallParts<Request>;
  /** The prefix's moves, a digit each. */
  readonly prefix: string | undefined;
  readonly clues: string | undefined;
}

export function packRequest<Request extends TourTerms>({
  board,
  prefix,
  clues,
  ...rest
}: Request): PackedRequest<Request> {
  const sizes = { prefixLength: prefix && prefix.length + 1, clueCount: clues?.length };
  // As it will come back from the store, which has no undefined and no -0.
  const input = JSON.parse(JSON.stringify(Object.assign(rest, sizes)));
  return { input, prefix: prefix?.join(""), clues: packClues(clues), ...packBoard(board) };
}

export function unpackRequest<Request extends TourTerms>(packed: PackedRequest<Request>): Request {
  const { prefixLength: _, clueCount: __, ...rest } = packed.input;
  const prefix = packed.prefix === undefined ? undefined : Uint8Array.from(packed.prefix, Number);
  const clues = unpackClues(packed.clues);
  return { board: unpackBoard(packed), prefix, clues, ...rest } as unknown as Request;
}

const BYTES_PER_CLUE = 10;

/** About what the parts that a job's row leaves out take. */
export function bodyBytes(job: JobRecord): number {
  const { prefixLength = 0, clueCount = 0 } = job.input;
  return storedBytes(job) + prefixLength + BYTES_PER_CLUE * clueCount;
}

export function hasEnded({ status }: Pick<Job, "status">): boolean {
  return status !== "QUEUED" && status !== "RUNNING";
}
