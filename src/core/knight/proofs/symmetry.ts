// The ways in which a turn or a mirror can map a tour onto itself. It either shifts a loop along
// itself and moves every square, or it reverses the tour round *pivots*: squares that it leaves in
// place and moves that it turns end for end. A reversed loop has two pivots, and a reversed path
// has one, in its middle. Where none of these fits, that is a proof.
import { type Board, freeSquareCount, isOnBoard, isPlain } from "../board/board.js";
import { forEachHole, isBlocked } from "../board/holes.js";
import { isKnightMove } from "../board/moves.js";
import { isDark, type Square, sameSquare } from "../board/square.js";
import { keepsSize, TRANSFORMS, type Transform, transformSquare } from "../board/transforms.js";
import type { TourTerms } from "../problem/request.js";
import { proveByColours } from "./colours.js";
import type { Asymmetry, Proof } from "./proof.js";
import { proveBySchwenk } from "./rectangles.js";

export type Move = readonly [Square, Square];

export interface Plan {
  readonly transform: Transform;
  readonly isLoop: boolean;
  /** Whether the transform reverses the tour, rather than shifting it. */
  readonly reverses: boolean;
  /** Of the moves that the transform turns end for end, those that the tour makes. */
  readonly pivotMoves: readonly Move[];
}

/** Loops come first. It takes time in proportion to the holes. */
export function plansOf(terms: TourTerms): Plan[] {
  return transformsOf(terms).flatMap((transform) => examine(terms, transform).plans);
}

export function proveBySymmetry(terms: TourTerms): Proof | null {
  const ways = transformsOf(terms).map((transform) => ({
    transform,
    ...examine(terms, transform),
  }));
  if (ways.length === 0 || ways.some(({ plans }) => plans.length > 0)) return null;
  return {
    kind: "asymmetric",
    ways: ways.map(({ transform, obstacles }) => ({ transform, obstacles })),
  };
}

/** A quarter turn either way has the same tours. */
function transformsOf({ symmetry }: TourTerms): Transform[] {
  const all = TRANSFORMS.filter((transform) => transform.symmetry === symmetry);
  return symmetry === "QUARTER_TURN" ? all.slice(0, 1) : all;
}

function examine(
  terms: TourTerms,
  transform: Transform,
): { plans: Plan[]; obstacles: Asymmetry[] } {
  const { board, closed } = terms;
  const none = (obstacle: Asymmetry): ReturnType<typeof examine> => ({
    plans: [],
    obstacles: [obstacle],
  });
  if (!keepsSize(transform, board)) return none({ kind: "notSquare" });
  const imageOf = (square: Square): Square => transformSquare(transform, board, square);
  let unmatched: Square | undefined;
  let stillCount = axisOf(transform, board).length;
  forEachHole(board, (x, y) => {
    const image = imageOf({ x, y });
    if (!isBlocked(board, image)) unmatched ??= { x, y };
    else if (sameSquare(image, { x, y })) stillCount--;
  });
  if (unmatched) return none({ kind: "unmatchedHole", hole: unmatched, image: imageOf(unmatched) });
  if (stillCount > 2) return none({ kind: "tooManyStill", count: stillCount });
  const still = stillSquares(transform, board);
  const moves = centralMoves(transform, board);
  const ways = [
    asLoop(terms, transform, still, moves),
    ...(closed ? [] : [asPath(terms, transform, still, moves)]),
  ];
  return {
    plans: ways.flatMap((way) => (Array.isArray(way) ? way : [])),
    obstacles: ways.flatMap((way) => (Array.isArray(way) ? [] : [way])),
  };
}

function asLoop(
  terms: TourTerms,
  transform: Transform,
  still: Square[],
  moves: Move[],
): Plan[] | Asymmetry {
  const { board, start, end } = terms;
  const squares = freeSquareCount(board);
  const anyLoop = { board, closed: true };
  if (start && end && !isKnightMove(start, end)) return { kind: "endsApart" };
  if (squares < 2 || proveByColours(anyLoop) || (isPlain(board) && proveBySchwenk(anyLoop))) {
    return { kind: "noLoop" };
  }
  const isQuarter = transform.symmetry === "QUARTER_TURN";
  const steps = squares / (isQuarter ? 4 : 2);
  const plan = (reverses: boolean, pivotMoves: Move[] = []): Plan => ({
    transform,
    isLoop: squares > 2,
    reverses,
    pivotMoves,
  });
  if (squares === 2)
    return still.length === 0 && moves.length > 0 ? [plan(true, moves)] : { kind: "noLoop" };
  if (still.length === 1) return { kind: "oneStill", square: still[0] };
  const corner = { x: 1, y: 1 };
  const [from, to] = still.length > 0 ? still : [corner, transformSquare(transform, board, corner)];
  const changesColour = isDark(from) !== isDark(to);
  const plans = changesColour === (steps % 2 === 1) ? [plan(still.length > 0)] : [];
  if (moves.length === 2) plans.push(plan(true, moves));
  return plans.length > 0 ? plans : { kind: "wrongColour", steps, changesColour, still };
}

function asPath(
  terms: TourTerms,
  transform: Transform,
  still: Square[],
  moves: Move[],
): Plan[] | Asymmetry {
  const { board, start, end } = terms;
  const plan = (pivotMoves: Move[]): Plan => ({
    transform,
    isLoop: false,
    reverses: true,
    pivotMoves,
  });
  if (transform.symmetry === "QUARTER_TURN" && freeSquareCount(board) > 1)
    return { kind: "pathOfQuarters" };
  const image = start && transformSquare(transform, board, start);
  if (image && end && !sameSquare(image, end)) return { kind: "endsUnmatched", image };
  const middle = [start, end].find(
    (square) => square && still.some((one) => sameSquare(one, square)),
  );
  if (middle && freeSquareCount(board) > 1) return { kind: "endInMiddle", square: middle };
  if (still.length === 1) return [plan([])];
  return still.length === 0 && moves.length > 0
    ? moves.map((move) => plan([move]))
    : { kind: "noMiddle", still };
}

/** The free squares that the transform leaves in place. */
export function stillSquares(transform: Transform, board: Board): Square[] {
  const { length, at } = axisOf(transform, board);
  return Array.from({ length }, (_, i) => at(i)).filter((square) => !isBlocked(board, square));
}

/** The squares, free or not, that the transform leaves in place. */
function axisOf(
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

/** The moves between a square and its image. Only a half turn has any, through the board's centre. */
export function centralMoves(transform: Transform, board: Board): Move[] {
  const { width, height } = board;
  if (transform.symmetry !== "HALF_TURN" || (width + height) % 2 === 0) return [];
  return [1, -1]
    .map((side) =>
      width % 2 === 0
        ? { x: width / 2, y: (height + 1) / 2 + side }
        : { x: (width + 1) / 2 + side, y: height / 2 },
    )
    .filter((square) => isOnBoard(board, square) && !isBlocked(board, square))
    .map((square) => [square, transformSquare(transform, board, square)]);
}
