import { signal } from "@preact/signals";
import { DEFAULT_CORE_LIMITS } from "../../core/boards.js";
import { askFor } from "../api.js";
import { act, amend, change, dropResults, go, type Loader } from "../navigation.js";
import type { OpenedFile } from "../opened-file.js";
import { checkTour, writtenTourOf } from "../operations/gallery.js";
import { paramsOfHash } from "../params.js";
import { fetchReader } from "../parts.js";
import { state, update, updateLoaded } from "../state.js";
import { forImport } from "../wording.js";

/** The files that were last opened together. They outlast the view, so that each can be added in turn. */
export const openedFiles = signal<readonly OpenedFile[]>([]);

/** A text that is too long for the address is kept in its entry of the history, for Back and reloads. */
function keepLongText(): void {
  const { text, index = 1 } = state.peek().params;
  if (text === undefined) {
    if (history.state?.text) amend({ text: history.state.text });
    return;
  }
  const rest = { ...history.state, text: undefined };
  history.replaceState(rest, "");
  if (!text || paramsOfHash(location.hash).text) return;
  // A link to the address on show keeps its entry, so this one must differ from an empty Import's.
  amend({ index });
  try {
    history.replaceState({ ...rest, text }, "");
  } catch {
    // The browser will not hold so much. The text can still be checked and added.
  }
}

async function checkText(signal: AbortSignal): Promise<void> {
  const { text, board, numbering, index: chosen } = writtenTourOf(state.peek().params);
  if (!text.trim()) return;
  const { findWrittenTours } = await fetchReader();
  if (signal.aborted) return;
  const tours = findWrittenTours(text, board, DEFAULT_CORE_LIMITS, { numbering });
  // An edit may have left fewer tours.
  const index = chosen || tours.length > 1 ? Math.min(chosen ?? 1, tours.length) : undefined;
  if (tours.length > 1) updateLoaded({ places: tours.map(({ place }) => place) });
  if (index !== chosen) amend({ index });
  const verdict = await askFor(checkTour(state.peek().params), signal);
  updateLoaded({ check: { ...verdict, reading: tours[(index ?? 1) - 1].check() } });
}

export const loadCheck: Loader = async (_params, signal) => {
  keepLongText();
  await checkText(signal).catch((error: Error) => {
    throw new Error(forImport(error.message), { cause: error.cause });
  });
};

/** Checks a new text. Within Import, the piece, the board and the numbering stay as they are set. */
export function check(text: string): void {
  if (state.peek().params.view === "import") change({ text, index: undefined });
  else go({ view: "import", text });
}

/** The verdict was on another text. This one joins the address when anything is next checked. */
export function noteEdit(text: string): void {
  dropResults({ isDraft: true });
  update({ params: { ...state.peek().params, text } });
}

/** Checks the first file that has a text, and offers the others. */
export function checkFiles(files: readonly File[]): void {
  openedFiles.value = [];
  check("");
  act(async (signal) => {
    const { openFile } = await fetchReader();
    const opened = await Promise.all(files.map(openFile));
    if (signal.aborted) return;
    const text = opened.find((file) => file.text)?.text;
    if (!text) throw new Error(opened.map(({ fault }) => fault).join(" "));
    openedFiles.value = opened;
    check(text);
  });
}
