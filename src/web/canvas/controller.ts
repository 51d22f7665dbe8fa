// Ties a canvas to the state: one redraw a frame, and zooming, pointing and keys going back in.
import { effect, signal } from "@preact/signals";
import { pointer, select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import { isOnBoard, type Size, type Square, sameSquare } from "../../core/boards.js";
import { pick } from "../actions/board.js";
import { advance } from "../actions/playback.js";
import { state, update } from "../state.js";
import { clickOf } from "../tools.js";
import { paintHolesOn } from "./brush.js";
import {
  type Camera,
  centreOf,
  closeUp,
  confined,
  type Frame,
  LARGEST_SQUARE,
  MARGIN,
  recentred,
  shiftToSee,
  squareUnder,
  wholeBoard,
} from "./camera.js";
import { draw } from "./draw.js";
import { press } from "./keys.js";
import { coloursOf } from "./pen.js";
import { boardInView, type Scene, sceneOf } from "./scene.js";

/** A frame that comes later than this follows a hidden tab, and should not make the piece jump. */
const LONGEST_FRAME_SECONDS = 0.25;
const CLICK_ZOOM = 4;

/** The square under the mouse. It is no part of the state, as it changes nothing on the canvas. */
export const hovered = signal<Square | undefined>(undefined);

const transformOf = ({ k, x, y }: Camera): ZoomTransform => zoomIdentity.translate(x, y).scale(k);

const sameSize = (a: Size, b: Size): boolean => a.width === b.width && a.height === b.height;

/** One pointer paints while holes are chosen, and one finger on a whole board scrolls the page. */
function movesCamera(event: MouseEvent | TouchEvent): boolean {
  const now = state.peek();
  if (event.type === "wheel") return !now.stroke;
  if ("touches" in event && event.touches.length > 1) return true;
  if (clickOf(now) === "holes") return false;
  return "touches" in event ? now.zoomed : event.button === 0;
}

export class BoardCanvas {
  readonly #element: HTMLCanvasElement;
  readonly #zoom = zoom<HTMLCanvasElement, unknown>().clickDistance(5);
  readonly #stops: (() => void)[];
  #size = { width: 0, height: 0 };
  /** The board and canvas that the camera was last aimed for. */
  #aimed: Omit<Frame, "camera"> | undefined;
  #focus = state.peek().focus;
  #pendingFrame = 0;
  #lastFrameAt: number | undefined;
  /** The step that the camera last kept in sight. */
  #followed = 0;
  /** The square of a game that the camera last kept in sight. */
  #watched: Square | undefined;
  #isDragged = false;
  /** Where the mouse is, while it is over the canvas and the keyboard is not in use. */
  #mouse: MouseEvent | undefined;
  /** What was under the pointer as it was pressed. */
  #pressed: { readonly board: Size; readonly click: ReturnType<typeof clickOf> } | undefined;

  constructor(element: HTMLCanvasElement) {
    this.#element = element;
    this.#zoom
      .filter(movesCamera)
      .constrain((camera) => transformOf(confined({ ...this.#frame, camera })))
      .on("start end", ({ type, sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
        if (sourceEvent) this.#isDragged = type === "start";
      })
      .on("zoom", ({ transform }: D3ZoomEvent<HTMLCanvasElement, unknown>) =>
        update({ camera: transform, zoomed: transform.k > this.#zoom.scaleExtent()[0] * 1.001 }),
      );
    select(element).call(this.#zoom).on("dblclick.zoom", null);

    paintHolesOn(element, () => this.#frame);
    element.addEventListener("pointerdown", () => {
      this.#pressed = { board: this.#frame.board, click: clickOf(state.peek()) };
    });
    element.addEventListener("click", (event) => this.#click(event));
    element.addEventListener("pointermove", (event) =>
      this.#hover(event.pointerType === "touch" ? undefined : event),
    );
    element.addEventListener("pointerleave", () => this.#hover(undefined));
    element.addEventListener("keydown", (event) => {
      this.#hover(undefined);
      press(event, this.#frame, (factor) => this.zoomBy(factor));
    });
    const theme = matchMedia("(prefers-color-scheme: dark)");
    theme.onchange = () => this.#schedule();
    const resizes = new ResizeObserver(([{ contentRect }]) => {
      this.#size = { width: contentRect.width, height: contentRect.height };
      this.#schedule();
    });
    resizes.observe(element);
    this.#stops = [
      () => resizes.disconnect(),
      () => (theme.onchange = null),
      effect(() => void (state.value && this.#schedule())),
    ];
  }

  /** Zooms about the cursor, or else the middle. */
  zoomBy(factor: number): void {
    const { cursor } = state.peek();
    this.#zoom.scaleBy(select(this.#element), factor, cursor && centreOf(this.#frame, cursor));
    if (cursor) this.#bringIntoSight(cursor);
  }

  /** For when the canvas leaves the page. Its own listeners go with it. */
  stop(): void {
    cancelAnimationFrame(this.#pendingFrame);
    this.#hover(undefined);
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
      const scene = sceneOf(state.peek());
      this.#follow(scene);
      this.#watchGame();
      this.#hover(this.#mouse);
      for (const side of ["width", "height"] as const) {
        const pixels = Math.round(this.#size[side] * devicePixelRatio);
        if (this.#element[side] !== pixels) this.#element[side] = pixels;
      }
      pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
      draw({ ...this.#frame, pen, colours: coloursOf(this.#element) }, scene);
    }
    // Cleared last, so that what this frame changed does not ask for another.
    this.#pendingFrame = 0;
    const { playing } = state.peek();
    this.#lastFrameAt = playing ? time : undefined;
    if (playing) this.#schedule();
  }

  /** Shows the whole of a new board, keeps its centre as the canvas changes size, and goes where the state's focus asks. */
  #aim(): void {
    const { camera, board, canvas } = this.#frame;
    const whole = wholeBoard(board, canvas);
    const before = this.#aimed;
    if (!before || !sameSize(before.board, board) || !sameSize(before.canvas, canvas)) {
      const stays = before && sameSize(before.board, board) && state.peek().zoomed;
      if (before && !sameSize(before.board, board)) update({ cursor: undefined });
      this.#aimed = { board, canvas };
      this.#zoom.scaleExtent([whole.k, LARGEST_SQUARE]);
      this.#moveTo(stays && camera.k > whole.k ? recentred({ ...before, camera }, canvas) : whole);
    }
    const { focus } = state.peek();
    if (focus === this.#focus) return;
    this.#focus = focus;
    const near = focus.square && closeUp(this.#frame, focus.square);
    this.#moveTo(near && near.k > whole.k ? near : whole);
  }

  #moveTo(camera: Camera): void {
    this.#zoom.transform(select(this.#element), transformOf(camera));
  }

  #bringIntoSight(square: Square): void {
    this.#zoom.translateBy(select(this.#element), ...shiftToSee(this.#frame, square));
  }

  #hover(mouse: MouseEvent | undefined): void {
    this.#mouse = mouse;
    const [before, square] = [hovered.peek(), mouse && this.#squareAt(mouse)];
    if (!before || !square || !sameSquare(before, square)) hovered.value = square;
  }

  #squareAt(event: MouseEvent): Square | undefined {
    const square = squareUnder(this.#frame, ...pointer(event, this.#element));
    return isOnBoard(this.#frame.board, square) ? square : undefined;
  }

  /** Keeps a piece that plays, or is moved by one step, in sight. */
  #follow({ pieceAt }: Scene): void {
    const { playing, step, zoomed, loaded } = state.peek();
    const isMoving = playing || Math.abs(step - this.#followed) === 1;
    this.#followed = step;
    if (!pieceAt || !loaded.tour || !zoomed || !isMoving || this.#isDragged) return;
    this.#bringIntoSight(pieceAt);
  }

  /** Keeps a game's piece, or its hint, in sight as it changes, with room for the next move. */
  #watchGame(): void {
    const { params, loaded, zoomed } = state.peek();
    const [before, square] = [this.#watched, loaded.hint ?? params.played.at(-1)];
    this.#watched = square;
    if (!square || !zoomed || (before && sameSquare(before, square))) return;
    this.#bringIntoSight(square);
  }

  #click(event: MouseEvent): void {
    // Pressing ends the typing of a size, and the board that was aimed at may be gone.
    if (!this.#pressed || !sameSize(this.#pressed.board, this.#frame.board)) return;
    const { click } = this.#pressed;
    const square = this.#squareAt(event);
    const { params, loaded } = state.peek();
    // Beside the board too, since a long one may be thinner than a pixel.
    if (click === "zoom")
      this.#zoom.scaleBy(select(this.#element), CLICK_ZOOM, pointer(event, this.#element));
    else if (!square || click === "holes") return;
    // With nothing to set and no piece to move, a click has the square read out.
    else if (params.view === "import" || (click === "look" && !loaded.tour))
      update({ cursor: square });
    else pick(square);
  }
}
