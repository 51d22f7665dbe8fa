import { badInput } from "../../common/refusal.js";
import { quote } from "../../common/words.js";
import type { Window } from "../route/window.js";
import { describeSize, type InfiniteBoard, isInfinite, isOnBoard, type Size } from "./board.js";
import { readSquareOn } from "./read-square.js";

/** Checks a window on a board. No window means the whole board. */
export function readWindow(board: Size | InfiniteBoard, window: Window | null | undefined): Window {
  if (!window) {
    if (!isInfinite(board)) return { x: 1, y: 1, width: board.width, height: board.height };
    throw badInput(
      "An infinite board needs a `window`, such as {x: -4, y: -4, width: 9, height: 9}.",
    );
  }
  const { x, y, width, height } = window;
  if (width < 1 || height < 1) {
    throw badInput(`The window ${quote(window)} is empty: its width and height must be 1 or more.`);
  }
  const corners = [window, { x: x + width - 1, y: y + height - 1 }];
  if (isInfinite(board)) {
    for (const corner of corners) readSquareOn(board, corner, "window");
  } else if (!corners.every((corner) => isOnBoard(board, corner))) {
    throw badInput(
      `The window ${quote(window)} reaches off the ${describeSize(board)} board: keep it within columns 1 to ${board.width} and rows 1 to ${board.height}.`,
    );
  }
  return window;
}
