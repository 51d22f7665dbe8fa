// The squares of a board as a group of turns and mirrors sees them. A tour that the group maps onto
// itself is known from one square of each orbit, and with no symmetry each square is its own orbit.
import { area, type Board, indexOfSquare, squareOfIndex } from "../../board/board.js";
import { lowestMove, type MoveTable, moveTable } from "../../board/move-table.js";
import { type Transform, transformSquare } from "../../board/transforms.js";
import type { MemoryBudget } from "../memory-budget.js";

export class Orbits {
  readonly moves: MoveTable;
  /** For each transform, the image of square 0 and what a column and a row add to it. */
  private readonly maps: readonly (readonly [number, number, number])[];

  /** The group begins with the identity, and maps the free squares onto themselves. */
  constructor(
    readonly board: Board,
    readonly group: readonly Transform[],
    budget: MemoryBudget,
  ) {
    budget.spend(area(board) + board.width + board.height);
    this.moves = moveTable(board);
    this.maps = group.map((transform) => {
      const at = (x: number, y: number): number =>
        indexOfSquare(board, transformSquare(transform, board, { x, y }));
      return [at(1, 1), at(2, 1) - at(1, 1), at(1, 2) - at(1, 1)];
    });
  }

  /** What the transform at this place in the group makes of a square. */
  image(place: number, square: number): number {
    const [origin, perColumn, perRow] = this.maps[place];
    const { x, y } = squareOfIndex(this.board, square);
    return origin + (x - 1) * perColumn + (y - 1) * perRow;
  }

  /** The square that stands for a square's orbit: its lowest. */
  lowest(square: number): number {
    let lowest = square;
    for (let place = 1; place < this.maps.length; place++) {
      lowest = Math.min(lowest, this.image(place, square));
    }
    return lowest;
  }

  /** The place in the group of a transform that takes the lowest square of the orbit to this one. */
  placeOf(square: number): number {
    const lowest = this.lowest(square);
    return lowest === square
      ? 0
      : this.maps.findIndex((_, at) => this.image(at, lowest) === square);
  }

  /** Visits a square's moves. Of those that are images of each other it takes one. */
  forEachMove(square: number, visit: (landing: number, move: number) => void): void {
    const { legal, offsets } = this.moves;
    let fixing = this.maps.length - 1;
    while (fixing > 0 && this.image(fixing, square) !== square) fixing--;
    for (let left = legal[square]; left !== 0; left &= left - 1) {
      const move = lowestMove(left);
      const landing = square + offsets[move];
      if (fixing === 0 || landing < this.image(fixing, landing)) visit(landing, move);
    }
  }
}
