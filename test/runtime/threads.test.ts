import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";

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
