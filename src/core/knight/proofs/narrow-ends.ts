// Pairs of ends that the moves forced at a short edge rule out. See docs/internals/narrow-boards.md.
import { type Size, sidesOf } from "../board/board.js";
import { describeSquare, type Square, sameSquare, transposed } from "../board/square.js";
import type { TourTerms } from "../problem/request.js";
import { named } from "./wording/names.js";

/** Finds the square that would be (x, y) if a chosen edge were the bottom one. */
type View = (x: number, y: number) => Square;

/** For a knight on a plain board. It takes constant time, and finds nothing unless the shorter side is 3 or 5. */
export function proveByNarrowEnds({ board, start, end }: TourTerms): string | null {
  if (!start || !end || sameSquare(start, end)) return null;
  const { short: width, long } = sidesOf(board);
  if ((width !== 3 && width !== 5) || long < 4) return null;
  const isEnd = (square: Square): boolean => sameSquare(square, start) || sameSquare(square, end);
  for (const at of viewsFromShortEdges(board)) {
    const why = cornersClash(at, width, isEnd) ?? (width === 3 ? endsMeetEarly(at, isEnd) : null);
    if (why) return `No tour runs from ${named(start)} to ${named(end)}: ${why}.`;
  }
  return null;
}

/** Each short edge, and its mirror image. */
function viewsFromShortEdges(size: Size): View[] {
  const { short, long } = sidesOf(size);
  const upright: View[] = [
    (x, y) => ({ x, y }),
    (x, y) => ({ x: short + 1 - x, y }),
    (x, y) => ({ x, y: long + 1 - y }),
    (x, y) => ({ x: short + 1 - x, y: long + 1 - y }),
  ];
  const sideways = upright.map((view) => (x: number, y: number) => transposed(view(x, y)));
  return [...(size.width === short ? upright : []), ...(size.height === short ? sideways : [])];
}

function cornersClash(at: View, width: number, isEnd: (square: Square) => boolean): string | null {
  const shared = width === 3 ? at(2, 3) : at(3, 2);
  const corners = [at(1, 1), at(width, 1)];
  if (!isEnd(shared) || corners.some(isEnd)) return null;
  return `the corners ${named(...corners)} have only two moves each and need both, so each is joined to ${named(shared)}, but an end of the tour is joined to only one square`;
}

function endsMeetEarly(at: View, isEnd: (square: Square) => boolean): string | null {
  if (!isEnd(at(1, 3))) return null;
  const row = (y: number): string[] => [1, 2, 3].map((x) => describeSquare(at(x, y)));
  const [[a1, b1, c1], [a2, , c2], [a3, b3, c3], [, b4]] = [1, 2, 3, 4].map(row);
  if (isEnd(at(3, 3))) {
    return `${b1} has moves only to ${a3} and ${c3} and needs both, which joins the two ends after just 3 squares`;
  }
  if (!isEnd(at(2, 4))) return null;
  const route = [a3, b1, c3, a2, c1, b3, a1, c2, b4].join("–");
  return `${a1}, ${b1} and ${c1} have only two moves each and need both, which leaves ${c2} only ${b4} for its second move and then ${a2} only ${c3}, so the route ${route} joins the two ends after just 9 squares`;
}
