import type { Square } from "../knight/board/square.js";
import type { Job } from "./generated/client.js";

export type { JobKind, JobStatus, Lane, Outcome } from "./generated/enums.js";

/** A job's row: everything but its blocked squares and its prefix. */
export type JobRecord = Job;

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

export type JobEnds = Pick<JobRecord, "startX" | "startY" | "endX" | "endY">;

export function startOf({ startX: x, startY: y }: JobEnds): Square | undefined {
  return x === null || y === null ? undefined : { x, y };
}

export function endOf({ endX: x, endY: y }: JobEnds): Square | undefined {
  return x === null || y === null ? undefined : { x, y };
}
