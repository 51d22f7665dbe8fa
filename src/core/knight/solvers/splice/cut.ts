// Where to cut a part in two, and where a path crosses the cut. Everything here is written for a cut
// between two columns; for one between rows, the part is transposed first.
import { area, isOnBoard } from "../../board/board.js";
import { afterMove } from "../../board/piece.js";
import { isDark, type Square, transposed } from "../../board/square.js";
import type { Gate } from "../divide/cut.js";
import { preferredCut, type Side, sidesAfter, transposedSide } from "../divide/panel.js";
import { type Part, type Plan, strideOf } from "./plan.js";

export interface Cut {
  /** The side with the start, and the other. */
  readonly near: Side;
  readonly far: Side;
  /** Where the path crosses, if its ends are on different sides. Otherwise the far side gets a loop. */
  readonly gate?: Gate;
}

/** From the preferred cut, in blocks. Each of the two ends can spoil one. */
const SHIFTS = [0, -1, 1, -2, 2];

/** Null for a block. Rows are cut first, down to strips of one length, so that few parts differ. */
export function cutPart(part: Part, plan: Plan): Cut | null {
  return cutRows(part, plan) ?? cutColumns(part, plan);
}

function cutRows({ width, height, isLoop, start, end }: Part, plan: Plan): Cut | null {
  const ends = { start: start && transposed(start), end: end && transposed(end) };
  const cut = cutColumns({ width: height, height: width, isLoop, ...ends }, plan);
  return (
    cut && {
      near: transposedSide(cut.near),
      far: transposedSide(cut.far),
      gate: cut.gate && [transposed(cut.gate[0]), transposed(cut.gate[1])],
    }
  );
}

function cutColumns(part: Part, plan: Plan): Cut | null {
  const { blockSide } = plan;
  const preferred = preferredCut(part.width, blockSide);
  for (const shift of SHIFTS) {
    const even = preferred + shift * blockSide;
    // One more column puts the odd side on the left.
    for (const columns of area(part) % 2 === 0 ? [even] : [even, even + 1]) {
      if (columns < blockSide || part.width - columns < blockSide) continue;
      const cut = cutAfter(part, columns, plan);
      if (cut) return cut;
    }
  }
  return null;
}

function cutAfter(part: Part, columns: number, plan: Plan): Cut | null {
  const ends = [part.start, part.end].filter((square) => square !== undefined);
  // A cut makes new corners, and an end among their forced moves can rule out every tour.
  const margin = strideOf(plan.piece) + plan.piece.reach;
  if (ends.some(({ x }) => x > columns - margin && x <= columns + margin)) return null;
  const [left, right] = sidesAfter(part, columns);
  const [isLeft = false, isOtherLeft = isLeft] = ends.map(({ x }) => x <= columns);
  const [near, far] = isLeft ? [left, right] : [right, left];
  if (isLeft === isOtherLeft) return area(far) % 2 === 0 ? { near, far } : null;
  const exitIsDark = isDark(ends[0]) === (area(near) % 2 === 1);
  const gate = gateAfter(part, columns, isLeft ? 1 : -1, exitIsDark, plan);
  return gate && { near, far, gate };
}

/** A move that changes colour, half a block up, where it is clear of the blocks' corners. */
function gateAfter(
  part: Part,
  columns: number,
  outward: 1 | -1,
  exitIsDark: boolean,
  { piece, blockSide }: Plan,
): Gate | null {
  const x = outward > 0 ? columns : columns + 1;
  const row = Math.ceil(Math.min(blockSide, part.height) / 2);
  const exit: Square = { x, y: isDark({ x, y: row }) === exitIsDark ? row : row + 1 };
  const entry = piece.moves
    .filter((move) => piece.dx[move] * outward > 0)
    .map((move) => afterMove(piece, exit, move))
    .find((square) => isOnBoard(part, square) && isDark(square) !== exitIsDark);
  return entry && isOnBoard(part, exit) ? [exit, entry] : null;
}
