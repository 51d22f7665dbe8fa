/**
 * Pairs of ends that the moves forced at a short edge rule out. See
 * docs/internals/narrow-boards.md.
 */
import { type Size, sidesOf } from "../board/board.js";
import { type Square, sameSquare } from "../board/square.js";
import type { TourTerms } from "../problem/request.js";
import type { Proof } from "./proof.js";

/** Finds the square that would be (x, y) if a chosen edge were the bottom one. */
type View = (x: number, y: number) => Square;

/** For a plain board. It takes constant time, and finds nothing unless the shorter side is 3 or 5. */
export function proveByNarrowEnds({ board, start, end }: TourTerms): Proof | null {
  if (!start || !end || sameSquare(start, end)) return null;
  const { short: width, long } = sidesOf(board);
  if ((width !== 3 && width !== 5) || long < 4) return null;
  const isEnd = (square: Square): boolean => sameSquare(square, start) || sameSquare(square, end);
  for (const at of viewsFromShortEdges(board)) {
    const proof = cornersClash(at, width, isEnd) ?? (width === 3 ? endsMeetEarly(at, isEnd) : null);
    if (proof) return proof;
  }
  return null;
}

/** Each short edge, and its mirror image. */
function viewsFromShortEdges({ width, height }: Size): View[] {
  const { short, long } = sidesOf({ width, height });
  const upright: View[] = [
    (x, y) => ({ x, y }),
    (x, y) => ({ x: short + 1 - x, y }),
    (x, y) => ({ x, y: long + 1 - y }),
    (x, y) => ({ x: short + 1 - x, y: long + 1 - y }),
  ];
  const sideways = upright.map(
    (view): View =>
      (x, y) => {
        const square = view(x, y);
        return { x: square.y, y: square.x };
      },
  );
  return [...(width === short ? upright : []), ...(height === short ? sideways : [])];
}

function cornersClash(at: View, width: number, isEnd: (square: Square) => boolean): Proof | null {
  const shared = width === 3 ? at(2, 3) : at(3, 2);
  const corners = [at(1, 1), at(width, 1)];
  if (!isEnd(shared) || corners.some(isEnd)) return null;
  return { kind: "cornersShareAnEnd", corners, shared };
}

function endsMeetEarly(at: View, isEnd: (square: Square) => boolean): Proof | null {
  if (!isEnd(at(1, 3))) return null;
  const row = (y: number): Square[] => [1, 2, 3].map((x) => at(x, y));
  const [[a1, b1, c1], [a2, , c2], [a3, b3, c3], [, b4]] = [1, 2, 3, 4].map(row);
  if (isEnd(c3)) return { kind: "endsJoinedByOne", middle: b1, ends: [a3, c3] };
  if (!isEnd(b4)) return null;
  return { kind: "endsJoinedByNine", route: [a3, b1, c3, a2, c1, b3, a1, c2, b4] };
}
