import { area, indexOfSquare, squareOfIndex } from "../../board/board.js";
import { isBlocked } from "../../board/holes.js";
import { type Square, sameSquare } from "../../board/square.js";
import { symmetriesOf, transformSquare } from "../../board/transforms.js";
import type { TourTerms } from "../../problem/request.js";

/** The free squares, in classes that have equally many tours because they are images of each other. */
export function startClasses({ board, end }: TourTerms): Square[][] {
  const symmetries = symmetriesOf(board).filter(
    (transform) => !end || sameSquare(transformSquare(transform, board, end), end),
  );
  return Array.from({ length: area(board) }, (_, index) => squareOfIndex(board, index))
    .filter((square) => !isBlocked(board, square))
    .map((square) => symmetries.map((transform) => transformSquare(transform, board, square)))
    .filter(([first, ...images]) =>
      images.every((image) => indexOfSquare(board, image) >= indexOfSquare(board, first)),
    );
}
