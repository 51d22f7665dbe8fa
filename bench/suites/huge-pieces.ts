// Tours of large plain boards by other pieces. Each is the first of its process, so that nothing
// compiled or remembered helps it, and its time covers building it and verifying its formula.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { rectangle } from "../../dist/core/knight/board/board.js";
import { warnsdorffPass } from "../baselines/warnsdorff.js";
import { formatTime, median, type Suite, timed } from "../harness.js";

const FIRST_TOUR = fileURLToPath(new URL("../first-tour.ts", import.meta.url));
/** Three shapes of 10^15 squares, the last within a ten-millionth of it. */
const LARGEST = [
  [1e9, 1e6],
  [25e6, 40e6],
  [31_622_776, 31_622_776],
];

function firstTour(piece: string, sides: number[], seed: number): number {
  const args = [...process.execArgv, FIRST_TOUR, piece, ...[...sides, seed].map(String)];
  return Number(execFileSync(process.execPath, args, { encoding: "utf8" }));
}

export const run: Suite = (report) => {
  for (const piece of ["zebra", "giraffe", "antelope"]) {
    // In turns, so that a busy spell slows both alike.
    const rounds = LARGEST.map((sides, seed) =>
      [piece, "knight"].map((one) => firstTour(one, sides, seed)),
    );
    const [own, knight] = [0, 1].map((i) => median(rounds.map((round) => round[i])));
    report({
      name: `10^15 squares, the ${piece}'s time over the knight's`,
      detail: `${formatTime(own)} against ${formatTime(knight)}`,
      value: own / knight,
      unit: "×",
      target: { atMost: 10 },
    });
  }

  const rounds = ["zebra", "giraffe", "antelope", "flamingo", "wazir", "king", "0,3+2,2"].map(
    (piece) => ({
      piece,
      time: firstTour(piece, [1000, 1000], 0),
      pass: timed(() => warnsdorffPass(rectangle(1000, 1000), { x: 1, y: 1 })),
    }),
  );
  const pass = median(rounds.map((round) => round.pass));
  const [slowest] = rounds.toSorted((a, b) => b.time - a.time);
  report({
    name: "1000×1000, the slowest of seven pieces, in Warnsdorff passes",
    detail: `${formatTime(slowest.time)} for the ${slowest.piece} against ${formatTime(pass)}`,
    value: slowest.time / pass,
    unit: "×",
    target: { atMost: 25 },
  });
};
