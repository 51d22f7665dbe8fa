import { badInput, limitExceeded } from "../../common/refusal.js";
import { numeral } from "../../common/words.js";
import { area, type Board, isInfinite } from "../board/board.js";
import { readBoard } from "../board/read-board.js";
import { readFreeSquare } from "../board/read-square.js";
import { describeArea } from "../board/search-size.js";
import type { Square } from "../board/square.js";
import type { TextbookMethod } from "../input.js";
import type { CoreLimits } from "../limits.js";
import { OPTIONS, readSettings, type Settings, type TraceInput } from "../options.js";
import { checkKind } from "../value-kinds.js";
import { readMoveOrder } from "./move-order.js";

/**
 * The largest board whose search is read in pages. Going on from a cursor passes over the board, and
 * a cursor holds the route, so this keeps both small beside the events of a page.
 */
export const MAX_PAGED_SQUARES = 10_000;

export interface TraceRequest extends Settings<"trace"> {
  readonly board: Board;
  readonly method: TextbookMethod;
  readonly start: Square;
  /** Only for BREADTH_FIRST. */
  readonly to?: Square;
  /** Each of the piece's moves once, in the order in which they are tried. */
  readonly order: readonly number[];
}

export function readTraceRequest(
  input: TraceInput,
  limits: CoreLimits,
  mostSquares = limits.MAX_SEARCH_SQUARES,
): TraceRequest {
  const { method } = input;
  checkKind({ ...OPTIONS.method, required: true }, method, "method");
  const settings = readSettings("trace", input);
  if (input.start == null) throw badInput('`start` is missing: give a square, such as "a1".');
  if (method === "BREADTH_FIRST" && settings.closed) {
    throw badInput("Breadth-first search looks for no tour: leave out `closed`.");
  }
  if (method !== "BREADTH_FIRST" && input.to != null) {
    throw badInput(
      "`to` is only for breadth-first search, as the other methods look for a tour that ends anywhere: leave it out.",
    );
  }
  const board = readBoard(input.board, limits, [input.start, "start"], [input.to, "to"]);
  if (isInfinite(board)) {
    throw badInput("A board with `infinite: true` cannot be traced: give a `width` instead.");
  }
  const most = Math.min(mostSquares, limits.MAX_SEARCH_SQUARES);
  if (area(board) > most) {
    throw limitExceeded(
      `${describeArea(board)}, and a search is traced on ${numeral(most)} at most: use a smaller board.`,
    );
  }
  return {
    ...settings,
    board,
    method,
    start: readFreeSquare(board, input.start, "start"),
    to: input.to == null ? undefined : readFreeSquare(board, input.to, "to"),
    order: readMoveOrder(board.piece, input.moveOrder),
  };
}
