/**
 * Many distances on one board with blocked squares. The targets of an origin get A* one by one,
 * until together they have used what a single query may. One breadth-first search then answers the
 * rest. A search that runs dry has found a whole region of the board, and from then on no journey
 * into or out of that region needs a search.
 */
import { area, type Board, indexOfSquare } from "../board/board.js";
import { holeCount } from "../board/holes.js";
import type { Square } from "../board/square.js";
import type { Monitor } from "../monitor.js";
import { GAVE_UP, guidedBudget, searchTowards } from "./a-star.js";
import { BreadthFirstSearch } from "./breadth-first.js";

const WORK_PER_BOARD = 200;
const WORK_PER_TABLE_SQUARE = 1 / 16;
const WORK_PER_GUIDED_SQUARE = 8;

export class SharedSearch {
  private readonly breadthFirst: BreadthFirstSearch;
  /** The number of each square's region, or 0 while that is not known. */
  private readonly regionOf: Int32Array;
  private regions = 0;

  constructor(
    private readonly board: Board,
    private readonly monitor?: Monitor,
  ) {
    monitor?.charge(WORK_PER_BOARD + area(board) * WORK_PER_TABLE_SQUARE + holeCount(board));
    this.breadthFirst = new BreadthFirstSearch(board);
    this.regionOf = new Int32Array(area(board));
  }

  /** The fewest moves from a free square to each target, in order. */
  distances(from: Square, targets: readonly Square[]): (number | null)[] {
    const { board, monitor, regionOf, breadthFirst } = this;
    const origin = indexOfSquare(board, from);
    let budget = guidedBudget(board);
    const onSettled = (squares: number): void => {
      budget -= squares;
      monitor?.charge(squares * WORK_PER_GUIDED_SQUARE);
    };
    const unanswered: number[] = [];
    const answers = targets.map((to) => {
      const target = indexOfSquare(board, to);
      if (regionOf[target] !== regionOf[origin]) return null;
      const moves = budget > 0 ? searchTowards(board, from, to, budget, onSettled) : GAVE_UP;
      if (moves !== GAVE_UP) return moves?.length ?? null;
      unanswered.push(target);
      return GAVE_UP;
    });
    if (unanswered.length > 0 && !breadthFirst.run(origin, unanswered, monitor)) {
      this.regions++;
      for (const square of breadthFirst.reached()) regionOf[square] = this.regions;
    }
    return answers.map((answer, i) =>
      answer === GAVE_UP ? breadthFirst.distanceAt(indexOfSquare(board, targets[i])) : answer,
    );
  }
}
