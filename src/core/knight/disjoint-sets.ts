/** A union-find forest over the numbers from 0, with union by size and path halving. */
export class DisjointSets {
  /** For a root, the size of its set. A member may stand for several things, and start above 1. */
  readonly sizes: Int32Array;
  private readonly parents: Int32Array;

  constructor(members: number) {
    this.sizes = new Int32Array(members);
    this.parents = new Int32Array(members);
    this.separate();
  }

  /** Puts each member in a set of its own. */
  separate(): void {
    const { parents } = this;
    for (let member = 0; member < parents.length; member++) parents[member] = member;
    this.sizes.fill(1);
  }

  /** The member that stands for the whole of this one's set. */
  rootOf(member: number): number {
    const { parents } = this;
    let root = member;
    while (parents[root] !== root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  }

  /** False when the two are in one set already. Of two equal sets, the first keeps its root. */
  unite(one: number, other: number): boolean {
    const { sizes } = this;
    const first = this.rootOf(one);
    const second = this.rootOf(other);
    if (first === second) return false;
    const kept = sizes[first] < sizes[second] ? second : first;
    this.parents[first + second - kept] = kept;
    sizes[kept] = sizes[first] + sizes[second];
    return true;
  }
}
