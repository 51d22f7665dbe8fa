// Streaming a tour's squares against writing names that are already made, and painting a frame of
// the largest tour against one of a million squares.
import { type Board, rectangle } from "../../dist/core/knight/board/board.js";
import { squareName } from "../../dist/core/knight/board/square.js";
import { writeTour } from "../../dist/core/knight/notation/write/formats.js";
import { paintSteps } from "../../dist/core/knight/picture/paint.js";
import { type Route, squaresFrom } from "../../dist/core/knight/route/route.js";
import { solveTour } from "../../dist/core/knight/solvers/solve.js";
import { formatNumber, formatTime, median, type Suite, timed } from "../harness.js";

interface Tour {
  readonly board: Board;
  readonly route: Route;
}

const SQUARES = 1e7;
const CHUNK_BYTES = 65_536;
const [FRAME_WIDTH, FRAME_HEIGHT] = [800, 600];

function tourOf(width: number, height: number): Tour {
  const board = rectangle(width, height);
  const request = { board, closed: false, strategy: "AUTO", seed: 1 } as const;
  const answer = solveTour(request, { timeLimitSeconds: 60 });
  if (answer.outcome !== "FOUND") throw new Error(answer.reason);
  return { board, route: answer.route };
}

/** Copies lines into chunks, going round a list that is short enough to stay in the cache. */
function* writeReadyMade(lines: readonly string[]): Generator<Uint8Array> {
  let bytes = new Uint8Array(CHUNK_BYTES);
  let at = 0;
  for (let written = 0; written < SQUARES; written += lines.length) {
    for (let index = 0; index < lines.length; index++) {
      const line = lines[index];
      if (at + line.length > CHUNK_BYTES) {
        yield bytes.subarray(0, at);
        bytes = new Uint8Array(CHUNK_BYTES);
        at = 0;
      }
      for (let i = 0; i < line.length; i++) bytes[at++] = line.charCodeAt(i);
    }
  }
  yield bytes.subarray(0, at);
}

function drain(chunks: Iterable<Uint8Array>): number {
  let bytes = 0;
  for (const chunk of chunks) bytes += chunk.length;
  return bytes;
}

/** The most megabytes that the process holds on to while a file is written. */
function heldMemory(tour: Tour): number {
  let [most, chunks] = [0, 0];
  for (const _ of writeTour("MOVES", tour)) {
    if (chunks++ % 50 !== 0) continue;
    // The second collection waits for the buffers that the first one frees.
    globalThis.gc?.();
    globalThis.gc?.();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    most = Math.max(most, heapUsed + arrayBuffers);
  }
  return most / 1e6;
}

/** The slowest frame on the way from the whole board down to single moves at its centre. */
function slowestFrame({ board, route }: Tour): number {
  const rgba = new Uint8ClampedArray(FRAME_WIDTH * FRAME_HEIGHT * 4);
  let slowest = 0;
  for (let scale = board.height / FRAME_HEIGHT; scale > 0.02; scale /= 2) {
    const left = (board.width - FRAME_WIDTH * scale) / 2;
    const top = (board.height + FRAME_HEIGHT * scale) / 2;
    const view = { left, top, squaresPerPixel: scale };
    const paint = (): void => paintSteps(route, view, FRAME_WIDTH, FRAME_HEIGHT, rgba);
    slowest = Math.max(slowest, median(Array.from({ length: 7 }, () => timed(paint))));
  }
  return slowest;
}

export const run: Suite = (report) => {
  const [small, large] = [tourOf(1000, 1000), tourOf(4000, 2500)];
  const [smallMemory, largeMemory] = [small, large].map(heldMemory);
  report({
    name: "memory held while streaming 10^7 squares, against 10^6",
    detail: `${formatNumber(largeMemory)} MB against ${formatNumber(smallMemory)} MB`,
    value: largeMemory / smallMemory,
    unit: "×",
    target: { atMost: 1.1 },
  });

  const lines = Array.from({ length: 1000 }, (_, i) => {
    const [square] = squaresFrom(large.route, 1 + (i * SQUARES) / 1000, 1);
    return `${squareName(square)}\n`;
  });
  const rounds = Array.from({ length: 5 }, () => [
    timed(() => drain(writeTour("MOVES", large))),
    timed(() => drain(writeReadyMade(lines))),
  ]);
  const [streamed, readyMade] = [0, 1].map((kind) => median(rounds.map((round) => round[kind])));
  report({
    name: "speed of 10^7 squares as MOVES, against ready-made names",
    detail: `${formatTime(streamed)} against ${formatTime(readyMade)}`,
    value: readyMade / streamed,
    unit: "×",
    target: { atLeast: 0.334 },
  });

  const [million, largest] = [small, tourOf(4e7, 2.5e7)].map(slowestFrame);
  report({
    name: "slowest 800×600 frame of 10^15 squares, against 10^6",
    detail: `${formatTime(largest)} against ${formatTime(million)}`,
    value: largest / million,
    unit: "×",
    target: { atMost: 2 },
  });
};
