/**
 * Symmetric tours are counted on the orbits of the squares. A loop that a transform shifts is a loop
 * there. A tour that it reverses is a path there, from a pivot to the other pivot or to an end.
 * proofs/symmetry.ts lists the ways in which a transform can act.
 */
import { type Board, freeSquareCount } from "../../board/board.js";
import { afterMove, KNIGHT } from "../../board/piece.js";
import { isDark, type Square, sameSquare } from "../../board/square.js";
import {
  symmetriesOf,
  TRANSFORMS,
  type Transform,
  transformSquare,
} from "../../board/transforms.js";
import { isResumed } from "../../problem/prefix.js";
import type { TourTerms } from "../../problem/request.js";
import { countColours } from "../../proofs/colours.js";
import {
  centralMoves,
  type Move,
  type Plan,
  plansOf,
  stillSquares,
} from "../../proofs/symmetry.js";
import type { Recipe } from "../graph/build.js";
import type { Sum } from "./sum.js";

const [IDENTITY, HALF_TURN] = TRANSFORMS;

/**
 * The tours whose drawing has the symmetry, on three or more squares. A tour that can be closed is
 * drawn closed, so an open count has each numbering of each symmetric loop, and of the symmetric
 * paths only those that cannot be closed.
 */
export function symmetricSum(terms: TourTerms): Sum {
  const { board, closed, start, end } = terms;
  const played = movesPlayed(terms);
  const inLoop = start && end ? [...played, [start, end] as const] : played;
  const isNumbered = closed || inLoop.length > 0;
  const factor = isNumbered ? 1 : start || end ? 2 : freeSquareCount(board);
  const plans = plansOf(terms);
  const loops = plans.filter(({ isLoop }) => isLoop);
  const paths = plans.filter(({ isLoop }) => !isLoop);
  return [
    ...loops.flatMap((plan) => loopsOf(board, plan, inLoop, factor)),
    ...loopsWithBothMirrors(board, loops, inLoop, -factor),
    ...paths.flatMap((plan) => {
      const closable = centralMoves(plan.transform, board).flat();
      return pathsOf(board, plan, played, start ?? end, closable);
    }),
  ];
}

/**
 * By Burnside's lemma, the distinct tours are the mean, over the board's symmetries, of the tours
 * that each leaves as they are. This is the sum for all but the identity, on three or more squares.
 */
export function unchangedSum({ board, closed }: TourTerms): Sum {
  const kinds = new Set(symmetriesOf(board).flatMap(({ symmetry }) => symmetry ?? []));
  return [...kinds].flatMap((symmetry) =>
    plansOf({ board, closed, symmetry }).flatMap((plan) => {
      if (!closed) return plan.isLoop ? [] : pathsOf(board, plan, [], undefined, []);
      // One plan stands for the quarter turns either way.
      return loopsOf(board, plan, [], symmetry === "QUARTER_TURN" ? 2 : 1);
    }),
  );
}

function loopsOf(board: Board, plan: Plan, required: readonly Move[], factor: number): Sum {
  const group = powersOf(plan.transform);
  // The four squares of a single orbit, each a move from the next.
  if (group.length === freeSquareCount(board)) return [{ factor, recipe: null }];
  const ends = pivotsOf(board, plan);
  const recipe = { board, group, isShifted: !plan.reverses, ends, ghosts: [], required };
  return partOf(factor, recipe, plan.pivotMoves);
}

/** Such a loop is four copies of a path between two pivots, which different transforms leave in place. */
function loopsWithBothMirrors(
  board: Board,
  plans: readonly Plan[],
  required: readonly Move[],
  factor: number,
): Sum {
  const mirrors = [...new Set(plans.map(({ transform }) => transform))];
  if (mirrors.length < 2) return [];
  const still = mirrors.flatMap((mirror) => stillSquares(mirror, board).slice(0, 1));
  const moves = still.length === 1 ? centralMoves(HALF_TURN, board) : [];
  const ends = [...still, ...moves.flat().slice(0, 1)];
  if (ends.length < 2) return [];
  const group = [IDENTITY, ...mirrors, HALF_TURN];
  return partOf(factor, { board, group, isShifted: false, ends, ghosts: [], required }, moves);
}

/** The paths that end on `end`, or anywhere, but on none of the `barred` squares. */
function pathsOf(
  board: Board,
  plan: Plan,
  required: readonly Move[],
  end: Square | undefined,
  barred: readonly Square[],
): Sum {
  const pivots = pivotsOf(board, plan);
  const { dark, light } = countColours(board);
  const mayEnd = (square: Square): boolean =>
    (dark === light || isDark(square) === dark > light) &&
    ![...pivots, ...barred].some((other) => sameSquare(other, square));
  if (end && !mayEnd(end)) return [];
  const shape = end ? { ends: [...pivots, end], ghosts: [] } : { ends: pivots, ghosts: [mayEnd] };
  const recipe = { board, group: powersOf(plan.transform), isShifted: false, required, ...shape };
  return partOf(1, recipe, plan.pivotMoves);
}

/** A required move within an orbit is no edge of the graph. A tour makes it only as a pivot. */
function partOf(factor: number, recipe: Recipe, pivotMoves: readonly Move[]): Sum {
  const { board, group, required } = recipe;
  const others = group.filter((transform) => transform !== IDENTITY);
  const isInner = ([from, to]: Move): boolean =>
    others.some((transform) => sameSquare(transformSquare(transform, board, from), to));
  const isPivot = ([from]: Move): boolean =>
    pivotMoves.flat().some((square) => sameSquare(square, from));
  const inner = required.filter(isInner);
  if (!inner.every(isPivot)) return [];
  const edges = required.filter((move) => !inner.includes(move));
  return [{ factor, recipe: { ...recipe, required: edges } }];
}

function pivotsOf(board: Board, { transform, pivotMoves }: Plan): Square[] {
  return [...stillSquares(transform, board), ...pivotMoves.map(([square]) => square)];
}

function powersOf(transform: Transform): Transform[] {
  if (transform.symmetry !== "QUARTER_TURN") return [IDENTITY, transform];
  const [forwards, backwards] = TRANSFORMS.filter(({ symmetry }) => symmetry === "QUARTER_TURN");
  return [IDENTITY, forwards, HALF_TURN, backwards];
}

function movesPlayed(terms: TourTerms): Move[] {
  if (!isResumed(terms)) return [];
  let square = terms.start;
  return Array.from(terms.prefix, (move) => {
    const from = square;
    square = afterMove(KNIGHT, from, move);
    return [from, square];
  });
}
