import { Backtracking } from "./backtracking.js";
import { BreadthFirst } from "./breadth-first.js";
import type { TraceRequest } from "./read-request.js";
import type { TextbookSearch } from "./search.js";
import { Warnsdorff } from "./warnsdorff.js";

const MACHINES = {
  BREADTH_FIRST: BreadthFirst,
  BACKTRACKING: Backtracking,
  WARNSDORFF: Warnsdorff,
};

/** A search that stands before its first event. Its memory depends on the board alone. */
export function startSearch(request: TraceRequest): TextbookSearch {
  return new MACHINES[request.method](request).restart();
}
