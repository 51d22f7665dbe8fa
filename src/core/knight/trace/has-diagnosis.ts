// Apart from the diagnosis itself, so that the page can ask without loading the solvers.
import type { TextbookSearch } from "./search.js";

/** Whether a search for a tour has ended with neither one nor a proof that there is none. */
export function hasDiagnosis(
  { method }: TextbookSearch["request"],
  ending: TextbookSearch["ending"],
): boolean {
  return (ending === "STOPPED" || ending === "STUCK") && method !== "BREADTH_FIRST";
}
