/**
 * Many distances on one board with blocked squares. A route is as long in either direction, so the
 * journeys are grouped by whichever end more of them have. A group's journeys get A* one by one,
 * until together they have used what a single query may. One breadth-first search from the common
 * end then answers the rest. A search that runs dry has found a whole region of the board, and from
 * then on no journey into or out of that region needs a search.
 */
import { area, type Board, indexOfSquare, squareOfIndex } from "../board/board.js";
import { holeCount } from "../board/holes.js";
import type { CoreLimits } from "../limits.js";
import { GAVE_UP, guidedBudget, searchTowards } from "./a-star.js";
import { BreadthFirstSearch } from "./breadth-first.js";
import type { Journey } from "./journey.js";
import { workspaceOf } from "./workspace.js";

/** In the units of a `Monitor`. */
const WORK_PER_BOARD = 200;
const WORK_PER_TABLE_SQUARE = 1 / 16;
const WORK_PER_GUIDED_SQUARE = 8;
const WORK_PER_JOURNEY = 24;

/** A journey from its group's common end, with its place among the answers. */
interface Spoke {
  readonly place: number;
  readonly target: number;
}

export class SharedSearch {
  private readonly breadthFirst: BreadthFirstSearch;
  /** The number of each square's region, or 0 while that is not known. */
  private readonly regionOf: Int32Array;
  private regions = 0;

  constructor(
    private readonly board: Board,
    private readonly limits: CoreLimits,
  ) {
    limits.monitor?.charge(
      WORK_PER_BOARD + Math.ceil(area(board) * WORK_PER_TABLE_SQUARE) + holeCount(board),
    );
    this.breadthFirst = new BreadthFirstSearch(board);
    this.regionOf = new Int32Array(area(board));
  }

  /** The fewest moves for each journey, in order. */
  distances(journeys: readonly Journey[]): (number | null)[] {
    this.limits.monitor?.charge(journeys.length * WORK_PER_JOURNEY);
    const answers = new Array<number | null>(journeys.length).fill(null);
    for (const [hub, spokes] of this.groupByEnd(journeys)) this.answerGroup(hub, spokes, answers);
    return answers;
  }

  private groupByEnd(journeys: readonly Journey[]): Map<number, Spoke[]> {
    const { legal } = workspaceOf(this.board);
    const starts = journeys.map(({ from }) => indexOfSquare(this.board, from));
    const ends = journeys.map(({ to }) => indexOfSquare(this.board, to));
    const uses = new Map<number, number>();
    const usesOf = (square: number): number => uses.get(square) ?? 0;
    for (const square of starts.concat(ends)) uses.set(square, usesOf(square) + 1);

    const groups = new Map<number, Spoke[]>();
    starts.forEach((start, place) => {
      const end = ends[place];
      // An end with no move may be blocked, and a search has to begin on a free square.
      const hub = legal[end] !== 0 && usesOf(end) > usesOf(start) ? end : start;
      const spokes = groups.get(hub) ?? [];
      if (spokes.push({ place, target: start + end - hub }) === 1) groups.set(hub, spokes);
    });
    return groups;
  }

  private answerGroup(hub: number, spokes: readonly Spoke[], answers: (number | null)[]): void {
    const { board, limits, regionOf, breadthFirst } = this;
    const from = squareOfIndex(board, hub);
    let budget = guidedBudget(board);
    const onSettled = (squares: number): void => {
      budget -= squares;
      limits.monitor?.charge(squares * WORK_PER_GUIDED_SQUARE);
    };
    const left: Spoke[] = [];
    for (const spoke of spokes) {
      if (regionOf[spoke.target] !== regionOf[hub]) continue;
      const to = squareOfIndex(board, spoke.target);
      const moves = budget > 0 ? searchTowards(board, from, to, budget, onSettled) : GAVE_UP;
      if (moves === GAVE_UP) left.push(spoke);
      else answers[spoke.place] = moves?.length ?? null;
    }
    if (left.length === 0) return;

    const targets = left.map(({ target }) => target);
    if (!breadthFirst.run(hub, targets, limits.monitor)) {
      this.regions++;
      for (const square of breadthFirst.reached()) regionOf[square] = this.regions;
    }
    for (const { place, target } of left) answers[place] = breadthFirst.distanceAt(target);
  }
}
