// The ways in which a turn or a mirror can map a tour onto itself. It either shifts a loop along
// itself and moves every square, or it reverses the tour round *pivots*: squares that it leaves in
// place and moves that it turns end for end. A reversed loop has two pivots, and a reversed path
// has one, in its middle. Where none of these fits, that is a proof.
import { counted, numeral } from "../../common/words.js";
import { type Board, describeSize, freeSquareCount, isOnBoard, isPlain } from "../board/board.js";
import { forEachHole, isBlocked } from "../board/holes.js";
import { isMove, KNIGHT } from "../board/piece.js";
import { isDark, type Square, sameSquare } from "../board/square.js";
import { keepsSize, TRANSFORMS, type Transform, transformSquare } from "../board/transforms.js";
import type { TourTerms } from "../problem/request.js";
import { proveByColours } from "./colours.js";
import { proveBySchwenk } from "./rectangles.js";
import { named, SYMMETRY_WORDS } from "./wording/names.js";

export type Move = readonly [Square, Square];

export interface Plan {
  readonly transform: Transform;
  readonly isLoop: boolean;
  /** Whether the transform reverses the tour, rather than shifting it. */
  readonly reverses: boolean;
  /** Of the moves that the transform turns end for end, those that the tour makes. */
  readonly pivotMoves: readonly Move[];
}

/** A plan that fits, or why one does not, in words that follow the transform's name. */
type Way = Plan | string;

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
  if (stillCount > 2) {
    return [
      `leaves ${numeral(stillCount)} free squares in place, and a tour that it maps onto itself can have two such squares at most`,
    ];
  }
  const still = stillSquares(transform, board);
  const moves = centralMoves(transform, board);
  const loops = asLoop(terms, transform, still, moves);
  return closed ? loops : [...loops, ...asPath(terms, transform, still, moves)];
}

function asLoop(terms: TourTerms, transform: Transform, still: Square[], moves: Move[]): Way[] {
  const { board, start, end } = terms;
  const squares = freeSquareCount(board);
  const anyLoop = { board, closed: true };
  if (start && end && !isMove(KNIGHT, start, end)) {
    return ["has no closed tour to map, as the ends are not a knight's move apart"];
  }
  if (squares < 2 || proveByColours(anyLoop) || (isPlain(board) && proveBySchwenk(anyLoop))) {
    return [NO_LOOP];
  }
  const reversal: Plan = { transform, isLoop: squares > 2, reverses: true, pivotMoves: moves };
  if (squares === 2) return [still.length === 0 && moves.length > 0 ? reversal : NO_LOOP];
  if (still.length === 1) {
    return [
      `leaves only ${named(...still)} in place, but would leave the square halfway round a closed tour in place too`,
    ];
  }
  const hasStill = still.length > 0;
  const steps = squares / (transform.symmetry === "QUARTER_TURN" ? 4 : 2);
  const corner = { x: 1, y: 1 };
  const [from, to] = hasStill ? still : [corner, transformSquare(transform, board, corner)];
  const changesColour = isDark(from) !== isDark(to);
  const plans: Plan[] = [];
  if (changesColour === (steps % 2 === 1)) {
    plans.push({ transform, isLoop: true, reverses: hasStill, pivotMoves: [] });
  }
  if (moves.length === 2) plans.push(reversal);
  if (plans.length > 0) return plans;
  const pair = hasStill
    ? `${named(...still)}, which it leaves in place,`
    : "a square and its image";
  const colours = changesColour ? "differ in colour" : "have one colour";
  return [
    `would put ${pair} ${counted(steps, "move")} apart on a closed tour, but they ${colours} and every move changes colour`,
  ];
}

function asPath(terms: TourTerms, transform: Transform, still: Square[], moves: Move[]): Way[] {
  const { board, start, end } = terms;
  const path = { transform, isLoop: false, reverses: true };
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
  if (still.length === 1) return [{ ...path, pivotMoves: [] }];
  if (still.length === 0 && moves.length > 0) {
    return moves.map((move) => ({ ...path, pivotMoves: [move] }));
  }
  return [
    `would reverse a tour that is not closed, leaving only its middle square or move in place, but it leaves ${still.length > 0 ? `both ${named(...still)}` : "no square or move"} in place`,
  ];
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
