// The construction against one Warnsdorff pass. Every sample has its own ends and seed, and covers
// all that a job does before storing: build the tour, write its formula and verify that text.
// TOURNEY may name a build of https://github.com/Ian-Parberry/Tourney, which then makes closed tours too.
import { findTour } from "../../dist/core/index.js";
import { area, rectangle, type Size } from "../../dist/core/knight/board/board.js";
import { isDark, type Square } from "../../dist/core/knight/board/square.js";
import { createRandom } from "../../dist/core/knight/random.js";
import { writeFormula } from "../../dist/core/knight/route/formula.js";
import { constructTour } from "../../dist/core/knight/solvers/divide/divide.js";
import { findTourFault } from "../../dist/core/knight/verify/verify.js";
import { tourneyTime } from "../baselines/tourney.js";
import { warnsdorffPass } from "../baselines/warnsdorff.js";
import {
  cpuTime,
  type Finding,
  formatNumber,
  formatTime,
  median,
  type Suite,
  timed,
} from "../harness.js";

const MILLION: Size = { width: 1000, height: 1000 };
/** Three shapes of 10^15 squares, the last within a ten-millionth of it. */
const LARGEST: readonly Size[] = [
  { width: 1e9, height: 1e6 },
  { width: 25e6, height: 40e6 },
  { width: 31_622_776, height: 31_622_776 },
];

const random = createRandom(1);

function randomSquare(size: Size, dark: boolean): Square {
  const square = { x: (random() % size.width) + 1, y: (random() % size.height) + 1 };
  return isDark(square) === dark ? square : randomSquare(size, dark);
}

function sampleTour(size: Size): { time: number; bytes: number } {
  const start = randomSquare(size, true);
  const end = randomSquare(size, area(size) % 2 === 1);
  let formula = "";
  const time = timed(() => {
    const { rule } = constructTour({ ...size, start, end, closed: false, seed: random() | 0 });
    formula = writeFormula(rule);
    const fault = findTourFault({ board: rectangle(size.width, size.height), start, end, formula });
    if (fault) throw new Error(fault);
  });
  return { time, bytes: formula.length };
}

function sampleBaseline(side: number): number {
  let reached = 0;
  const time = timed(() => {
    reached = warnsdorffPass(rectangle(side, side), { x: 1, y: 1 });
  });
  if (reached < 0.99 * side ** 2) throw new Error(`The baseline stopped after ${reached} squares.`);
  return time;
}

function repeat<Sample>(times: number, sample: () => Sample): Sample[] {
  return Array.from({ length: times }, sample);
}

/** Milliseconds of CPU time that the library takes for a closed 1000×1000 tour, as a mean. */
function closedTourTime(seedOf: () => number): number {
  const tour = (): void => {
    const { outcome } = findTour({ board: MILLION, closed: true, seed: seedOf() });
    if (outcome !== "FOUND") throw new Error(`The closed tour is ${outcome}.`);
  };
  return cpuTime(() => repeat(200, tour)) / 200;
}

/** Both make the tour in memory, again and again in one process, and keep nothing between tours. */
function speedOverTourney(program: string, seedOf: () => number): Omit<Finding, "name"> {
  const rounds = repeat(7, () => [closedTourTime(seedOf), tourneyTime(program, MILLION.width, 30)]);
  const [ours, theirs] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
  const detail = `${formatTime(ours)} against ${formatTime(theirs)}`;
  return { detail, value: theirs / ours, unit: "×" };
}

export const run: Suite = (report) => {
  // First, while the peak is still the solver's: the baseline's board would add to it.
  const before = process.memoryUsage.rss();
  const largest = repeat(10, () => LARGEST.map(sampleTour)).flat();
  const peak = process.resourceUsage().maxRSS * 1024;

  // In turns, so that a busy spell slows both alike.
  const rounds = repeat(15, () => ({
    pass: sampleBaseline(1000),
    tours: repeat(20, () => sampleTour(MILLION).time),
  }));
  const pass = median(rounds.map((round) => round.pass));
  const tour = median(rounds.flatMap((round) => round.tours));
  report({
    name: "1000×1000, built and verified, speed over Warnsdorff",
    detail: `${formatTime(tour)} against ${formatTime(pass)} for one pass`,
    value: pass / tour,
    unit: "×",
    target: { atLeast: 10 },
  });

  const tourney = process.env.TOURNEY;
  if (tourney) {
    report({
      name: "closed 1000×1000, speed over Tourney",
      ...speedOverTourney(tourney, () => 0),
      target: { atLeast: 20 },
    });
    report({
      name: "closed 1000×1000 from fresh seeds, speed over Tourney",
      ...speedOverTourney(tourney, () => random() >>> 1),
    });
  }

  const largePass = median(repeat(5, () => sampleBaseline(2000)));
  const largeTour = median(largest.map(({ time }) => time));
  report({
    name: "10^15 squares, time over Warnsdorff on 2000×2000",
    detail: `${formatTime(largeTour)} against ${formatTime(largePass)} for one pass`,
    value: largeTour / largePass,
    unit: "×",
    target: { atMost: 1 },
  });
  report({
    name: "10^15 squares, solver memory",
    detail: `peak resident size over ${largest.length} tours, above ${formatNumber(before / 1e6)} MB at the start`,
    value: (peak - before) / 1e6,
    unit: " MB",
    target: { atMost: 200 },
  });
  const kilobytes = largest.map(({ bytes }) => bytes / 1000);
  report({
    name: "10^15 squares, longest formula",
    detail: `the median of ${largest.length} is ${formatNumber(median(kilobytes))} KB`,
    value: Math.max(...kilobytes),
    unit: " KB",
    target: { atMost: 500 },
  });
};
