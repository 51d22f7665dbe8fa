import { DEFAULT_CORE_LIMITS } from "../../knight/limits.js";
import { findWrittenTours } from "../../knight/notation/read/check.js";
import { decodeText } from "../../knight/notation/read/decode.js";
import { checkIsText } from "../../knight/notation/read/file-kinds.js";
import { askFor } from "../api.js";
import { act, amend, dropResults, go, type Loader } from "../navigation.js";
import { checkTour, importTour } from "../operations/gallery.js";
import { BLANK_PARAMS } from "../params.js";
import { state, updateLoaded } from "../state.js";

const PASTING_VIEWS = ["gallery", "collections", "collection", "import"];

export const loadCheck: Loader = async ({ text, index: chosen }, signal) => {
  if (!text?.trim()) return;
  const tours = findWrittenTours(text, undefined, DEFAULT_CORE_LIMITS);
  const index = tours.length > 1 ? (chosen ?? 1) : chosen;
  if (tours.length > 1) updateLoaded({ places: tours.map(({ place }) => place) });
  if (index !== chosen) amend({ index });
  const verdict = await askFor(checkTour(text, index), signal);
  updateLoaded({ check: { ...verdict, reading: tours[(index ?? 1) - 1].check() } });
};

export function chooseTour(index: number): void {
  go({ ...state.peek().params, index });
}

export function check(text: string | undefined): void {
  go({ ...BLANK_PARAMS, view: "import", text });
}

/** The verdict was on another text. */
export function noteEdit(): void {
  if (!state.peek().loaded.isDraft) dropResults({ isDraft: true });
}

export function checkFile(file: File | undefined): void {
  if (!file) return;
  check(undefined);
  act(async (signal) => {
    const bytes = new Uint8Array(await file.arrayBuffer());
    checkIsText(bytes);
    if (!signal.aborted) check(decodeText(bytes));
  });
}

/** A tour can be dropped anywhere on the page, and pasted anywhere on the gallery but into a field. */
export function acceptTours(): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    checkFile(event.dataTransfer.files[0]);
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    const { view } = state.peek().params;
    const isField = target instanceof Element && target.matches("input:not([type=file]), textarea");
    if (isField || !PASTING_VIEWS.includes(view)) return;
    // A spreadsheet's cells come as text and as a picture of them.
    const text = clipboardData?.getData("text");
    if (text?.trim()) check(text);
    else checkFile(clipboardData?.files[0]);
  });
}

export function storeChecked(): void {
  act(async (signal) => {
    const { text = "", index } = state.peek().params;
    const { id } = await askFor(importTour(text, index), signal);
    go({ ...BLANK_PARAMS, view: "tour", tour: id });
  });
}
