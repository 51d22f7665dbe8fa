import { badInput } from "../../common/refusal.js";
import { type Board, indexOfSquare } from "../board/board.js";
import { aPiece, describeLeaps, moveByOffset } from "../board/piece.js";
import { readFreeSquare } from "../board/read-square.js";
import { describeSquare, type Square } from "../board/square.js";

/** The moves between squares that were already played. The first bad one is refused. */
export function readPrefix(board: Board, values: readonly unknown[]): Uint8Array {
  const moves = new Uint8Array(values.length - 1);
  const stepOn = new Map<number, number>();
  let previous: Square | undefined;
  for (const [i, value] of values.entries()) {
    const square = readFreeSquare(board, value, `prefix[${i}]`);
    const index = indexOfSquare(board, square);
    if (previous) {
      const move = moveByOffset(board.piece, square.x - previous.x, square.y - previous.y);
      const earlier = stepOn.get(index);
      if (move < 0 || earlier) {
        const fault =
          move < 0
            ? `is not ${aPiece(board.piece)}'s move: go ${describeLeaps(board.piece)}`
            : `returns to the square of step ${earlier}: a tour lands on each square once`;
        throw badInput(
          `Move ${i} of \`prefix\`, from ${describeSquare(previous)} to ${describeSquare(square)}, ${fault}.`,
        );
      }
      moves[i - 1] = move;
    }
    stepOn.set(index, i + 1);
    previous = square;
  }
  return moves;
}
