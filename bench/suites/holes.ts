import type { TourAnswer } from "../../dist/core/knight/answer.js";
import {
  type Board,
  freeSquareCount,
  rectangle,
  squareOfIndex,
} from "../../dist/core/knight/board/board.js";
import { MOVE_COUNT, moveTable } from "../../dist/core/knight/board/move-table.js";
import { isDark, type Square } from "../../dist/core/knight/board/square.js";
import { solveTour } from "../../dist/core/knight/solvers/solve.js";
import { randomWalkBoard, scatteredBoard } from "../../test/support/holey-boards.js";
import { passageRequest } from "../../test/support/passage-boards.js";
import { warnsdorffPass } from "../baselines/warnsdorff.js";
import { type Finding, formatTime, median, type Suite, timed } from "../harness.js";

const BOARDS = 200;
const LARGE_BOARDS = 5;

function solve(board: Board, seed: number, timeLimitSeconds: number) {
  let outcome = "UNDECIDED" as TourAnswer["outcome"];
  const time = timed(() => {
    ({ outcome } = solveTour(
      { board, closed: false, strategy: "AUTO", seed },
      { timeLimitSeconds },
    ));
  });
  return { outcome, time };
}

/** Warnsdorff's best chance: the square with the fewest moves, of a colour that a tour can start on. */
function hardestSquare(board: Board): Square {
  const { legal } = moveTable(board);
  const squares = [...legal.keys()]
    .filter((index) => legal[index] !== 0)
    .sort((a, b) => MOVE_COUNT[legal[a]] - MOVE_COUNT[legal[b]])
    .map((index) => squareOfIndex(board, index));
  const darkSurplus = 2 * squares.filter(isDark).length - squares.length;
  return (
    squares.find((square) => darkSurplus === 0 || isDark(square) === darkSurplus > 0) ?? squares[0]
  );
}

function decidedShare(name: string, boardFor: (seed: number) => Board): Finding {
  const boards = Array.from({ length: BOARDS }, (_, seed) => boardFor(seed));
  const runs = boards.map((board, seed) => solve(board, seed, 2));
  const [found, impossible] = ["FOUND", "IMPOSSIBLE"].map(
    (outcome) => runs.filter((run) => run.outcome === outcome).length,
  );
  const greedy = boards.filter(
    (board) => warnsdorffPass(board, hardestSquare(board)) === freeSquareCount(board),
  ).length;
  const time = formatTime(median(runs.map((run) => run.time)));
  return {
    name: `Boards decided: ${name}`,
    detail: `${found} tours and ${impossible} proofs on ${BOARDS} boards, in a median ${time}; a Warnsdorff pass tours ${(100 * greedy) / BOARDS}%`,
    value: (100 * (found + impossible)) / BOARDS,
    unit: "%",
  };
}

function passagesDecided(): Finding {
  const outcomes = Array.from({ length: BOARDS }, (_, seed) => {
    return solveTour(passageRequest(1200 + 20 * seed, seed), { timeLimitSeconds: 2 }).outcome;
  });
  const [found, impossible] = ["FOUND", "IMPOSSIBLE"].map(
    (wanted) => outcomes.filter((outcome) => outcome === wanted).length,
  );
  return {
    name: "Boards decided: corridors, rooms and mazes of 1,200 to 5,200 squares",
    detail: `${found} tours and ${impossible} proofs on ${BOARDS} boards, some with ends or a prefix`,
    value: (100 * (found + impossible)) / BOARDS,
    unit: "%",
    target: { atLeast: 99 },
  };
}

/** The times on the first `count` boards with 5% holes, passing over those proved to have no tour. */
function timesToTour(side: number, count: number): number[] {
  const times: number[] = [];
  for (let seed = 0; times.length < count; seed++) {
    const { outcome, time } = solve(scatteredBoard(side, side, 0.05, seed), seed, 20);
    if (outcome !== "IMPOSSIBLE") times.push(time);
  }
  return times;
}

export const run: Suite = (report) => {
  // Timed first, so that its code is compiled for the plain board alone.
  const plain = rectangle(1000, 1000);
  const pass = median(
    Array.from({ length: 9 }, () => timed(() => warnsdorffPass(plain, { x: 1, y: 1 }))),
  );

  report({
    ...decidedShare("100×100 with 5% holes", (seed) => scatteredBoard(100, 100, 0.05, seed)),
    target: { atLeast: 99 },
  });
  report(decidedShare("100×100 with 20% holes", (seed) => scatteredBoard(100, 100, 0.2, seed)));
  report(decidedShare("random walks on 100×100", (seed) => randomWalkBoard(100, 100, seed).board));

  const small = median(timesToTour(100, 41));
  const times = timesToTour(1000, LARGE_BOARDS);
  const large = median(times);
  report({
    name: "1000×1000 with 5% holes against a Warnsdorff pass",
    detail: `a median ${formatTime(large)}, and at most ${formatTime(Math.max(...times))}, against ${formatTime(pass)}`,
    value: large / pass,
    unit: "×",
    target: { atMost: 100 },
  });
  report({
    name: "1000×1000 with 5% holes: peak memory",
    detail: "resident, for the whole process",
    value: process.resourceUsage().maxRSS / 1024,
    unit: " MB",
    target: { atMost: 500 },
  });
  report({
    name: "Growth in time from 100×100 to 1000×1000, for 100 times the squares",
    detail: `${formatTime(large)} against ${formatTime(small)}`,
    value: large / small,
    unit: "×",
  });
  report(passagesDecided());
};
