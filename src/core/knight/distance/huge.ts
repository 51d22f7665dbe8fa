import type { AnyBoard } from "../board/board.js";
import { isKnight } from "../board/piece.js";
import type { CoreLimits } from "../limits.js";
import { LeaperSearch } from "./leaper/leaper-search.js";
import { SparseSearch } from "./sparse/sparse-search.js";

type HugeSearch = Pick<LeaperSearch, "distances" | "measureTowards">;

/** The search for a board that has no formula and cannot be held. The knight has one of its own. */
export function hugeSearch(board: AnyBoard, limits: CoreLimits): HugeSearch {
  return isKnight(board.piece)
    ? new SparseSearch(board, limits.monitor)
    : new LeaperSearch(board, limits);
}
