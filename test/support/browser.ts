import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

function findChromium() {
  const { CHROMIUM_PATH, PATH = "" } = process.env;
  const onPath = PATH.split(delimiter).flatMap((directory) =>
    ["chromium", "chromium-browser"].map((name) => join(directory, name)),
  );
  const found = (CHROMIUM_PATH ? [CHROMIUM_PATH] : onPath).find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    `There is no Chromium ${CHROMIUM_PATH ? `at ${CHROMIUM_PATH}` : "on PATH"}. ` +
      "Install it (apt-get install chromium), or set CHROMIUM_PATH to its program.",
  );
}

/** The system's Chromium, headless. The caller closes it. */
export function launchBrowser() {
  return chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-background-networking"],
  });
}
