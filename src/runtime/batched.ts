import { setTimeout as sleep } from "node:timers/promises";

export interface BatchOptions<Item> {
  /** An item's share of a batch, where 1 fills it. An item is never split, however heavy. */
  readonly weigh?: (item: Item) => number;
  /** Whether a batch's error also fails the calls behind it, which would only wait to meet it too. */
  readonly failsAll?: (error: unknown) => boolean;
  /** Whether an error is the fault of some items only. The batch is then halved until they are found. */
  readonly failsSome?: (error: unknown) => boolean;
}

interface Call<Item, Result> {
  readonly item: Item;
  readonly resolve: (result: Result) => void;
  readonly reject: (error: unknown) => void;
}

const LINGER_MILLISECONDS = 3;
const USUAL_WEIGHT = 1 / 256;

/**
 * Group commit. A lone call runs at once; calls that arrive while one is under way share the next
 * round trip. `runAll` returns one result for each item, in order.
 */
export function batched<Item, Result>(
  runAll: (items: Item[]) => Promise<Result[]>,
  { weigh = () => 0, failsAll, failsSome }: BatchOptions<Item> = {},
): (item: Item) => Promise<Result> {
  const waiting: Call<Item, Result>[] = [];
  let running = false;

  function nextBatch(): Call<Item, Result>[] {
    let count = 0;
    for (let weight = 0; count < waiting.length && weight < 1; count++) {
      weight += USUAL_WEIGHT + weigh(waiting[count].item);
    }
    return waiting.splice(0, count);
  }

  async function run(calls: Call<Item, Result>[]): Promise<void> {
    try {
      const results = await runAll(calls.map((call) => call.item));
      for (const [index, call] of calls.entries()) call.resolve(results[index]);
    } catch (error) {
      if (calls.length > 1 && failsSome?.(error)) {
        await run(calls.slice(0, calls.length >> 1));
        return run(calls.slice(calls.length >> 1));
      }
      const behind = failsAll?.(error) ? waiting.splice(0) : [];
      for (const call of [...calls, ...behind]) call.reject(error);
    }
  }

  async function drain(): Promise<void> {
    while (waiting.length > 0) {
      const calls = nextBatch();
      await run(calls);
      // Only under load, where fewer and fuller round trips are worth a short wait.
      if (calls.length + waiting.length > 2) await sleep(LINGER_MILLISECONDS);
    }
    running = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      if (running) return;
      running = true;
      // After the promises of this turn, which often bring the rest of the batch.
      process.nextTick(drain);
    });
}
