// Squares that a piece's leaps can never join. docs/internals/proofs.md has the arguments.
import { counted } from "../../common/words.js";
import {
  area,
  type BareBoard,
  describeSize,
  freeSquareCount,
  sidesOf,
  squareOfIndex,
} from "../board/board.js";
import { isBlocked } from "../board/holes.js";
import { aPiece, describePiece } from "../board/piece.js";
import type { Square } from "../board/square.js";
import type { TourTerms } from "../problem/request.js";
import { named } from "./wording/names.js";

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/** The moves for which the board has room. */
export function fittingMoves({ width, height, piece: { moves, dx, dy } }: BareBoard): number[] {
  return moves.filter((move) => Math.abs(dx[move]) < width && Math.abs(dy[move]) < height);
}

/** Free squares that no board would join. Squares side by side are such, so the scan passes few but holes. */
export function proveByLattice({ board }: TourTerms): string | null {
  const { piece } = board;
  const unit = piece.leaps.flat().reduce(gcd);
  const keepsColour = piece.leaps.every(([short, long]) => (short + long) % (2 * unit) === 0);
  if (unit === 1 && !keepsColour) return null;
  let first: Square | undefined;
  for (let index = 0; index < area(board); index++) {
    const square = squareOfIndex(board, index);
    if (isBlocked(board, square)) continue;
    first ??= square;
    const [across, up] = [(square.x - first.x) / unit, (square.y - first.y) / unit];
    const isInStep = Number.isInteger(across) && Number.isInteger(up);
    if (isInStep && (!keepsColour || (across + up) % 2 === 0)) continue;
    const never = `can never get from ${named(first)} to ${named(square)}`;
    if (unit === 1) {
      return `The ${describePiece(piece)} keeps to squares of one colour, so it ${never}: for a tour of one colour, block the other.`;
    }
    const total = isInStep ? `, and a multiple of ${2 * unit} in all` : "";
    return `Every move of ${aPiece(piece)} covers a multiple of ${unit} columns and of ${unit} rows${total}, so it ${never}.`;
  }
  return null;
}

/** For a plain board that `proveByLattice` has passed, where it finds the sides too short for the leaps. */
export function proveByShortSides({ board }: TourTerms): string | null {
  const { piece, width, height } = board;
  if (freeSquareCount(board) === 1) return null;
  const [subject, size] = [`The ${describePiece(piece)}`, describeSize(board)];
  const fitting = fittingMoves(board);
  if (fitting.length === 0) return `${subject} has no move at all on the ${size} board.`;
  if (piece.leaps.length === 1) {
    const { short, long } = sidesOf(board);
    const [[near, far]] = piece.leaps;
    if (short >= near + far && long >= 2 * far) return null;
    return `${subject} cannot reach every square of the ${size} board: by Knuth's theorem (1994), that needs one side of at least ${near + far} and the other of at least ${2 * far}.`;
  }
  for (const [line, count, shifts] of [
    ["column", width, piece.dx],
    ["row", height, piece.dy],
  ] as const) {
    const steps = [...new Set(fitting.map((move) => Math.abs(shifts[move])))];
    const pairs = steps.reduce((sum, step) => sum + (step > 0 ? count - step : 0), 0);
    if (pairs >= count - 1) continue;
    return `${subject} cannot reach every ${line} of the ${size} board: its moves join only ${counted(pairs, "pair")} of ${line}s, and linking ${counted(count, line)} takes ${counted(count - 1, "pair")}.`;
  }
  return null;
}
