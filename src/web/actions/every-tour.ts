// Stepping through every tour of a request. The address holds only a tour's number, so the pages
// before it are read once, and their cursors kept for going back.

import { area } from "../../core/boards.js";
import { numeral } from "../../core/messages.js";
import { readFormula, routeLength } from "../../core/routes.js";
import { askFor } from "../api.js";
import { amend, type Loader } from "../navigation.js";
import { allTours, type ListedReply } from "../operations/jobs.js";
import { MAX_EXPLORED_SQUARES, type Params } from "../params.js";
import { updateLoaded } from "../state.js";
import { seek } from "./playback.js";

/** Where a page begins: after this many tours, and this cursor. */
interface Bookmark {
  readonly before: number;
  readonly after: string | null;
}

interface Listing {
  readonly request: string;
  /** In order. */
  readonly bookmarks: Bookmark[];
  count: number;
  isAll: boolean;
  page?: { readonly before: number; readonly nodes: ListedReply["nodes"] };
}

let latest: Listing | undefined;

export const loadListedTour: Loader = async (params, signal) => {
  // A list covers every tour, and must not seem to answer a request for symmetric or magic ones.
  if (params.symmetry)
    throw new Error("Tours cannot be listed by their symmetry: set Symmetry to Any.");
  if (params.magicSums)
    throw new Error("Magic tours cannot be listed: turn Magic off to list all tours.");
  if (area(params) > MAX_EXPLORED_SQUARES) {
    throw new Error(`The page lists the tours of up to ${numeral(MAX_EXPLORED_SQUARES)} squares.`);
  }
  const listing = listingOf(params);
  for (;;) {
    const { count, isAll, page } = listing;
    updateLoaded({ listed: { count, isAll } });
    const nth = Math.min(params.nth ?? 1, isAll ? count : Number.POSITIVE_INFINITY);
    if (nth === 0) return;
    const node = page?.nodes[nth - 1 - page.before];
    if (node) {
      const { width, height, piece } = params;
      const route = { start: node.start, rule: readFormula(piece, node.formula) };
      amend({ nth });
      updateLoaded({ tour: { width, height, piece, route } });
      // Neighbours differ in their last moves, so each is shown whole.
      return seek(routeLength(route));
    }
    await readTowards(nth, listing, params, signal);
  }
};

function listingOf(params: Params): Listing {
  const request = JSON.stringify(allTours(params).variables);
  if (latest?.request !== request) {
    latest = { request, bookmarks: [{ before: 0, after: null }], count: 0, isAll: false };
  }
  return latest;
}

async function readTowards(
  nth: number,
  listing: Listing,
  params: Params,
  signal: AbortSignal,
): Promise<void> {
  const { bookmarks } = listing;
  const index = bookmarks.findLastIndex(({ before }) => before < nth);
  const { before, after } = bookmarks[index];
  const { nodes, pageInfo } = await askFor(allTours(params, after), signal);
  const reached = before + nodes.length;
  listing.page = { before, nodes };
  listing.count = Math.max(listing.count, reached);
  if (!pageInfo.hasNextPage) listing.isAll = true;
  // A server with other limits may cut a page shorter than it was cut before.
  else if (reached < (bookmarks[index + 1]?.before ?? Number.POSITIVE_INFINITY)) {
    bookmarks.splice(index + 1, 0, { before: reached, after: pageInfo.endCursor });
  }
}
