import { perPiece } from "./per-piece.js";

/** For each move, the first that goes the same way. Two moves of different lengths can share one. */
export const headingsOf = perPiece(({ dx, dy }) =>
  Uint8Array.from(dx, (x, move) =>
    dx.findIndex(
      (across, other) =>
        across * dy[move] === dy[other] * x && across * x + dy[other] * dy[move] > 0,
    ),
  ),
);
