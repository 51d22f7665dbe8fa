import type { Browser } from "playwright-core";
import { launchChromium } from "../test/support/browser.js";

/** Runs `work` with a browser, or says why there is none and runs it without. */
export async function withChromium(work: (browser?: Browser) => Promise<void>): Promise<void> {
  let browser: Browser | undefined;
  try {
    browser = await launchChromium();
  } catch (error) {
    const { message } = error as Error;
    if (!message.startsWith("There is no Chromium")) throw error;
    console.log(`  skipped what needs a browser: ${message}`);
  }
  try {
    await work(browser);
  } finally {
    await browser?.close();
  }
}
