import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { BoardCanvas } from "../canvas/controller.js";
import { type State, startsOf, state, update, useDerived, usePart } from "../state.js";
import { clickOf } from "../tools.js";
import { BoardBar } from "./board-bar.js";

/**
 * What a person asks for below the board and then has to see on it. Each entry is news when it
 * changes to something. A new size is none, as its other side may be about to be typed.
 */
function newsOf({ params, loaded }: State): unknown[] {
  const { view, nth, fen, avoid, played, safe, inOrder, roundTrip } = params;
  return [
    loaded.tour?.stored?.id,
    loaded.check,
    loaded.hint,
    loaded.lost,
    nth && params,
    startsOf(loaded) !== undefined,
    view === "distance" && fen && `${fen} ${avoid}`,
    inOrder,
    roundTrip,
    view === "play" && safe,
    view === "play" && played.length,
  ];
}

/** On a phone the controls are a screen below the board. Returns a way to stop. */
function revealNews(stage: HTMLElement): () => void {
  let known: unknown[] = [];
  let pendingFrame = 0;
  const stop = state.subscribe((now) => {
    const before = known;
    known = newsOf(now);
    if (!known.some((news, index) => news && news !== before[index])) return;
    // The way back from a lost game lies below the board, and needs the room that the header takes.
    const block = now.loaded.lost ? "start" : "nearest";
    // Two frames on, the outcome has revealed itself, and the board wins if only one of them fits.
    cancelAnimationFrame(pendingFrame);
    pendingFrame = requestAnimationFrame(() => {
      pendingFrame = requestAnimationFrame(() => stage.scrollIntoView({ block }));
    });
  });
  return () => {
    stop();
    cancelAnimationFrame(pendingFrame);
  };
}

function dropCursorOnLeaving({ currentTarget, relatedTarget }: FocusEvent): void {
  if (!(currentTarget as Element).contains(relatedTarget as Element | null))
    update({ cursor: undefined });
}

export function Stage(): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const element = useRef<HTMLCanvasElement>(null);
  const canvas = useRef<BoardCanvas>(null);
  useEffect(() => revealNews(box.current as HTMLDivElement), []);
  useEffect(() => {
    const opened = new BoardCanvas(element.current as HTMLCanvasElement);
    canvas.current = opened;
    return () => opened.stop();
  }, []);
  return (
    <div
      ref={box}
      class="stage"
      data-click={useDerived(clickOf)}
      data-zoomed={usePart("zoomed")}
      onFocusOut={dropCursorOnLeaving}
    >
      <canvas
        ref={element}
        tabIndex={0}
        aria-label="The board. Arrow keys move, Enter chooses a square, plus and minus zoom, 0 shows all, and Space plays."
      />
      <BoardBar zoomBy={(factor) => canvas.current?.zoomBy(factor)} />
    </div>
  );
}
