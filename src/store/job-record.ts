import type { TourTerms } from "../core/solvers.js";
import { type PackedBoard, packBoard, unpackBoard } from "./bitmap.js";
import type { Job } from "./generated/client.js";

export type { JobKind as JobKindName, JobStatus, Outcome } from "./generated/enums.js";
export { Lane } from "./generated/enums.js";

/** A request less its two large parts, which are kept apart. */
export type SmallParts<Request> = Omit<Request, "board" | "prefix"> & {
  /** In squares. */
  readonly prefixLength?: number;
};

/** A job's row: everything but its blocked squares and its prefix. */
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
}

export function packRequest<Request extends TourTerms>({
  board,
  prefix,
  ...rest
}: Request): PackedRequest<Request> {
  // As it will come back from the store, which has no undefined and no -0.
  const input = JSON.parse(JSON.stringify({ ...rest, prefixLength: prefix && prefix.length + 1 }));
  return { ...packBoard(board), input, prefix: prefix?.join("") };
}

export function unpackRequest<Request extends TourTerms>(packed: PackedRequest<Request>): Request {
  const { prefixLength: _, ...rest } = packed.input;
  const prefix = packed.prefix === undefined ? undefined : Uint8Array.from(packed.prefix, Number);
  return { ...rest, board: unpackBoard(packed), prefix } as unknown as Request;
}

export function hasEnded({ status }: Pick<Job, "status">): boolean {
  return status !== "QUEUED" && status !== "RUNNING";
}
