import assert from "node:assert/strict";
import { type Difficulty, makePuzzle, type Puzzle } from "../../dist/core/index.js";
import { rectangle } from "../../dist/core/knight/board/board.js";
import { Monitor } from "../../dist/core/knight/monitor.js";
import { isSolvedBy } from "../../dist/core/knight/puzzles/grade.js";
import { askClingo } from "../../test/support/clingo-puzzles.js";
import { cpuTime, type Finding, formatTime, type Suite } from "../harness.js";

const MAKING: [Difficulty, side: number, seeds: number, targetSeconds: number][] = [
  ["EASY", 8, 30, 0.05],
  ["MEDIUM", 8, 30, 0.05],
  ["EASY", 12, 30, 0.05],
  ["MEDIUM", 12, 30, 0.05],
  ["HARD", 8, 20, 0.2],
  ["HARD", 12, 10, 3],
  ["MEDIUM", 30, 3, 5],
];
const PROVED_SIDES = [6, 7, 8, 9, 10, 11, 12];
const PROVED_PUZZLES = 8;

const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;

function made(difficulty: Difficulty, side: number, seed: number): Puzzle {
  const result = makePuzzle({ board: { width: side }, difficulty, seed });
  assert(result.outcome === "FOUND");
  return result.puzzle;
}

function proving(side: number): Finding {
  const puzzles = Array.from({ length: PROVED_PUZZLES }, (_, i) => made("HARD", side, 1000 + i));
  const board = rectangle(side, side);
  const ours = puzzles.map(({ clues }) =>
    cpuTime(() => assert(isSolvedBy("HARD", { board, closed: false, clues }, new Monitor()))),
  );
  const theirs = puzzles.map(({ text, tour }) => {
    const { solutions, milliseconds } = askClingo(text, tour.piece.leaps);
    assert.equal(solutions, 1);
    return milliseconds;
  });
  return {
    name: `Proving a HARD ${side}×${side} unique, faster than clingo`,
    detail: `${formatTime(mean(ours))} against ${formatTime(mean(theirs))}, the means of ${PROVED_PUZZLES}`,
    value: mean(theirs) / mean(ours),
    unit: "×",
    target: { atLeast: 3 },
  };
}

export const run: Suite = (report) => {
  for (let seed = -5; seed < 0; seed++) made("HARD", 8, seed);
  for (const [difficulty, side, seeds, targetSeconds] of MAKING) {
    const clues: number[] = [];
    const times = Array.from({ length: seeds }, (_, seed) =>
      cpuTime(() => clues.push(made(difficulty, side, seed).clues.length)),
    );
    report({
      name: `Making ${difficulty} on ${side}×${side}`,
      detail: `the mean of ${seeds} seeds, with ${mean(clues).toFixed(1)} clues; the slowest took ${formatTime(Math.max(...times))}`,
      value: mean(times) / 1000,
      unit: " s",
      target: { atMost: targetSeconds },
    });
    if (difficulty !== "HARD" || side !== 8) continue;
    report({
      name: "Clues in a HARD 8×8",
      detail: `the mean of ${seeds} seeds, from ${Math.min(...clues)} to ${Math.max(...clues)}`,
      value: mean(clues),
      unit: "",
      target: { atMost: 13 },
    });
  }
  for (const side of PROVED_SIDES) report(proving(side));
};
