import { askFor, watch } from "../api.js";
import { amend, change, type Loader } from "../navigation.js";
import { type ListReply, tourChanges, tourPage } from "../operations/gallery.js";
import type { Params } from "../params.js";
import { state, updateLoaded } from "../state.js";

/** A busy server stores hundreds of tours a second, and the page is read once for all of them. */
const REFRESH_MILLISECONDS = 500;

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

export const loadGallery: Loader = async (_params, signal) => {
  let stale = true;
  const changes = watch(tourChanges(), signal, () => {
    stale = true;
  });
  async function keepFresh(): Promise<void> {
    while (!signal.aborted) {
      // Tours that change while the connection is down send no event.
      if (stale || state.peek().connection !== "open") {
        stale = false;
        const page = await readPage(
          (params) => askFor(tourPage(params), signal),
          (list) => list,
        );
        updateLoaded({ page, busy: false });
      }
      await new Promise((resolve) => setTimeout(resolve, REFRESH_MILLISECONDS));
    }
  }
  await Promise.all([changes, keepFresh()]);
};
