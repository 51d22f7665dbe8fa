// A tour as the worm sees it: a ring of vertices. With a symmetry, a vertex is a square and all its
// images. A square whose moves are both fixed is left out, so its neighbours meet in the ring.
import { area, type Board, indexOfSquare, squareOfIndex } from "../../board/board.js";
import { lowestMove, MOVE_COUNT, moveTable } from "../../board/move-table.js";
import { oppositeMove } from "../../board/piece.js";
import { type Transform, transformMove, transformSquare } from "../../board/transforms.js";

export interface RingGraph {
  /** The square that stands for each vertex, in the tour's order. */
  readonly squares: Int32Array;
  /** For move `m` from vertex `v`, at 8v + m: the vertex that it reaches, or −1 if it cannot change. */
  readonly targets: Int32Array;
  /** At the same place: the move back, from the square that stands for the target. */
  readonly returns: Uint8Array;
  /** How many images each move has, itself included. */
  readonly order: number;
  readonly squareImages: Int32Array;
  readonly moveImages: Uint8Array;
  /** Whether the transform reverses the tour, whose ring then runs from an end or a pivot to a pivot. */
  readonly isFolded: boolean;
}

/** `tour` lists the squares in order. `fixed` has the moves that must stay, as links. */
export function ringGraphOf(
  board: Board,
  tour: readonly number[],
  fixed: Uint8Array,
  transform?: Transform,
): RingGraph {
  const squareImages = new Int32Array(transform ? area(board) : 0);
  const moveImages = new Uint8Array(8);
  let order = 1;
  if (transform) {
    order = transform.symmetry === "QUARTER_TURN" ? 4 : 2;
    for (const square of tour) {
      squareImages[square] = indexOfSquare(
        board,
        transformSquare(transform, board, squareOfIndex(board, square)),
      );
    }
    for (const move of board.piece.moves)
      moveImages[move] = transformMove(board.piece, transform, move);
  }
  const isPivot = (square: number, i: number): boolean =>
    squareImages[square] === square || squareImages[square] === tour.at(i - 1);
  const pivots = transform ? [...tour.keys()].filter((i) => isPivot(tour[i], i)) : [];
  const first = pivots.length > 1 ? pivots[0] : 0;

  const vertexAt = new Int32Array(area(board)).fill(-1);
  const squares: number[] = [];
  for (let i = 0; i < tour.length; i++) {
    let square = tour[(first + i) % tour.length];
    if (vertexAt[square] >= 0 || MOVE_COUNT[fixed[square]] === 2) continue;
    const vertex = squares.push(square) - 1;
    for (let turn = 0; turn < order; turn++, square = squareImages[square])
      vertexAt[square] = vertex;
  }

  const { legal, offsets } = moveTable(board);
  const targets = new Int32Array(8 * squares.length).fill(-1);
  const returns = new Uint8Array(targets.length);
  for (let vertex = 0; vertex < squares.length; vertex++) {
    const square = squares[vertex];
    for (let moves = legal[square] & ~fixed[square]; moves !== 0; moves &= moves - 1) {
      const move = lowestMove(moves);
      let landing = square + offsets[move];
      const target = vertexAt[landing];
      if (target < 0 || target === vertex) continue;
      // A move along a mirror's axis is its own image, and no tour that the mirror reverses has one.
      if (transform && squareImages[square] === square && moveImages[move] === move) continue;
      let back = oppositeMove(move);
      for (; landing !== squares[target]; landing = squareImages[landing]) back = moveImages[back];
      targets[8 * vertex + move] = target;
      returns[8 * vertex + move] = back;
    }
  }
  return {
    squares: Int32Array.from(squares),
    targets,
    returns,
    order,
    squareImages,
    moveImages,
    isFolded: pivots.length > 0,
  };
}

/** The fewest moves from one vertex to each other, of those that can change, or −1. */
export function movesFrom({ squares, targets }: RingGraph, first: number): Int32Array {
  const distances = new Int32Array(squares.length).fill(-1);
  distances[first] = 0;
  const reached = [first];
  for (const vertex of reached) {
    for (let move = 0; move < 8; move++) {
      const target = targets[8 * vertex + move];
      if (target < 0 || distances[target] >= 0) continue;
      distances[target] = distances[vertex] + 1;
      reached.push(target);
    }
  }
  return distances;
}
