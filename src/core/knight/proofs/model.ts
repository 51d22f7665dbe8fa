// A small board that has the obstacles of a huge one. Holes that are too lonely to matter are left
// out, and long empty bands of rows and columns are shortened. docs/internals/huge-boards.md shows
// why what is proved of the model holds of the board.
import { area, type Board, rectangle } from "../board/board.js";
import { holeSquares, withHoles } from "../board/holes.js";
import { freeNeighbours } from "../board/neighbours.js";
import { gapBetween, type Square } from "../board/square.js";
import { DisjointSets } from "../disjoint-sets.js";

export interface Model {
  readonly board: Board;
  /** Where a square of the model lies on the real board. */
  toReal(square: Square): Square;
  /** The reverse, for an end. */
  toModel(square: Square): Square;
}

/** Two holes this close can take moves from the same square. */
const REACH = 4;
/** The fewest holes that leave a square just two moves: beside an edge, and elsewhere. */
const FEWEST_AT_EDGE = 2;
const FEWEST_INSIDE = 6;
/** Two lines that hold something stay at least this far apart. */
const BAND = 12;
/** Bands shrink by a multiple of this, which keeps the colours, and the routes on a board 2 wide. */
const PERIOD = 4;
const MOST_SQUARES = 4_000_000;

/** Null if the holes round the corners and the ends are alone too many for a model. */
export function modelOf(real: Board, ends: readonly Square[]): Model | null {
  const { width, height } = real;
  const anchors = [1, width].flatMap((x) => [1, height].map((y) => ({ x, y }))).concat(ends);
  const isAnchor = (square: Square): boolean => anchors.includes(square);
  const isAtEdge = ({ x, y }: Square): boolean =>
    Math.min(x, y, width + 1 - x, height + 1 - y) <= REACH;
  const clusters = clustersOf([...holeSquares(real), ...anchors]);
  let kept = clusters.filter((cluster) => cluster.some(isAnchor)).flat();
  if (area(sizeOf(kept)) > MOST_SQUARES) return null;
  const others = clusters.filter((cluster) => {
    const fewest = cluster.some(isAtEdge) ? FEWEST_AT_EDGE : FEWEST_INSIDE;
    return cluster.length >= fewest && !cluster.some(isAnchor);
  });
  const pinching = new Set(others.filter((cluster) => leavesFewMoves(real, cluster)));
  others.sort((a, b) => Number(pinching.has(b)) - Number(pinching.has(a)) || b.length - a.length);
  for (const cluster of others) {
    if (area(sizeOf([...kept, ...cluster])) <= MOST_SQUARES) kept = [...kept, ...cluster];
  }

  const [columns, rows] = [linesOf(kept, "x"), linesOf(kept, "y")];
  const toModel = ({ x, y }: Square): Square => ({
    x: columns.indexOf(x) + 1,
    y: rows.indexOf(y) + 1,
  });
  const holes = kept.filter((square) => !isAnchor(square)).map(toModel);
  return {
    board: withHoles(rectangle(columns.length, rows.length), holes),
    toReal: ({ x, y }) => ({ x: columns[x - 1], y: rows[y - 1] }),
    toModel,
  };
}

/** Whether some free square beside these holes has two moves or fewer. */
function leavesFewMoves(board: Board, holes: readonly Square[]): boolean {
  return holes.some((hole) =>
    freeNeighbours(board, hole).some((square) => freeNeighbours(board, square).length <= 2),
  );
}

function sizeOf(squares: readonly Square[]): { width: number; height: number } {
  return { width: linesOf(squares, "x").length, height: linesOf(squares, "y").length };
}

/** The real columns or rows that the model keeps, in order. */
function linesOf(squares: readonly Square[], axis: keyof Square): number[] {
  const lines = [1];
  for (const next of Int32Array.from(squares, (square) => square[axis]).sort()) {
    const last = lines[lines.length - 1];
    const skipped = PERIOD * Math.max(0, Math.floor((next - last - BAND) / PERIOD));
    for (let i = 1; last + i + skipped <= next; i++) {
      lines.push(last + i + (i > BAND / 2 ? skipped : 0));
    }
  }
  return lines;
}

/** In the order of their highest squares. */
function clustersOf(squares: Square[]): Square[][] {
  squares.sort((a, b) => a.y - b.y);
  const sets = new DisjointSets(squares.length);
  for (const [i, square] of squares.entries()) {
    for (let j = i - 1; j >= 0 && square.y - squares[j].y <= REACH; j--) {
      if (gapBetween(square, squares[j]) <= REACH) sets.unite(i, j);
    }
  }
  const highest = new Map(squares.map((_, i) => [sets.rootOf(i), i]));
  const clusters: Square[][] = squares.map(() => []);
  for (const [i, square] of squares.entries())
    clusters[highest.get(sets.rootOf(i)) as number].push(square);
  return clusters.filter((cluster) => cluster.length > 0);
}
