/**
 * The ways in which turns and mirrors can map a tour of three or more squares onto itself, each as a
 * graph of orbits. A transform that *shifts* a loop along itself leaves a loop there. One that
 * *reverses* a tour leaves a path, which ends on *pivots*: squares that the transform leaves in
 * place, and moves that it turns end for end. A reversed loop has two, and a reversed path has one.
 *
 * No transform here may leave every free square in place.
 */
import { type Board, freeSquareCount, isFree, squareOfIndex } from "../../board/board.js";
import { colouringOf, hasFirstColour } from "../../board/colouring.js";
import { isMove } from "../../board/piece.js";
import { centralMoves, type Move, stillSquares } from "../../board/pivots.js";
import { type Square, sameSquare } from "../../board/square.js";
import { TRANSFORMS, type Transform, transformSquare } from "../../board/transforms.js";
import { coloursOf, suitsEnd } from "../../proofs/colours.js";
import type { Recipe, SquareTest } from "../graph/build.js";
import type { Sum } from "./sum.js";

const [IDENTITY, HALF_TURN] = TRANSFORMS;

/** The tours that are asked for make the `required` moves, and each drawing stands for `factor`. */
export interface Scope {
  readonly board: Board;
  readonly required: readonly Move[];
  readonly factor: number;
}

/** Some of the ends of a path through the orbits. One ghost alone stands for two ends. */
type Ends = Pick<Recipe, "ends" | "ghosts">;

export function loopsKeptBy(scope: Scope, transform: Transform): Sum {
  const shifted = shiftedLoops(scope, transform);
  if (transform.symmetry === "QUARTER_TURN") return shifted;
  const group = [IDENTITY, transform];
  return [...shifted, ...pathsBetween(scope, group, [pivotsOf(scope, group, transform, 2)])];
}

/** Of two mirrors and the half turn, one shifts such a loop. It is four copies of a path between pivots of the other two. */
export function loopsKeptByBoth(scope: Scope, mirrors: readonly Transform[]): Sum {
  const others = [...mirrors, HALF_TURN];
  const group = [IDENTITY, ...others];
  return others
    .filter((shift) => mayShift(scope, shift, 2))
    .flatMap((shift) => {
      const reversals = others.filter((transform) => transform !== shift);
      const pivots = reversals.map((transform) => pivotsOf(scope, group, transform, 1));
      return pathsBetween(scope, group, pivots);
    });
}

/** The paths whose ends the transform exchanges. One is on `end`, if that is given, and both pass `mayEnd`. */
export function pathsKeptBy(
  scope: Scope,
  transform: Transform,
  end: Square | undefined,
  mayEnd: SquareTest,
): Sum {
  const { board } = scope;
  if (transform.symmetry === "QUARTER_TURN") return [];
  const colours = coloursOf(board);
  const fits: SquareTest = (square) =>
    mayEnd(square) &&
    suitsEnd(colours, square) &&
    !sameSquare(square, transformSquare(transform, board, square));
  if (end && !fits(end)) return [];
  const group = [IDENTITY, transform];
  const outer = end ? { ends: [end], ghosts: [] } : { ends: [], ghosts: [fits] };
  return pathsBetween(scope, group, [pivotsOf(scope, group, transform, 1), outer]);
}

/** Picks out the squares that are a move from their image. */
export function movesToImage(board: Board, transform: Transform): SquareTest {
  return (square) => isMove(board.piece, square, transformSquare(transform, board, square));
}

function shiftedLoops(scope: Scope, transform: Transform): Sum {
  const { board, required, factor } = scope;
  const group = powersOf(transform);
  if (!mayShift(scope, transform, group.length)) return [];
  if (group.length < freeSquareCount(board)) {
    if (required.some((move) => isWithinOrbit(board, group, move))) return [];
    return [{ factor, recipe: { board, group, isShifted: true, ends: [], ghosts: [], required } }];
  }
  // The four squares of a single orbit, each a move from the next.
  const isLoop = movesToImage(board, transform)(firstFreeSquare(board));
  const crosses = required.some((move) => takes(board, HALF_TURN, move));
  return isLoop && !crosses ? [{ factor, recipe: null }] : [];
}

/** A shift moves every square, by so many steps that a colouring may forbid it. */
function mayShift({ board, required }: Scope, transform: Transform, order: number): boolean {
  const steps = freeSquareCount(board) / order;
  if (!Number.isInteger(steps) || stillSquares(transform, board).length > 0) return false;
  if (steps > 1 && required.some((move) => takes(board, transform, move))) return false;
  const colouring = colouringOf(board.piece);
  if (!colouring) return true;
  const square = firstFreeSquare(board);
  const image = transformSquare(transform, board, square);
  const changesColour = hasFirstColour(colouring, square) !== hasFirstColour(colouring, image);
  return changesColour === (steps % 2 === 1);
}

/**
 * The ends for so many orbits of a transform's pivots, or null if it cannot have that many. Every
 * square that it leaves in place is one, and so is every required move that it turns.
 */
function pivotsOf(
  { board, required }: Scope,
  group: readonly Transform[],
  transform: Transform,
  wanted: number,
): Ends | null {
  const still = stillSquares(transform, board);
  if (still.length > 2) return null;
  const oneOfEachOrbit = (squares: readonly Square[]): Square[] =>
    squares.filter((square, at) =>
      squares.slice(0, at).every((other) => !isWithinOrbit(board, group, [other, square])),
    );
  const turned = required.filter((move) => takes(board, transform, move)).map(([from]) => from);
  // Two pivots have four squares at most.
  if (turned.length > 4) return null;
  const ends = oneOfEachOrbit([...still, ...turned]);
  if (ends.length >= wanted) return ends.length === wanted ? { ends, ghosts: [] } : null;

  // An orbit has two such moves at most, so these show whether there is a choice.
  const moves = centralMoves(transform, board, 2 * (wanted + 1));
  const candidates = oneOfEachOrbit([...ends, ...moves.map(([from]) => from)]);
  if (candidates.length > wanted) return { ends, ghosts: [movesToImage(board, transform)] };
  return candidates.length === wanted ? { ends: candidates, ghosts: [] } : null;
}

/** A required move within an orbit is no edge of the graph, as `pivotsOf` has made it an end. */
function pathsBetween(
  { board, required, factor }: Scope,
  group: readonly Transform[],
  parts: readonly (Ends | null)[],
): Sum {
  if (!parts.every((part) => part !== null)) return [];
  // A reversed tour goes from a square that stays in place only to one that does not.
  const isOnAxis = (move: Move): boolean =>
    group.slice(1).some((transform) => move.every((end) => takes(board, transform, [end, end])));
  if (required.some(isOnAxis)) return [];
  const recipe = {
    board,
    group,
    isShifted: false,
    ends: parts.flatMap(({ ends }) => ends),
    ghosts: parts.flatMap(({ ghosts }) => ghosts),
    required: required.filter((move) => !isWithinOrbit(board, group, move)),
  };
  return [{ factor, recipe }];
}

function takes(board: Board, transform: Transform, [from, to]: Move): boolean {
  return sameSquare(transformSquare(transform, board, from), to);
}

function isWithinOrbit(board: Board, group: readonly Transform[], move: Move): boolean {
  return group.some((transform) => takes(board, transform, move));
}

function powersOf(transform: Transform): Transform[] {
  if (transform.symmetry !== "QUARTER_TURN") return [IDENTITY, transform];
  const [forwards, backwards] = TRANSFORMS.filter(({ symmetry }) => symmetry === "QUARTER_TURN");
  return [IDENTITY, forwards, HALF_TURN, backwards];
}

function firstFreeSquare(board: Board): Square {
  let index = 0;
  while (!isFree(board, squareOfIndex(board, index))) index++;
  return squareOfIndex(board, index);
}
