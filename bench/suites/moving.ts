// The time and the peak memory of `import` and `export`, as processes, for a store and for one ten
// times its size, and the time of an account's download.
import { randomInt, randomUUID } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { rectangle } from "../../dist/core/knight/board/board.js";
import { solveAndVerify } from "../../dist/core/knight/verify/verified.js";
import { counted } from "../../dist/core/messages.js";
import { FORMAT, VERSION } from "../../dist/transfer/format.js";
import { launch, launchServer } from "../../test/support/process.js";
import { remove, scratchDirectory } from "../../test/support/services.js";
import { type Settings, withBackend } from "../backends.js";
import { type Finding, formatNumber, formatTime, type Suite, type Target } from "../harness.js";

const [SMALL, LARGE] = [10_000, 100_000];
const ACCOUNTS = 100;
const PRINT_PEAK = `process.on("exit", () => console.log(process.resourceUsage().maxRSS / 1024))`;

/** Each account has the same tours of 8×8, and a job and an entry for each. */
function* itemsOf(count: number, accounts: number): Generator<object> {
  const board = { width: 8, height: 8 };
  const byFormula = new Map<string, object>();
  for (let seed = randomInt(2 ** 30); byFormula.size < count / accounts; seed++) {
    const request = { board: rectangle(8, 8), closed: false, strategy: "AUTO", seed } as const;
    const answer = solveAndVerify(request, { timeLimitSeconds: 60 });
    if (answer.outcome !== "FOUND") throw new Error(answer.reason);
    const { formula, route } = answer;
    const start = [route.start.x, route.start.y];
    byFormula.set(formula, { board, start, formula, strategy: "AUTO" });
  }
  const tours = [...byFormula.values()];
  const createdAt = new Date();
  for (let number = 0; number < accounts; number++) {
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

function* linesOf(count: number, accounts: number): Generator<string> {
  let items = 0;
  yield `${JSON.stringify({ format: FORMAT, version: VERSION })}\n`;
  for (const item of itemsOf(count, accounts)) {
    items++;
    yield `${JSON.stringify(item)}\n`;
  }
  yield JSON.stringify({ type: "end", items });
}

interface Cost {
  readonly peak: number;
  readonly time: number;
}

/** `summary` is what the command has to say that it moved. */
async function measure(args: string[], settings: object, summary: string): Promise<Cost> {
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(PRINT_PEAK)}`;
  const begin = performance.now();
  const { code, stdout, stderr } = await launch(args, { ...settings, NODE_OPTIONS }).exited;
  if (code !== 0 || !stderr.includes(` ${summary}`)) throw new Error(stderr);
  return { peak: Number(stdout.trim().split("\n").at(-1)), time: performance.now() - begin };
}

async function move(count: number, store: Settings, file: string, accounts = ACCOUNTS) {
  const summary = `${formatNumber(count)} tours`;
  await writeFile(file, linesOf(count, accounts));
  return {
    import: await measure(["import", file], store, summary),
    export: await measure(["export", "--output", file], store, summary),
  };
}

/** From a server, beside `export` of the same account from the store itself. */
async function download(store: Settings, file: string): Promise<Finding> {
  const direct = (await move(SMALL, store, file, 1)).export;
  const server = await launchServer({ ...store, ACCOUNT_KEYS: "a0:a0" }, ["--no-workers"]);
  const { time } = await measure(
    ["export", "--output", file, "--url", server.url],
    { KNIGHTROUTE_KEY: "a0" },
    counted(3 * SMALL + 1, "item"),
  ).finally(() => server.stop());
  return {
    name: "download of an account of 10,000 tours, over its export",
    detail: `${formatTime(time)} against ${formatTime(direct.time)}`,
    value: time / direct.time,
    unit: "×",
    target: { atMost: 2 },
  };
}

const COMMANDS = ["import", "export"] as const;

function timeOf(name: string, { time }: Cost, count: number, target?: Target): Finding {
  const detail = `${formatNumber((1000 * count) / time)} tours a second, each with a job and an entry`;
  return { name, detail, value: time / 1000, unit: " s", target };
}

export const run: Suite = async (report) => {
  const directory = scratchDirectory();
  const file = join(directory, "store.jsonl");
  try {
    await withBackend("PostgreSQL", async (newStore) => {
      const smaller = await move(SMALL, await newStore(), file);
      const larger = await move(LARGE, await newStore(), file);
      for (const command of COMMANDS) {
        const [small, large] = [smaller[command], larger[command]];
        const target = command === "import" ? { atMost: 30 } : undefined;
        report(timeOf(`${command} of 100,000 tours`, large, LARGE, target));
        report({
          name: `time of ${command} for 100,000 tours, over 10,000`,
          detail: `${formatTime(large.time)} against ${formatTime(small.time)}`,
          value: large.time / small.time,
          unit: "×",
          target: { atMost: LARGE / SMALL },
        });
        report({
          name: `peak memory of ${command} for 100,000 tours, over 10,000`,
          detail: `${formatNumber(large.peak)} MB against ${formatNumber(small.peak)} MB`,
          value: large.peak / small.peak,
          unit: "×",
          target: { atMost: 1.1 },
        });
      }
      report(await download(await newStore(), file));
    });
    await withBackend("embedded", async (newStore) => {
      const costs = await move(SMALL, await newStore(), file);
      for (const command of COMMANDS)
        report(timeOf(`${command} of 10,000 tours, embedded`, costs[command], SMALL));
    });
  } finally {
    remove(directory);
  }
};
