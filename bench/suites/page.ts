// Zooms by wheel from a whole tour down to single moves, in Chromium, against a real server.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "playwright-core";
import { packagePath } from "../../dist/runtime/paths.js";
import { connect } from "../../test/support/client.js";
import { launchServer } from "../../test/support/process.js";
import { withBackend } from "../backends.js";
import { withChromium } from "../chromium.js";
import { formatTime, median, type Suite } from "../harness.js";

const HUGE = { width: 40_000_000, height: 25_000_000 };
const BASELINE = { width: 1000, height: 1000 };
const ROUNDS = 3;
const WHEEL_NOTCH = -120;
/** Pixels to a square at which single moves are plain to see. */
const CLOSE_UP = 50;
const MOST_NOTCHES = 400;

/** In milliseconds: a frame's callback, and the time from the wheel event until it was rendered. */
interface Sample {
  readonly frame: number;
  readonly response: number;
}

/**
 * Runs before the page's own script. `sampled` resolves after the first frame that follows the
 * latest wheel event: a message posted from a frame's callback arrives once it has been rendered.
 */
const PROBE = `{
  const request = requestAnimationFrame;
  let waiting;
  addEventListener("wheel", ({ timeStamp }) => {
    window.sampled = new Promise((resolve) => (waiting = { timeStamp, resolve }));
  }, { capture: true, passive: true });
  window.requestAnimationFrame = (callback) => request((time) => {
    const begin = performance.now();
    callback(time);
    const frame = performance.now() - begin;
    if (!waiting) return;
    const { timeStamp, resolve } = waiting;
    waiting = undefined;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve({ frame, response: performance.now() - timeStamp });
    port2.postMessage(null);
  });
}`;
const TAKE_SAMPLE = "window.sampled?.finally(() => delete window.sampled)";
/** Pixels to a square, which d3-zoom keeps on its element. */
const SCALE = 'document.querySelector(".stage canvas")?.__zoom?.k';

async function turnWheel(page: Page): Promise<Sample> {
  await page.mouse.wheel(0, WHEEL_NOTCH);
  // The event may still be on its way to the page.
  for (let tries = 0; tries < 1000; tries++) {
    const sample = await page.evaluate<Sample | undefined>(TAKE_SAMPLE);
    if (sample) return sample;
  }
  throw new Error("The wheel event did not reach the page.");
}

async function zoomIn(browser: Browser, address: string): Promise<Sample[]> {
  // Reduced motion keeps the knight still, so that every frame is one that the wheel asked for.
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
  });
  await page.addInitScript(PROBE);
  await page.goto(address);
  await page.getByRole("slider").first().waitFor();
  for (let tries = 0; !(await page.evaluate(`${SCALE} < 1`)); tries++) {
    if (tries === 100) throw new Error(`${address} did not show the whole tour.`);
    await page.waitForTimeout(100);
  }
  await page.locator(".stage canvas").hover();
  const samples: Sample[] = [];
  while ((await page.evaluate<number>(SCALE)) < CLOSE_UP) {
    if (samples.length === MOST_NOTCHES) throw new Error(`The wheel does not zoom ${address}.`);
    samples.push(await turnWheel(page));
  }
  await page.close();
  return samples;
}

/** The samples of each round, for the huge tour and for the baseline. They take turns. */
async function measure(browser: Browser, url: string): Promise<Sample[][][]> {
  const addresses: string[] = [];
  for (const board of [HUGE, BASELINE]) {
    const { tour } = await connect(url).submit({ board }, "tour { id }", 30);
    addresses.push(`${url}/#/tour?tour=${tour.id}`);
  }
  const rounds: Sample[][][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, address] of addresses.entries()) {
      rounds[index].push(await zoomIn(browser, address));
    }
  }
  return rounds;
}

function reportZoom(report: Parameters<Suite>[0], [huge, baseline]: Sample[][][]): void {
  const statistics = { median, slowest: (times: number[]) => Math.max(...times) };
  for (const [name, statistic] of Object.entries(statistics)) {
    const [time, baselineTime] = [huge, baseline].map((rounds) =>
      median(rounds.map((samples) => statistic(samples.map(({ frame }) => frame)))),
    );
    report({
      name: `The ${name} frame of a zoom into 10^15 squares, to that of 1000×1000`,
      detail: `${formatTime(time)} against ${formatTime(baselineTime)}, in zooms of ${huge[0].length} and ${baseline[0].length} frames`,
      value: time / baselineTime,
      unit: "×",
      target: { atMost: 3 },
    });
  }
  const responses = huge.flatMap((samples) => samples.map(({ response }) => response));
  responses.sort((a, b) => a - b);
  report({
    name: "From a wheel event to the end of its frame at 10^15 squares, 95th percentile",
    detail: `median ${formatTime(median(responses))}, slowest ${formatTime(Math.max(...responses))}, of ${responses.length} events`,
    value: responses[Math.ceil(0.95 * responses.length) - 1] / 1000,
    unit: " s",
    target: { atMost: 0.1 },
  });
}

export const run: Suite = async (report) => {
  const read = (file: string): Buffer => readFileSync(packagePath(`dist/web/${file}`));
  // Those that the page names are fetched before anything shows.
  const names = String(read("index.html")).match(/[\w-]+\.js\b/g) ?? [];
  const scripts = names.map(read);
  report({
    name: "The page's script, gzipped",
    detail: `${Math.round(Buffer.concat(scripts).length / 1000)} KB before compression`,
    value: Buffer.concat(scripts.map((script) => gzipSync(script))).length / 1000,
    unit: " KB",
    target: { atMost: 150 },
  });

  await withChromium(async (browser) => {
    if (!browser) return;
    await withBackend("embedded", async (newStore) => {
      const server = await launchServer(await newStore());
      try {
        reportZoom(report, await measure(browser, server.url));
      } finally {
        await server.stop();
      }
    });
  });
};
