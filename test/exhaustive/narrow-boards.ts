// Shows that every plain rectangle with a side of 3, 4 or 5 is decided: `npm run test:exhaustive`.
//
// A request's two ends cut the board's length into three gaps, and the solver shortens every gap of
// 14 rows or more to 12 or 13 and a block to repeat. Gaps of 0 to 15 rows therefore give every
// shortened request that there is. Each is solved here, and its tour verified. The solver throws if
// it misses a tour on a board that it has not searched whole.
import { rectangle } from "../../dist/core/knight/board/board.js";
import { solveAndVerify } from "../../dist/core/knight/verify/verified.js";

const GAPS = Array.from({ length: 16 }, (_, rows) => rows);

function* requestsOfWidth(width) {
  const columns = Array.from({ length: width }, (_, index) => index + 1);
  for (const below of GAPS) {
    for (const between of GAPS) {
      for (const above of GAPS) {
        const board = rectangle(width, 1 + below + between + above);
        // A board that is wider than it is long belongs to another width.
        if (board.height < width) continue;
        for (const x of columns) {
          const start = { x, y: 1 + below };
          for (const endX of columns)
            yield { board, start, end: { x: endX, y: start.y + between } };
          // Free ends are chosen among such pairs. The choice has to include one that works.
          if (between > 0) continue;
          yield { board, start };
          yield { board, start, closed: true };
          if (below === 0 && x === 1) yield* [{ board }, { board, closed: true }];
        }
      }
    }
  }
}

for (const width of [3, 4, 5]) {
  const tally = { FOUND: 0, IMPOSSIBLE: 0 };
  const searchedWhole = new Set();
  for (const terms of requestsOfWidth(width)) {
    const request = { closed: false, strategy: "AUTO", seed: 0, ...terms };
    const { outcome, reason } = solveAndVerify(request, { timeLimitSeconds: 60 });
    if (outcome === "UNDECIDED") throw new Error(`Undecided: ${JSON.stringify(request)}`);
    tally[outcome]++;
    if (reason?.startsWith("A complete search")) searchedWhole.add(request.board.height);
  }
  const lengths = [...searchedWhole].sort((a, b) => a - b).join(", ");
  console.log(
    `Width ${width}: ${tally.FOUND} verified tours and ${tally.IMPOSSIBLE} proofs. Some of those are complete searches, at lengths ${lengths}.`,
  );
}
