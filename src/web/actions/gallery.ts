import { ask, watch } from "../api.js";
import { TourChangesDocument } from "../generated/operations.js";
import { amend, change, type Loader } from "../navigation.js";
import { type ListReply, modelsOf, type PageReply, tourPage } from "../operations/gallery.js";
import { type Operation, operation } from "../operations/operation.js";
import type { Params } from "../params.js";
import { state, updateLoaded } from "../state.js";

/** A busy server stores hundreds of tours a second, and the page is read once for all of them. */
const REFRESH_MILLISECONDS = 500;

const MOST_MODELS = 4;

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
  pageOf: (params: Params) => Operation<Reply>,
  listOf: (reply: Reply) => ListReply | null | undefined,
  signal: AbortSignal,
): Promise<Reply> {
  const { params } = state.peek();
  const reply = await ask(pageOf(params), signal);
  if (!(params.after ?? params.before) || listOf(reply)?.offset) return reply;
  amend(FIRST_PAGE);
  return ask(pageOf(state.peek().params), signal);
}

/**
 * The server knows a shape only by a tour that has it, and people list a shape to delete its copies.
 * So the address keeps a few of the listed tours, and the next takes over from one that is deleted.
 */
async function readTours(signal: AbortSignal): Promise<PageReply | null> {
  const [model, ...spares] = modelsOf(state.peek().params);
  try {
    const { tours: page } = await readPage(tourPage, (reply) => reply.tours, signal);
    if (model && page) {
      const models = new Set([model, ...page.nodes.map(({ id }) => id), ...spares]);
      amend({ shape: [...models].slice(0, MOST_MODELS).join(".") });
    }
    return page;
  } catch (error) {
    if (!model || (error as Error).cause !== "NOT_FOUND") throw error;
    if (spares.length === 0) return null;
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
