// Exact counts within the default limits, closed 6×8 against the same sweep written plainly, and
// the command against that of the second release.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { DEFAULT_MEMORY_MB } from "../../dist/core/knight/limits.js";
import { plainSweep } from "../baselines/plain-sweep.js";
import { withReleasedCommand } from "../baselines/released-counter.js";
import { count } from "../counts.js";
import { formatTime, median, type Suite, timed } from "../harness.js";

const TIME_LIMIT_SECONDS = 600;
const SAMPLES = 3;

type Kind = "open" | "closed";
const BOARDS: readonly [Kind, number, number][] = [
  ["open", 3, 1000],
  ["open", 4, 100],
  ["open", 5, 10],
  ["open", 6, 6],
  ["closed", 5, 100],
  ["closed", 6, 8],
  ["closed", 6, 12],
];

const COMMAND = fileURLToPath(new URL("../../dist/knightroute.cjs", import.meta.url));
const COMMAND_BOARDS: readonly [Kind, number, number, samples: number][] = [
  ["closed", 6, 8, 7],
  ["closed", 6, 12, 5],
  ["open", 3, 1000, 5],
  ["open", 7, 7, 3],
];

function publishedCount(kind: Kind, width: number, height: number): string | undefined {
  const file = new URL("../../test/reference/tour-counts.json", import.meta.url);
  const tables: { counts: string; values: Record<string, string> }[] = JSON.parse(
    readFileSync(file, "utf8"),
  );
  return tables
    .filter(({ counts }) => counts === `${kind} tours, undirected`)
    .map(({ values }) => values[`${width}x${height}`])
    .find(Boolean);
}

function undirectedCount(kind: Kind, width: number, height: number): bigint {
  const answer = count({ board: { width, height }, closed: kind === "closed" });
  if (answer.outcome === "UNDECIDED") throw new Error(answer.reason);
  return answer.undirected;
}

/** Runs a counter, and throws if it contradicts a published count. */
function measure(kind: Kind, width: number, height: number, counter = undirectedCount) {
  let tours = "";
  const time = timed(() => {
    tours = String(counter(kind, width, height));
  });
  const published = publishedCount(kind, width, height);
  if (published && tours !== published) {
    throw new Error(`Counted ${tours} ${kind} tours on ${width}×${height}, not ${published}.`);
  }
  const detail = published ? `${tours} undirected, as published` : `${tours.length} digits`;
  return { time, detail };
}

/** The median times of the commands, which take turns. Throws unless all print the same count. */
function timeCommands(commands: string[], flags: string[], samples: number): number[] {
  const counts = new Set<string>();
  const time = (command: string): number =>
    timed(() => {
      const line = [command, "count", ...flags];
      // Settings such as NODE_EXTRA_CA_CERTS can double the time that Node takes to start.
      const options = { env: {}, encoding: "utf8", stdio: "pipe" } as const;
      counts.add(execFileSync(process.execPath, line, options).trim());
    });
  const rounds = Array.from({ length: samples }, () => commands.map(time));
  if (counts.size > 1) throw new Error(`The counts differ: ${[...counts].join(" and ")}.`);
  return commands.map((_, at) => median(rounds.map((round) => round[at])));
}

export const run: Suite = async (report) => {
  for (const [kind, width, height] of BOARDS) {
    const { time, detail } = measure(kind, width, height);
    report({
      name: `${kind} ${width}×${height}`,
      detail,
      value: time / 1000,
      unit: " s",
      target: { atMost: TIME_LIMIT_SECONDS },
    });
  }
  // Before the baseline, which needs more.
  report({
    name: "peak resident memory",
    detail: `the whole process, over all ${BOARDS.length} counts`,
    value: process.resourceUsage().maxRSS / 1024,
    unit: " MB",
    target: { atMost: DEFAULT_MEMORY_MB },
  });

  const packed = median(Array.from({ length: SAMPLES }, () => measure("closed", 6, 8).time));
  const plain = measure("closed", 6, 8, (_, width, height) => plainSweep(width, height)).time;
  report({
    name: "closed 6×8, speed over a sweep with a Map and BigInts",
    detail: `${formatTime(packed)}, median of ${SAMPLES}, against ${formatTime(plain)}`,
    value: plain / packed,
    unit: "×",
    target: { atLeast: 10 },
  });

  await withReleasedCommand((released) => {
    for (const [kind, width, height, samples] of COMMAND_BOARDS) {
      const flags = ["--size", `${width}x${height}`, ...(kind === "closed" ? ["--closed"] : [])];
      const [ours, theirs] = timeCommands([COMMAND, released], flags, samples);
      report({
        name: `${kind} ${width}×${height} as a command, speed over the second release`,
        detail: `${formatTime(ours)} against ${formatTime(theirs)}, medians of ${samples}`,
        value: theirs / ours,
        unit: "×",
        target: { atLeast: 2 },
      });
    }
  });
};
