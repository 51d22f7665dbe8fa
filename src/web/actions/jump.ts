import { isOnBoard } from "../../core/boards.js";
import { numeral } from "../../core/messages.js";
import { squareAt, stepAt } from "../../core/routes.js";
import { boardInView } from "../canvas/scene.js";
import { nameSize, squareOfText } from "../names.js";
import { state, update } from "../state.js";
import { lastStep, seek } from "./playback.js";

/** As the player writes a step. No square is written like this: 123,456 is a step, and 123, 456 a square. */
const GROUPED_NUMBER = /^\s*\d{1,3}(,\d{3})+\s*$/;

/** Goes to a step or a square as a person types it. Returns what is wrong with it, if anything. */
export function jumpTo(text: string): string | undefined {
  const now = state.peek();
  const { tour } = now.loaded;
  const square = tour && GROUPED_NUMBER.test(text) ? undefined : squareOfText(text);
  if (square) {
    const board = boardInView(now);
    if (!isOnBoard(board, square)) return `That square is off the ${nameSize(board)} board.`;
    const landing = tour && stepAt(tour.route, square);
    if (landing) seek(landing);
    // Where the tour does not land, the cursor shows which square was meant.
    update({ focus: { square }, cursor: landing ? undefined : square, playing: false });
    return undefined;
  }
  if (!tour) return "Give a square such as e4 or [5, 4].";
  const step = Number(text.replaceAll(",", ""));
  if (!Number.isInteger(step) || step < 1 || step > lastStep()) {
    return `Give a step from 1 to ${numeral(lastStep())}, or a square such as e4 or [5, 4].`;
  }
  seek(step);
  update({ focus: { square: squareAt(tour.route, step) }, cursor: undefined });
  return undefined;
}
