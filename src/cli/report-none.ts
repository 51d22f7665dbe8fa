import type { TourResult } from "../core/index.js";
import { EXIT, type ExitCode } from "./exit-codes.js";
import { withOptionNames } from "./option-names.js";
import { printJson } from "./print.js";

/** Gives the reason why a search has no result. */
export async function reportNone(
  { outcome, reason }: Exclude<TourResult, { outcome: "FOUND" }>,
  { json }: { readonly json?: boolean },
): Promise<ExitCode> {
  if (json) await printJson({ outcome, reason: withOptionNames(reason) });
  else console.error(withOptionNames(reason));
  return outcome === "IMPOSSIBLE" ? EXIT.no : EXIT.undecided;
}
