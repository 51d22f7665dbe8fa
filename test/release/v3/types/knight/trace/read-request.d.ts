import { type Board } from "../board/board.js";
import type { Square } from "../board/square.js";
import type { TextbookMethod } from "../input.js";
import type { CoreLimits } from "../limits.js";
import { type Settings, type TraceInput } from "../options.js";
/**
 * The largest board whose search is read in pages. Going on from a cursor passes over the board, and
 * a cursor holds the route, so this keeps both small beside the events of a page.
 */
export declare const MAX_PAGED_SQUARES = 10000;
export interface TraceRequest extends Settings<"trace"> {
  readonly board: Board;
  readonly method: TextbookMethod;
  readonly start: Square;
  /** Only for BREADTH_FIRST. */
  readonly to?: Square;
  /** Each of the piece's moves once, in the order in which they are tried. */
  readonly order: readonly number[];
}
export declare function readTraceRequest(
  input: TraceInput,
  limits: CoreLimits,
  mostSquares?: number,
): TraceRequest;
