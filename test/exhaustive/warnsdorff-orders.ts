// Warnsdorff's rule on 8×8, from every start with every order of moves. Marateck (2008) counted the
// times that it gets stuck.
import assert from "node:assert/strict";
import { CHESSBOARD, DEFAULT_CORE_LIMITS, squareOfIndex } from "../../dist/core/boards.js";
import { readTraceRequest, startSearch } from "../../dist/core/traces.js";

function orders(moves: readonly number[]): number[][] {
  if (moves.length === 0) return [[]];
  return moves.flatMap((first) =>
    orders(moves.filter((move) => move !== first)).map((rest) => [first, ...rest]),
  );
}

const request = readTraceRequest({ method: "WARNSDORFF", start: "a1" }, DEFAULT_CORE_LIMITS);
let searches = 0;
let stuck = 0;
for (const order of orders(request.order)) {
  for (let index = 0; index < 64; index++) {
    const search = startSearch({ ...request, order, start: squareOfIndex(CHESSBOARD, index) });
    search.run();
    searches++;
    if (search.ending === "STUCK") stuck++;
  }
}
assert.deepEqual({ searches, stuck }, { searches: 40_320 * 64, stuck: 78_832 });
console.log(`Warnsdorff's rule got stuck in ${stuck} of ${searches} searches.`);
