// A symmetry as a rule for loop breaking: whatever is decided for an edge holds for its image too.
import { CHOSEN, type Deductions, OPEN } from "./deductions.js";
import type { LoopGraph } from "./loop-graph.js";

export class MirroredEdges {
  /** −1 for a ghost's edge, which follows from the others. */
  private readonly images: Int32Array;

  /** A move that is its own image is ruled out, unless it is required already. */
  constructor(
    private readonly graph: LoopGraph,
    private readonly deductions: Deductions,
    imageOf: (square: number) => number,
  ) {
    this.images = graph.edgeImages(imageOf);
    this.images.forEach((image, edge) => {
      if (image === edge && deductions.states[edge] === OPEN) deductions.ruleOut(edge);
    });
  }

  /** As `Deductions.settle`, until each edge is in the same state as its image. */
  settle(): boolean {
    const { deductions } = this;
    for (;;) {
      if (!deductions.settle()) return false;
      const { mark } = deductions;
      if (!this.images.every((image, edge) => image < 0 || this.copy(edge, image))) return false;
      if (deductions.mark === mark) return true;
    }
  }

  /** Whether the cover lacks the image of one of its edges. */
  isUnmatched(edge: number): boolean {
    return this.deductions.inCover[this.images[edge]] === 0;
  }

  /** False if the image cannot take the edge's state. */
  private copy(edge: number, image: number): boolean {
    const { graph, deductions } = this;
    const { states } = deductions;
    if (states[edge] === OPEN || states[edge] === states[image]) return true;
    if (states[image] !== OPEN) return false;
    if (states[edge] !== CHOSEN) deductions.ruleOut(image);
    else if (this.isFull(graph.firstOf[image]) || this.isFull(graph.secondOf[image])) return false;
    else deductions.choose(image);
    return true;
  }

  private isFull(vertex: number): boolean {
    const edges = this.graph.edgesAt(vertex);
    return edges.filter((edge) => this.deductions.states[edge] === CHOSEN).length === 2;
  }
}
