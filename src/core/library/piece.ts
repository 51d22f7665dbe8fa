import { MAX_MOVES, type Piece } from "../knight/board/piece.js";
import type { Piece as PublicPiece } from "./types.js";

/** The tours of a list share one, which is why it is frozen. */
const known = new WeakMap<Piece, PublicPiece>();

const pair = (a: number, b: number): readonly [number, number] => Object.freeze([a, b] as const);

/** A piece as the library and the API show it. */
export function publicPiece(piece: Piece): PublicPiece {
  let shown = known.get(piece);
  if (!shown) {
    const leaps = piece.leaps.map((leap) => pair(...leap));
    const moves = Array.from({ length: MAX_MOVES }, (_, move) =>
      piece.moves.includes(move) ? pair(piece.dx[move], piece.dy[move]) : null,
    );
    shown = { name: piece.name, leaps: Object.freeze(leaps), moves: Object.freeze(moves) };
    known.set(piece, Object.freeze(shown));
  }
  return shown;
}
