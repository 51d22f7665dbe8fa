import { rectangle } from "../../dist/core/knight/board/board.js";
import { DEFAULT_CORE_LIMITS } from "../../dist/core/knight/limits.js";
import { gridText, stepGrid } from "../../dist/core/knight/notation/grid.js";
import { checkWrittenTour } from "../../dist/core/knight/notation/read/check.js";
import { solveTour } from "../../dist/core/knight/solvers/solve.js";
import { cpuTime, formatTime, median, type Suite } from "../harness.js";

function writtenGrid(side: number): string {
  const board = rectangle(side, side);
  const answer = solveTour(
    { board, closed: true, strategy: "AUTO", seed: 0 },
    { timeLimitSeconds: 60 },
  );
  if (answer.outcome !== "FOUND") throw new Error(`No tour of ${side}×${side} was found.`);
  const text = gridText(stepGrid(answer.route, { x: 1, y: 1, ...board }), side * side);
  // As it would come from a file: one flat string.
  return Buffer.from(text).toString();
}

function check(text: string): void {
  const { problem } = checkWrittenTour(text, null, DEFAULT_CORE_LIMITS);
  if (problem) throw new Error(problem.message);
}

/** A solver's log, with the tour at its end. */
function log(megabytes: number): string {
  const lines = [];
  for (let i = 0, length = 0; length < megabytes * 0.99e6; i++) {
    const time = `2026-03-14 09:${(i >> 6) % 60}:${i % 60}`;
    lines.push(`[${time}] try (${(i * 7919) % 8}, ${(i * i) % 7}) at depth ${i % 61}\n`);
    length += lines[i].length;
  }
  return Buffer.from(`${lines.join("")}Found:\n${writtenGrid(8)}`).toString();
}

export const run: Suite = (report) => {
  const compare = (name: string, texts: string[], samples: number): void => {
    const rounds = Array.from({ length: samples }, () =>
      texts.map((text) => cpuTime(() => check(text))),
    );
    const [small, large] = texts.map((_, i) => median(rounds.map((times) => times[i])));
    report({
      name,
      detail: `${formatTime(large)} against ${formatTime(small)}, for 10 times as much`,
      value: large / small,
      unit: "×",
      target: { atMost: 12 },
    });
  };
  compare("Checking a 1000×1000 grid against a 316×316 one", [316, 1000].map(writtenGrid), 15);
  compare("Finding a tour after 16 MB of log against 1.6 MB", [1.6, 16].map(log), 5);
};
