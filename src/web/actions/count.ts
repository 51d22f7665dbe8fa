import { act, change } from "../navigation.js";
import { submitCount } from "../operations/jobs.js";
import type { Params } from "../params.js";
import { state, updateLoaded } from "../state.js";
import { submit } from "./jobs.js";

/** Submits a count about the board on show, and opens it in the Tour view. */
export function countAbout(about: NonNullable<Params["about"]>): void {
  if (state.peek().loaded.submitting) return;
  // A game has no other terms than its board, its moves and whether it is closed.
  const terms = about === "game" && { start: undefined, end: undefined, symmetry: undefined };
  const changes = { ...terms, view: "tour", count: true, about } as const;
  act(async (signal) => {
    updateLoaded({ submitting: "count" });
    try {
      const job = await submit(submitCount({ ...state.peek().params, ...changes }), signal);
      if (job) change({ ...changes, job });
    } finally {
      updateLoaded({ submitting: undefined });
    }
  });
}
