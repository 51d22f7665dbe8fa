import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { rectangle } from "../../dist/core/knight/board/board.js";
import type { Piece } from "../../dist/core/knight/board/piece.js";
import { readPiece } from "../../dist/core/knight/board/read-piece.js";
import { solveTour } from "../../dist/core/knight/solvers/solve.js";
import { warnsdorffPass } from "../baselines/warnsdorff.js";
import { cpuTime, type Finding, formatTime, median, type Suite } from "../harness.js";

type Published = Record<string, Record<"open" | "closed", number[]>>;

interface Case {
  readonly piece: Piece;
  readonly side: number;
  readonly closed: boolean;
  readonly hasTour: boolean;
}

const LONGEST_SIDE = 20;
const LARGE_PIECES = [
  "zebra",
  "giraffe",
  "antelope",
  "flamingo",
  "king",
  "wazir",
  "0,3+2,2",
  "9,10",
  "0,31+20,20",
  "13,14",
  "20,21",
  "1,100",
  "71,100",
  "0,99+0,100",
];
const LARGE_BOARDS = [
  [1000, true],
  [1000, false],
  [999, false],
] as const;

function timeToDecide({ piece, side, closed, hasTour }: Case): number {
  const board = rectangle(side, side, piece);
  return cpuTime(() => {
    const { outcome } = solveTour(
      { board, closed, strategy: "AUTO", seed: 0 },
      { timeLimitSeconds: 60 },
    );
    assert.equal(outcome, hasTour ? "FOUND" : "IMPOSSIBLE");
  });
}

/** The CPU time that clingo reports for itself. */
function clingoTime({ piece, side, closed, hasTour }: Case): number {
  const [[a, b]] = piece.leaps;
  const constants = Object.entries({ a, b, n: side, open: Number(!closed) });
  const { stdout, error } = spawnSync(
    "clingo",
    [
      "--quiet",
      "--outf=2",
      ...constants.map(([name, value]) => `--const=${name}=${value}`),
      "bench/baselines/leaper-tour.lp",
    ],
    { encoding: "utf8" },
  );
  assert(!error, "clingo was not found: put it on PATH, or `apt-get install gringo`.");
  const { Result, Time } = JSON.parse(stdout);
  // The ghost cannot close a tour of one square.
  if (side > 1) assert.equal(Result, hasTour ? "SATISFIABLE" : "UNSATISFIABLE");
  return 1000 * Time.CPU;
}

function publishedCases(): Case[] {
  const published: Published = JSON.parse(readFileSync("test/reference/leaper-tours.json", "utf8"));
  const sides = Array.from({ length: LONGEST_SIDE }, (_, i) => i + 1);
  return Object.entries(published).flatMap(([name, toured]) =>
    sides.flatMap((side) => [
      { piece: readPiece(name), side, closed: true, hasTour: toured.closed.includes(side) },
      { piece: readPiece(name), side, closed: false, hasTour: toured.open.includes(side) },
    ]),
  );
}

function smallSquares(): Finding[] {
  const cases = publishedCases();
  const sum = (times: number[]): number => times.reduce((all, time) => all + time);
  const times = cases.map(timeToDecide);
  const total = median([1, 2, 3].map(() => sum(cases.map(timeToDecide))));
  const baseline = sum(cases.map(clingoTime));
  const name = "Zebra, giraffe and antelope on squares up to 20";
  return [
    {
      name: `${name}: the slowest verdict`,
      detail: `of ${times.length}, open and closed, all as published`,
      value: Math.max(...times) / 1000,
      unit: " s",
      target: { atMost: 1 },
    },
    {
      name: `${name}: faster than clingo`,
      detail: `${formatTime(total)} (${formatTime(sum(times))} in a new process) against ${formatTime(baseline)}`,
      value: baseline / total,
      unit: "×",
      target: { atLeast: 10 },
    },
  ];
}

export const run: Suite = (report) => {
  const plain = rectangle(1000, 1000);
  const pass = median(
    Array.from({ length: 9 }, () => cpuTime(() => warnsdorffPass(plain, { x: 1, y: 1 }))),
  );
  smallSquares().forEach(report);
  for (const name of LARGE_PIECES) {
    const times = LARGE_BOARDS.map(([side, closed]) =>
      timeToDecide({ piece: readPiece(name), side, closed, hasTour: true }),
    );
    report({
      name: `1000×1000 for the piece ${name}, against a Warnsdorff pass`,
      detail: `the slowest of closed, open and 999×999: ${times.map(formatTime).join(", ")} against ${formatTime(pass)}`,
      value: Math.max(...times) / pass,
      unit: "×",
      target: { atMost: 25 },
    });
  }
};
