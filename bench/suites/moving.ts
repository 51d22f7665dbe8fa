// The peak memory of `import` and `export`, as processes, for a store and for one ten times its size.
import { randomUUID } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { rectangle } from "../../dist/core/knight/board/board.js";
import { solveAndVerify } from "../../dist/core/knight/verify/verified.js";
import { FORMAT, VERSION } from "../../dist/transfer/format.js";
import { launch } from "../../test/support/process.js";
import { remove, scratchDirectory } from "../../test/support/services.js";
import { type Settings, withBackend } from "../backends.js";
import { formatNumber, formatTime, type Suite } from "../harness.js";

const SIZES = [10_000, 100_000];
const ACCOUNTS = 100;
const PRINT_PEAK = `process.on("exit", () => console.log(process.resourceUsage().maxRSS / 1024))`;

/** Each account has the same tours of 8×8, and a job and an entry for each. */
function* itemsOf(count: number): Generator<object> {
  const board = { width: 8, height: 8 };
  const tours = Array.from({ length: count / ACCOUNTS }, (_, seed) => {
    const request = { board: rectangle(8, 8), closed: false, strategy: "AUTO", seed } as const;
    const answer = solveAndVerify(request, { timeLimitSeconds: 60 });
    if (answer.outcome !== "FOUND") throw new Error(answer.reason);
    const { formula, route } = answer;
    return { board, start: [route.start.x, route.start.y], formula, strategy: "AUTO" };
  });
  const createdAt = new Date();
  for (let number = 0; number < ACCOUNTS; number++) {
    const own = (type: string) => ({ type, id: randomUUID(), account: `a${number}` });
    const stored = tours.map((tour) => ({ ...own("tour"), createdAt, ...tour }));
    yield* stored;
    yield { ...own("collection"), name: "all", description: null, published: false };
    for (const [index, { id: tourId }] of stored.entries()) {
      const texts = { collection: "all", name: `Tour ${index}`, note: null };
      yield { ...own("entry"), ...texts, tourId, savedAt: createdAt };
    }
    for (const { id: tourId } of stored) {
      yield {
        ...own("job"),
        ...{ kind: "tour", idempotencyKey: null, board, input: {}, prefix: null },
        ...{ timeLimitSeconds: 60, status: "COMPLETED", progress: 1, outcome: "FOUND" },
        ...{ reason: null, result: { tourId }, createdAt, startedAt: null, finishedAt: createdAt },
      };
    }
  }
}

function* linesOf(count: number): Generator<string> {
  let items = 0;
  yield `${JSON.stringify({ format: FORMAT, version: VERSION })}\n`;
  for (const item of itemsOf(count)) {
    items++;
    yield `${JSON.stringify(item)}\n`;
  }
  yield JSON.stringify({ type: "end", items });
}

async function measure(args: string[], store: Settings, count: number) {
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(PRINT_PEAK)}`;
  const begin = performance.now();
  const { code, stdout, stderr } = await launch(args, { ...store, NODE_OPTIONS }).exited;
  if (code !== 0 || !stderr.includes(` ${formatNumber(count)} tours`)) throw new Error(stderr);
  return { peak: Number(stdout.trim().split("\n").at(-1)), time: performance.now() - begin };
}

export const run: Suite = (report) =>
  withBackend("PostgreSQL", async (newStore) => {
    const directory = scratchDirectory();
    const file = join(directory, "store.jsonl");
    const results = [];
    try {
      for (const count of SIZES) {
        await writeFile(file, linesOf(count));
        const store = await newStore();
        results.push({
          import: await measure(["import", file], store, count),
          export: await measure(["export", "--output", file], store, count),
        });
      }
    } finally {
      remove(directory);
    }
    for (const command of ["import", "export"] as const) {
      const [small, large] = results.map((result) => result[command]);
      report({
        name: `peak memory of ${command} for 100,000 tours, over 10,000`,
        detail: `${formatNumber(large.peak)} MB in ${formatTime(large.time)} against ${formatNumber(small.peak)} MB in ${formatTime(small.time)}`,
        value: large.peak / small.peak,
        unit: "×",
        target: { atMost: 1.1 },
      });
    }
  });
