import { signal } from "@preact/signals";
import { askFor, watch } from "../api.js";
import { TourChangesDocument } from "../generated/operations.js";
import { amend, change, type Loader } from "../navigation.js";
import { type ListReply, modelsOf, type PageReply, tourPage } from "../operations/gallery.js";
import { operation } from "../operations/operation.js";
import type { Params } from "../params.js";
import { state, updateLoaded } from "../state.js";

/** A busy server stores hundreds of tours a second, and the page is read once for all of them. */
const REFRESH_MILLISECONDS = 500;

const MOST_MODELS = 4;

/** The `shape` of an address whose tours have all been deleted. */
export const lostShape = signal<string | undefined>(undefined);

const FIRST_PAGE = { after: undefined, before: undefined };

/** Any change to a list leaves its old page's cursors behind. */
export function browse(changes: Partial<Params>): void {
  change({ ...FIRST_PAGE, ...changes });
}

/**
 * Reads the address's page of a list. The first page has no cursor, or it would stay behind as new
 * items come before it, and a page that has become empty gives way to the first.
 */
export async function readPage<Reply>(
  read: (params: Params) => Promise<Reply>,
  listOf: (reply: Reply) => ListReply | null | undefined,
): Promise<Reply> {
  const { params } = state.peek();
  const reply = await read(params);
  if (!(params.after ?? params.before) || listOf(reply)?.offset) return reply;
  amend(FIRST_PAGE);
  return read(state.peek().params);
}

/**
 * The server knows a shape only by a tour that has it, and people list a shape to delete its copies.
 * So the address keeps a few of the listed tours, and the next takes over from one that is deleted.
 */
async function readTours(signal: AbortSignal): Promise<PageReply | undefined> {
  const [model, ...spares] = modelsOf(state.peek().params);
  try {
    const page = await readPage(
      (params) => askFor(tourPage(params), signal),
      (list) => list,
    );
    if (model) {
      const models = new Set([model, ...page.nodes.map(({ id }) => id), ...spares]);
      amend({ shape: [...models].slice(0, MOST_MODELS).join(".") });
    }
    lostShape.value = undefined;
    return page;
  } catch (error) {
    if (!model || (error as Error).cause !== "NOT_FOUND") throw error;
    if (spares.length === 0) {
      lostShape.value = model;
      return undefined;
    }
    amend({ shape: spares.join(".") });
    return readTours(signal);
  }
}

export const loadGallery: Loader = async (_params, signal) => {
  let stale = true;
  const changes = watch(operation(TourChangesDocument, {}), signal, () => {
    stale = true;
  });
  async function keepFresh(): Promise<void> {
    while (!signal.aborted) {
      // Tours that change while the connection is down send no event.
      if (stale || state.peek().connection !== "open") {
        stale = false;
        const page = await readTours(signal);
        updateLoaded({ page, busy: false });
      }
      await new Promise((resolve) => setTimeout(resolve, REFRESH_MILLISECONDS));
    }
  }
  await Promise.all([changes, keepFresh()]);
};
