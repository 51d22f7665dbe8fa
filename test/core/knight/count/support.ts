// Counts run the compiled code. The test runner reads each imported constant through a getter, which
// makes the sweep's loops several times slower.

import { countTours } from "../../../../dist/core/knight/count/count.js";
import { indexOfSquare, rectangle } from "../../../../src/core/knight/board/board.js";
import { boardOfMask } from "../../../../src/core/knight/board/holes.js";
import { DEFAULT_MEMORY_MB } from "../../../../src/core/knight/limits.js";
import { readSettings } from "../../../../src/core/knight/options.js";

export function count(request, options = {}) {
  return countTours(
    { ...readSettings("count"), ...request },
    { timeLimitSeconds: 60, memoryMb: DEFAULT_MEMORY_MB, ...options },
  );
}

/** The board on which only these squares are free. */
export function boardOf(size, squares) {
  const mask = new Uint8Array(size.width * size.height).fill(1);
  for (const square of squares) mask[indexOfSquare(size, square)] = 0;
  return boardOfMask(rectangle(size.width, size.height, size.piece), mask);
}
