import { readPiece } from "../../core/boards.js";
import type { FileFormat } from "../../core/notation.js";
import { readFormula } from "../../core/routes.js";
import { ask } from "../api.js";
import { DownloadDocument, TourDocument } from "../generated/operations.js";
import { act } from "../navigation.js";
import { operation } from "../operations/operation.js";
import type { TourReply } from "../operations/store.js";
import { serverUrl } from "../server-url.js";
import type { ShownTour } from "../state.js";

export const NOT_STORED = "This tour is not stored here: it may have been deleted.";

export async function fetchTour(id: string, signal: AbortSignal): Promise<Required<ShownTour>> {
  return readTour((await ask(operation(TourDocument, { id }), signal)).tour);
}

export function readTour(tour: TourReply | null): Required<ShownTour> {
  if (tour?.formula == null) throw new Error(NOT_STORED);
  const { width, height } = tour.board;
  const piece = readPiece(tour.board.piece.leaps);
  const route = { start: tour.start, rule: readFormula(piece, tour.formula) };
  return { width, height, piece, route, stored: tour };
}

/** The server names the file. */
export function saveFile(path: string): void {
  Object.assign(document.createElement("a"), { href: serverUrl(path), download: "" }).click();
}

/** A signed link lasts an hour, and a page may be open for longer, so it is asked for afresh. */
export function download(id: string, format: FileFormat): void {
  act(async (signal) => {
    const { tour } = await ask(operation(DownloadDocument, { id, format }), signal);
    if (!tour?.downloadUrl) throw new Error(NOT_STORED);
    saveFile(tour.downloadUrl);
  });
}
