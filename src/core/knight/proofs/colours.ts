/** If every move changes colour, a tour's squares are dark and light by turns. */
import { numeral } from "../../common/words.js";
import { type Board, describeSize, freeSquareCount, isPlain } from "../board/board.js";
import { type Colouring, colouringOf, hasFirstColour } from "../board/colouring.js";
import { forEachHole } from "../board/holes.js";
import { aPiece, isKnight } from "../board/piece.js";
import type { Square } from "../board/square.js";
import type { TourTerms } from "../problem/request.js";
import { fittingMoves } from "./apart.js";
import { findEnd } from "./ends.js";
import { colourName, named } from "./wording/names.js";

/** How many free squares have each colour. Dark is the colour of a1. */
export interface Colours {
  readonly dark: number;
  readonly light: number;
  readonly isDark: (square: Square) => boolean;
}

const CHESS_COLOURING: Colouring = { across: 0, up: 0 };

/** A piece that has no colouring may still have one on a board too narrow for some of its moves. */
export function colouringOn(board: Board): Colouring | null {
  // Every request asks several times, so the common answer is not worked out.
  if (isKnight(board.piece)) return CHESS_COLOURING;
  return colouringOf(board.piece) ?? colouringOf(board.piece, fittingMoves(board));
}

/** Null if the piece has no colouring on this board. */
export function coloursOf(board: Board): Colours | null {
  const bands = colouringOn(board);
  if (!bands) return null;
  const { width, height } = board;
  const { across, up } = bands;
  const isDark = (square: Square): boolean => hasFirstColour(bands, square);
  const darkAlong = (side: number, band: number): number =>
    band * Math.floor(side / (2 * band)) + Math.min(side % (2 * band), band);
  const [columns, rows] = [darkAlong(width, 1 << across), darkAlong(height, 1 << up)];
  let dark = columns * rows + (width - columns) * (height - rows);
  forEachHole(board, (x, y) => {
    if (isDark({ x, y })) dark--;
  });
  return { dark, light: freeSquareCount(board) - dark, isDark };
}

/** For methods that work only with a colouring. */
export function countColours(board: Board): Colours {
  const colours = coloursOf(board);
  if (!colours)
    throw new Error(`This method needs a colouring, and ${aPiece(board.piece)} has none.`);
  return colours;
}

/** Whether the colours let a tour have one end on `square`, and the other on `other` if that is given. */
export function suitsEnd(colours: Colours | null, square: Square, other?: Square): boolean {
  if (!colours) return true;
  const { dark, light, isDark } = colours;
  if (dark !== light) return isDark(square) === dark > light;
  return !other || isDark(square) !== isDark(other);
}

/** Whether the piece's colours are those that a chessboard shows. */
export function hasChessColours(board: Board): boolean {
  const bands = colouringOn(board);
  return bands?.across === 0 && bands.up === 0;
}

/** "move changes colour", to follow "every", with what the colours are if they are not the usual ones. */
export function changesColour(board: Board): string {
  if (isKnight(board.piece)) return "move changes colour";
  const claim = `move of ${aPiece(board.piece)} on this board changes colour`;
  if (hasChessColours(board)) return claim;
  const { across, up } = colouringOn(board) as Colouring;
  const [width, height] = [Math.min(1 << across, board.width), Math.min(1 << up, board.height)];
  return `${claim} if blocks of ${describeSize({ width, height })} squares are painted dark and light by turns from a1`;
}

export function proveByColours(terms: TourTerms): string | null {
  const { board, closed, start, end } = terms;
  const colours = coloursOf(board);
  if (!colours) return null;
  const { dark, light, isDark } = colours;
  const premise = (): string => `Every ${changesColour(board)}, so`;
  const counts = (): string =>
    `${numeral(dark)} dark and ${numeral(light)} light ${isPlain(board) ? "" : "free "}squares`;
  if (dark === light) {
    if (!start || suitsEnd(colours, start, end)) return null;
    return `${premise()} a tour of ${counts()} starts and ends on different colours, but ${named(start, end as Square)} are both ${colourName(isDark(start))}.`;
  }
  if (closed) {
    return `${premise()} a closed tour needs equally many squares of each colour, but this board has ${counts()}.`;
  }
  if (Math.abs(dark - light) > 1) {
    return `${premise()} a tour has at most one more square of one colour than of the other, but this board has ${counts()}.`;
  }
  const wrong = findEnd(terms, (square) => !suitsEnd(colours, square));
  if (!wrong) return null;
  const { role, square } = wrong;
  return `${premise()} a tour of ${counts()} must ${role} on a ${colourName(dark > light)} square, but ${named(square)} is ${colourName(dark < light)}.`;
}
