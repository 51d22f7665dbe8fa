// The eight ways to turn or mirror a board.
import type { Symmetry } from "../input.js";
import type { Board, Size } from "./board.js";
import { forEachHole, isBlocked } from "./holes.js";
import type { Piece } from "./piece.js";
import { moveByOffset } from "./piece.js";
import type { Square } from "./square.js";

/** Columns and rows are first reversed where their sign is −1, and then perhaps exchanged. */
export interface Transform {
  readonly signX: 1 | -1;
  readonly signY: 1 | -1;
  readonly transposes: boolean;
  /** What a drawing has if this maps it onto itself. Null for the identity. */
  readonly symmetry: Symmetry | null;
}

export const TRANSFORMS: readonly Transform[] = [
  { signX: 1, signY: 1, transposes: false, symmetry: null },
  { signX: -1, signY: -1, transposes: false, symmetry: "HALF_TURN" },
  { signX: -1, signY: 1, transposes: false, symmetry: "MIRROR" },
  { signX: 1, signY: -1, transposes: false, symmetry: "MIRROR" },
  { signX: 1, signY: 1, transposes: true, symmetry: "DIAGONAL" },
  { signX: -1, signY: -1, transposes: true, symmetry: "DIAGONAL" },
  { signX: -1, signY: 1, transposes: true, symmetry: "QUARTER_TURN" },
  { signX: 1, signY: -1, transposes: true, symmetry: "QUARTER_TURN" },
];

/** Whether it maps a rectangle onto itself. */
export function keepsSize({ transposes }: Transform, { width, height }: Size): boolean {
  return !transposes || width === height;
}

export function inverseOf(transform: Transform): Transform {
  const { signX, signY, transposes } = transform;
  return transposes ? { ...transform, signX: signY, signY: signX } : transform;
}

export function transformSquare(transform: Transform, size: Size, square: Square): Square {
  const x = transform.signX > 0 ? square.x : size.width + 1 - square.x;
  const y = transform.signY > 0 ? square.y : size.height + 1 - square.y;
  return transform.transposes ? { x: y, y: x } : { x, y };
}

export function transformMove(
  piece: Piece,
  { signX, signY, transposes }: Transform,
  move: number,
): number {
  const [dx, dy] = [signX * piece.dx[move], signY * piece.dy[move]];
  return transposes ? moveByOffset(piece, dy, dx) : moveByOffset(piece, dx, dy);
}

/** The transforms that map a board and its holes onto themselves, the identity first. */
export function symmetriesOf(board: Board): Transform[] {
  return TRANSFORMS.filter((transform) => {
    let matches = keepsSize(transform, board);
    forEachHole(board, (x, y) => {
      matches &&= isBlocked(board, transformSquare(transform, board, { x, y }));
    });
    return matches;
  });
}
