// The entry point of the worker that judges a game after each move, or a request that has no tours,
// with the server's own solver.

import { moveByOffset, readSettings, rectangle, withHoles } from "../core/boards.js";
import { Refusal } from "../core/messages.js";
import type { Route } from "../core/routes.js";
import { solveTour } from "../core/solvers.js";
import type { Params } from "./params.js";
import type { Loss } from "./state.js";

/** Neither is there when the solver could not tell in time. */
export interface Judgement {
  readonly route?: Route;
  readonly lost?: Loss;
}

const TIME_LIMIT_SECONDS = 1;

function judge({
  width,
  height,
  piece,
  blocked,
  closed,
  played,
  start,
  end,
  symmetry,
}: Params): Judgement {
  const board = withHoles(rectangle(width, height, piece), blocked);
  const moves = Uint8Array.from(played.slice(1), ({ x, y }, i) =>
    moveByOffset(piece, x - played[i].x, y - played[i].y),
  );
  // No solver takes both. Moves that begin no tour at all begin no symmetric one either.
  const terms = { board, closed, start, end, ...(moves.length === 0 && { symmetry }) };
  function solveAfter(length: number): ReturnType<typeof solveTour> {
    const begun = length > 0 ? { start: played[0], prefix: moves.subarray(0, length - 1) } : {};
    return solveTour(
      { ...readSettings("tour"), ...terms, ...begun },
      { timeLimitSeconds: TIME_LIMIT_SECONDS },
    );
  }
  const answer = solveAfter(played.length);
  if (answer.outcome === "FOUND") return { route: answer.route };
  if (answer.outcome === "UNDECIDED") return {};
  // Whatever can be finished could be finished a move earlier too, so halving finds the last such move.
  let [good, bad] = [-1, played.length];
  while (bad - good > 1) {
    const middle = Math.floor((good + bad) / 2);
    if (solveAfter(middle).outcome === "FOUND") good = middle;
    else bad = middle;
  }
  const unplayed = good < 0 ? solveAfter(0) : undefined;
  if (unplayed?.outcome === "IMPOSSIBLE")
    return { lost: { reason: unplayed.reason, lastGood: null } };
  return { lost: { reason: answer.reason, lastGood: Math.max(good, 0) } };
}

addEventListener("message", ({ data }: MessageEvent<Params>) => {
  try {
    postMessage(judge(data));
  } catch (error) {
    // Some terms can be counted, but not searched.
    if (!(error instanceof Refusal)) throw error;
    postMessage({});
  }
});
