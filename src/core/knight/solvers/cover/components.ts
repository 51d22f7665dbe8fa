import { lowestMove } from "../../board/move-table.js";
import { oppositeMove } from "../../board/piece.js";
import { DisjointSets } from "../../disjoint-sets.js";
import { type Cover, moveFrom } from "./cover.js";

/** The loops and the path of a cover, and the swaps that join them. */
export class Components {
  /** The component that each square was traced in, from 1. */
  private readonly componentOf: Int32Array;
  /** The squares component by component: component `p` runs from `bounds[p - 1]` to before `bounds[p]`. */
  private readonly order: Int32Array;
  private bounds: number[] = [];
  /** The components that have been joined, with their sizes in squares. */
  private joined = new DisjointSets(0);
  /** The largest component as traced. A swap involves two components, so it need not be scanned. */
  private largest = 0;

  constructor(
    private readonly cover: Cover,
    private readonly random: () => number,
  ) {
    this.componentOf = new Int32Array(cover.links.length);
    this.order = new Int32Array(cover.squares.length);
  }

  /** Joins components wherever two of them have parallel links a move apart. Returns how many remain. */
  join(): number {
    this.trace();
    const { cover, order, bounds, componentOf } = this;
    const { links, offsets } = cover;
    let count = bounds.length - 1;
    for (let component = 1; component < bounds.length && count > 1; component++) {
      if (component === this.largest) continue;
      for (let i = bounds[component - 1]; i < bounds[component] && count > 1; i++) {
        const square = order[i];
        for (let moves = cover.unused(square); moves !== 0; moves &= moves - 1) {
          const across = lowestMove(moves);
          const other = square + offsets[across];
          const parallel = links[square] & links[other];
          if (parallel === 0 || !this.joined.unite(component, componentOf[other])) continue;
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

  /** For each component that `join` left beside the largest, its moves out, as 8 × square + move. */
  exits(): number[][] {
    const { cover, order, bounds, componentOf, joined } = this;
    const exits = new Map<number, number[]>();
    const main = joined.sizes.reduce(
      (best, size, component, all) => (size > all[best] ? component : best),
      0,
    );
    for (let component = 1; component < bounds.length; component++) {
      const root = joined.rootOf(component);
      if (root === main) continue;
      const found = exits.get(root) ?? [];
      for (let i = bounds[component - 1]; i < bounds[component]; i++) {
        for (let moves = cover.unused(order[i]); moves !== 0; moves &= moves - 1) {
          const move = lowestMove(moves);
          const target = order[i] + cover.offsets[move];
          if (joined.rootOf(componentOf[target]) !== root) found.push(8 * order[i] + move);
        }
      }
      if (found.length > 0) exits.set(root, found);
    }
    return [...exits.values()];
  }

  private trace(): void {
    const { componentOf, order } = this;
    const { squares, links, offsets } = this.cover;
    componentOf.fill(0);
    this.bounds = [0];
    const sizes = [0];
    this.largest = 0;
    for (let i = 0, traced = 0; traced < squares.length; i++) {
      const first = squares[i];
      if (componentOf[first] !== 0) continue;
      const component = this.bounds.length;
      componentOf[first] = component;
      order[traced++] = first;
      for (let ways = links[first]; ways !== 0; ways &= ways - 1) {
        for (let square = first, onward = ways; onward !== 0; ) {
          const move = lowestMove(onward);
          square += offsets[move];
          if (componentOf[square] !== 0) break;
          componentOf[square] = component;
          order[traced++] = square;
          onward = links[square] ^ (1 << oppositeMove(move));
        }
      }
      sizes.push(traced - this.bounds[component - 1]);
      this.bounds.push(traced);
      if (sizes[component] > sizes[this.largest]) this.largest = component;
    }
    this.joined = new DisjointSets(sizes.length);
    this.joined.sizes.set(sizes);
  }
}
