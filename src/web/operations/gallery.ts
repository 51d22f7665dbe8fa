import * as api from "../generated/operations.js";
import type { Params } from "../params.js";
import {
  apiName,
  apiPiece,
  boardOf,
  type Operation,
  operation,
  pageOf,
  pieceOf,
} from "./operation.js";

export type CardReply = api.CardFragment;
export type PageReply = NonNullable<api.GalleryQuery["tours"]>;
export type CheckReply = NonNullable<api.CheckQuery["checkTour"]>;
/** What the pages of every list have. */
export type ListReply<Item = unknown> = Omit<PageReply, "nodes"> & { readonly nodes: Item[] };

/** The tours that stand for the address's shape. The first is used, and the rest are in case it is deleted. */
export function modelsOf({ shape }: Params): string[] {
  return shape ? shape.split(".") : [];
}

export function tourPage(params: Params): Operation<api.GalleryQuery> {
  const { order, kind, holes, magic, blocked, onlyWidth: width, onlyHeight: height } = params;
  const piece = params.onlyPiece && apiPiece(params.onlyPiece);
  const filter = {
    width,
    height,
    piece,
    board: blocked.length > 0 ? { width, height, piece, blocked: blocked.map(apiName) } : undefined,
    closed: kind && kind === "closed",
    hasBlocked: holes && holes === "with",
    symmetry: params.onlySymmetry,
    magic: magic && magic === "yes",
    sameShapeAs: modelsOf(params)[0],
  };
  return operation(api.GalleryDocument, { filter, order, ...pageOf(params) });
}

/** Both the server and the page's own reading take this, so that they agree. */
export function writtenTourOf(params: Params): api.WrittenTourInput {
  const { text = "", index, onBoard, base, rowFirst, fromTop } = params;
  const isNumbered = (base ?? rowFirst ?? fromTop) !== undefined;
  const numbering = isNumbered ? { base, rowFirst, fromTop } : undefined;
  return { text, index, board: onBoard ? boardOf(params) : pieceOf(params), numbering };
}

export function checkTour(params: Params): Operation<api.CheckQuery> {
  return operation(api.CheckDocument, { input: writtenTourOf(params) });
}
