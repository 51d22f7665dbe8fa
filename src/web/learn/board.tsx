// A search's board. It is the page's own drawing, with the whole board always in sight.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import {
  freeSquareCount,
  holeSquares,
  isOnBoard,
  type Square,
  sameSquare,
} from "../../core/boards.js";
import { routeThrough } from "../../core/routes.js";
import {
  centreOf,
  forEachInSight,
  MARGIN,
  squareUnder,
  type Frame as Viewport,
  wholeBoard,
} from "../canvas/camera.js";
import { draw } from "../canvas/draw.js";
import { SMALLEST_WITH_COUNT, shade } from "../canvas/draw-maps.js";
import {
  coloursOf,
  type DrawContext,
  fillSquare,
  setFont,
  strokeLine,
  traceBox,
} from "../canvas/pen.js";
import type { Scene } from "../canvas/scene.js";
import { usePart } from "../state.js";
import { callsOf, wrongTurnOf } from "./explain.js";
import type { Shown } from "./playback.js";

const ROUNDED = new Intl.NumberFormat("en", { notation: "compact" });

function sceneOf(shown: Shown, isHeat: boolean): Scene {
  const { board, start, to, closed } = shown.request;
  const { route, event, ending, distances } = shown.frame;
  const { piece } = board;
  const plain = { board, piece, holes: holeSquares(board), marks: { start: [start], end: [to] } };
  if (isHeat) return plain;
  if (distances) {
    const journey =
      ending === "FOUND" ? route : event && !ending ? [event.from, event.to] : undefined;
    return { ...plain, heat: distances, journey, pieceAt: (!ending && event?.from) || start };
  }
  const lastColoured = freeSquareCount(board);
  return {
    ...plain,
    trail: {
      route: routeThrough(piece, route),
      reached: route.length,
      lastColoured,
      numbers: true,
      isLoop: closed && ending === "FOUND",
    },
    marks: { start: [start], problem: [wrongTurnOf(shown)?.to] },
    pieceAt: route.at(-1),
    badMove: event?.kind === "RETREAT" ? [event.from, event.to] : undefined,
  };
}

/** A disc on a square. If the square is `taken`, it goes in a corner, clear of the step or the piece. */
function drawBadge(
  context: DrawContext,
  square: Square,
  text: string,
  colour: string,
  taken = false,
): void {
  const { pen, camera, colours } = context;
  const size = Math.max(camera.k * (taken ? 0.3 : 0.42), 9);
  const shift = taken ? camera.k * 0.3 : 0;
  const [left, top] = centreOf(context, square);
  const [x, y] = [left + shift, top - shift];
  traceBox(context, [x, y], [size * 1.5, size * 1.5, size]);
  pen.fillStyle = colour;
  pen.fill();
  setFont(context, size, 700);
  pen.fillStyle = colours.paper;
  pen.fillText(text, x, y + size * 0.06);
}

/** It stops short of both squares, so that what is on them can still be read. */
function strokeBetween(context: DrawContext, from: Square, to: Square, dashes?: number[]): void {
  const ends = [0.15, 0.85].map((share) => ({
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
  }));
  strokeLine(context, ends, dashes);
}

function drawHeat(context: DrawContext, { frame: { heat } }: Shown): void {
  const { pen, camera, colours } = context;
  const most = Math.max(2, ...heat.map((row) => Math.max(...row.map(Number))));
  setFont(context, Math.min(camera.k * 0.27, 24));
  forEachInSight(context, (square) => {
    const count = heat[heat.length - square.y][square.x - 1];
    if (!count) return;
    // The chequer would make equal counts look different.
    fillSquare(context, square, colours.light);
    shade(context, square, Math.sqrt((count - 1) / (most - 1)));
    pen.fillStyle = colours.ink;
    if (camera.k >= SMALLEST_WITH_COUNT)
      pen.fillText(ROUNDED.format(count), ...centreOf(context, square));
  });
}

/** What only a lesson shows: the queue, dead ends, Warnsdorff's counts and the move that lost. */
function drawWorkings(context: DrawContext, shown: Shown): void {
  const { pen, camera, colours } = context;
  const { event, ending, queue, distances } = shown.frame;
  Object.assign(pen, { strokeStyle: colours.ink, lineWidth: Math.max(1, camera.k / 32) });
  for (const square of ending ? [] : queue) {
    traceBox(context, centreOf(context, square), [
      camera.k * 0.92,
      camera.k * 0.92,
      camera.k * 0.12,
    ]);
    pen.stroke();
  }
  for (const square of distances ? [] : callsOf(shown, 1)[0].failed)
    drawBadge(context, square, "✕", colours.bad);
  if (event?.choices && !ending) {
    pen.strokeStyle = colours.muted;
    for (const { square, onwardMoves } of event.choices) {
      const isChosen = sameSquare(square, event.to);
      if (!isChosen) strokeBetween(context, event.from, square, [2, 3]);
      drawBadge(
        context,
        square,
        String(onwardMoves),
        isChosen ? colours.good : colours.accent,
        isChosen,
      );
    }
  }
  const wrongTurn = wrongTurnOf(shown);
  if (!wrongTurn) return;
  Object.assign(pen, { strokeStyle: colours.bad, lineWidth: Math.max(3, camera.k / 9) });
  strokeBetween(context, wrongTurn.from, wrongTurn.to);
  drawBadge(context, wrongTurn.to, "!", colours.bad, true);
}

export function Board(props: {
  shown: Shown;
  label: string;
  onPick: (square: Square) => void;
}): JSX.Element {
  const { shown, label, onPick } = props;
  const { heat } = usePart("params");
  const element = useRef<HTMLCanvasElement>(null);
  const [canvas, setCanvas] = useState({ width: 0, height: 0 });
  const { board } = shown.request;
  const viewport: Viewport = { board, canvas, camera: wholeBoard(board, canvas) };

  useEffect(() => {
    const resizes = new ResizeObserver(
      ([
        {
          contentRect: { width, height },
        },
      ]) => setCanvas({ width, height }),
    );
    resizes.observe(element.current as Element);
    const theme = matchMedia("(prefers-color-scheme: dark)");
    theme.onchange = () => setCanvas((size) => ({ ...size }));
    return () => {
      resizes.disconnect();
      theme.onchange = null;
    };
  }, []);

  useEffect(() => {
    const pen = element.current?.getContext("2d");
    if (!pen || Math.min(canvas.width, canvas.height) <= 2 * MARGIN) return;
    for (const side of ["width", "height"] as const) {
      const pixels = Math.round(canvas[side] * devicePixelRatio);
      if (pen.canvas[side] !== pixels) pen.canvas[side] = pixels;
    }
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    const context = { ...viewport, pen, colours: coloursOf(pen.canvas) };
    draw(context, sceneOf(shown, heat));
    (heat ? drawHeat : drawWorkings)(context, shown);
  }, [shown, heat, canvas]);

  function click({ offsetX, offsetY }: MouseEvent): void {
    const square = squareUnder(viewport, offsetX, offsetY);
    if (isOnBoard(board, square)) onPick(square);
  }
  return <canvas ref={element} aria-label={label} onClick={click} />;
}
