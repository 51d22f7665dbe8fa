import { isKnight, type Piece, samePiece } from "../board/piece.js";

/** Keeps a table for the knight and for the latest other piece. There are too many pieces to keep all. */
export function perPiece<Table>(make: (piece: Piece) => Table): (piece: Piece) => Table {
  const kept: { piece: Piece; table: Table }[] = [];
  return (piece) => {
    const slot = isKnight(piece) ? 0 : 1;
    if (!kept[slot] || !samePiece(kept[slot].piece, piece))
      kept[slot] = { piece, table: make(piece) };
    return kept[slot].table;
  };
}
