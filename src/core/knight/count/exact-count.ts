// Works out all that a request asks for, one graph after another.

import type { Counted } from "../answer.js";
import { freeSquareCount } from "../board/board.js";
import { symmetriesOf } from "../board/transforms.js";
import type { Monitor } from "../monitor.js";
import { problemOf } from "../problem/problem.js";
import type { CountRequest } from "../problem/request.js";
import { findProof } from "../proofs/provers.js";
import type { Helpers } from "./exact/crew.js";
import { ExactSweep } from "./exact/exact-sweep.js";
import type { SweepPosition } from "./forecast.js";
import { buildGraph } from "./graph/build.js";
import type { Graph } from "./graph/graph.js";
import { MemoryBudget } from "./memory-budget.js";
import { startClasses } from "./sums/start-classes.js";
import { plainSum, type Sum } from "./sums/sum.js";
import { unchangedSum } from "./sums/symmetric-sum.js";

/** Roughly what the further questions cost, beside the count itself. */
const DISTINCT_COST = 0.05;
const COST_PER_START = 0.3;

type Mutable<Type> = { -readonly [Key in keyof Type]: Type[Key] };

export class ExactCount {
  /** What is known so far. The two counts come first. */
  answer: Mutable<Counted> | undefined;
  /** The graph that is being swept. */
  graph: Graph | undefined;
  private sweep: ExactSweep | undefined;
  private costOfAll = 1;
  private costDone = 0;
  private costOfGraph = 0;

  constructor(
    private readonly bytes: number,
    private readonly monitor: Monitor,
    private readonly helpers?: Helpers,
  ) {}

  /** May stop as "out of memory" or "too wide". */
  run(request: CountRequest, sum: Sum, directions: number): void {
    const { board } = request;
    const starts = request.byStart ? startClasses(request) : [];
    this.costOfAll += (request.distinct ? DISTINCT_COST : 0) + COST_PER_START * starts.length;
    const undirected = this.total(sum, 1);
    const directed = undirected * BigInt(directions);
    this.answer = { outcome: "COUNTED", directed, undirected };

    if (request.distinct && (undirected === 0n || freeSquareCount(board) <= 2)) {
      this.answer.distinct = undirected;
    } else if (request.distinct) {
      const unchanged = this.total(unchangedSum(request), DISTINCT_COST);
      this.answer.distinct = (undirected + unchanged) / BigInt(symmetriesOf(board).length);
    }

    if (!request.byStart) return;
    const rows = Array.from({ length: board.height }, () =>
      new Array<bigint | null>(board.width).fill(null),
    );
    for (const squares of starts) {
      const problem = problemOf({ ...request, start: squares[0] });
      const isNone = undirected === 0n || findProof(problem) !== null;
      if (isNone) this.costOfAll -= COST_PER_START;
      const tours = isNone ? 0n : this.total(plainSum(problem), COST_PER_START);
      for (const { x, y } of squares) rows[board.height - y][x - 1] = tours;
    }
    this.answer.byStart = rows;
  }

  position(): SweepPosition {
    return this.sweep?.position() ?? { turns: 0, states: 0, limbs: 1 };
  }

  /** The memory that states may take. */
  arenaBytes(): number {
    return this.sweep?.bytes ?? this.bytes;
  }

  /** The share of all the work that is done, given that of the present graph. */
  share(ofGraph: number): number {
    return (this.costDone + ofGraph * this.costOfGraph) / this.costOfAll;
  }

  close(): void {
    this.sweep?.close();
  }

  private total(sum: Sum, cost: number): bigint {
    let total = 0n;
    for (const { factor, recipe } of sum) {
      this.costOfGraph = cost / sum.length;
      let loops = 1n;
      if (recipe) {
        // A later graph takes the place of the first, and is of much the same size.
        const budget = new MemoryBudget(this.bytes);
        this.graph = buildGraph(recipe, budget, this.monitor);
        this.sweep ??= new ExactSweep(budget.bytesLeft, this.monitor, this.helpers);
        loops = this.sweep.count(this.graph);
        this.graph = undefined;
      }
      total += BigInt(factor) * loops;
      this.costDone += this.costOfGraph;
    }
    return total;
  }
}
