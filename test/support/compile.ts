import { execFileSync } from "node:child_process";

/** The tests run the compiled core, so a run that skips `npm test` must not meet a stale one. */
export default function compile() {
  execFileSync(process.execPath, ["scripts/setup.js"], { stdio: "inherit" });
}
