// The jobs that this tab has submitted. One that is no longer on show is cancelled. A job that is
// only watched, from someone else's address, is left alone.

import { readPiece, samePiece } from "../../core/boards.js";
import { ask, askFor, NEVER, watch } from "../api.js";
import { CancelDocument, WatchJobDocument } from "../generated/operations.js";
import { act, amend } from "../navigation.js";
import { type JobKind, type JobReply, submitJob } from "../operations/jobs.js";
import { operation } from "../operations/operation.js";
import { JOB_SLOTS, type JobSlot, type Question } from "../params.js";
import { state, updateLoaded } from "../state.js";

/** In the tab's storage, so that a job is still its own after a reload. */
const ownership = (id: string): string => `knightroute-job-${id}`;

/** A job that had ended by the reply to its submission, until it is shown. It needs no watching. */
let answered: JobReply | undefined;

export function hasEnded({ status }: JobReply): boolean {
  return status !== "QUEUED" && status !== "RUNNING";
}

/** The new job's id, or undefined if `signal` fired meanwhile, in which case the job is cancelled. */
export async function submit(
  kind: JobKind | Question,
  signal: AbortSignal,
): Promise<string | undefined> {
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const job = await askFor(submitJob(state.peek().params, kind, key), NEVER);
  if (!hasEnded(job)) sessionStorage.setItem(ownership(job.id), "");
  if (signal.aborted) return void abandon(job.id);
  answered = hasEnded(job) ? job : undefined;
  return job.id;
}

function abandon(id: string): void {
  if (sessionStorage.getItem(ownership(id)) === null) return;
  sessionStorage.removeItem(ownership(id));
  // If this fails, the job's time limit ends it.
  ask(operation(CancelDocument, { id }), NEVER).catch(() => {});
}

/** Abandons each job as it leaves the address, however that comes about. */
export function abandonJobsLeftBehind(): void {
  let shown: readonly (string | undefined)[] = [];
  state.subscribe(({ params }) => {
    const before = shown;
    shown = JOB_SLOTS.map((slot) => params[slot]);
    for (const id of before) if (id && !shown.includes(id)) abandon(id);
  });
}

export function cancel(id: string): void {
  act(async (signal) => void (await ask(operation(CancelDocument, { id }), signal)));
}

/** Shows a job's status and progress as they arrive, and returns how it ended. Null if it has expired. */
export async function followJob(
  slot: JobSlot,
  id: string,
  signal: AbortSignal,
): Promise<JobReply | null> {
  let job = answered?.id === id ? answered : null;
  answered = undefined;
  try {
    if (job) showJob(slot, job);
    else {
      await watch(operation(WatchJobDocument, { id }), signal, ({ jobUpdated }) => {
        job = jobUpdated;
        showJob(slot, job);
      });
    }
  } catch (error) {
    if ((error as Error).cause !== "NOT_FOUND") throw error;
    updateLoaded({ [slot]: null });
  }
  return job;
}

function showJob(slot: JobSlot, job: JobReply): void {
  if (hasEnded(job)) sessionStorage.removeItem(ownership(job.id));
  // An address can hold a piece or moves that its job was not given, and the answer is not about those.
  const piece = readPiece(job.board.piece.leaps);
  if (!samePiece(piece, state.peek().params.piece)) amend({ piece, played: [] });
  if (job.prefix?.length === 0 && state.peek().params.played.length > 0)
    amend({ played: [], start: job.start ?? undefined });
  updateLoaded({ [slot]: job });
}
