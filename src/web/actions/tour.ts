import { isKnight, type Square, samePiece } from "../../core/boards.js";
import { constructTour } from "../../core/solvers.js";
import { ask } from "../api.js";
import { HolesDocument } from "../generated/operations.js";
import { act, amend, change, go, type Loader, reload } from "../navigation.js";
import type { JobKind } from "../operations/jobs.js";
import { operation } from "../operations/operation.js";
import { BLANK_PARAMS, hashOfParams, NO_ANSWER, type Params } from "../params.js";
import { type ShownTour, state, update, updateLoaded } from "../state.js";
import { followUpCount } from "./count.js";
import { loadListedTour } from "./every-tour.js";
import { followJob, hasEnded, submit } from "./jobs.js";
import { fitGame, followedLength } from "./play.js";
import { beginPlayback } from "./playback.js";
import { fetchTour, NOT_STORED, readTour } from "./stored-tour.js";

const SAME_ESTIMATE = "Counting again with these settings would give the same estimate.";
const HOLES_PER_REPLY = 10_000;

/** The page makes its first tour itself, so that it moves at once and a visit stores nothing. */
export const loadHome: Loader = ({ width, height, piece }) => {
  if (width !== 8 || height !== 8 || !isKnight(piece)) return;
  const route = constructTour({ width, height, closed: true, start: { x: 2, y: 1 }, seed: 7 });
  show({ width, height, piece, route });
};

export const loadTour: Loader = async (params, signal) => {
  if (params.nth) return loadListedTour(params, signal);
  if (params.played.length > 0) fitGame(params);
  const tour = await tourOf(params, signal);
  if (!tour) return;
  const { played } = state.peek().params;
  if (followedLength(tour.route, played) < played.length)
    amend({ played: [], start: params.start });
  await takeBoardOf(tour, signal).finally(() => show(tour));
};

/** The tour that an address names, or else the one that its job finds. */
async function tourOf(
  { tour: id, job: jobId }: Params,
  signal: AbortSignal,
): Promise<Required<ShownTour> | undefined> {
  if (id) return fetchTour(id, signal);
  const job = jobId ? await followJob("job", jobId, signal) : null;
  if (job?.count) await followUpCount(job, signal);
  if (job?.outcome !== "FOUND") return undefined;
  if (!job.tour) throw new Error("The tour that this job found has been deleted.");
  amend({ tour: job.tour.id });
  return readTour(job.tour);
}

/**
 * The controls show a tour's board, as a starting point for the next request. Its address may not
 * hold that: one from the gallery has only an id, and none has room for a great many holes.
 */
async function takeBoardOf(shown: Required<ShownTour>, signal: AbortSignal): Promise<void> {
  const { width, height, piece, stored } = shown;
  const { id, board, closed } = stored;
  const { params } = state.peek();
  if (params.job && params.blocked.length === board.blockedCount && samePiece(params.piece, piece))
    return;
  const blocked: Square[] = [];
  while (blocked.length < board.blockedCount) {
    const variables = { id, offset: blocked.length, limit: HOLES_PER_REPLY };
    const { tour } = await ask(operation(HolesDocument, variables), signal);
    if (!tour) throw new Error(NOT_STORED);
    if (!tour.board.blocked?.length) throw new Error("This server will not list the tour's holes.");
    blocked.push(...tour.board.blocked);
  }
  update({ params: { ...params, width, height, piece, blocked, ...(!params.job && { closed }) } });
}

function show(tour: ShownTour): void {
  updateLoaded({ tour });
  beginPlayback(tour);
}

/** Whether this request already has a job of the kind that is on its way, running or answered. */
function isAsked(kind: JobKind): boolean {
  const { params, loaded } = state.peek();
  if (loaded.submitting) return loaded.submitting === kind;
  if (!params.job || (params.count ? "count" : "tour") !== kind || loaded.error) return false;
  const { job } = loaded;
  if (job === null) return false;
  if (!job || !hasEnded(job)) return true;
  // One that was cut short, or ended with nothing to show, can be tried again.
  const answer = job.count ?? job.estimate ?? job.tour;
  return job.status === "COMPLETED" && (Boolean(answer) || job.outcome === "IMPOSSIBLE");
}

/** One intent makes one job, however many clicks it took. The job opens in the Tour view. */
export function startJob(kind: JobKind): void {
  if (isAsked(kind)) {
    // The answer may be out of sight, and a button that does nothing looks broken.
    const { job, tour } = state.peek().loaded;
    if (!tour && !(job && hasEnded(job))) return;
    reload();
    if (job?.estimate) updateLoaded({ remark: { text: SAME_ESTIMATE } });
    return;
  }
  change({});
  act(async (signal) => {
    if (kind === "count" && state.peek().params.magicSums)
      throw new Error("Magic tours cannot be counted: turn Magic off to count all tours.");
    updateLoaded({ submitting: kind });
    const job = await submit(kind, signal);
    if (job) change({ view: "tour", job, count: kind === "count" });
  });
}

export function tryPreset(request: Partial<Params>): void {
  const shown = { ...state.peek().params, ...NO_ANSWER };
  const preset: Params = { ...BLANK_PARAMS, view: "tour", piece: shown.piece, ...request };
  update({ chosenTool: undefined });
  if (hashOfParams(shown) !== hashOfParams(preset)) go(preset);
  startJob("tour");
}
