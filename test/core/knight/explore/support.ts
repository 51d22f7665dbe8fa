import { rectangle } from "../../../../src/core/knight/board/board.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import { everyTour, freeSquares, prefixOf, randomWalk } from "../../../support/brute-force.js";
import { randomWalkBoard, scatteredBoard } from "../../../support/holey-boards.js";

const SIZES = [
  [1, 1],
  [3, 3],
  [3, 4],
  [4, 5],
  [7, 3],
];

/** Small boards, with and without holes, and every kind of terms. Most of them have tours. */
export function seededPosition(seed) {
  const random = createRandom(seed);
  const pick = (items) => items[random() % items.length];
  const board = pick([
    () => rectangle(...pick(SIZES)),
    () => scatteredBoard(5, 4, 0.2, seed),
    () => randomWalkBoard(pick([2, 3, 4, 5]), pick([3, 5]), seed).board,
    () => randomWalkBoard(4, 5, seed).board,
  ])();
  const loop = random() % 2 === 0 ? everyTour({ board, closed: true })[0] : undefined;
  const tour = loop ?? (random() % 4 > 0 ? pick(everyTour({ board })) : undefined);
  const route = tour ?? randomWalk(random, board, 30);
  const played = route.slice(0, pick([0, 0, 1, 2, 5, route.length - 1, route.length]));
  const end = pick([undefined, undefined, route.at(-1), pick(freeSquares(board))]);
  const closed = loop !== undefined || random() % 8 === 0;
  return { played, terms: { board, closed, end, ...(played.length > 0 && prefixOf(played)) } };
}
