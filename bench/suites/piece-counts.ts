// Closed counts of the king and the wazir, in CPU time on one thread. DDPATHS may name a build of
// `ddpaths` from https://github.com/kunisura/TdZdd, which then counts the same loops.
import { execFileSync } from "node:child_process";
import { readPiece } from "../../dist/core/knight/board/read-piece.js";
import PUBLISHED from "../../test/reference/piece-counts.json" with { type: "json" };
import { count, timeCount } from "../counts.js";
import { cpuTime, formatTime, median, type Suite } from "../harness.js";

const SAMPLES = 9;
const CASES = [
  { piece: "king", side: 8, isCompared: true },
  { piece: "wazir", side: 14, isCompared: true },
  { piece: "king", side: 10 },
  { piece: "wazir", side: 16 },
  { piece: "zebra", side: 10 },
];

export const run: Suite = (report) => {
  for (const { piece, side, isCompared } of CASES) {
    const row = PUBLISHED.find((row) => row.closed && row.piece === piece && row.side === side);
    const tours = BigInt(row?.undirected ?? 0);
    const ours = (): number =>
      cpuTime(() => timeCount(() => count({ board: { width: side, piece }, closed: true }), tours));
    const name = `closed ${piece} ${side}×${side}`;
    const first = ours();
    const program = process.env.DDPATHS;
    if (!isCompared || !program) {
      report({ name, detail: `${tours}, as published`, value: first / 1000, unit: " s" });
      continue;
    }
    const graph = adjacencyList(piece, side);
    const pairs = Array.from({ length: SAMPLES }, () => [ours(), ddpaths(program, graph, tours)]);
    const [time, theirs] = [0, 1].map((at) => median(pairs.map((pair) => pair[at])));
    report({
      name: `${name}, speed over ddpaths`,
      detail: `${formatTime(time)}, and ${formatTime(first)} the first time, against ${formatTime(theirs)}`,
      value: theirs / time,
      unit: "×",
      target: { atLeast: 2 },
    });
  }
};

/** A line for each square, row by row, with its later neighbours, counted from 1. */
function adjacencyList(name: string, side: number): string {
  const { moves, dx, dy } = readPiece(name);
  const lines = Array.from({ length: side * side }, (_, square) =>
    moves
      .filter((move) => (square % side) + dx[move] >= 0 && (square % side) + dx[move] < side)
      .map((move) => square + dx[move] + dy[move] * side)
      .filter((other) => other > square && other < side * side)
      .sort((a, b) => a - b)
      .map((other) => other + 1)
      .join(" "),
  );
  return `${lines.join("\n")}\n`;
}

/** Milliseconds of CPU time, from the last line that the shell's `times` prints. */
function ddpaths(program: string, input: string, tours: bigint): number {
  const script = '"$0" -t cycle -hamilton -count - 2>&1; times';
  const output = execFileSync("bash", ["-c", script, program], { input, encoding: "utf8" });
  if (!output.includes(`#solution = ${tours}\n`)) throw new Error(output);
  const times = [...output.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  return times.reduce((sum, [, minutes, seconds]) => sum + 1000 * (60 * +minutes + +seconds), 0);
}
