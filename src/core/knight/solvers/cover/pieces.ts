import { lowestMove } from "../../board/move-table.js";
import { oppositeMove } from "../../board/moves.js";
import { DisjointSets } from "../../disjoint-sets.js";
import { type Cover, moveFrom } from "./cover.js";

/** The loops and the path of a cover, and the swaps that join them. */
export class Pieces {
  /** The piece that each square was traced in, from 1. */
  private readonly pieceOf: Int32Array;
  /** The squares piece by piece: piece `p` runs from `bounds[p - 1]` to before `bounds[p]`. */
  private readonly order: Int32Array;
  private bounds: number[] = [];
  /** The pieces that have been joined, with their sizes in squares. */
  private joined = new DisjointSets(0);
  /** The largest piece as traced. A swap involves two pieces, so it need not be scanned. */
  private largest = 0;

  constructor(
    private readonly cover: Cover,
    private readonly random: () => number,
  ) {
    this.pieceOf = new Int32Array(cover.links.length);
    this.order = new Int32Array(cover.squares.length);
  }

  /** Joins pieces wherever two of them have parallel links a move apart. Returns how many remain. */
  join(): number {
    this.trace();
    const { cover, order, bounds, pieceOf } = this;
    const { links, offsets } = cover;
    let count = bounds.length - 1;
    for (let piece = 1; piece < bounds.length && count > 1; piece++) {
      if (piece === this.largest) continue;
      for (let i = bounds[piece - 1]; i < bounds[piece] && count > 1; i++) {
        const square = order[i];
        for (let moves = cover.unused(square); moves !== 0; moves &= moves - 1) {
          const across = lowestMove(moves);
          const other = square + offsets[across];
          const parallel = links[square] & links[other];
          if (parallel === 0 || !this.joined.unite(piece, pieceOf[other])) continue;
          const along = moveFrom(parallel, this.random());
          cover.toggle(square, along);
          cover.toggle(other, along);
          cover.toggle(square, across);
          cover.toggle(square + offsets[along], across);
          count--;
        }
      }
    }
    return count;
  }

  /** For each piece that `join` left beside the largest, its moves out, as 8 × square + move. */
  exits(): number[][] {
    const { cover, order, bounds, pieceOf, joined } = this;
    const exits = new Map<number, number[]>();
    const main = joined.sizes.reduce(
      (best, size, piece, all) => (size > all[best] ? piece : best),
      0,
    );
    for (let piece = 1; piece < bounds.length; piece++) {
      const root = joined.rootOf(piece);
      if (root === main) continue;
      const found = exits.get(root) ?? [];
      for (let i = bounds[piece - 1]; i < bounds[piece]; i++) {
        for (let moves = cover.unused(order[i]); moves !== 0; moves &= moves - 1) {
          const move = lowestMove(moves);
          const target = order[i] + cover.offsets[move];
          if (joined.rootOf(pieceOf[target]) !== root) found.push(8 * order[i] + move);
        }
      }
      if (found.length > 0) exits.set(root, found);
    }
    return [...exits.values()];
  }

  private trace(): void {
    const { pieceOf, order } = this;
    const { squares, links, offsets } = this.cover;
    pieceOf.fill(0);
    this.bounds = [0];
    const sizes = [0];
    this.largest = 0;
    for (let i = 0, traced = 0; traced < squares.length; i++) {
      const first = squares[i];
      if (pieceOf[first] !== 0) continue;
      const piece = this.bounds.length;
      pieceOf[first] = piece;
      order[traced++] = first;
      for (let ways = links[first]; ways !== 0; ways &= ways - 1) {
        for (let square = first, onward = ways; onward !== 0; ) {
          const move = lowestMove(onward);
          square += offsets[move];
          if (pieceOf[square] !== 0) break;
          pieceOf[square] = piece;
          order[traced++] = square;
          onward = links[square] ^ (1 << oppositeMove(move));
        }
      }
      sizes.push(traced - this.bounds[piece - 1]);
      this.bounds.push(traced);
      if (sizes[piece] > sizes[this.largest]) this.largest = piece;
    }
    this.joined = new DisjointSets(sizes.length);
    this.joined.sizes.set(sizes);
  }
}
