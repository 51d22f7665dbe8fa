import { rectangle } from "../board/board.js";
import { holeSquares, withHoles } from "../board/holes.js";
import type { Square } from "../board/square.js";
import { type Transform, transformMove, transformSquare } from "../board/transforms.js";
import type { TourTerms } from "./request.js";

/** The same terms on the turned or mirrored board, whose tours are the images of these. */
export function transformTerms(transform: Transform, terms: TourTerms): TourTerms {
  const { board, start, end, prefix, clues } = terms;
  const imageOf = (square: Square): Square => transformSquare(transform, board, square);
  const [width, height] = transform.transposes
    ? [board.height, board.width]
    : [board.width, board.height];
  return {
    ...terms,
    board: withHoles(rectangle(width, height, board.piece), holeSquares(board).map(imageOf)),
    start: start && imageOf(start),
    end: end && imageOf(end),
    prefix: prefix?.map((move) => transformMove(board.piece, transform, move)),
    ...(clues && { clues: clues.map(({ step, square }) => ({ step, square: imageOf(square) })) }),
  };
}
