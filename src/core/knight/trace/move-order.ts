// The order in which a textbook program tries its moves, as a list or as text from that program.
import { badInput } from "../../common/refusal.js";
import { counted, listed, quote } from "../../common/words.js";
import { aPiece, describeLeaps, MAX_MOVES, moveByOffset, type Piece } from "../board/piece.js";
import { readingOrder } from "../solvers/search/backtracking.js";
import { type Offset, readOrderText, writeOrderText } from "./order-text.js";

export function offsetsOfOrder({ dx, dy }: Piece, order: readonly number[]): Offset[] {
  return order.map((move) => [dx[move], dy[move]]);
}

/** The piece's moves in the order of a list or a text. By default, that of the strategy BACKTRACKING. */
export function readMoveOrder(piece: Piece, value: unknown): number[] {
  if (value == null) return readingOrder(piece);
  const offsets = typeof value === "string" ? readOrderText(value) : value;
  if (!Array.isArray(offsets)) {
    throw badInput(`\`moveOrder\` is ${quote(value)}: use a list such as [[2, 1], [1, 2], …].`);
  }
  const remedy = `give each of the ${piece.moves.length} moves once`;
  if (offsets.length > 2 * MAX_MOVES) {
    throw badInput(`\`moveOrder\` has ${counted(offsets.length, "move")}: ${remedy}.`);
  }
  const order: number[] = [];
  const name = (move: number): string => writeOrderText(offsetsOfOrder(piece, [move]));
  for (const offset of offsets) {
    if (!Array.isArray(offset) || offset.length !== 2 || ![...offset].every(Number.isInteger)) {
      throw badInput(
        `${quote(offset)} in \`moveOrder\` is not a move: write [columns to the right, rows up], such as [2, -1].`,
      );
    }
    const move = moveByOffset(piece, offset[0], offset[1]);
    if (move < 0) {
      throw badInput(
        `${writeOrderText([offset])} in \`moveOrder\` is not a move of ${aPiece(piece)}, which goes ${describeLeaps(piece)}: correct it, or choose another \`piece\`.`,
      );
    }
    order.push(move);
  }
  const missing = listed(piece.moves.filter((move) => !order.includes(move)).map(name));
  const repeated = order.find((move, place) => order.indexOf(move) < place);
  if (repeated === undefined && !missing) return order;
  const faults = [
    ...(repeated === undefined ? [] : [`has ${name(repeated)} more than once`]),
    ...(missing ? [`lacks ${missing}`] : []),
  ];
  throw badInput(`\`moveOrder\` ${faults.join(", and ")}: ${remedy}.`);
}
