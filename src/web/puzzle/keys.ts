import { askForHint } from "./hints.js";
import { erase, finishTyping, moveCursor, redo, turnRound, typeDigit, undo } from "./moves.js";
import { now, resit } from "./sitting.js";

function actionOf(key: string): (() => void) | undefined {
  const { grid, cursor, draft, isSolved } = now();
  const { width, printed } = grid;
  const first = cursor - (cursor % width);
  const target = {
    ArrowLeft: Math.max(cursor - 1, first),
    ArrowRight: Math.min(cursor + 1, first + width - 1),
    ArrowUp: cursor >= width ? cursor - width : cursor,
    ArrowDown: cursor + width < printed.length ? cursor + width : cursor,
    Home: first,
    End: first + width - 1,
  }[key];
  if (target !== undefined) return () => moveCursor(target);
  if (isSolved) return undefined;
  if (/^\d$/.test(key)) return () => typeDigit(key);
  if (draft) {
    const keep = (digits: string) => () => resit({ draft: digits });
    return {
      Enter: finishTyping,
      " ": finishTyping,
      Backspace: keep(draft.slice(0, -1)),
      Delete: keep(""),
      Escape: keep(""),
    }[key];
  }
  return {
    Backspace: erase,
    Delete: erase,
    h: askForHint,
    H: askForHint,
    r: turnRound,
    R: turnRound,
  }[key];
}

/** Enter and Space press the cursor's button, as they do any other. */
export function onBoardKey(event: KeyboardEvent): void {
  const action = event.ctrlKey || event.metaKey || event.altKey ? undefined : actionOf(event.key);
  if (!action) return;
  event.preventDefault();
  action();
}

/** A field has an undo of its own. */
export function onUndoKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const isInField = (event.target as Element).closest(
    "input:not([type=checkbox]), textarea, dialog",
  );
  if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key) || isInField) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) redo();
  else undo();
}
