/**
 * The style SHAPE: some squares that have just one tour from a given start.
 *
 * The last square of such a tour has one neighbour in the shape, as a move to any other would give a
 * second tour, with the stretch between them reversed. So every tour ends there. And each ending of
 * the tour is itself the only tour of its squares, or a second one could be put in its place. So the
 * route is grown backwards from its last square, and every shape can be reached that way.
 */
import { counted, numeral } from "../../common/words.js";
import type { NoResult } from "../answer.js";
import {
  area,
  type Board,
  describeShape,
  freeSquareCount,
  squaresOfIndices,
} from "../board/board.js";
import { boardOfMask, holeMask } from "../board/holes.js";
import { lowestMove, moveTable } from "../board/move-table.js";
import { aPiece } from "../board/piece.js";
import type { Square } from "../board/square.js";
import type { Monitor } from "../monitor.js";
import { shuffle } from "../random.js";
import { routeLength, squaresFrom } from "../route/route.js";
import { WalkLinks } from "../solvers/search/walk-links.js";
import { cluesOf, gradeSteps, isSolvedBy } from "./grade.js";
import { type Made, type Pausing, takeTurns } from "./making.js";
import type { PuzzleRequest } from "./read-request.js";

/** How many squares a turn tries, by luck or in the complete search. */
const STEPS_PER_TURN = 60;
/** Luck passes over a square if this much work does not show that it brings no second tour. */
const RATION = 20_000;
/** A turn backs up by at most this many squares, times the turns since the route last grew. */
const RETREAT = 3;
/** After this many turns with no growth, part of the route is given up for good. */
const PATIENCE = 8;

/** The number of squares that a request asks for. */
function shapeSize({ board, squares }: PuzzleRequest): number {
  const free = freeSquareCount(board);
  return squares ?? Math.min(free, Math.max(2, Math.round(free / 4)));
}

/** `onGrowth` learns the most squares that a shape has had so far. */
export function makeShape(
  request: PuzzleRequest,
  random: () => number,
  monitor: Monitor,
  onGrowth: (squares: number) => void,
): Made | NoResult {
  const { board, closed, route } = request;
  const size = route ? routeLength(route) : shapeSize(request);
  if (closed && size !== 2) return impossible(size < 2 ? TOO_FEW : BOTH_WAYS);
  if (route) {
    const graded = gradeSteps({ board, route }, [1], monitor, closed);
    return graded ? { ...graded, solution: squaresFrom(route, 1, size) } : impossible(NOT_ALONE);
  }
  const { legal, offsets } = moveTable(board);
  const free = [...holeMask(board).entries()].flatMap(([square, isHole]) => (isHole ? [] : square));
  const neighbours = Array.from(legal, (moves, square) =>
    board.piece.moves.filter((move) => (moves >> move) & 1).map((move) => square + offsets[move]),
  );
  let most = 0;
  let isFleeing = false;

  /** Yields each longer route that has one tour, depth first. A route has its last square first. */
  function* grown(route: number[], outside: Uint8Array, isLuck: boolean): Generator<number[]> {
    const touches = (square: number): number =>
      neighbours[square].filter((other) => outside[other] === 0).length;
    const mayTake = (square: number): boolean =>
      outside[square] === 1 && (route.length < 2 || !neighbours[route[0]].includes(square));
    const choices = route.length > 0 ? neighbours[route[route.length - 1]] : free;
    // A square that touches the route gives the player a choice, and leaves more room for the rest.
    // But a route that is stuck has to try for open ground too.
    const liking = isFleeing ? -1 : 1;
    const ranked = shuffle(choices.filter(mayTake), random)
      .map((square) => ({ square, rank: liking * touches(square) + (random() % 3) }))
      .sort((a, b) => b.rank - a.rank);
    for (const { square } of ranked) {
      monitor.charge(16);
      route.push(square);
      outside[square] = 0;
      const isAlone = (): boolean =>
        touches(square) < 2 || !hasAnotherTour(boardOfMask(board, outside), route, monitor);
      if (isLuck ? monitor.ration(RATION, isAlone) === true : isAlone()) {
        most = Math.max(most, route.length);
        onGrowth(most);
        monitor.progress.reached(most / size);
        yield route;
        yield* grown(route, outside, isLuck);
      }
      outside[square] = 1;
      route.pop();
    }
  }

  function maskOutside(route: readonly number[]): Uint8Array {
    const outside = new Uint8Array(area(board)).fill(1);
    for (const square of route) outside[square] = 0;
    return outside;
  }

  function madeOf(route: readonly number[]): Made {
    const solution: Square[] = squaresOfIndices(board, route).reverse();
    const clues = cluesOf(solution.slice(0, 1));
    const puzzle = { board: boardOfMask(board, maskOutside(route)), closed, clues };
    const rules = (["EASY", "MEDIUM"] as const).find((each) => isSolvedBy(each, puzzle, monitor));
    return { puzzle, difficulty: rules ?? "HARD", solution };
  }

  let best: number[] = [];
  let idleTurns = 0;
  function tryLuck(): Made | null {
    monitor.charge(area(board) / 8);
    if (++idleTurns > PATIENCE) {
      // A trap may be of any size, so each power of two is as likely as the next.
      const retreat = 2 << (random() % (32 - Math.clz32(best.length | 1)));
      [best, idleTurns] = [best.slice(0, -retreat), 1];
    }
    isFleeing = idleTurns % 2 === 0;
    const kept = best.slice(0, Math.max(0, best.length - (random() % (RETREAT * idleTurns))));
    let stepsLeft = STEPS_PER_TURN;
    for (const route of grown(kept, maskOutside(kept), true)) {
      if (route.length === size) return madeOf(route);
      if (route.length > best.length) [idleTurns, stepsLeft] = [0, STEPS_PER_TURN];
      if (route.length >= best.length) best = [...route];
      if (--stepsLeft === 0) break;
    }
    return null;
  }

  function* tryEverything(): Pausing<Made | NoResult> {
    for (const route of grown([], maskOutside([]), false)) {
      if (route.length === size) return madeOf(route);
      yield;
    }
    return impossible(
      `On ${describeShape(board)}, a shape with one tour by ${aPiece(board.piece)} has at most ${counted(most, "square")}, not ${numeral(size)}: use fewer \`squares\`, or a larger board.`,
    );
  }

  return size === 0
    ? impossible("The board has no free square.")
    : takeTurns(tryLuck, tryEverything(), STEPS_PER_TURN, monitor);
}

const BOTH_WAYS =
  "A closed tour can be walked both ways from its start, so a SHAPE would have two solutions: leave out `closed`.";
const TOO_FEW = "A closed tour needs at least two squares: leave out `closed`.";
const NOT_ALONE =
  "Another tour of the same board has the same start, so this one makes no SHAPE: use the style NUMBERS.";

function impossible(reason: string): NoResult {
  return { outcome: "IMPOSSIBLE", reason };
}

/** For a route that had one tour until it gained its start. Another would begin with another move. */
function hasAnotherTour(board: Board, route: readonly number[], monitor: Monitor): boolean {
  monitor.charge(area(board) / 4 + route.length);
  const links = new WalkLinks(board);
  const { open, offsets } = links;
  const [second, start] = route.slice(-2);
  links.begin([route[0], start], () => false);
  const own = board.piece.moves.find(
    (move) => (open[start] >> move) & 1 && start + offsets[move] === second,
  );

  function canFinish(square: number, move: number, isChosen: boolean): boolean {
    const { mark } = links;
    const holds = links.decide(square, move, isChosen);
    monitor.charge(4 + (links.mark - mark) / 2);
    if (holds) {
      const next = route.findLast((each) => open[each] !== 0);
      if (next === undefined) return true;
      const choice = lowestMove(open[next]);
      if (canFinish(next, choice, true) || canFinish(next, choice, false)) return true;
    }
    links.undoTo(mark);
    return false;
  }
  return own !== undefined && canFinish(start, own, false);
}
