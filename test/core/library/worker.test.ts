// A worker runs compiled code, so these tests use the package as it is built.
import { execFileSync } from "node:child_process";
import { getEventListeners } from "node:events";
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { build } from "esbuild";
import { expect, onTestFinished, test, vi } from "vitest";
import { rectangle } from "../../../src/core/knight/board/board.js";
import { everyTour } from "../../support/brute-force.js";

const require = createRequire(import.meta.url);
const blocking = require("knightroute");
const { allTours, countTours, findTour, nextMoves } = require("knightroute/worker");

const ENDLESS = { board: { width: 100 }, minimize: "TURNS", effort: 100, timeLimitSeconds: 3600 };
const MORE_THAN_THE_WORKERS = availableParallelism() + 3;

async function take(tours, most = Infinity) {
  const taken = [];
  for await (const tour of tours) if (taken.push(tour) === most) break;
  return taken;
}

test.each([
  { board: { width: 3, blocked: ["b2"] } },
  { board: { diagram: "########\n#......#\n#......#\n#......#\n#......#\n#......#" } },
  { board: { width: 1_000_000, blocked: ["e4", "e5"] }, start: "c3" },
])("a tour arrives with its methods: %j", async (input) => {
  const [{ tour }, { tour: expected }] = [await findTour(input), blocking.findTour(input)];
  expect(tour).toEqual(expected);
  expect(tour.json()).toBe(expected.json());
  expect(tour.stepAt(tour.end.name)).toBe(tour.length);
});

test("counts, verdicts and proofs arrive whole", async () => {
  expect((await countTours({ board: { width: 5 } })).directed).toBe(1728n);
  expect((await findTour({ board: { width: 4 } })).outcome).toBe("IMPOSSIBLE");
  const clued = { clues: [new Proxy({ step: 17, square: { x: 5, y: 4 } }, {})] };
  expect((await findTour(clued)).tour.stepAt("e4")).toBe(17);
  expect(await nextMoves({ prefix: ["a1"] })).toEqual(blocking.nextMoves({ prefix: ["a1"] }));
});

test("a list is brute force's, across its batches", async () => {
  const tours = await take(allTours({ board: { width: 5 } }));
  expect(tours.map((tour) => [...tour.squares()].map(({ x, y }) => ({ x, y })))).toEqual(
    everyTour({ board: rectangle(5, 5) }),
  );
  expect(await take(allTours({ board: { width: 4 } }))).toEqual([]);
});

test("a list throws when it runs out of time or is aborted", async () => {
  const late = allTours({ board: { width: 100 }, closed: true, timeLimitSeconds: 1e-6 });
  await expect(take(late)).rejects.toThrow(/After 0 tours, the search reached its time limit/);
  const controller = new AbortController();
  const onProgress = () => controller.abort("enough");
  const long = allTours({ board: { width: 6 }, signal: controller.signal, onProgress });
  await expect(take(long)).rejects.toBe("enough");
});

test("lists that are left unread hold no worker", async () => {
  const lists = Array.from({ length: MORE_THAN_THE_WORKERS }, () => allTours());
  for (const list of lists) expect((await list.next()).value.length).toBe(64);
});

test.each([
  [{ start: "j9" }, /off the 8×8 board/],
  [{ start: [9, 9] }, /\[9, 9\] in `start` is off/],
  [{ colsed: true }, /no field "colsed"/],
  [{ start: Number.NaN }, /NaN in `start` is not a square/],
  [{ start: () => "a1" }, /in `start` is not a square/],
  [{ prefix: ["a1", null] }, /null in `prefix\[1\]` is not a square/],
  [{ board: { blocked: [1, 2] } }, /a list of numbers/],
])("%o is rejected with the blocking call's Refusal", async (input, message) => {
  const error = await findTour(input).catch((error) => error);
  expect(error).toBeInstanceOf(blocking.Refusal);
  expect(error).toMatchObject({ code: "BAD_USER_INPUT", message: expect.stringMatching(message) });
  expect(() => blocking.findTour(input)).toThrow(error.message);
});

test("a game's own objects are read, by blocking calls and workers alike", async () => {
  class Level {
    get width() {
      return 5;
    }
  }
  const sprite = { x: 1, y: 1, draw() {}, toJSON: () => "c3" };
  sprite.scene = [sprite];
  class Game {
    get board() {
      return new Level();
    }
    get prefix() {
      return [sprite];
    }
  }
  for (const library of [blocking, { allTours, countTours, findTour, nextMoves }]) {
    const { tour } = await library.findTour(new Game());
    expect(tour).toMatchObject({ length: 25, start: { name: "a1" } });
    expect((await library.countTours(new Game())).directed).toBe(304n);
    expect(await take(library.allTours(new Game()), 305)).toHaveLength(304);
    expect(await library.nextMoves(new Game())).toHaveLength(2);
  }
});

test("input is read at the call, and through a proxy", async () => {
  const prefix = new Proxy(["a1"], {});
  const calls = Array.from({ length: MORE_THAN_THE_WORKERS }, () => findTour({ prefix }));
  prefix[0] = "h8";
  for (const { tour } of await Promise.all(calls)) expect(tour.start.name).toBe("a1");
});

test("an abort ends running and waiting calls, and no others", async () => {
  const controller = new AbortController();
  const { signal } = controller;
  const doomed = Array.from({ length: MORE_THAN_THE_WORKERS }, () =>
    findTour({ ...ENDLESS, signal }).catch((reason) => reason),
  );
  const spared = findTour();
  controller.abort("enough");
  expect(await Promise.all(doomed)).toEqual(doomed.map(() => "enough"));
  expect((await spared).outcome).toBe("FOUND");
  expect(getEventListeners(signal, "abort")).toEqual([]);
});

test("many calls on one signal give it one listener, which the last of them removes", async () => {
  const { signal } = new AbortController();
  const calls = Array.from({ length: 12 }, () => findTour({ signal }));
  expect(getEventListeners(signal, "abort")).toHaveLength(1);
  await Promise.race(calls);
  expect(getEventListeners(signal, "abort")).toHaveLength(1);
  await Promise.all(calls);
  expect(getEventListeners(signal, "abort")).toEqual([]);
});

test("a list's progress has no last report of 1", async () => {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 101));
  onTestFinished(() => clock.mockRestore());
  const onProgress = vi.fn();
  await take(allTours({ board: { width: 4, height: 3 }, onProgress }));
  expect(onProgress).not.toHaveBeenCalledWith(1);
});

test("a count takes threads, and reports its estimates", async () => {
  // OEIS A175881.
  const narrow = { board: { width: 6, height: 8 }, closed: true, threads: 2 };
  expect((await countTours(narrow)).undirected).toBe(55_488_142n);
  const onEstimate = vi.fn();
  const { estimate } = await countTours({ estimateOnly: true, precision: 0.1, onEstimate });
  expect(onEstimate).toHaveBeenLastCalledWith(estimate);
  await expect(countTours({ threads: 0 })).rejects.toThrow("`threads` is 0");
  await expect(countTours({ onEstimate: 1 })).rejects.toThrow("`onEstimate` is 1");
});

test("Node exits by itself after an abort, a listener's error and an answer", () => {
  const input = `
    import { findTour } from "knightroute/worker";
    const endless = ${JSON.stringify(ENDLESS)};
    const controller = new AbortController();
    const onProgress = () => controller.abort("aborted");
    await findTour({ ...endless, signal: controller.signal, onProgress }).catch(console.log);
    await findTour({ ...endless, onProgress() { throw "thrown"; } }).catch(console.log);
    console.log((await findTour()).outcome);
    setTimeout(() => console.log("still alive"), 20_000).unref();`;
  const options = { input, encoding: "utf8", timeout: 100_000 };
  const output = execFileSync(process.execPath, ["--input-type=module"], options);
  expect(output).toBe("aborted\nthrown\nFOUND\n");
});

test("a worker that ends without an error fails its call, and is replaced", () => {
  const input = `
    import { findTour } from "knightroute/worker";
    process.once("worker", (worker) => worker.terminate());
    await findTour(${JSON.stringify(ENDLESS)}).catch((error) => console.log(error.message));
    console.log((await findTour()).outcome);`;
  const options = { input, encoding: "utf8", timeout: 100_000 };
  const output = execFileSync(process.execPath, ["--input-type=module"], options);
  expect(output).toBe("Knightroute's worker ended before it answered.\nFOUND\n");
});

test("a page's own bundle holds no solver, and nothing of Node", async () => {
  const options = {
    platform: "browser",
    format: "esm",
    bundle: true,
    write: false,
    metafile: true,
  };
  const { metafile } = await build({ entryPoints: ["src/core/worker.ts"], ...options });
  const [{ inputs }] = Object.values(metafile.outputs);
  const files = Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0);
  expect(files).toContain("src/core/library/worker/pool.ts");
  expect(files.filter((file) => /solvers\/|count\/exact/.test(file))).toEqual([]);
});

test("a puzzle arrives with its methods, from a board or from a tour", async () => {
  const { makePuzzle } = require("knightroute/worker");
  for (const input of [{ style: "SHAPE" }, { tour: blocking.findTour().tour, seed: 5 }]) {
    const [{ puzzle }, { puzzle: expected }] = [
      await makePuzzle(input),
      blocking.makePuzzle(input),
    ];
    expect(puzzle).toEqual(expected);
    expect(puzzle.file("SVG")).toEqual(expected.file("SVG"));
    expect(puzzle.tour.text()).toBe(expected.tour.text());
  }
});

test("a puzzle is solved in a worker as it is on this thread, and its tours have their methods", async () => {
  const input = { text: "1 . .\n. # .\n. . .", clues: [{ step: 2, square: "c2" }] };
  const answer = await require("knightroute/worker").solvePuzzle(input);
  expect(answer).toEqual(blocking.solvePuzzle(input));
  expect(answer.solution.stepAt("b1")).toBe(8);
  expect(answer.hint).toMatchObject({ step: 3, square: { name: "a1" } });
});

test("a textbook search ends in a worker as it does here", async () => {
  const { traceSummary } = require("knightroute/worker");
  const input = { method: "BACKTRACKING", start: "a1", maxAdvances: 1000 };
  const wazir = {
    board: { width: 4, piece: "wazir" },
    moveOrder: [
      [0, 1],
      [1, 0],
      [0, -1],
      [-1, 0],
    ],
  };
  for (const given of [input, { ...input, ...wazir }]) {
    expect(await traceSummary(given)).toEqual(blocking.traceSummary(given));
  }
});
