// The ways in which a turn or a mirror can map a tour onto itself. It either shifts a loop along
// itself and moves every square, or it reverses the tour round *pivots*: squares that it leaves in
// place and moves that it turns end for end. A reversed loop has two pivots, and a reversed path
// has one, in its middle. A mirror can also be *idle*, if every free square lies on its axis. Where
// none of these fits, that is a proof.
import { counted, numeral } from "../../common/words.js";
import {
  type Board,
  describeSize,
  freeSquareCount,
  isPlain,
  squareOfIndex,
} from "../board/board.js";
import { forEachHole, isBlocked } from "../board/holes.js";
import { isKnight, isMove } from "../board/piece.js";
import { axisOf, centralMoves, type Move, stillSquares } from "../board/pivots.js";
import { type Square, sameSquare } from "../board/square.js";
import {
  keepsSize,
  TRANSFORMS,
  type Transform,
  transformMove,
  transformSquare,
} from "../board/transforms.js";
import type { TourTerms } from "../problem/request.js";
import { changesColour, coloursOf, hasChessColours, proveByColours } from "./colours.js";
import { proveBySchwenk } from "./rectangles.js";
import { aMoveOf, named, SYMMETRY_WORDS } from "./wording/names.js";

export interface Plan {
  readonly transform: Transform;
  readonly isLoop: boolean;
  /** Whether the transform reverses the tour, rather than shifting it. */
  readonly reverses: boolean;
  /** Of the moves that the transform turns end for end, those that the tour makes. */
  readonly pivotMoves: readonly Move[];
  /** How many more of those moves it makes, which the search has to choose. */
  readonly morePivots: number;
  /** Whether the transform leaves every free square in place, so that any tour will do. */
  readonly isIdle?: boolean;
}

/** A plan that fits, or why one does not, in words that follow the transform's name. */
type Way = Plan | string;

/** As many as can pass through the centre. A mirror may have too many to list. */
const FEW_MOVES = 4;

const NO_LOOP = "has no closed tour to map, as this board has none";

/** Loops come first. It takes time in proportion to the holes. */
export function plansOf(terms: TourTerms): Plan[] {
  return transformsOf(terms)
    .flatMap((transform) => waysOf(terms, transform))
    .filter((way) => typeof way !== "string");
}

export function proveBySymmetry(terms: TourTerms): string | null {
  const { board, closed, start, end, symmetry } = terms;
  if (!symmetry) return null;
  const sentences: string[] = [];
  for (const transform of transformsOf(terms)) {
    const ways = waysOf(terms, transform);
    if (ways.some((way) => typeof way !== "string")) return null;
    sentences.push(`${nameOf(transform)} ${ways.join(". It ")}.`);
  }
  const ends = `${start ? ` from ${named(start)}` : ""}${end ? ` to ${named(end)}` : ""}`;
  return `This ${describeSize(board)} board has no ${closed ? "closed " : ""}tour${ends} with ${SYMMETRY_WORDS[symmetry]}. ${sentences.join(" ")}`;
}

function nameOf({ symmetry, signX }: Transform): string {
  if (symmetry === "MIRROR") return signX < 0 ? "A left-to-right mirror" : "A top-to-bottom mirror";
  if (symmetry === "DIAGONAL")
    return `A mirror in the ${signX > 0 ? "rising" : "falling"} diagonal`;
  return symmetry === "HALF_TURN" ? "A half turn" : "A quarter turn";
}

/** A quarter turn either way has the same tours. */
function transformsOf({ symmetry }: TourTerms): Transform[] {
  const all = TRANSFORMS.filter((transform) => transform.symmetry === symmetry);
  return symmetry === "QUARTER_TURN" ? all.slice(0, 1) : all;
}

function waysOf(terms: TourTerms, transform: Transform): Way[] {
  const { board, closed } = terms;
  if (!keepsSize(transform, board)) return ["maps a board onto itself only if it is square"];
  const imageOf = (square: Square): Square => transformSquare(transform, board, square);
  let unmatched: Square | undefined;
  let stillCount = axisOf(transform, board).length;
  forEachHole(board, (x, y) => {
    const image = imageOf({ x, y });
    if (!isBlocked(board, image)) unmatched ??= { x, y };
    else if (sameSquare(image, { x, y })) stillCount--;
  });
  if (unmatched) {
    return [
      `takes ${named(unmatched)}, which is blocked, to ${named(imageOf(unmatched))}, which is free`,
    ];
  }
  const movesAlongAxis = board.piece.moves.some(
    (move) => transformMove(board.piece, transform, move) === move,
  );
  if (movesAlongAxis && stillCount > 1 && stillCount === freeSquareCount(board)) {
    return [
      { transform, isLoop: closed, reverses: false, pivotMoves: [], morePivots: 0, isIdle: true },
    ];
  }
  if (stillCount > 2) {
    return [
      `leaves ${numeral(stillCount)} free squares in place, ${movesAlongAxis ? "but not all, " : ""}and a tour that it maps onto itself can ${movesAlongAxis ? "then " : ""}have two such squares at most`,
    ];
  }
  const still = stillSquares(transform, board);
  const moves = centralMoves(transform, board, FEW_MOVES + 1);
  const loops = asLoop(terms, transform, still, moves);
  return closed ? loops : [...loops, ...asPath(terms, transform, still, moves)];
}

function asLoop(terms: TourTerms, transform: Transform, still: Square[], moves: Move[]): Way[] {
  const { board, start, end } = terms;
  const { piece } = board;
  const squares = freeSquareCount(board);
  const anyLoop = { board, closed: true };
  if (start && end && !isMove(piece, start, end)) {
    return [`has no closed tour to map, as the ends are not ${aMoveOf(piece)} apart`];
  }
  const isBarred = isKnight(piece) && isPlain(board) && proveBySchwenk(anyLoop);
  if (squares < 2 || isBarred || proveByColours(anyLoop)) return [NO_LOOP];
  if (squares === 2) return moves.length > 0 ? reversals(transform, false, moves, 1) : [NO_LOOP];
  if (still.length === 1) {
    return moves.length > 0
      ? reversals(transform, true, moves, 1)
      : [
          `leaves only ${named(...still)} in place, but would leave the square halfway round a closed tour in place too`,
        ];
  }
  const hasStill = still.length > 0;
  const ways = hasStill ? [] : reversals(transform, true, moves, 2);
  const clash = clashOfColours(board, transform, still);
  if (clash) return ways.length > 0 ? ways : [clash];
  return [{ transform, isLoop: true, reverses: hasStill, pivotMoves: [], morePivots: 0 }, ...ways];
}

/** Why a loop that turns no move end for end cannot have the symmetry, if the colours forbid it. */
function clashOfColours(board: Board, transform: Transform, still: Square[]): string | null {
  const colours = coloursOf(board);
  if (!colours) return null;
  const steps = freeSquareCount(board) / (transform.symmetry === "QUARTER_TURN" ? 4 : 2);
  // A blocked square may lie where the transform treats the colours otherwise.
  let index = 0;
  while (isBlocked(board, squareOfIndex(board, index))) index++;
  const free = squareOfIndex(board, index);
  const [from, to] = still.length > 0 ? still : [free, transformSquare(transform, board, free)];
  const differ = colours.isDark(from) !== colours.isDark(to);
  if (differ === (steps % 2 === 1)) return null;
  const pair =
    still.length > 0
      ? `${named(...still)}, which it leaves in place,`
      : hasChessColours(board)
        ? "a square and its image"
        : `${named(from)} and its image, ${named(to)},`;
  return `would put ${pair} ${counted(steps, "move")} apart on a closed tour, but they ${differ ? "differ in colour" : "have one colour"} and every ${changesColour(board)}`;
}

/** The plans that turn so many of these moves end for end. Each choice is a plan, if they are few. */
function reversals(transform: Transform, isLoop: boolean, moves: Move[], count: 1 | 2): Plan[] {
  const plan = { transform, isLoop, reverses: true };
  if (moves.length > FEW_MOVES) return [{ ...plan, pivotMoves: [], morePivots: count }];
  const choices = moves.flatMap((move, i) =>
    count === 1 ? [[move]] : moves.slice(i + 1).map((other) => [move, other]),
  );
  return choices.map((pivotMoves) => ({ ...plan, pivotMoves, morePivots: 0 }));
}

function asPath(terms: TourTerms, transform: Transform, still: Square[], moves: Move[]): Way[] {
  const { board, start, end } = terms;
  const exchange = "would exchange the ends of a tour that is not closed, but";
  if (transform.symmetry === "QUARTER_TURN" && freeSquareCount(board) > 1) {
    return ["would need four ends on a tour that is not closed"];
  }
  const image = start && transformSquare(transform, board, start);
  if (image && end && !sameSquare(image, end)) {
    return [`${exchange} takes the start to ${named(image)}`];
  }
  const middle = [start, end].find(
    (square) => square && still.some((one) => sameSquare(one, square)),
  );
  if (middle && freeSquareCount(board) > 1) return [`${exchange} leaves ${named(middle)} in place`];
  if (still.length === 1)
    return [{ transform, isLoop: false, reverses: true, pivotMoves: [], morePivots: 0 }];
  if (still.length === 0 && moves.length > 0) return reversals(transform, false, moves, 1);
  return [
    `would reverse a tour that is not closed, leaving only its middle square or move in place, but it leaves ${still.length > 0 ? `both ${named(...still)}` : "no square or move"} in place`,
  ];
}
