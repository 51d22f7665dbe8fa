// Boards that can have no magic tour, whatever its ends. docs/internals/proofs.md has the arguments.
import { numeral } from "../../common/words.js";
import { area, describeSize } from "../board/board.js";
import { aPiece } from "../board/piece.js";
import type { TourTerms } from "../problem/request.js";

export function proveBySums({ board }: TourTerms): string | null {
  const { width, height, piece } = board;
  const verdict = `${describeSize(board)} has no magic tour`;
  if ((width + height) % 2 === 1) {
    const [lines, length] = width % 2 === 1 ? ["row", width] : ["column", height];
    const sum = (BigInt(length) * BigInt(area(board) + 1)) / 2n;
    return `${verdict}: each ${lines} would have to add up to ${numeral(sum)}.5, which is not a whole number.`;
  }
  const changesColour = piece.leaps.every(([short, long]) => (short + long) % 2 === 1);
  if (!changesColour || area(board) === 1) return null;
  const alternation = `${aPiece(piece)} puts its odd numbers on one colour`;
  if (width % 2 === 1) {
    return `${verdict}: ${alternation}, so of two ${height > 1 ? "rows" : "columns"} side by side, one has an odd sum and the other an even one.`;
  }
  return width % 4 === 2 && height % 4 === 2
    ? `${verdict}: ${alternation}, and then, by Jelliss's theorem, one of two even sides has to be a multiple of 4.`
    : null;
}
