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
import { area, type Board, describeShape, freeSquareCount, squareOfIndex } from "../board/board.js";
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
const RETREAT = 2;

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

  /** Yields each longer route that has one tour, depth first. A route has its last square first. */
  function* grown(route: number[], outside: Uint8Array, ration: number): Generator<number[]> {
    const touches = (square: number): number =>
      neighbours[square].filter((other) => outside[other] === 0).length;
    const mayTake = (square: number): boolean =>
      outside[square] === 1 && (route.length < 2 || !neighbours[route[0]].includes(square));
    const choices = route.length > 0 ? neighbours[route[route.length - 1]] : free;
    // A square that touches the route gives the player a choice, and leaves more room for the rest.
    const ranked = shuffle(choices.filter(mayTake), random)
      .map((square) => ({ square, rank: touches(square) + (random() % 3) }))
      .sort((a, b) => b.rank - a.rank);
    for (const { square } of ranked) {
      monitor.charge(16);
      route.push(square);
      outside[square] = 0;
      const isAlone =
        touches(square) < 2 ||
        monitor.ration(ration, () => hasOneTour(boardOfMask(board, outside), route, monitor));
      if (isAlone === true) {
        most = Math.max(most, route.length);
        onGrowth(most);
        yield route;
        yield* grown(route, outside, ration);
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
    const solution: Square[] = route.map((square) => squareOfIndex(board, square)).reverse();
    const clues = cluesOf(solution.slice(0, 1));
    const puzzle = { board: boardOfMask(board, maskOutside(route)), closed, clues };
    const rules = (["EASY", "MEDIUM"] as const).find((each) => isSolvedBy(each, puzzle, monitor));
    return { puzzle, difficulty: rules ?? "HARD", solution };
  }

  let best: number[] = [];
  let idleTurns = 0;
  function tryLuck(): Made | null {
    monitor.charge(area(board) / 8);
    const kept = best.slice(0, Math.max(0, best.length - (random() % (RETREAT * ++idleTurns + 1))));
    if (kept.length === 0) [best, idleTurns] = [[], 0];
    let stepsLeft = STEPS_PER_TURN;
    for (const route of grown(kept, maskOutside(kept), RATION)) {
      if (route.length === size) return madeOf(route);
      if (route.length > best.length) [idleTurns, stepsLeft] = [0, STEPS_PER_TURN];
      if (route.length >= best.length) best = [...route];
      if (--stepsLeft === 0) break;
    }
    return null;
  }

  function* tryEverything(): Pausing<Made | NoResult> {
    for (const route of grown([], maskOutside([]), Number.POSITIVE_INFINITY)) {
      if (route.length === size) return madeOf(route);
      yield;
    }
    return impossible(
      `On ${describeShape(board)}, a shape with one tour by ${aPiece(board.piece)} has at most ${counted(most, "square")}, not ${numeral(size)}: use fewer \`squares\`, or a larger board.`,
    );
  }

  return size === 0
    ? impossible("The board has no free square.")
    : takeTurns(tryLuck, tryEverything(), STEPS_PER_TURN);
}

const BOTH_WAYS =
  "A closed tour can be walked both ways from its start, so a SHAPE would have two solutions: leave out `closed`.";
const TOO_FEW = "A closed tour needs at least two squares: leave out `closed`.";
const NOT_ALONE =
  "Another tour of the same board has the same start, so this one makes no SHAPE: use the style NUMBERS.";

function impossible(reason: string): NoResult {
  return { outcome: "IMPOSSIBLE", reason };
}

/** Whether a route is the only tour of a board between its ends. */
function hasOneTour(board: Board, route: readonly number[], monitor: Monitor): boolean {
  monitor.charge(area(board) / 4 + route.length);
  const links = new WalkLinks(board);
  links.begin([route[0], route[route.length - 1]], () => false);

  function toursUpTo(most: number): number {
    const square = route.findLast((each) => links.open[each] !== 0);
    if (square === undefined) return 1;
    const [move, mark] = [lowestMove(links.open[square]), links.mark];
    let tours = 0;
    for (const isChosen of [true, false]) {
      if (tours < most && links.decide(square, move, isChosen)) tours += toursUpTo(most - tours);
      monitor.charge(4 + (links.mark - mark) / 2);
      links.undoTo(mark);
    }
    return tours;
  }
  return toursUpTo(2) === 1;
}
