// Stands for the Puzzle view, whose code is fetched on the first visit to it.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { act, type Loader } from "../navigation.js";
import { part } from "../parts.js";
import { Notice, Outcome } from "./outcome.js";

const fetchPuzzleView = part(() => import("../puzzle/view.js"));
const view = signal<Awaited<ReturnType<typeof fetchPuzzleView>>>();

export const loadPuzzleView: Loader = async (params, signal) => {
  view.value ??= await fetchPuzzleView();
  if (!signal.aborted) await view.value.loadPuzzle(params, signal);
};

export function playGrid(source: string | readonly File[]): void {
  act(async (signal) => {
    const { openGrid } = await fetchPuzzleView();
    if (!signal.aborted) openGrid(source);
  });
}

export function PuzzlePage(): JSX.Element {
  if (view.value) return <view.value.PuzzleView />;
  return (
    <main class="gallery">
      <Outcome>
        <Notice tone="busy" title="Loading…" />
      </Outcome>
    </main>
  );
}
