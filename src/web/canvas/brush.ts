// Paints holes with one pointer. Nothing but the stroke changes until the pointer lifts, so the
// board stays where it is, and a second finger can still turn the gesture into a pinch.
import { pointer } from "d3-selection";
import { isOnBoard, type Square, sameSquare } from "../../core/boards.js";
import { isHole, paint } from "../actions/board.js";
import { state, update } from "../state.js";
import { clickOf } from "../tools.js";
import { type Frame, type Point, squareUnder } from "./camera.js";

const SAMPLES_PER_SQUARE = 4;

export function paintHolesOn(element: HTMLCanvasElement, frameNow: () => Frame): void {
  let last: Point = [0, 0];

  function begin(event: PointerEvent): void {
    update({ stroke: undefined });
    if (clickOf(state.peek()) !== "holes" || !event.isPrimary || event.button !== 0) return;
    last = pointer(event, element);
    const frame = frameNow();
    const square = squareUnder(frame, ...last);
    if (!isOnBoard(frame.board, square)) return;
    element.setPointerCapture(event.pointerId);
    update({ stroke: { asHole: !isHole(square), squares: [square] }, playing: false });
  }

  /** A fast pointer is reported only now and then, so the line in between is painted too. */
  function extend(event: PointerEvent): void {
    const { stroke } = state.peek();
    if (!stroke) return;
    const frame = frameNow();
    const [from, to] = [last, pointer(event, element)];
    last = to;
    const spacing = Math.max(1, frame.camera.k / SAMPLES_PER_SQUARE);
    const samples = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / spacing);
    const squares: Square[] = [...stroke.squares];
    for (let sample = 1; sample <= samples; sample++) {
      const [left, top] = from.map(
        (start, axis) => start + ((to[axis] - start) * sample) / samples,
      );
      const square = squareUnder(frame, left, top);
      if (isOnBoard(frame.board, square) && !sameSquare(square, squares[squares.length - 1]))
        squares.push(square);
    }
    update({ stroke: { ...stroke, squares } });
  }

  function finish(): void {
    const { stroke } = state.peek();
    update({ stroke: undefined });
    if (stroke) paint(stroke);
  }

  element.addEventListener("pointerdown", begin);
  element.addEventListener("pointermove", extend);
  element.addEventListener("pointerup", finish);
  element.addEventListener("pointercancel", () => update({ stroke: undefined }));
}
