import type { TourAnswer } from "../answer.js";
import { type Board, freeSquareCount } from "../board/board.js";
import type { Square } from "../board/square.js";
import type { Monitor } from "../monitor.js";
import { problemOf } from "../problem/problem.js";
import { routeLength, squaresFrom } from "../route/route.js";
import { rework } from "../solvers/anneal/rework.js";
import { solveTour } from "../solvers/solve.js";

/** A step of the walk reverses a stretch of the tour, so a longer tour needs more work a square. */
const workPerSquare = (squares: number): number => 100 + squares / 2;

/** A tour with no trace of a construction, which a player could follow in place of the clues. */
export function randomTour(
  { board, closed }: { readonly board: Board; readonly closed: boolean },
  random: () => number,
  monitor: Monitor,
): TourAnswer<{ readonly squares: Square[] }> {
  // The seed 0 would give the tour that is quickest to find.
  const request = { board, closed, strategy: "AUTO", seed: random() | 1 } as const;
  const answer = solveTour(request, {
    timeLimitSeconds: monitor.secondsLeft(),
    spend: (work) => monitor.charge(work),
  });
  if (answer.outcome !== "FOUND") return answer;
  const route = rework(problemOf(request), answer.route, {}, (worm, vertices) => {
    const work = workPerSquare(freeSquareCount(board));
    for (let round = 0; round < vertices; round++) {
      monitor.charge(work);
      worm.walk(work, 1, true);
    }
  });
  const squares = squaresFrom(route, 1, routeLength(route));
  if (closed) squares.push(...squares.splice(0, random() % squares.length));
  return { outcome: "FOUND", squares: random() % 2 === 0 ? squares : squares.reverse() };
}
