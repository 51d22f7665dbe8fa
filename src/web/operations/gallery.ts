import * as api from "../generated/operations.js";
import type { Params } from "../params.js";
import { nameOf, type Operation, operation, pageOf } from "./operation.js";

export type CardReply = api.CardFragment;
export type PageReply = NonNullable<api.GalleryQuery["tours"]>;
export type CheckReply = NonNullable<api.CheckQuery["checkTour"]>;
/** What the pages of every list have. */
export type ListReply = Omit<PageReply, "nodes"> & { readonly nodes: readonly unknown[] };

export function tourChanges(): Operation<api.TourChangesSubscription> {
  return operation(api.TourChangesDocument, {});
}

export function tourPage(params: Params): Operation<api.GalleryQuery> {
  const { order, kind, holes, magic, blocked, onlyWidth: width, onlyHeight: height } = params;
  const filter = {
    width,
    height,
    board: blocked.length > 0 ? { width, height, blocked: blocked.map(nameOf) } : undefined,
    closed: kind && kind === "closed",
    hasBlocked: holes && holes === "with",
    symmetry: params.onlySymmetry,
    magic: magic && magic === "yes",
    sameShapeAs: params.shape,
  };
  return operation(api.GalleryDocument, { filter, order, ...pageOf(params) });
}

export function checkTour(text: string, index?: number): Operation<api.CheckQuery> {
  return operation(api.CheckDocument, { text, index });
}

export function importTour(text: string, index?: number): Operation<api.ImportMutation> {
  return operation(api.ImportDocument, { text, index });
}
