// Where to cut a piece in two, and how the tours of the parts meet. Everything here is written for
// a cut between two columns; a tall piece is transposed first.
import { isDark, type Square, sameSquare, transposed } from "../../board/square.js";
import { MIN_SIDE, type Piece } from "./piece.js";

/** The ends are on different sides: tour one side, cross by one move, and tour the other. */
export interface Crossing {
  readonly kind: "crossing";
  readonly first: Piece;
  readonly move: Offset;
  readonly second: Piece;
}

/** Both ends are in `host`: one move of its tour gives way to a tour of the other side. */
export interface Detour {
  readonly kind: "detour";
  readonly host: Piece;
  /** A corner of the host beside the cut. It is not an end, so any tour uses both of its moves. */
  readonly corner: Square;
  /** The far end of the corner's move that runs along the cut. */
  readonly neighbour: Square;
  /** The other side, from a square next to `corner` to one next to `neighbour`. */
  readonly guest: Piece;
  /** What to add to the guest's coordinates to get the host's. */
  readonly guestOffset: Offset;
}

export type Offset = Square;

/** One of these shifts from the preferred cut suits every piece that is 14 or more long. */
const SHIFTS = [0, 1, -2, 2, 3];

/** A division into two pieces with sides of 6 or more, or null for a piece of at most 13×13. */
export type Cutter = (piece: Piece) => Crossing | Detour | null;

/** Keeps the pieces near to square. */
export const cutPiece: Cutter = (piece) =>
  piece.width >= piece.height ? cutColumns(piece) : cutRows(piece);

/** Cuts no column until the rows are down to a strip. Far fewer pieces then differ. */
export const cutIntoStrips: Cutter = (piece) => cutRows(piece) ?? cutColumns(piece);

function cutRows(piece: Piece): Crossing | Detour | null {
  const cut = cutColumns(transposePiece(piece));
  return cut && transposeCut(cut);
}

function cutColumns(piece: Piece): Crossing | Detour | null {
  const lastCut = piece.width - MIN_SIDE;
  // Parts of 6·2^k columns halve evenly, so the same few shapes come up again and again.
  let preferred = MIN_SIDE;
  while (2 * preferred <= lastCut) preferred *= 2;
  for (const shift of SHIFTS) {
    const columns = preferred + shift;
    if (columns < MIN_SIDE || columns > lastCut) continue;
    const cut = cutAfter(piece, columns);
    if (cut) return cut;
  }
  return null;
}

/** The columns on one side of a cut. */
interface Side {
  /** How many of the piece's columns lie to its left. */
  readonly offset: number;
  readonly width: number;
  /** Its column beside the cut, and the direction from there to the cut. */
  readonly edge: number;
  readonly outward: 1 | -1;
}

function cutAfter(piece: Piece, columns: number): Crossing | Detour | null {
  const left: Side = { offset: 0, width: columns, edge: columns, outward: 1 };
  const right: Side = {
    offset: columns,
    width: piece.width - columns,
    edge: columns + 1,
    outward: -1,
  };
  const [near, far] = piece.start.x <= columns ? [left, right] : [right, left];
  const nearIsOdd = (near.width * piece.height) % 2 === 1;
  const farIsOdd = (far.width * piece.height) % 2 === 1;
  if (piece.start.x <= columns === piece.end.x <= columns) {
    return farIsOdd ? null : planDetour(piece, near, far);
  }
  // With two odd sides, the ends need not have the colours of their sides' corners.
  return nearIsOdd && farIsOdd ? null : planCrossing(piece, near, far, nearIsOdd);
}

function planCrossing(piece: Piece, near: Side, far: Side, nearIsOdd: boolean): Crossing {
  // Of two exits with the right colour one is not the start, and of two entries one is not the end.
  const exitIsDark = isDark(piece.start) === nearIsOdd;
  const row = isDark({ x: near.edge, y: 1 }) === exitIsDark ? 1 : 2;
  const exit = avoid(piece.start, { x: near.edge, y: row }, { x: near.edge, y: row + 2 });
  const entry = avoid(
    piece.end,
    { x: far.edge, y: exit.y + 2 },
    { x: far.edge + near.outward, y: exit.y + 1 },
  );
  return {
    kind: "crossing",
    first: partOf(piece, near, piece.start, exit),
    move: { x: entry.x - exit.x, y: entry.y - exit.y },
    second: partOf(piece, far, entry, piece.end),
  };
}

function planDetour(piece: Piece, near: Side, far: Side): Detour | null {
  const isEnd = (square: Square): boolean =>
    sameSquare(square, piece.start) || sameSquare(square, piece.end);
  const [row, inward] = isEnd({ x: near.edge, y: 1 }) ? [piece.height, -1] : [1, 1];
  const corner = { x: near.edge, y: row };
  if (isEnd(corner)) return null;
  const neighbour = { x: near.edge - near.outward, y: row + 2 * inward };
  const besideCorner = { x: far.edge, y: row + 2 * inward };
  const besideNeighbour = { x: far.edge, y: row + inward };
  return {
    kind: "detour",
    host: partOf(piece, near, piece.start, piece.end),
    corner: within(near, corner),
    neighbour: within(near, neighbour),
    guest: partOf(piece, far, besideCorner, besideNeighbour),
    guestOffset: { x: far.offset - near.offset, y: 0 },
  };
}

function avoid(taken: Square, first: Square, second: Square): Square {
  return sameSquare(first, taken) ? second : first;
}

function within(side: Side, { x, y }: Square): Square {
  return { x: x - side.offset, y };
}

function partOf({ height }: Piece, side: Side, start: Square, end: Square): Piece {
  return { width: side.width, height, start: within(side, start), end: within(side, end) };
}

function transposePiece({ width, height, start, end }: Piece): Piece {
  return { width: height, height: width, start: transposed(start), end: transposed(end) };
}

function transposeCut(cut: Crossing | Detour): Crossing | Detour {
  if (cut.kind === "crossing") {
    return {
      kind: "crossing",
      first: transposePiece(cut.first),
      move: transposed(cut.move),
      second: transposePiece(cut.second),
    };
  }
  return {
    kind: "detour",
    host: transposePiece(cut.host),
    corner: transposed(cut.corner),
    neighbour: transposed(cut.neighbour),
    guest: transposePiece(cut.guest),
    guestOffset: transposed(cut.guestOffset),
  };
}
