// Judges a game after each move, or a request that has no tours, with the library's solver in a worker.
import { type Route, readFormula } from "../../core/routes.js";
import type { TourResult } from "../../core/worker.js";
import { boardOf } from "../operations/operation.js";
import type { Params } from "../params.js";
import { fetchWorker } from "../parts.js";
import type { Loss } from "../state.js";

/** Neither is there when the solver could not tell in time. */
interface Judgement {
  readonly route?: Route;
  readonly lost?: Loss;
}

const TIME_LIMIT_SECONDS = 1;

/** Once `signal` fires it never settles. */
export function judge(params: Params, signal: AbortSignal): Promise<Judgement> {
  return new Promise((resolve) => {
    solveGame(params, signal)
      // The page can do without: some terms can be counted but not searched, and a worker may not load.
      .catch(() => ({}))
      .then((judgement) => signal.aborted || resolve(judgement));
  });
}

async function solveGame(params: Params, signal: AbortSignal): Promise<Judgement> {
  const { findTour } = await fetchWorker();
  const { piece, closed, played, start, end, symmetry } = params;
  // No solver takes both. Moves that begin no tour at all begin no symmetric one either.
  const terms = { board: boardOf(params), closed, end, ...(played.length < 2 && { symmetry }) };
  function solveAfter(length: number): Promise<TourResult> {
    const prefix = played.slice(0, length);
    const begun = length > 1 ? { prefix } : { start: prefix[0] ?? start };
    return findTour({ ...terms, ...begun, timeLimitSeconds: TIME_LIMIT_SECONDS, signal });
  }
  const answer = await solveAfter(played.length);
  if (answer.outcome === "FOUND")
    return { route: { start: answer.tour.start, rule: readFormula(piece, answer.tour.formula) } };
  if (answer.outcome === "UNDECIDED") return {};
  // Whatever can be finished could be finished a move earlier too, so halving finds the last such move.
  let [good, bad] = [-1, played.length];
  while (bad - good > 1) {
    const middle = Math.floor((good + bad) / 2);
    if ((await solveAfter(middle)).outcome === "FOUND") good = middle;
    else bad = middle;
  }
  const unplayed = good < 0 ? await solveAfter(0) : undefined;
  if (unplayed?.outcome === "IMPOSSIBLE")
    return { lost: { reason: unplayed.reason, lastGood: null } };
  return { lost: { reason: answer.reason, lastGood: Math.max(good, 0) } };
}
