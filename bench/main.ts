// Runs the suites named on the command line, or all of them. Each gets a fresh process, so that
// one suite's garbage and compiled code cannot colour another's figures.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { type Finding, formatNumber, type Suite } from "./harness.js";
import { MACHINE, openRecords } from "./records.js";
import { verdictOn } from "./verdict.js";

async function runSuite(suite: string, recording: boolean): Promise<void> {
  const records = openRecords(import.meta.dirname, suite);
  const figures: Record<string, number> = {};

  function report(finding: Finding): void {
    const { name, detail, value, unit, target } = finding;
    if (recording && target) figures[name] = Number(value.toPrecision(3));
    const recorded =
      name in figures ? { value: figures[name], isFromThisMachine: true } : records.get(name);
    const verdict = verdictOn(finding, recorded);
    if (verdict === "WORSE") process.exitCode = 1;
    const notes = [
      target &&
        ("atMost" in target
          ? `target at most ${target.atMost}`
          : `target at least ${target.atLeast}`),
      recorded &&
        `recorded ${recorded.isFromThisMachine ? "here" : "elsewhere"} ${formatNumber(recorded.value)}`,
    ].flatMap((note) => (note ? note + unit : []));
    const bracket = notes.length > 0 ? ` (${notes.join(", ")})` : "";
    console.log(
      `  ${verdict.padEnd(5)} ${name}: ${formatNumber(value)}${unit}${bracket}\n        ${detail}`,
    );
  }

  const { run }: { run: Suite } = await import(`./suites/${suite}.ts`);
  await run(report);
  if (recording) records.save(figures);
}

function runAll(requested: string[], recording: boolean): void {
  const known = readdirSync(new URL("suites", import.meta.url)).map((file) => file.slice(0, -3));
  const unknown = requested.find((name) => !known.includes(name));
  if (unknown) {
    console.error(`There is no suite "${unknown}": choose from ${known.join(", ")}.`);
    process.exit(2);
  }
  console.log(MACHINE);
  for (const name of requested.length > 0 ? requested : known) {
    console.log(`\n${name}`);
    const node = [...process.execArgv, "--expose-gc", fileURLToPath(import.meta.url)];
    const args = ["--in-process", name, ...(recording ? ["--record"] : [])];
    const child = spawnSync(process.execPath, [...node, ...args], { stdio: "inherit" });
    if (child.status !== 0) process.exitCode = 1;
  }
}

const { values, positionals } = parseArgs({
  options: { record: { type: "boolean", default: false }, "in-process": { type: "string" } },
  allowPositionals: true,
});
if (values["in-process"]) await runSuite(values["in-process"], values.record);
else runAll(positionals, values.record);
