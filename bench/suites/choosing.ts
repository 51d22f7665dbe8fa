import { rectangle } from "../../dist/core/knight/board/board.js";
import type { TourRequest } from "../../dist/core/knight/problem/request.js";
import { squaresFrom } from "../../dist/core/knight/route/route.js";
import { solveTour } from "../../dist/core/knight/solvers/solve.js";
import { tourStats } from "../../dist/core/knight/stats/stats.js";
import { solveAndVerify } from "../../dist/core/knight/verify/verified.js";
import { drawingOf } from "../../test/support/drawings.js";
import { cpuTime, formatTime, median, type Suite } from "../harness.js";

const OPTIONS = { timeLimitSeconds: 60 };

/** The measure, the side, the most allowed, and how many seeds are tried. */
const TARGETS = [
  ["CROSSINGS", 8, 69, 20],
  ["TURNS", 8, 45, 20],
  ["TURNS", 10, 62, 20],
  ["CROSSINGS", 30, 260, 3],
  ["TURNS", 30, 230, 3],
  ["CROSSINGS", 100, 1200, 3],
  ["TURNS", 100, 925, 3],
] as const;

function closed(side: number, seed: number, rest: Partial<TourRequest> = {}): TourRequest {
  return { board: rectangle(side, side), closed: true, strategy: "AUTO", seed, ...rest };
}

export const run: Suite = (report) => {
  for (const symmetry of ["HALF_TURN", "QUARTER_TURN"] as const) {
    const rounds = Array.from({ length: 21 }, (_, seed) =>
      [solveTour, solveAndVerify].flatMap((solve) =>
        [{ symmetry }, {}].map((rest) =>
          cpuTime(() => solve(closed(31_622_774, seed, rest), OPTIONS)),
        ),
      ),
    );
    const times = [0, 1, 2, 3].map((i) => median(rounds.map((round) => round[i])));
    const [own, plain, verified, plainVerified] = times.map(formatTime);
    report({
      name: `Building and verifying 10^15 squares with a ${symmetry} against a plain tour`,
      detail: `${verified} against ${plainVerified}; before writing and verifying, ${own} against ${plain}`,
      value: times[2] / times[3],
      unit: "×",
      target: { atMost: 2 },
    });
  }
  const eights = (seedOf: (i: number) => number): number =>
    cpuTime(() => {
      for (let i = 1; i <= 2000; i++) solveAndVerify(closed(8, seedOf(i)), OPTIONS);
    }) / 2000;
  const [, shuffled, quickest] = [eights((i) => i), eights((i) => i), eights(() => 0)];
  report({
    name: "A closed tour of 8×8 with a seed, against seed 0",
    detail: `${formatTime(shuffled)} against ${formatTime(quickest)}, with verifying`,
    value: shuffled / quickest,
    unit: "×",
  });
  const drawings = Array.from({ length: 1000 }, (_, seed) => {
    const answer = solveAndVerify(closed(6, seed), OPTIONS);
    if (answer.outcome !== "FOUND") throw new Error(answer.reason);
    return drawingOf(squaresFrom(answer.route, 1, 36));
  });
  report({
    name: "Different closed tours of 6×6 from 1,000 seeds",
    detail: "an even choice among all 9,862 would give about 951",
    value: new Set(drawings).size,
    unit: "",
    target: { atLeast: 800 },
  });
  for (const [measure, side, most, seeds] of TARGETS) {
    const values: number[] = [];
    const times = Array.from({ length: seeds }, (_, seed) =>
      cpuTime(() => {
        const request = closed(side, seed, { minimize: { measure, effort: 10 } });
        const answer = solveAndVerify(request, OPTIONS);
        if (answer.outcome !== "FOUND") throw new Error(answer.reason);
        const { turns, crossings } = tourStats(request.board, answer.route);
        values.push(measure === "TURNS" ? turns : (crossings as number));
      }),
    );
    const met = values.filter((value) => value <= most).length;
    report({
      name: `${measure} of a closed tour of ${side}×${side}, ${seeds === 20 ? "second " : ""}worst of ${seeds} seeds`,
      detail: `${formatTime(median(times))}; ${met} of ${seeds} seeds have at most ${most}`,
      value: values.sort((a, b) => b - a)[Math.floor(seeds / 20)],
      unit: "",
      target: { atMost: most },
    });
  }
};
