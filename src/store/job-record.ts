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

export function hasEnded({ status }: JobRecord): boolean {
  return status !== "QUEUED" && status !== "RUNNING";
}

const TIMES = ["createdAt", "startedAt", "finishedAt", "leasedUntil"] as const;

/** Reads a row from PostgreSQL's `row_to_json`, as notifications and batched writes give it. */
export function parseJobRecord(json: string): JobRecord {
  const row = JSON.parse(json);
  for (const column of TIMES) row[column] &&= new Date(row[column]);
  row.serial = BigInt(row.serial);
  return row;
}

/** For each id, its job among rows of JSON, or null. An id that is given twice gets its job once. */
export function matchJobRecords(ids: string[], rows: { json: string }[]): (JobRecord | null)[] {
  const jobs = new Map(rows.map(({ json }) => parseJobRecord(json)).map((job) => [job.id, job]));
  return ids.map((id) => {
    const job = jobs.get(id) ?? null;
    jobs.delete(id);
    return job;
  });
}
