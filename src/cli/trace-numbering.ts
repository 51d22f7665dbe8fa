// `trace` stands in for a student's program, so the pairs that it is given, squares and moves alike,
// are in the numbering in which it prints them.

import { type Board, DEFAULT_CORE_LIMITS, readBoard } from "../core/boards.js";
import type { SquareInput, TraceInput } from "../core/index.js";
import { badInput } from "../core/messages.js";
import { offsetsOfOrder, readMoveOrder } from "../core/traces.js";
import type { SquareStyleOptions } from "./flags.js";

/** The same request in the library's terms: column first, from 1, and rows from the bottom. */
export function inOwnNumbering(
  input: TraceInput,
  { base = "1", rowFirst, fromTop }: SquareStyleOptions,
): TraceInput {
  const { board, start, to, moveOrder } = input;
  const least = Number(base);
  const isOwn = least === 1 && !rowFirst && !fromTop;
  if (isOwn || board?.infinite) return input;
  const frame = readBoard({ ...board, blocked: undefined }, DEFAULT_CORE_LIMITS) as Board;
  const { width, height, piece } = frame;
  const ordered = ([a, b]: readonly number[]): number[] => (rowFirst ? [b, a] : [a, b]);

  function square(typed: SquareInput, flag: string): SquareInput {
    if (!Array.isArray(typed)) return typed;
    const [x, y] = ordered(typed).map((value) => value - least + 1);
    if (x >= 1 && x <= width && y >= 1 && y <= height) return [x, fromTop ? height + 1 - y : y];
    const [first, second] = ordered([width, height]).map((side) => side + least - 1);
    throw badInput(
      `Square ${typed} in ${flag} is off the board: pairs run from ${least},${least} to ${first},${second}.`,
    );
  }

  // Every piece is symmetric, so the moves can be checked, and quoted, as they were typed.
  const moves = moveOrder == null ? null : offsetsOfOrder(piece, readMoveOrder(piece, moveOrder));
  return {
    ...input,
    board: board && { ...board, blocked: board.blocked?.map((hole) => square(hole, "--blocked")) },
    start: square(start, "--start"),
    to: to && square(to, "--to"),
    moveOrder: moves?.map(ordered).map(([dx, dy]) => [dx, fromTop ? -dy : dy]),
  };
}
