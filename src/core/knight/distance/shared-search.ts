/**
 * Many distances on one board that is held in memory. The targets of an origin get A* one by one,
 * until together they have used what a single query may. One breadth-first search then answers the
 * rest. A search that runs dry has found a whole region of the board, and from then on no journey
 * into or out of that region needs a search.
 */
import { area, type Board, indexOfSquare } from "../board/board.js";
import { holeCount } from "../board/holes.js";
import { isKnight } from "../board/piece.js";
import type { Square } from "../board/square.js";
import type { CoreLimits } from "../limits.js";
import { GAVE_UP, guidedBudget, searchTowards, WORK_PER_GUIDED_SQUARE } from "./a-star.js";
import { BreadthFirstSearch } from "./breadth-first.js";
import { quickDistances } from "./shortcut.js";

const WORK_PER_BOARD = 200;
const WORK_PER_TABLE_SQUARE = 1 / 16;

interface Tables {
  readonly breadthFirst: BreadthFirstSearch;
  /** The number of each square's region, or 0 while that is not known. */
  readonly regionOf: Int32Array;
}

export class SharedSearch {
  private tables?: Tables;
  private regions = 0;

  constructor(
    private readonly board: Board,
    private readonly limits: CoreLimits,
  ) {}

  /** The fewest moves from a free square to each target, in order. */
  distances(from: Square, targets: readonly Square[]): (number | null)[] {
    const { board, limits } = this;
    // A* is the knight's alone, and the shortcut takes its place for other pieces.
    const quick = isKnight(board.piece) ? null : quickDistances(board, from, targets, limits);
    return quick ?? this.search(from, targets);
  }

  private createTables(): Tables {
    const { board, limits } = this;
    limits.monitor?.charge(WORK_PER_BOARD + area(board) * WORK_PER_TABLE_SQUARE + holeCount(board));
    return { breadthFirst: new BreadthFirstSearch(board), regionOf: new Int32Array(area(board)) };
  }

  private search(from: Square, targets: readonly Square[]): (number | null)[] {
    const { board } = this;
    const { monitor } = this.limits;
    this.tables ??= this.createTables();
    const { regionOf, breadthFirst } = this.tables;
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
