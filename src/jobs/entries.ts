// What a queue holds. BullMQ spends more on an entry than a small job costs in all, so quick jobs
// that are enqueued together share one. Its id is theirs, joined: listing a queue lists its jobs.
import type { ClaimableJob } from "../store/attempts.js";

/** PostgreSQL indexes an entry's id, and refuses one of more than about 70 jobs. */
const JOBS_PER_ENTRY = 64;
const SEPARATOR = "+";

/**
 * A job's turn is its priority. Turns start again from 0 whenever a lane is empty; past BullMQ's
 * last priority, jobs go in order of arrival until then.
 */
const LAST_PRIORITY = 2 ** 21 - 1;

/** The jobs behind an entry's first, with all that it takes to enqueue them again. */
export type Followers = ClaimableJob[];

export interface Entry {
  readonly name: string;
  readonly data: Followers;
  readonly opts: { readonly jobId: string; readonly lifo: boolean; readonly priority: number };
}

export function idsIn(entryId: string): string[] {
  return entryId.split(SEPARATOR);
}

/** An entry that an earlier release left has no list: its data is null on Redis and {} on PostgreSQL. */
export function followersIn({ data }: { readonly data: unknown }): Followers {
  return Array.isArray(data) ? data : [];
}

/** For jobs of one lane. An interrupted job goes to the front. */
export function entriesFor(jobs: readonly ClaimableJob[]): Entry[] {
  const groups: ClaimableJob[][] = [];
  for (const job of jobs.toSorted((a, b) => a.turn - b.turn)) {
    const last = groups.at(-1);
    if (last && mayJoin(job, last)) last.push(job);
    else groups.push([job]);
  }
  return groups.map((group) => {
    const [{ turn, interrupted }, ...followers] = group;
    const jobId = group.map(({ id }) => id).join(SEPARATOR);
    const priority = interrupted ? 0 : Math.min(turn, LAST_PRIORITY);
    return { name: "job", data: followers, opts: { jobId, lifo: interrupted, priority } };
  });
}

/** An entry has the turn of its first job, so a job joins it only if it passes none of its caller's. */
function mayJoin(job: ClaimableJob, group: readonly ClaimableJob[]): boolean {
  const [first] = group;
  if (job.lane !== "quick" || job.interrupted || first.interrupted) return false;
  const follows = ({ caller, turn }: ClaimableJob): boolean =>
    caller === job.caller && turn === job.turn - 1;
  return group.length < JOBS_PER_ENTRY && (job.turn === first.turn || group.some(follows));
}
