import { rectangle } from "../../dist/core/knight/board/board.js";
import { readPiece } from "../../dist/core/knight/board/read-piece.js";
import { solveTour } from "../../dist/core/knight/solvers/solve.js";
import { tourStats } from "../../dist/core/knight/stats/stats.js";
import { solveAndVerify } from "../../dist/core/knight/verify/verified.js";
import { BACKENDS, withBackend } from "../backends.js";
import { startWithoutStats } from "../baselines/without-stats.js";
import { formatNumber, formatTime, median, type Suite, timed } from "../harness.js";
import { startJobLayer } from "../job-layer.js";
import { jobsPerSecond } from "../job-rates.js";

const SEEDS = 21;
const ROUNDS = 15;

export const run: Suite = async (report) => {
  for (const [width, height, piece] of [
    [1e9, 1e6, "knight"],
    [31_622_776, 31_622_775, "knight"],
    [1e9, 1e6, "zebra"],
  ] as const) {
    const board = rectangle(width, height, readPiece(piece));
    const rounds = Array.from({ length: SEEDS }, (_, seed) => {
      const request = { board, closed: true, strategy: "AUTO" as const, seed };
      const options = { timeLimitSeconds: 60 };
      const answer = solveTour(request, options);
      if (answer.outcome !== "FOUND") throw new Error(answer.reason);
      return [
        timed(() => tourStats(board, answer.route)),
        timed(() => solveAndVerify(request, options)),
        timed(() => solveTour(request, options)),
      ];
    });
    const [stats, construction, solver] = [0, 1, 2].map((i) =>
      median(rounds.map((times) => times[i])),
    );
    report({
      name: `Stats of ${width}×${height}${piece === "knight" ? "" : ` with a ${piece}`} against its construction`,
      detail: `${formatTime(stats)} against ${formatTime(construction)} to build and verify it, of which the solver takes ${formatTime(solver)}`,
      value: stats / construction,
      unit: "×",
      ...(piece === "knight" && { target: { atMost: 3 } }),
    });
  }
  for (const backend of BACKENDS) {
    await withBackend(backend, async (newStore) => {
      const runners = [
        await startJobLayer(await newStore()),
        await startWithoutStats(await newStore()),
      ];
      const [rate, baseline] = await jobsPerSecond(runners, ROUNDS);
      for (const runner of runners) await runner.stop();
      report({
        name: `${backend}: rate of 8×8 jobs, over that without stats and their indexes`,
        detail: `${formatNumber(rate)} against ${formatNumber(baseline)} a second`,
        value: rate / baseline,
        unit: "×",
        target: { atLeast: 0.8 },
      });
    });
  }
};
