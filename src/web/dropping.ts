// Files can be dropped anywhere on the page, and a text pasted anywhere but into a field on the gallery
// and the Puzzle view. That view takes them for puzzles, and every other for tours.
import { check, checkFiles } from "./actions/import.js";
import { TAB_OF } from "./params.js";
import { state } from "./state.js";
import { playGrid } from "./views/fetched.js";

const tab = (): string => TAB_OF[state.peek().params.view];

function takeFiles(files: FileList | undefined): void {
  if (!files?.length) return;
  if (tab() === "puzzle") playGrid([...files]);
  else checkFiles([...files]);
}

export function acceptDropsAndPastes(): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.dataTransfer?.files.length) event.preventDefault();
    takeFiles(event.dataTransfer?.files);
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    const isField =
      target instanceof Element &&
      target.matches("input:not([type=file], [type=checkbox]), textarea");
    if (isField || !["gallery", "puzzle"].includes(tab())) return;
    // A spreadsheet's cells come as text and as a picture of them.
    const text = clipboardData?.getData("text");
    if (!text?.trim()) takeFiles(clipboardData?.files);
    else if (tab() === "puzzle") playGrid(text);
    else check(text);
  });
}
