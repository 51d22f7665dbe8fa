/**
 * Many distances on one board that is held in memory. The targets of an origin get A* one by one,
 * until together they have used what a single query may. One breadth-first search then answers the
 * rest. A search that runs dry has found a whole region of the board, as has a flood that meets a wall,
 * and from then on no journey into or out of that region needs a search.
 */
import { area, type Board, indexOfSquare } from "../board/board.js";
import { holeCount } from "../board/holes.js";
import { isKnight } from "../board/piece.js";
import type { Square } from "../board/square.js";
import type { CoreLimits } from "../limits.js";
import { GAVE_UP, guidedBudget, searchTowards, WORK_PER_GUIDED_SQUARE } from "./a-star.js";
import { BreadthFirstSearch } from "./breadth-first.js";
import { quickDistances } from "./shortcut.js";
import { WallWatch } from "./wall-watch.js";

const WORK_PER_BOARD = 200;
const WORK_PER_TABLE_SQUARE = 1 / 16;

type Distances = (number | null)[];

export class SharedSearch {
  private hasPaidForTables = false;
  private breadthFirst?: BreadthFirstSearch;
  /** The number of each square's region, or 0 while that is not known. */
  private regionOf?: Int32Array;
  private regions = 0;

  constructor(
    private readonly board: Board,
    private readonly limits: CoreLimits,
  ) {}

  /** The fewest moves from a free square to each target, in order. */
  distances(from: Square, targets: readonly Square[]): Distances {
    const { board, regionOf } = this;
    const home = regionOf?.[indexOfSquare(board, from)];
    const isHopeful = targets.map((to) => regionOf?.[indexOfSquare(board, to)] === home);
    const hopeful = targets.filter((_, i) => isHopeful[i]);
    if (hopeful.length === 0) return targets.map(() => null);
    const watch = new WallWatch(board, from, hopeful, this.limits.monitor);
    const found = watch.goFirst() ? [] : this.search(from, hopeful, watch);
    // A wall cuts the searches short, for the targets on this side of it too.
    if (watch.hasFoundWall()) {
      watch.forEachReached(this.newRegion());
      return this.distances(from, targets);
    }
    const unreached = hopeful[found.indexOf(null)];
    if (unreached) watch.noteNoRoute(unreached);
    let taken = 0;
    return isHopeful.map((is) => (is ? found[taken++] : null));
  }

  /** Gives the way to add a square to it. */
  private newRegion(): (square: number) => void {
    this.payForTables();
    this.regionOf ??= new Int32Array(area(this.board));
    const [regionOf, region] = [this.regionOf, ++this.regions];
    return (square) => {
      regionOf[square] = region;
    };
  }

  private payForTables(): void {
    if (this.hasPaidForTables) return;
    const { board, limits } = this;
    limits.monitor?.charge(WORK_PER_BOARD + area(board) * WORK_PER_TABLE_SQUARE + holeCount(board));
    this.hasPaidForTables = true;
  }

  /** Its answers are worthless once the watch has found a wall. */
  private search(from: Square, targets: readonly Square[], watch: WallWatch): Distances {
    const { board, limits } = this;
    const { monitor } = limits;
    const { isCutOff } = watch;
    // A* is the knight's alone, and the shortcut takes its place for other pieces.
    const quick = !isKnight(board.piece) && quickDistances(board, from, targets, limits, isCutOff);
    if (quick) return quick;
    this.payForTables();
    if (!this.breadthFirst && watch.goBeforeTables()) return [];
    this.breadthFirst ??= new BreadthFirstSearch(board);
    const { breadthFirst } = this;
    let budget = guidedBudget(board);
    const onSettled = (squares: number): void => {
      budget -= squares;
      monitor?.charge(squares * WORK_PER_GUIDED_SQUARE);
    };
    const unanswered: number[] = [];
    const answers = targets.map((to) => {
      if (watch.hasFoundWall()) return null;
      const moves =
        budget > 0 ? searchTowards(board, from, to, budget, onSettled, isCutOff) : GAVE_UP;
      if (moves !== GAVE_UP) return moves?.length ?? null;
      unanswered.push(indexOfSquare(board, to));
      return GAVE_UP;
    });
    const origin = indexOfSquare(board, from);
    const hasRunDry =
      unanswered.length > 0 && !breadthFirst.run(origin, unanswered, monitor, isCutOff);
    if (hasRunDry && !watch.hasFoundWall()) breadthFirst.reached().forEach(this.newRegion());
    return answers.map((answer, i) =>
      answer === GAVE_UP ? breadthFirst.distanceAt(indexOfSquare(board, targets[i])) : answer,
    );
  }
}
