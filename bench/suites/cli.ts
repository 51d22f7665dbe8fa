// How long the installed command takes to answer, beside a Node that does nothing.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { packagePath } from "../../dist/runtime/paths.js";
import { formatTime, medianTimes, type Suite } from "../harness.js";

const SAMPLES = 30;
/** Each has the most that it may take, in start-ups of Node, unless it is mostly a search. */
const COMMANDS: readonly [line: string, atMost?: number][] = [
  ["moves a1 h8", 2],
  ["tour --closed", 3],
  ["path a1 h8", 3],
  ["map a1", 3],
  ["trace --method warnsdorff --start a1", 3],
  ["next --prefix a1,b3"],
  ["count --size 5"],
  ["puzzle --size 6 --seed 1"],
];

function node(...args: string[]): () => Promise<unknown> {
  return async () => execFileSync(process.execPath, args, { env: {}, stdio: "pipe" });
}

export const run: Suite = async (report) => {
  const { bin } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  const command = packagePath(bin.knightroute);
  const [bare, ...times] = await medianTimes(SAMPLES, [
    node("--eval", ""),
    ...COMMANDS.map(([line]) => node(command, ...line.split(" "))),
  ]);
  for (const [index, [line, atMost]] of COMMANDS.entries()) {
    report({
      name: `knightroute ${line}, to Node's own start-up`,
      detail: `${formatTime(times[index])} against ${formatTime(bare)}`,
      value: times[index] / bare,
      unit: "×",
      target: atMost ? { atMost } : undefined,
    });
  }
};
