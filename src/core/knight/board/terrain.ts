import type { AnyBoard } from "./board.js";
import { type Square, sameSquare } from "./square.js";

/** Where the piece may go from its start. */
export interface Terrain {
  readonly board: AnyBoard;
  /** The blocked squares that a route may end on, each with the board of such a route. */
  readonly captures: readonly { readonly to: Square; readonly board: AnyBoard }[];
}

/** The board of a route that ends on `last`. */
export function boardTo({ board, captures }: Terrain, last: Square): AnyBoard {
  return captures.find(({ to }) => sameSquare(to, last))?.board ?? board;
}
