import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { ENDLESS } from "../support/client.js";

const LIMIT = 0.5;
/** Searches up to the time limit beside a busy thread. Prints the seconds taken, and used by both. */
const SEARCH = `
  import { once } from "node:events";
  import { Worker } from "node:worker_threads";
  import { readConfig } from "./dist/config/config.js";
  import { readJobOrder } from "./dist/jobs/kinds/kinds.js";
  import solve from "./dist/jobs/solver-thread.js";
  const { limits } = readConfig({});
  const request = readJobOrder("tour", ${JSON.stringify(ENDLESS)}, limits);
  await once(new Worker("for (;;);", { eval: true }), "online");
  const [begin, before] = [performance.now(), process.cpuUsage()];
  solve([{ kind: "tour", request, limits, timeLimitSeconds: ${LIMIT}, progress: [], seconds: [] }]);
  const { user, system } = process.cpuUsage(before);
  console.log(JSON.stringify([(performance.now() - begin) / 1e3, (user + system) / 1e6]));
  process.exit();`;

test.skipIf(!existsSync("/proc/thread-self/schedstat"))(
  "the time for which another thread has a search's core is not taken from its time limit",
  async () => {
    const [, core] = /Cpus_allowed_list:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"));
    const args = ["-c", core, process.execPath, "--single-threaded", "--input-type=module"];
    const { stdout } = await promisify(execFile)("taskset", [...args, "-e", SEARCH]);
    const [taken, used] = JSON.parse(stdout);
    // The other thread had half of what was used.
    expect(taken - LIMIT).toBeGreaterThan(used / 4);
  },
);
