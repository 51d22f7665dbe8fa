// Stands for the views whose code is fetched on the first visit to them.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { act, type Loader } from "../navigation.js";
import { part } from "../parts.js";
import { Notice, Outcome } from "./outcome.js";

interface PageParts {
  readonly load: Loader;
  readonly Page: () => JSX.Element;
}

function standIn(fetchView: () => Promise<PageParts>): PageParts {
  const view = signal<PageParts>();
  return {
    async load(params, signal) {
      view.value ??= await fetchView();
      if (!signal.aborted) await view.value.load(params, signal);
    },
    Page() {
      if (view.value) return <view.value.Page />;
      return (
        <main class="gallery">
          <Outcome>
            <Notice tone="busy" title="Loading…" />
          </Outcome>
        </main>
      );
    },
  };
}

const fetchPuzzleView = part(() => import("../puzzle/view.js"));

export const PUZZLE_VIEW = standIn(fetchPuzzleView);
export const LEARN_VIEW = standIn(part(() => import("../learn/view.js")));

export function playGrid(source: string | readonly File[]): void {
  act(async (signal) => {
    const { openGrid } = await fetchPuzzleView();
    if (!signal.aborted) openGrid(source);
  });
}
