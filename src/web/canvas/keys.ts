import { isOnBoard, type Square } from "../../core/boards.js";
import { pick } from "../actions/board.js";
import { togglePlayback } from "../actions/playback.js";
import { state, update } from "../state.js";
import { centreOf, type Frame, squareUnder } from "./camera.js";

const ARROWS: Readonly<Record<string, Square>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

/** What a key does while the board has the focus. */
export function press(event: KeyboardEvent, frame: Frame, zoomBy: (factor: number) => void): void {
  const { key, ctrlKey, metaKey, altKey } = event;
  const { cursor, loaded } = state.peek();
  if (ctrlKey || metaKey || altKey) return;
  if (key in ARROWS) moveCursor(frame, ARROWS[key]);
  else if (key === " " && loaded.tour) togglePlayback();
  else if ((key === "Enter" || key === " ") && cursor && isOnBoard(frame.board, cursor))
    pick(cursor);
  else if (key === "+" || key === "=" || key === "-") zoomBy(key === "-" ? 1 / 2 : 2);
  else if (key === "0") update({ focus: {} });
  else return;
  event.preventDefault();
}

/** The first arrow shows the cursor, in the middle. The view follows it to an edge. */
function moveCursor(frame: Frame, by: Square): void {
  const { width, height } = frame.canvas;
  const { cursor } = state.peek();
  const next =
    cursor && isOnBoard(frame.board, cursor)
      ? { x: cursor.x + by.x, y: cursor.y + by.y }
      : squareUnder(frame, width / 2 - frame.camera.k / 4, height / 2 + frame.camera.k / 4);
  if (!isOnBoard(frame.board, next)) return;
  const [left, top] = centreOf(frame, next);
  const inSight = left > 0 && left < width && top > 0 && top < height;
  update(inSight ? { cursor: next } : { cursor: next, focus: { square: next } });
}
