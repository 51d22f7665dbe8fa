// The strategy BACKTRACKING on a textbook search's problem, to show what proofs and pruning save. With
// the same order of moves it reaches the same tour, as it skips only branches that have none.
import { area } from "../board/board.js";
import { Monitor, type MonitorOptions } from "../monitor.js";
import { problemOf } from "../problem/problem.js";
import { findProof } from "../proofs/provers.js";
import { firstIn } from "../solvers/search/backtracking.js";
import { Walk } from "../solvers/search/walk.js";
import { unless } from "../stop.js";
import type { TraceRequest } from "./read-request.js";
import type { TextbookSearch, TraceEnding } from "./search.js";

/** About a second. */
const DEFAULT_WORK = 20_000_000;

export interface PrunedSearch extends Pick<TextbookSearch, "advances" | "retreats"> {
  /** EXHAUSTED with no advances means that a proof came first. STOPPED means that the work ran out. */
  readonly ending: Exclude<TraceEnding, "STUCK">;
}

/** A move that is ruled out as soon as it is tried is an advance and a retreat. Null for BREADTH_FIRST. */
export function prunedSearch(
  { board, closed, start, method, order }: TraceRequest,
  { workLimit = DEFAULT_WORK, spend }: Pick<MonitorOptions, "workLimit" | "spend"> = {},
): PrunedSearch | null {
  if (method === "BREADTH_FIRST") return null;
  const monitor = new Monitor({ workLimit, spend });
  const problem = problemOf({ board, closed, start });
  let walk: Walk | undefined;
  const result = unless("out of work", () => {
    monitor.charge(area(board));
    if (findProof(problem, monitor)) return "exhausted";
    walk = new Walk(problem, monitor);
    walk.begin(start);
    return walk.run(firstIn(order));
  });
  const { advances = 0, played = 0 } = walk ?? {};
  if (result === "exhausted") return { ending: "EXHAUSTED", advances, retreats: advances };
  const ending = result === "found" ? "FOUND" : "STOPPED";
  return { ending, advances, retreats: advances - played };
}
