import { type Board, freeSquareCount, indexOfSquare, squareOfIndex } from "../board/board.js";
import { MOVE_COUNT, type MoveTable, moveTable } from "../board/move-table.js";
import { isKnight } from "../board/piece.js";
import type { Square } from "../board/square.js";
import { isResumed } from "../problem/prefix.js";
import { type Problem, problemOf } from "../problem/problem.js";
import { modelOf } from "./model.js";

/** A board as a graph, with what is known of a tour's ends. Squares are indices. */
export interface Survey extends MoveTable {
  readonly board: Board;
  /** The board that the graph is of: `board` itself, or the model of a sparse one. */
  readonly drawn: Board;
  /** The square of `board` that an index stands for. A model has some that are really blocked. */
  readonly squareAt: (index: number) => Square;
  /** The board before any prefix. What only `board` blocks has been played. */
  readonly unplayed: Board;
  /** The free squares of `drawn`. */
  readonly squareCount: number;
  readonly isLoop: boolean;
  /** The problem's ends, and then `deadEnds`. */
  readonly ends: readonly number[];
  /** The other squares with one move. A route enters and leaves each square but its ends. */
  readonly deadEnds: readonly number[];
}

const same = (square: Square): Square => square;

/** Null for a sparse problem that has no model. */
export function surveyOf(problem: Problem): Survey | null {
  const { terms, board } = problem;
  if (problem.isSparse && !isKnight(board.piece)) return null;
  // What rules out every closed tour says more than what rules out those with given ends.
  const widest = terms.closed && !isResumed(terms) ? problemOf({ board, closed: true }) : problem;
  const model = problem.isSparse
    ? modelOf(board, widest.ends)
    : { board, toReal: same, toModel: same };
  if (!model) return null;
  const drawn = model.board;
  const fixed = widest.ends.map((square) => indexOfSquare(drawn, model.toModel(square)));
  const { legal, offsets } = moveTable(drawn);
  const deadEnds: number[] = [];
  for (let square = 0; square < legal.length; square++) {
    if (MOVE_COUNT[legal[square]] === 1 && !fixed.includes(square)) deadEnds.push(square);
  }
  return {
    legal,
    offsets,
    board,
    drawn,
    squareAt: (index) => model.toReal(squareOfIndex(drawn, index)),
    unplayed: terms.board,
    squareCount: freeSquareCount(drawn),
    isLoop: widest.isLoop,
    ends: fixed.concat(deadEnds),
    deadEnds,
  };
}

/** How many ends may still lie anywhere. */
export function spareEnds({ isLoop, ends }: Survey): number {
  return (isLoop ? 0 : 2) - ends.length;
}
