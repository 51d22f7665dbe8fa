// What a turn or a mirror leaves in place: squares, and moves that it turns end for end.
import { type Board, isFree, isOnBoard } from "./board.js";
import { afterMove, oppositeMove } from "./piece.js";
import type { Square } from "./square.js";
import { type Transform, transformMove } from "./transforms.js";

export type Move = readonly [Square, Square];

/** The squares, free or not, that the transform leaves in place. */
export function axisOf(
  transform: Transform,
  { width, height }: Board,
): { length: number; at: (i: number) => Square } {
  const { signX, signY, symmetry } = transform;
  const centre = { x: (width + 1) / 2, y: (height + 1) / 2 };
  if (symmetry === "DIAGONAL")
    return { length: width, at: (i) => ({ x: i + 1, y: signX > 0 ? i + 1 : width - i }) };
  if (symmetry !== "MIRROR") return { length: (width * height) % 2, at: () => centre };
  return signY > 0
    ? { length: (width % 2) * height, at: (i) => ({ x: centre.x, y: i + 1 }) }
    : { length: (height % 2) * width, at: (i) => ({ x: i + 1, y: centre.y }) };
}

/** The free squares that the transform leaves in place. */
export function stillSquares(transform: Transform, board: Board): Square[] {
  const { length, at } = axisOf(transform, board);
  return Array.from({ length }, (_, i) => at(i)).filter((square) => isFree(board, square));
}

/**
 * The moves between a free square and its image: those through the centre for a half turn, and those
 * straight across the axis for a mirror. Finding a few takes time in proportion to the holes.
 */
export function centralMoves(
  transform: Transform,
  board: Board,
  most = Number.POSITIVE_INFINITY,
): Move[] {
  const { width, height, piece } = board;
  const { symmetry, signY } = transform;
  const { at } = axisOf(transform, board);
  const isMirror = symmetry === "MIRROR";
  const middles = symmetry === "HALF_TURN" ? 1 : isMirror && signY > 0 ? height : width;
  const found: Move[] = [];
  // The order and the direction of these moves decide which tour a seed gives.
  for (const line of [3, 2, 1, 0].filter((move) => piece.moves.includes(move))) {
    if (transformMove(piece, transform, line) !== oppositeMove(line)) continue;
    const move = width % 2 === 1 && piece.dy[line] < 0 ? oppositeMove(line) : line;
    const [dx, dy] = [piece.dx[move], piece.dy[move]];
    // An odd move crosses a diagonal between two of its squares.
    const shift = symmetry === "DIAGONAL" ? (dx & 1) / 2 : 0;
    for (let i = 0; i < middles && found.length < most; i++) {
      const middle = at(i + shift);
      const from = { x: middle.x - dx / 2, y: middle.y - dy / 2 };
      if (!Number.isInteger(from.x) || !Number.isInteger(from.y)) break;
      if (isMirror && !isOnBoard(board, from)) break;
      const to = afterMove(piece, from, move);
      if (isFree(board, from) && isFree(board, to)) found.push([from, to]);
    }
  }
  return found;
}
