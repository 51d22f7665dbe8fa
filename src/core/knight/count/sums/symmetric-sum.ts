// Symmetric tours, and those that `distinct` needs, as sums. Both are for three or more squares.
import { type Board, freeSquareCount } from "../../board/board.js";
import { afterMove, isMove } from "../../board/piece.js";
import { type Move, stillSquares } from "../../board/pivots.js";
import { sameSquare } from "../../board/square.js";
import { symmetriesOf, type Transform, transformSquare } from "../../board/transforms.js";
import { isResumed } from "../../problem/prefix.js";
import { problemOf } from "../../problem/problem.js";
import type { TourTerms } from "../../problem/request.js";
import { findQuickProof } from "../../proofs/provers.js";
import { loopsKeptBy, loopsKeptByBoth, movesToImage, pathsKeptBy } from "./actions.js";
import { plainSum, type Sum } from "./sum.js";

/**
 * The tours whose drawing has the symmetry. A tour that can be closed is drawn closed, so an open
 * count has each numbering of each symmetric loop, and of the symmetric paths only those that cannot
 * be closed.
 */
export function symmetricSum(terms: TourTerms): Sum {
  const { board, symmetry } = terms;
  const all = symmetriesOf(board).filter((transform) => transform.symmetry === symmetry);
  if (all.some((transform) => movesNothing(transform, board))) return plainSum(problemOf(terms));
  // A quarter turn either way has the same tours.
  const transforms = symmetry === "QUARTER_TURN" ? all.slice(0, 1) : all;
  const paths = terms.closed ? [] : symmetricPaths(terms, transforms);
  return [...symmetricLoops(terms, transforms), ...paths];
}

/**
 * By Burnside's lemma, the distinct tours are the mean, over the board's symmetries, of the tours
 * that each leaves as they are. This is the sum for all but the identity.
 */
export function unchangedSum({ board, closed }: TourTerms): Sum {
  const [, ...transforms] = symmetriesOf(board);
  const quarterTurn = transforms.find(({ symmetry }) => symmetry === "QUARTER_TURN");
  return transforms.flatMap((transform) => {
    if (movesNothing(transform, board)) return plainSum(problemOf({ board, closed }));
    const isQuarterTurn = transform.symmetry === "QUARTER_TURN";
    if (isQuarterTurn && transform !== quarterTurn) return [];
    const scope = { board, required: [], factor: isQuarterTurn ? 2 : 1 };
    return closed
      ? loopsKeptBy(scope, transform)
      : pathsKeptBy(scope, transform, undefined, () => true);
  });
}

function symmetricLoops(terms: TourTerms, transforms: readonly Transform[]): Sum {
  const { board, closed, start, end } = terms;
  if (start && end && !isMove(board.piece, start, end)) return [];
  if (findQuickProof(problemOf({ board, closed: true }))) return [];
  const required = movesPlayed(terms);
  if (start && end) required.push([start, end]);
  const isNumbered = closed || required.length > 0;
  const factor = isNumbered ? 1 : start || end ? 2 : freeSquareCount(board);
  const each = transforms.map((transform) => loopsKeptBy({ board, required, factor }, transform));
  const mayHaveBoth = each.filter((sum) => sum.length > 0).length === 2;
  const both = mayHaveBoth ? loopsKeptByBoth({ board, required, factor: -factor }, transforms) : [];
  return [...each.flat(), ...both];
}

/** No path has two mirrors, as both would exchange its ends. */
function symmetricPaths(terms: TourTerms, transforms: readonly Transform[]): Sum {
  const { board, start, end } = terms;
  const scope = { board, required: movesPlayed(terms), factor: 1 };
  return transforms.flatMap((transform) => {
    if (start && end && !sameSquare(transformSquare(transform, board, start), end)) return [];
    const closes = movesToImage(board, transform);
    return pathsKeptBy(scope, transform, start ?? end, (square) => !closes(square));
  });
}

/** Whether all free squares lie on a mirror's axis, as they can for a piece that moves along it. */
function movesNothing(transform: Transform, board: Board): boolean {
  return stillSquares(transform, board).length === freeSquareCount(board);
}

function movesPlayed(terms: TourTerms): Move[] {
  if (!isResumed(terms)) return [];
  let square = terms.start;
  return Array.from(terms.prefix, (move) => {
    const from = square;
    square = afterMove(terms.board.piece, from, move);
    return [from, square];
  });
}
