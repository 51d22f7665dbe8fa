// Tours of huge boards with few holes. A time covers building the tour and verifying its formula.
import { type Board, rectangle } from "../../dist/core/knight/board/board.js";
import { Monitor } from "../../dist/core/knight/monitor.js";
import { problemOf, wholeRoute } from "../../dist/core/knight/problem/problem.js";
import type { TourRequest } from "../../dist/core/knight/problem/request.js";
import { findProof } from "../../dist/core/knight/proofs/provers.js";
import { createRandom } from "../../dist/core/knight/random.js";
import { mergeOrSearch } from "../../dist/core/knight/solvers/auto.js";
import { isProof } from "../../dist/core/knight/solvers/solution.js";
import { solveAndVerify, verified } from "../../dist/core/knight/verify/verified.js";
import { sparseBoard } from "../../test/support/sparse-boards.js";
import { warnsdorffPass } from "../baselines/warnsdorff.js";
import { formatTime, median, type Suite, timed } from "../harness.js";

const OPTIONS = { timeLimitSeconds: 60 };
/** Within a ten-millionth of 10^15 squares. */
const SIDE = 31_622_776;
const BOARDS = 200;

function requestOf(board: Board, seed: number): TourRequest {
  return { board, closed: seed % 2 === 0, strategy: "AUTO", seed };
}

function scattered(side: number, holes: number, seed: number): TourRequest {
  return requestOf(sparseBoard(createRandom(seed), side, side, holes, "scattered"), seed);
}

function byLending(request: TourRequest): { time: number; bytes: number } {
  let bytes = 0;
  const time = timed(() => {
    const answer = solveAndVerify(request, OPTIONS);
    if (answer.outcome !== "FOUND") throw new Error(answer.reason);
    bytes = answer.formula.length;
  });
  return { time, bytes };
}

/** As a board with many holes is solved: proofs and merging, over all its squares. */
function wholeBoard(request: TourRequest): void {
  const problem = problemOf(request);
  const result = findProof(problem) ?? mergeOrSearch(problem, new Monitor(OPTIONS));
  if (isProof(result)) throw new Error("The baseline found no tour.");
  verified(wholeRoute(problem, result), request);
}

/** Both sides are spread evenly in their logarithms, from 100 up. */
function anySize(seed: number): TourRequest {
  const random = createRandom(seed);
  const sideUpTo = (most: number): number =>
    Math.floor(100 * (most / 100) ** ((random() % 1000) / 1000));
  const width = sideUpTo(1e9);
  const height = 2 * Math.floor(sideUpTo(Math.min(1e9, 1e15 / width)) / 2);
  return requestOf(sparseBoard(random, width, height, 100, "scattered"), seed);
}

export const run: Suite = (report) => {
  const plain = rectangle(2000, 2000);
  const rounds = Array.from({ length: 7 }, (_, seed) => ({
    pass: timed(() => warnsdorffPass(plain, { x: 1, y: 1 })),
    ...byLending(scattered(SIDE, 100, seed)),
  }));
  const [pass, hundred] = (["pass", "time"] as const).map((key) =>
    median(rounds.map((round) => round[key])),
  );
  report({
    name: "10^15 squares with 100 holes against a Warnsdorff pass over 2000×2000",
    detail: `${formatTime(hundred)} against ${formatTime(pass)}`,
    value: hundred / pass,
    unit: "×",
    target: { atMost: 5 },
  });
  report({
    name: "10^15 squares with 100 holes: the formula",
    detail: "the largest of 7",
    value: Math.max(...rounds.map(({ bytes }) => bytes)) / 1000,
    unit: " kB",
    target: { atMost: 1000 },
  });
  const many = [0, 1, 2].map((seed) => byLending(scattered(SIDE, 1000, seed)));
  const thousand = median(many.map(({ time }) => time));
  report({
    name: "10^15 squares with 1,000 holes against 100",
    detail: `${formatTime(thousand)}, and ${Math.round(many[0].bytes / 1000)} kB of formula`,
    value: thousand / hundred,
    unit: "×",
    target: { atMost: 12 },
  });

  const requests = [0, 1, 2].map((seed) => scattered(2000, 10, seed));
  const lent = median(requests.map((request) => byLending(request).time));
  const whole = median(requests.map((request) => timed(() => wholeBoard(request))));
  report({
    name: "2000×2000 with 10 holes, speed over solving the whole board",
    detail: `${formatTime(lent)} against ${formatTime(whole)}`,
    value: whole / lent,
    unit: "×",
    target: { atLeast: 10 },
  });

  const outcomes = Array.from(
    { length: BOARDS },
    (_, seed) => solveAndVerify(anySize(seed), OPTIONS).outcome,
  );
  const undecided = outcomes.filter((outcome) => outcome === "UNDECIDED").length;
  report({
    name: "Boards decided: 100 scattered holes, sides from 100 to 10^9",
    detail: `${outcomes.filter((outcome) => outcome === "FOUND").length} tours on ${BOARDS} boards`,
    value: 100 - (100 * undecided) / BOARDS,
    unit: "%",
    target: { atLeast: 99 },
  });
};
