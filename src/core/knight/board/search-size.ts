import { limitExceeded } from "../../common/refusal.js";
import { numeral } from "../../common/words.js";
import type { CoreLimits } from "../limits.js";
import { area, describeSize, type InfiniteBoard, isInfinite, type Size } from "./board.js";

/** "The 8×8 board has 64 squares", exact past 2^53 too. */
export function describeArea(size: Size): string {
  const squares = numeral(BigInt(size.width) * BigInt(size.height));
  return `The ${describeSize(size)} board has ${squares} squares`;
}

/** Refuses a board that is too large to hold in memory. `cause` is what makes that necessary. */
export function checkSearchSize(
  size: Size,
  { MAX_SEARCH_SQUARES }: CoreLimits,
  cause: string,
): void {
  if (area(size) <= MAX_SEARCH_SQUARES) return;
  throw limitExceeded(
    `${describeArea(size)}, and with ${cause} it may have ${numeral(MAX_SEARCH_SQUARES)} at most: use a smaller board, or do without ${cause}.`,
  );
}

/** Refuses a board that is too large to hold in memory, and has too many holes to do without. */
export function checkHoleCount(
  size: Size | InfiniteBoard,
  count: number,
  { MAX_SEARCH_SQUARES, MAX_SPARSE_HOLES }: CoreLimits,
  kinds: string,
): void {
  if (count <= MAX_SPARSE_HOLES) return;
  if (isInfinite(size)) {
    throw limitExceeded(
      `${numeral(count)} squares of the infinite board are ${kinds}, and it may have ${numeral(MAX_SPARSE_HOLES)} such squares at most: use fewer, or a board of up to ${numeral(MAX_SEARCH_SQUARES)} squares.`,
    );
  }
  if (area(size) <= MAX_SEARCH_SQUARES) return;
  throw limitExceeded(
    `${describeArea(size)}, of which ${numeral(count)} are ${kinds}. A board of more than ${numeral(MAX_SEARCH_SQUARES)} may have ${numeral(MAX_SPARSE_HOLES)} such squares at most: use fewer, or a smaller board.`,
  );
}
