// The page's operations have their variables filled in from the address. Their types are generated
// from the .graphql files beside this one, and the schema.
import { isKnight, type Piece, type Square, squareName } from "../../core/boards.js";
import type * as api from "../generated/operations.js";
import type { Params } from "../params.js";

export interface Operation<Reply> {
  readonly query: string;
  readonly variables: Record<string, unknown>;
  /** Never set: it carries the type. */
  readonly reply?: Reply;
}

const PAGE_SIZE = 12;

export function operation<Reply, Variables extends Record<string, unknown>>(
  document: api.TypedDocumentString<Reply, Variables>,
  variables: NoInfer<Variables>,
): Operation<Reply> {
  return { query: document.trim(), variables };
}

export const apiName = (square: Square): string => squareName(square) as string;

export const apiPiece = ({ name, leaps }: Piece): api.BoardInput["piece"] => name ?? leaps;

/** The knight is the default, and is left out. */
export function pieceOf({ piece }: Params): Pick<api.BoardInput, "piece"> | undefined {
  return isKnight(piece) ? undefined : { piece: apiPiece(piece) };
}

export function boardOf(params: Params): api.BoardInput {
  const { view, width, height, blocked, fen, avoid } = params;
  const shape = view === "distance" && fen ? { fen, avoidAttacksBy: avoid } : { width, height };
  return {
    ...shape,
    ...pieceOf(params),
    blocked: blocked.length > 0 ? blocked.map(apiName) : undefined,
  };
}

export function pageOf({ after, before }: Params): Omit<api.CollectionsQueryVariables, "account"> {
  return before ? { last: PAGE_SIZE, before } : { first: PAGE_SIZE, after };
}
