// Ties a canvas to the state: one redraw a frame, and zooming, pointing and keys going back in.
import { effect } from "@preact/signals";
import { pointer, select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { isOnBoard, type Size } from "../../knight/board/board.js";
import type { Square } from "../../knight/board/square.js";
import { isHole, paint, pick } from "../actions/board.js";
import { advance } from "../actions/playback.js";
import { state, update } from "../state.js";
import {
  type Camera,
  closeUp,
  type Frame,
  LARGEST_SQUARE,
  MARGIN,
  recentred,
  squareUnder,
  wholeBoard,
} from "./camera.js";
import { draw } from "./draw.js";
import { SMALLEST_LINED_SQUARE } from "./draw-trail.js";
import { press } from "./keys.js";
import { coloursOf } from "./pen.js";
import { boardInView, sceneOf } from "./scene.js";

/** A frame that comes later than this follows a hidden tab, and should not make the knight jump. */
const LONGEST_FRAME_SECONDS = 0.25;
const CLICK_ZOOM = 4;

const sameSize = (a: Size, b: Size): boolean => a.width === b.width && a.height === b.height;

/** A drag paints while holes are chosen, and one finger on a whole board scrolls the page. */
function movesCamera(event: MouseEvent | TouchEvent): boolean {
  const { tool, zoomed } = state.peek();
  if (event.type === "wheel") return true;
  if (tool === "holes") return false;
  return "touches" in event ? zoomed || event.touches.length > 1 : event.button === 0;
}

export class BoardCanvas {
  readonly #element: HTMLCanvasElement;
  readonly #zoom = zoom<HTMLCanvasElement, unknown>().clickDistance(5);
  readonly #listeners = new AbortController();
  readonly #stops: (() => void)[];
  #size = { width: 0, height: 0 };
  /** The board and canvas that the camera was last aimed for. */
  #aimed: Omit<Frame, "camera"> | undefined;
  #focus = state.peek().focus;
  #pendingFrame = 0;
  #lastFrameAt: number | undefined;
  /** While a stroke is being painted: whether it makes holes or fills them. */
  #painting: boolean | undefined;

  constructor(element: HTMLCanvasElement) {
    this.#element = element;
    this.#zoom
      .filter(movesCamera)
      .on("zoom", ({ transform }: D3ZoomEvent<HTMLCanvasElement, unknown>) =>
        update({ camera: transform, zoomed: transform.k > this.#zoom.scaleExtent()[0] * 1.001 }),
      );
    select(element).call(this.#zoom).on("dblclick.zoom", null);

    const options = { signal: this.#listeners.signal };
    element.addEventListener("pointerdown", (event) => this.#beginStroke(event), options);
    element.addEventListener("pointermove", (event) => this.#continueStroke(event), options);
    element.addEventListener("click", (event) => this.#click(event), options);
    element.addEventListener(
      "keydown",
      (event) => press(event, this.#frame, (factor) => this.zoomBy(factor)),
      options,
    );
    element.addEventListener("blur", () => update({ cursor: undefined }), options);
    matchMedia("(prefers-color-scheme: dark)").addEventListener(
      "change",
      () => this.#schedule(),
      options,
    );
    const resizes = new ResizeObserver(([{ contentRect }]) => {
      this.#size = { width: contentRect.width, height: contentRect.height };
      this.#schedule();
    });
    resizes.observe(element);
    this.#stops = [
      () => resizes.disconnect(),
      effect(() => void (state.value && this.#schedule())),
    ];
  }

  zoomBy(factor: number): void {
    this.#zoom.scaleBy(select(this.#element), factor);
  }

  stop(): void {
    cancelAnimationFrame(this.#pendingFrame);
    this.#listeners.abort();
    for (const stop of this.#stops) stop();
  }

  get #frame(): Frame {
    const now = state.peek();
    return { camera: now.camera, board: boardInView(now), canvas: this.#size };
  }

  #schedule(): void {
    this.#pendingFrame ||= requestAnimationFrame((time) => this.#render(time));
  }

  #render(time: number): void {
    const { width, height } = this.#size;
    const pen = this.#element.getContext("2d");
    if (pen && Math.min(width, height) > 2 * MARGIN) {
      if (state.peek().playing)
        advance(Math.min((time - (this.#lastFrameAt ?? time)) / 1000, LONGEST_FRAME_SECONDS));
      this.#aim();
      const pixels = {
        width: Math.round(width * devicePixelRatio),
        height: Math.round(height * devicePixelRatio),
      };
      if (this.#element.width !== pixels.width || this.#element.height !== pixels.height) {
        Object.assign(this.#element, pixels);
      }
      pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
      draw({ ...this.#frame, pen, colours: coloursOf(this.#element) }, sceneOf(state.peek()));
    }
    // Cleared last, so that what this frame changed does not ask for another.
    this.#pendingFrame = 0;
    const { playing } = state.peek();
    this.#lastFrameAt = playing ? time : undefined;
    if (playing) this.#schedule();
  }

  /** Shows the whole of a new board, keeps its place as the canvas changes size, and goes where the state's focus asks. */
  #aim(): void {
    const { camera, board, canvas } = this.#frame;
    const whole = wholeBoard(board, canvas);
    const before = this.#aimed;
    if (!before || !sameSize(before.board, board) || !sameSize(before.canvas, canvas)) {
      const stays = before && sameSize(before.board, board) && state.peek().zoomed;
      const spare = MARGIN / whole.k;
      this.#aimed = { board, canvas };
      this.#zoom.scaleExtent([whole.k, LARGEST_SQUARE]).translateExtent([
        [-spare, -spare],
        [board.width + spare, board.height + spare],
      ]);
      this.#moveTo(stays && camera.k > whole.k ? recentred({ ...before, camera }, canvas) : whole);
    }
    const { focus } = state.peek();
    if (focus === this.#focus) return;
    this.#focus = focus;
    const near = focus.square && closeUp(this.#frame, focus.square);
    this.#moveTo(near && near.k > whole.k ? near : whole);
  }

  #moveTo({ k, x, y }: Camera): void {
    this.#zoom.transform(select(this.#element), zoomIdentity.translate(x, y).scale(k));
  }

  #squareAt(event: MouseEvent): Square | undefined {
    const { left, top } = this.#element.getBoundingClientRect();
    const square = squareUnder(this.#frame, event.clientX - left, event.clientY - top);
    return isOnBoard(this.#frame.board, square) ? square : undefined;
  }

  #beginStroke(event: PointerEvent): void {
    const square =
      state.peek().tool === "holes" && event.button === 0 ? this.#squareAt(event) : undefined;
    this.#painting = square && !isHole(square);
    if (square) pick(square);
  }

  #continueStroke(event: PointerEvent): void {
    if (event.buttons === 0) this.#painting = undefined;
    const square = this.#squareAt(event);
    if (square && this.#painting !== undefined) paint(square, this.#painting, "replace");
  }

  #click(event: MouseEvent): void {
    const square = this.#squareAt(event);
    const { tool, loaded, camera } = state.peek();
    if (!square || tool === "holes") return;
    // Nobody aims at a square this small, and choosing one would put the tour away.
    if (loaded.tour && camera.k < SMALLEST_LINED_SQUARE)
      this.#zoom.scaleBy(select(this.#element), CLICK_ZOOM, pointer(event, this.#element));
    else pick(square);
  }
}
