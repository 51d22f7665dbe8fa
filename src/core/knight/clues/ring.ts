/**
 * A tour as a ring that can be rewired, and stays a tour. Link i joins places i and i + 1. The first
 * place and the last hold the same square or, for an open tour, a ghost that is a move from every square.
 *
 * Two links whose squares are a move apart in pairs can be swapped for those two moves. That either
 * reverses the stretch between them, or cuts it off as a loop, which a second swap joins in elsewhere.
 */
import type { Board } from "../board/board.js";
import { lowestMove, type MoveTable, moveTable } from "../board/move-table.js";

export const GHOST = -1;

/** The squares between links `first` and `last` close up, are opened at link `cut`, and go into link `into`. */
export interface Change {
  readonly first: number;
  readonly last: number;
  readonly cut: number;
  readonly into: number;
  readonly isReversed: boolean;
}

/** Where the square at a place would go. */
export function placeAfter({ first, last, cut, into, isReversed }: Change, place: number): number {
  const size = last - first;
  if (place <= first) return place > into ? place + size : place;
  if (place > last) return place <= into ? place - size : place;
  const offset = place - cut - 1 + (place > cut ? 0 : size);
  return into + 1 - (into > first ? size : 0) + (isReversed ? size - 1 - offset : offset);
}

export function reversal(first: number, last: number): Change {
  return { first, last, cut: last, into: first, isReversed: true };
}

export class Ring {
  readonly placeOf: Int32Array;
  private readonly moves: MoveTable;
  private readonly copy: Int32Array;

  /** Only the links from `least` to `most` may change. */
  constructor(
    board: Board,
    readonly squares: Int32Array,
    readonly least: number,
    readonly most: number,
    private readonly random: () => number,
  ) {
    this.moves = moveTable(board);
    this.placeOf = new Int32Array(this.moves.legal.length);
    this.copy = squares.slice();
    for (const [place, square] of squares.subarray(0, -1).entries()) {
      if (square !== GHOST) this.placeOf[square] = place;
    }
  }

  /** A random change that breaks this link, if one is hit upon. */
  propose(link: number): Change | undefined {
    const { squares, random } = this;
    const swap = this.swapFor(squares[link], squares[link + 1], link, link);
    if (!swap) return undefined;
    const [first, last] = link < swap.link ? [link, swap.link] : [swap.link, link];
    if (swap.isReversed) return reversal(first, last);
    // A cut near either end of the loop, at every scale, allows small changes as well as large ones.
    const inset = Math.floor((last - first + 1) ** (random() / 2 ** 32)) - 1;
    const cut = random() & 1 ? last - inset : first + 1 + inset;
    const join = this.swapFor(squares[cut], squares[cut < last ? cut + 1 : first + 1], first, last);
    return join && { first, last, cut, into: join.link, isReversed: join.isReversed };
  }

  /** Returns how many squares moved. */
  apply(change: Change): number {
    const { squares, copy, placeOf } = this;
    const from = Math.min(change.first, change.into) + 1;
    const to = Math.max(change.last, change.into);
    for (let place = from; place <= to; place++) copy[place] = squares[place];
    for (let place = from; place <= to; place++) {
      const after = placeAfter(change, place);
      squares[after] = copy[place];
      placeOf[copy[place]] = after;
    }
    return to - from + 1;
  }

  /** A link, other than those from `first` to `last`, that can be swapped with the one between two squares. */
  private swapFor(
    earlier: number,
    later: number,
    first: number,
    last: number,
  ): { link: number; isReversed: boolean } | undefined {
    const { squares, placeOf, moves } = this;
    const chance = this.random();
    const [near, far] = earlier === GHOST ? [later, earlier] : [earlier, later];
    const links = squares.length - 1;
    for (let turn = 0; turn < 16; turn++) {
      const choice = (chance + turn * ((chance >>> 4) | 1)) & 15;
      const [move, side] = [choice >> 1, choice & 1];
      if (((moves.legal[near] >> move) & 1) === 0) continue;
      const target = near + moves.offsets[move];
      const link = (placeOf[target] - side + links) % links;
      if (link < this.least || link > this.most || (link >= first && link <= last)) continue;
      const other = squares[link + 1 - side];
      // Where `other` is `far`, the loop that is cut off is that one square.
      if (target === far || other === near || !(other === far || this.isMove(far, other))) continue;
      return { link, isReversed: (side === 0) === (near === earlier) };
    }
    return undefined;
  }

  private isMove(from: number, to: number): boolean {
    if (from === GHOST || to === GHOST) return true;
    for (let moves = this.moves.legal[from]; moves !== 0; moves &= moves - 1) {
      if (from + this.moves.offsets[lowestMove(moves)] === to) return true;
    }
    return false;
  }
}
