import { area, type Board, freeSquareCount, indexOfSquare } from "../../board/board.js";
import { forEachHole } from "../../board/holes.js";
import { lowestMove, MOVE_COUNT, moveTable } from "../../board/move-table.js";
import { oppositeMove } from "../../board/piece.js";
import type { Square } from "../../board/square.js";
import { coloursOf } from "../../proofs/colours.js";

/** The antelope's. Up to this reach, the squares that hamper a piece are a thin rim of a large board. */
const SHORT_REACH = 4;

/** A choice of moves, called links. A full cover is some loops and, if it has ends, one path. */
export class Cover {
  readonly legal: Uint8Array;
  readonly offsets: Int32Array;
  /** For each square, the set of its moves that are links. */
  readonly links: Uint8Array;
  /** The links that each square may have: 2, but 1 on a given end and 0 on a blocked square. */
  readonly demand: Uint8Array;
  /** The free squares, ascending. */
  readonly squares: Int32Array;
  /** Whether each move joins a dark square to a light one. If not, all count as dark. */
  readonly isColoured: boolean;
  /** The free squares, as the dark ones and the light ones. */
  readonly byColour: readonly [Int32Array, Int32Array];
  /** Long leaps leave wide regions with little choice, where covering and merging need more care. */
  readonly hasLongLeaps: boolean;

  constructor(
    readonly board: Board,
    givenEnds: readonly Square[],
  ) {
    ({ legal: this.legal, offsets: this.offsets } = moveTable(board));
    this.links = new Uint8Array(area(board));
    this.demand = new Uint8Array(area(board)).fill(2);
    forEachHole(board, (x, y) => {
      this.demand[indexOfSquare(board, { x, y })] = 0;
    });
    for (const end of givenEnds) this.demand[indexOfSquare(board, end)] = 1;

    const count = freeSquareCount(board);
    const sorted = new Int32Array(count);
    this.squares = new Int32Array(count);
    const colours = coloursOf(board);
    let dark = 0;
    let light = 0;
    for (let y = 1, square = 0; y <= board.height; y++) {
      for (let x = 1; x <= board.width; x++, square++) {
        if (this.demand[square] === 0) continue;
        this.squares[dark + light] = square;
        if (!colours || colours.isDark({ x, y })) sorted[dark++] = square;
        else sorted[count - ++light] = square;
      }
    }
    this.hasLongLeaps = board.piece.reach > SHORT_REACH;
    this.isColoured = colours !== null;
    this.byColour = [sorted.subarray(0, dark), sorted.subarray(dark).reverse()];
  }

  /** How many more links a square can take. */
  lack(square: number): number {
    return this.demand[square] - MOVE_COUNT[this.links[square]];
  }

  /** The legal moves of a square that are not links. */
  unused(square: number): number {
    return this.legal[square] & ~this.links[square];
  }

  /** Leaves a square no moves but these. */
  restrict(square: number, kept: number): void {
    for (let moves = this.legal[square] & ~kept; moves !== 0; moves &= moves - 1) {
      const move = lowestMove(moves);
      this.legal[square + this.offsets[move]] &= ~(1 << oppositeMove(move));
    }
    this.legal[square] &= kept;
  }

  /** Links a square by an unused move, whose target drops a link. False if it has none to drop. */
  takeLink(square: number, move: number, random: () => number): boolean {
    const target = square + this.offsets[move];
    if (this.links[target] === 0) return false;
    this.toggle(target, moveFrom(this.links[target], random()));
    this.toggle(square, move);
    return true;
  }

  /** Makes a move a link, or a link a plain move again. */
  toggle(square: number, move: number): void {
    this.links[square] ^= 1 << move;
    this.links[square + this.offsets[move]] ^= 1 << oppositeMove(move);
  }
}

/** The first move of a set that is not empty, going clockwise from the low three bits of `turn`. */
export function moveFrom(moves: number, turn: number): number {
  const turned = (moves | (moves << 8)) >> (turn & 7);
  return (31 - Math.clz32(turned & -turned) + (turn & 7)) & 7;
}
