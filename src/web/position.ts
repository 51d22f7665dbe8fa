import { chessmenOf, holeSquares, readFen, type Square, sameSquare } from "../core/boards.js";
import type { Params } from "./params.js";

export interface Position {
  readonly pieces: ReturnType<typeof chessmenOf>;
  /** The attacked squares, on which no route may land. Any other piece can be taken. */
  readonly barred: readonly Square[];
  readonly error?: string;
}

const EMPTY: Position = { pieces: [], barred: [] };

/** An address's chess position, read by the same code as the server uses. */
export function positionOf({ fen, avoid, start }: Partial<Params>): Position {
  if (!fen) return EMPTY;
  try {
    const { board, captures } = readFen(fen, avoid, start);
    const isBarred = (square: Square): boolean =>
      !captures.some(({ to }) => sameSquare(to, square));
    return { pieces: chessmenOf(fen), barred: holeSquares(board).filter(isBarred) };
  } catch (error) {
    return { ...EMPTY, error: (error as Error).message.replace(" in `fen`", "") };
  }
}
