// How long the installed command takes to answer, beside a Node that does nothing.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { packagePath } from "../../dist/runtime/paths.js";
import { launchServer } from "../../test/support/process.js";
import { withBackend } from "../backends.js";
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
  ["solve"],
  ["export --url", 3],
  ["admin show alice", 3],
];

const KEYS: Readonly<Record<string, string>> = { export: "hers", admin: "operators" };

export const run: Suite = (report) =>
  withBackend("embedded", async (newStore) => {
    const { bin } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
    const command = packagePath(bin.knightroute);
    const puzzle = execFileSync(process.execPath, [
      command,
      "puzzle",
      "--size",
      "6",
      "--seed",
      "1",
    ]);
    const server = await launchServer({
      ...(await newStore()),
      ACCOUNT_KEYS: `alice:${KEYS.export}`,
      OPERATOR_KEYS: KEYS.admin,
    });
    function node(...args: string[]): () => Promise<unknown> {
      const [, name] = args;
      const env = { KNIGHTROUTE_URL: server.url, KNIGHTROUTE_KEY: KEYS[name] };
      const input = name === "solve" ? puzzle : undefined;
      return async () => execFileSync(process.execPath, args, { env, input, stdio: "pipe" });
    }
    const [bare, ...times] = await medianTimes(SAMPLES, [
      node("--eval", ""),
      ...COMMANDS.map(([line]) => node(command, ...line.split(" "))),
    ]).finally(() => server.stop());
    for (const [index, [line, atMost]] of COMMANDS.entries()) {
      report({
        name: `knightroute ${line}, to Node's own start-up`,
        detail: `${formatTime(times[index])} against ${formatTime(bare)}`,
        value: times[index] / bare,
        unit: "×",
        target: atMost ? { atMost } : undefined,
      });
    }
  });
