// Clues that clash, alone or in pairs. A start, a prefix and an end count as clues.
import { counted, numeral } from "../../common/words.js";
import { area, freeSquareCount, indexOfSquare } from "../board/board.js";
import { colouringOf, hasFirstColour } from "../board/colouring.js";
import { isMove } from "../board/piece.js";
import { describeSquare, sameSquare } from "../board/square.js";
import type { Clue, Puzzle } from "../clues/clue.js";
import { puzzleOfTerms } from "../clues/of-terms.js";
import { BreadthFirstSearch } from "../distance/breadth-first.js";
import type { Monitor } from "../monitor.js";
import type { TourTerms } from "../problem/request.js";
import { countColours } from "./colours.js";

export function proveByClues(terms: TourTerms, monitor: Monitor): string | null {
  const puzzle = puzzleOfTerms(terms);
  monitor.charge(puzzle.clues.length + area(puzzle.board) / 4);
  return proveByRepeats(puzzle) ?? proveByGaps(puzzle, monitor) ?? proveByMajority(puzzle);
}

const nameOf = ({ square }: Clue): string => describeSquare(square);

function proveByRepeats({ board, clues }: Puzzle): string | null {
  const stepOn = new Map<number, number>();
  for (const [i, clue] of clues.entries()) {
    const { step, square } = clue;
    if (clues[i - 1]?.step === step && !sameSquare(clues[i - 1].square, square))
      return `Step ${numeral(step)} cannot be on both ${nameOf(clues[i - 1])} and ${nameOf(clue)}.`;
    const earlier = stepOn.get(indexOfSquare(board, square)) ?? step;
    if (earlier !== step)
      return `Steps ${numeral(earlier)} and ${numeral(step)} cannot both be on ${nameOf(clue)}: a tour lands on each square once.`;
    stepOn.set(indexOfSquare(board, square), step);
  }
  return null;
}

/** If each clue suits the next in distance and in colour, then any two suit each other. */
function proveByGaps({ board, closed, clues }: Puzzle, monitor: Monitor): string | null {
  const colouring = colouringOf(board.piece);
  const search = new BreadthFirstSearch(board);
  for (const [i, from] of (closed ? clues : clues.slice(0, -1)).entries()) {
    const to = clues[(i + 1) % clues.length];
    const goesRound = to.step < from.step;
    const gap = to.step - from.step + (goesRound ? freeSquareCount(board) : 0);
    if (gap === 0 || (gap === 1 && isMove(board.piece, from.square, to.square))) continue;
    const target = indexOfSquare(board, to.square);
    search.run(indexOfSquare(board, from.square), [target], monitor);
    const needed = search.distanceAt(target);
    const sharesColour =
      colouring && hasFirstColour(colouring, from.square) === hasFirstColour(colouring, to.square);
    const apart = `Steps ${numeral(from.step)} and ${numeral(to.step)} are ${counted(gap, "move")} apart${goesRound ? " in a closed tour" : ""}, but`;
    const squares = `${nameOf(from)} and ${nameOf(to)}`;
    if (needed === null) return `${apart} no route joins ${squares}.`;
    if (needed > gap) return `${apart} ${squares} need ${numeral(needed)}.`;
    if (colouring && sharesColour !== (gap % 2 === 0))
      return `${apart} ${squares} need an ${sharesColour ? "even" : "odd"} number, as each move changes colour.`;
  }
  return null;
}

/** The colour with one square more has the first step and the last, and so all the odd ones. */
function proveByMajority({ board, clues: [clue] }: Puzzle): string | null {
  if (!colouringOf(board.piece) || !clue) return null;
  const { dark, light, isDark } = countColours(board);
  const [alike, others] = isDark(clue.square) ? [dark, light] : [light, dark];
  if (alike - others !== (clue.step % 2 === 0 ? 1 : -1)) return null;
  return `Step ${numeral(clue.step)} cannot be on ${nameOf(clue)}: each move changes colour, and the board has ${counted(alike, "square")} of that colour and ${numeral(others)} of the other, so ${nameOf(clue)} has an ${alike > others ? "odd" : "even"} step.`;
}
