// Narrow boards of length 10^9, against length 100 and against one Warnsdorff pass. Every sample has
// its own ends and seed, and covers building the tour, writing its formula and verifying that text.
import { type Board, rectangle } from "../../dist/core/knight/board/board.js";
import type { Square } from "../../dist/core/knight/board/square.js";
import { problemOf } from "../../dist/core/knight/problem/problem.js";
import type { TourRequest } from "../../dist/core/knight/problem/request.js";
import { findProof } from "../../dist/core/knight/proofs/provers.js";
import { createRandom } from "../../dist/core/knight/random.js";
import { writeFormula } from "../../dist/core/knight/route/formula.js";
import { solveNarrow } from "../../dist/core/knight/solvers/narrow/narrow.js";
import { findTourFault } from "../../dist/core/knight/verify/verify.js";
import { warnsdorffPass } from "../baselines/warnsdorff.js";
import { formatNumber, formatTime, median, type Suite, timed } from "../harness.js";

const SAMPLES = 300;
const random = createRandom(1);

function randomSquare({ width, height }: Board): Square {
  return { x: (random() % width) + 1, y: (random() % height) + 1 };
}

function randomRequest(board: Board): TourRequest {
  const [start, end] = [randomSquare(board), randomSquare(board)];
  const request: TourRequest = {
    board,
    start,
    end,
    closed: false,
    strategy: "AUTO",
    seed: random() | 0,
  };
  return findProof(problemOf(request)) ? randomRequest(board) : request;
}

function sampleTour(board: Board): { built: number; time: number; bytes: number } {
  const request = randomRequest(board);
  const begin = performance.now();
  const route = solveNarrow(problemOf(request));
  const built = performance.now() - begin;
  if ("kind" in route) throw new Error(`No tour: ${route.kind}.`);
  const formula = writeFormula(route.rule);
  const fault = findTourFault({ board, start: route.start, end: request.end, formula });
  if (fault) throw new Error(fault);
  return { built, time: performance.now() - begin, bytes: formula.length };
}

export const run: Suite = (report) => {
  const passes = Array.from({ length: 5 }, () =>
    timed(() => warnsdorffPass(rectangle(1000, 1000), { x: 1, y: 1 })),
  );
  const pass = median(passes);
  for (const width of [3, 4, 5]) {
    // In turns, so that a busy spell slows both alike.
    const rounds = Array.from({ length: SAMPLES }, () => ({
      short: sampleTour(rectangle(width, 100)),
      long: sampleTour(rectangle(width, 1e9)),
    }));
    for (const [figure, label] of [
      ["built", "built"],
      ["time", "built and verified"],
    ] as const) {
      const short = median(rounds.map((round) => round.short[figure]));
      const long = median(rounds.map((round) => round.long[figure]));
      report({
        name: `${width}×10^9, ${label}, time over ${width}×100`,
        detail: `${formatTime(long)} against ${formatTime(short)}, medians of ${SAMPLES}`,
        value: long / short,
        unit: "×",
        target: { atMost: 3 },
      });
    }
    const slowest = Math.max(...rounds.map(({ long }) => long.time));
    const kilobytes = Math.max(...rounds.map(({ long }) => long.bytes)) / 1000;
    report({
      name: `${width}×10^9, slowest, time over Warnsdorff on 1000×1000`,
      detail: `${formatTime(slowest)} against ${formatTime(pass)} for one pass; formulas of up to ${formatNumber(kilobytes)} KB`,
      value: slowest / pass,
      unit: "×",
      target: { atMost: 20 },
    });
  }
};
