import { freeSquareCount } from "../board/board.js";
import { afterMove } from "../board/piece.js";
import type { TourTerms } from "../problem/request.js";
import type { Clue, Puzzle } from "./clue.js";

/** The terms with their start, prefix and end as further clues, all in the order of the steps. */
export function puzzleOfTerms(terms: TourTerms): Puzzle {
  const { board, closed, start, end, prefix = [] } = terms;
  const clues: Clue[] = start ? [{ step: 1, square: start }] : [];
  for (const move of prefix) {
    const { step, square } = clues[clues.length - 1];
    clues.push({ step: step + 1, square: afterMove(board.piece, square, move) });
  }
  if (end) clues.push({ step: freeSquareCount(board), square: end });
  return { board, closed, clues: clues.concat(terms.clues ?? []).sort((a, b) => a.step - b.step) };
}
