import { badInput } from "../refusal.js";
import type { Window } from "../route/window.js";
import { quote } from "../words.js";
import { describeSize, isOnBoard, type Size } from "./board.js";

/** Checks a window on a board. No window means the whole board. */
export function readWindow(board: Size, window: Window | null | undefined): Window {
  if (!window) return { x: 1, y: 1, width: board.width, height: board.height };
  const { x, y, width, height } = window;
  if (width < 1 || height < 1) {
    throw badInput(`The window ${quote(window)} is empty: its width and height must be 1 or more.`);
  }
  if (!isOnBoard(board, window) || !isOnBoard(board, { x: x + width - 1, y: y + height - 1 })) {
    throw badInput(
      `The window ${quote(window)} reaches off the ${describeSize(board)} board: keep it within columns 1 to ${board.width} and rows 1 to ${board.height}.`,
    );
  }
  return window;
}
