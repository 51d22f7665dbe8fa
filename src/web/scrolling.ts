// The browser restores a scroll position before the page has loaded what was there, so the page
// keeps one for each entry of the history itself.
import { state } from "./state.js";

/** How long a view that has loaded may take to grow as tall as it was. */
const WAIT_MILLISECONDS = 3000;

const positions = new Map<string, number>();
let pendingFrame = 0;

function entry(): string | undefined {
  return history.state?.entry;
}

/** The state of a new entry in the history. */
export function newEntry(): { entry: string } {
  const id = String(Math.random());
  positions.set(id, scrollY);
  return { entry: id };
}

export function rememberScrolling(): void {
  history.scrollRestoration = "manual";
  addEventListener("scroll", () => {
    const id = entry();
    if (id && !pendingFrame) positions.set(id, scrollY);
  });
  for (const type of ["wheel", "pointerdown", "keydown"])
    addEventListener(type, stopRestoring, { passive: true });
}

function stopRestoring(): void {
  cancelAnimationFrame(pendingFrame);
  pendingFrame = 0;
}

/** Goes to where the current entry was left, or to the top of a new one, unless the person moves first. */
export function restoreScrolling(): void {
  stopRestoring();
  const top = positions.get(entry() ?? "") ?? 0;
  if (!entry()) history.replaceState(newEntry(), "");
  positions.set(entry() as string, top);
  let deadline = performance.now() + WAIT_MILLISECONDS;
  function tryAgain(): void {
    if (state.peek().loaded.busy) deadline = performance.now() + WAIT_MILLISECONDS;
    scrollTo({ top });
    const isThere = Math.abs(scrollY - top) < 1;
    pendingFrame = isThere || performance.now() > deadline ? 0 : requestAnimationFrame(tryAgain);
  }
  pendingFrame = requestAnimationFrame(tryAgain);
}
