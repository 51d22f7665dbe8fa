import { badInput, limitExceeded } from "../../common/refusal.js";
import { counted, numeral, quote } from "../../common/words.js";
import { area, type Board, freeSquareCount, type Size } from "../board/board.js";
import { readFreeSquare } from "../board/read-square.js";
import { describeArea } from "../board/search-size.js";
import { sameSquare } from "../board/square.js";
import type { ClueInput } from "../input.js";
import { type Clue, MAX_CLUED_SQUARES } from "./clue.js";

export function checkTakesClues(board: Size): void {
  if (area(board) <= MAX_CLUED_SQUARES) return;
  throw limitExceeded(
    `${describeArea(board)}, and one with clues may have ${numeral(MAX_CLUED_SQUARES)} at most: use a smaller board.`,
  );
}

/** Each clue once, in the order of the steps. Clues that clash are not bad input: they have no tour. */
export function readClues(board: Board, given: readonly ClueInput[], label = "clues"): Clue[] {
  if (given.length > 0) checkTakesClues(board);
  if (given.length > 2 * MAX_CLUED_SQUARES) {
    throw limitExceeded(`\`${label}\` has ${numeral(given.length)} clues: give each step once.`);
  }
  const steps = freeSquareCount(board);
  const clues = given.map(({ step, square }, i): Clue => {
    if (!Number.isInteger(step) || step < 1 || step > steps) {
      throw badInput(
        `The step of \`${label}[${i}]\` is ${quote(step)}, and the board has ${counted(steps, "free square")}: use a whole number from 1 to ${numeral(steps)}.`,
      );
    }
    return { step, square: readFreeSquare(board, square, `${label}[${i}]`) };
  });
  return clues
    .sort((a, b) => a.step - b.step || a.square.y - b.square.y || a.square.x - b.square.x)
    .filter(
      ({ step, square }, i) =>
        step !== clues[i - 1]?.step || !sameSquare(square, clues[i - 1].square),
    );
}
