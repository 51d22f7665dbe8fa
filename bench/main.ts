// Runs the suites named on the command line, or all of them. Each gets a fresh process, so that
// one suite's garbage and compiled code cannot colour another's figures.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { type Finding, formatNumber, type Suite } from "./harness.js";

const IN_PROCESS = "--in-process";

function report({ name, detail, value, unit, target }: Finding): void {
  let verdict = "     ";
  let goal = "";
  if (target) {
    const met = "atMost" in target ? value <= target.atMost : value >= target.atLeast;
    const bound = "atMost" in target ? `at most ${target.atMost}` : `at least ${target.atLeast}`;
    verdict = met ? "met  " : "SHORT";
    goal = ` (target: ${bound}${unit})`;
    if (!met) process.exitCode = 1;
  }
  console.log(`  ${verdict} ${name}: ${formatNumber(value)}${unit}${goal}\n        ${detail}`);
}

function runAll(requested: string[]): void {
  const known = readdirSync(new URL("suites", import.meta.url)).map((file) => file.slice(0, -3));
  const unknown = requested.find((name) => !known.includes(name));
  if (unknown) {
    console.error(`There is no suite "${unknown}": choose from ${known.join(", ")}.`);
    process.exit(2);
  }
  console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0].model}`);
  for (const name of requested.length > 0 ? requested : known) {
    console.log(`\n${name}`);
    const args = [...process.execArgv, "--expose-gc", fileURLToPath(import.meta.url)];
    const child = spawnSync(process.execPath, [...args, IN_PROCESS, name], { stdio: "inherit" });
    if (child.status !== 0) process.exitCode = 1;
  }
}

const args = process.argv.slice(2);
if (args[0] === IN_PROCESS) {
  const { run }: { run: Suite } = await import(`./suites/${args[1]}.ts`);
  await run(report);
} else {
  runAll(args);
}
