import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { scratch } from "../cli/support.js";

const THREADS = new URL("../../dist/runtime/threads.js", import.meta.url);
/** A thread with a cap of 32 MB, and then the main thread, each try to keep 300 MB. */
const PROGRAM = `
  import { once } from "node:events";
  import { Worker } from "node:worker_threads";
  import { cappedAt } from "${THREADS}";
  const fill = "Array.from({ length: 300 }, () => Array(2 ** 17).fill(0.5)).length";
  const ended = once(new Worker(fill, { eval: true, ...cappedAt(32) }), "exit");
  console.log(await ended.catch(({ code }) => code), eval(fill));`;

test.each([
  [[], "--max-old-space-size=3000"],
  [["--max-old-space-size=3000"], ""],
  [["--max-heap-size=3000"], ""],
])("a thread's cap holds with the flags %j and NODE_OPTIONS=%s", async (flags, NODE_OPTIONS) => {
  const args = [...flags, "--input-type=module", "--eval", PROGRAM];
  const env = { SystemRoot: process.env.SystemRoot, NODE_OPTIONS };
  const { stdout } = await promisify(execFile)(process.execPath, args, { env });
  expect(stdout).toBe("ERR_WORKER_OUT_OF_MEMORY 300\n");
});

test("a thread that is ended while it loads leaves its process running", async () => {
  // Linking these takes most of their loading, and that is the dangerous moment.
  const directory = scratch();
  for (let i = 0; i < 60; i++) {
    const own = Array.from({ length: 60 }, (_, j) => `export const a${i}_${j} = 1;`).join("");
    const next = `export * from "./${i + 1}.mjs"; import * as next from "./${i + 1}.mjs";`;
    writeFileSync(join(directory, `${i}.mjs`), own + (i < 59 ? next : "export default () => {};"));
  }
  const program = `
    import { setTimeout as sleep } from "node:timers/promises";
    import { startPool } from "${THREADS}";
    async function load(wait) {
      const pool = startPool({ minThreads: 0, maxThreads: 1, onError: console.log });
      const start = performance.now();
      const run = pool.run(0, { filename: process.argv[1] }).catch(() => {});
      await (wait ? sleep(wait) : run);
      await pool.destroy();
      return performance.now() - start;
    }
    const whole = await load();
    for (let tenths = 2; tenths < 10; tenths++) await load((whole * tenths) / 10);
    console.log("alive");`;
  const args = ["--input-type=module", "--eval", program, join(directory, "0.mjs")];
  expect((await promisify(execFile)(process.execPath, args)).stdout).toBe("alive\n");
});
