// Every feature through every interface that has it. A cell's gap is its time over the least that it
// could take: the library's time for the same input, plus that interface's empty round trip.
// SEED repeats the inputs of a run, and FEATURES=tour,count or SIZES=large chooses rows.
import { randomInt } from "node:crypto";
import type { Browser } from "playwright-core";
import { connectAs } from "../../test/support/client.js";
import { launchServer } from "../../test/support/process.js";
import { withBackend } from "../backends.js";
import { withChromium } from "../chromium.js";
import { formatTime, median, type Suite } from "../harness.js";
import {
  batchCaller,
  type Caller,
  type Case,
  commandCaller,
  httpCaller,
  socketCaller,
} from "../interfaces/callers.js";
import { type Account, Draw, type Size } from "../interfaces/draw.js";
import type { Feature } from "../interfaces/feature.js";
import { FEATURES } from "../interfaces/features.js";
import { pageCaller } from "../interfaces/page-caller.js";

const SAMPLES = 3;
const MOST_DRAWS = 1000;
const WORST_GAPS = 15;
const COLUMN = 17;
const LONGEST_FAULT = 600;

/** In milliseconds, of the sample with the median gap. */
interface Cell {
  readonly name: string;
  readonly gap: number;
  readonly time: number;
  readonly library: number;
  readonly empty: number;
}

interface Session extends Account {
  readonly callers: Readonly<Record<string, Caller>>;
}

async function openSession(url: string, key: string, browser?: Browser): Promise<Session> {
  const login = { url, key, client: connectAs({ url }, key) };
  const callers = {
    command: commandCaller(login),
    HTTP: httpCaller(login),
    batch: batchCaller(login),
    WebSocket: socketCaller(login),
    ...(browser && { page: await pageCaller(browser, login) }),
  };
  return { get: login.client.get, shelved: [], callers };
}

const keptAnswers = new Set<string>();

async function drawCase(feature: Feature, draw: Draw): Promise<Case> {
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const input = await feature.draw(draw);
    const begin = performance.now();
    const answer = feature.library(input);
    const time = performance.now() - begin;
    if (answer === undefined) continue;
    if (!feature.isKept) return { input, answer, time };
    const key = JSON.stringify(answer);
    if (keptAnswers.has(key)) continue;
    keptAnswers.add(key);
    return { input, answer, time };
  }
  throw new Error(`None of ${MOST_DRAWS} inputs had a new answer.`);
}

async function measure(name: string, feature: Feature, caller: Caller, draw: Draw): Promise<Cell> {
  const samples: { time: number; library: number }[] = [];
  const empties: number[] = [];
  while (samples.length <= SAMPLES) {
    const cases: Case[] = [];
    while (cases.length < caller.casesPerCall) cases.push(await drawCase(feature, draw));
    const library = cases.reduce((sum, { time }) => sum + time, 0);
    empties.push(await caller.timeEmpty());
    samples.push({ time: await caller.time(feature, cases), library });
  }
  // The first of each only warms up the library and the server.
  const empty = median(empties.slice(1));
  return samples
    .slice(1)
    .map(({ time, library }) => ({ name, gap: time / (library + empty), time, library, empty }))
    .sort((a, b) => a.gap - b.gap)[SAMPLES >> 1];
}

function printRow(heading: string, texts: string[]): void {
  console.log(`  ${heading.padEnd(20)}${texts.map((text) => text.padStart(COLUMN)).join("")}`);
}

async function measureRow(
  name: string,
  size: Size,
  session: Session,
  seed: number,
): Promise<Cell[]> {
  const feature = FEATURES[name];
  const row = 2 * Object.keys(FEATURES).indexOf(name) + Number(size === "large");
  const draw = new Draw(seed + row, size, session);
  const cells: Cell[] = [];
  const texts: string[] = [];
  const libraryTimes: number[] = [];
  for (const [way, caller] of Object.entries(session.callers)) {
    if (!caller.has(feature)) {
      texts.push("-");
      continue;
    }
    const cellName = `${name}, ${size}, ${way}`;
    const cell = await measure(cellName, feature, caller, draw).catch((error: Error) => {
      console.error(`  ${cellName} failed: ${error.message.slice(0, LONGEST_FAULT)}`);
      process.exitCode = 1;
    });
    if (!cell) {
      texts.push("FAILED");
      continue;
    }
    cells.push(cell);
    libraryTimes.push(cell.library / caller.casesPerCall);
    texts.push(`${formatTime(cell.time)} ${cell.gap.toFixed(1).padStart(4)}×`);
  }
  printRow(`${name}, ${size}`, [formatTime(median(libraryTimes)), ...texts]);
  return cells;
}

function readSeed(): number {
  const { SEED = String(randomInt(2 ** 30)) } = process.env;
  if (!/^\d{1,10}$/.test(SEED)) throw new Error(`SEED is "${SEED}": give one that a run printed.`);
  return Number(SEED);
}

/** Those that a variable of the environment lists, or else all. */
function chosen<Name extends string>(variable: string, known: readonly Name[]): Name[] {
  const given = process.env[variable]?.split(",") ?? known;
  const unknown = given.find((name) => !known.includes(name as Name));
  if (unknown !== undefined)
    throw new Error(`${variable} has "${unknown}": choose from ${known.join(", ")}.`);
  return known.filter((name) => given.includes(name));
}

export const run: Suite = (report) =>
  withBackend("embedded", async (newStore) => {
    const seed = readSeed();
    const names = chosen("FEATURES", Object.keys(FEATURES));
    const sizes = chosen<Size>("SIZES", ["small", "large"]);
    console.log(`  SEED=${seed} gives these inputs again.`);
    const server = await launchServer({
      ...(await newStore()),
      API_KEYS: "main",
      ACCOUNT_KEYS: "shelf:shelf",
      MAX_MUTATIONS_PER_SECOND: "100000",
    });
    const cells: Cell[] = [];
    await withChromium(async (browser) => {
      const main = await openSession(server.url, "main", browser);
      const shelf = await openSession(server.url, "shelf", browser);
      printRow("", ["library", ...Object.keys(main.callers)]);
      // The shelf only grows, so all small inputs come first.
      for (const size of sizes) {
        for (const name of names) {
          const session = FEATURES[name].readsShelf ? shelf : main;
          cells.push(...(await measureRow(name, size, session, seed)));
        }
      }
    }).finally(() => server.stop());
    console.log("\n  The worst gaps");
    for (const cell of cells.sort((a, b) => b.gap - a.gap).slice(0, WORST_GAPS)) {
      const [time, library, empty] = [cell.time, cell.library, cell.empty].map(formatTime);
      report({
        name: cell.name,
        detail: `${time}, against ${library} in the library and ${empty} for an empty round trip`,
        value: cell.gap,
        unit: "×",
      });
    }
  });
