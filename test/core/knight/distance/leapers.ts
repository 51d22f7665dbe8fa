// Slow answers for any piece, and comparisons with them.
import { area, INFINITE, rectangle } from "../../../../src/core/knight/board/board.js";
import { isBlocked, withHoles } from "../../../../src/core/knight/board/holes.js";
import { pieceOfLeaps } from "../../../../src/core/knight/board/piece.js";
import { countShortestRoutes } from "../../../../src/core/knight/distance/count.js";
import { fewestMoves, shortestRoute } from "../../../../src/core/knight/distance/shortest.js";
import { DEFAULT_CORE_LIMITS } from "../../../../src/core/knight/limits.js";
import { squaresFrom } from "../../../../src/core/knight/route/route.js";
import { movesOf } from "../../../support/pieces.js";

const isFree = (board, { x, y }) =>
  x >= 1 && x <= board.width && y >= 1 && y <= board.height && !isBlocked(board, { x, y });

/** The fewest moves to each square, and the number of routes with that many. */
export function searchFrom(board, from) {
  const jumps = movesOf(board.piece.leaps);
  const indexOf = ({ x, y }) => (y - 1) * board.width + x - 1;
  const moves = new Array(area(board)).fill(null);
  const routes = new Array(area(board)).fill(0n);
  moves[indexOf(from)] = 0;
  routes[indexOf(from)] = 1n;
  const queue = [from];
  for (const square of queue) {
    const here = indexOf(square);
    for (const [dx, dy] of jumps) {
      const next = { x: square.x + dx, y: square.y + dy };
      if (!isFree(board, next)) continue;
      if (moves[indexOf(next)] === null) queue.push(next);
      moves[indexOf(next)] ??= moves[here] + 1;
      if (moves[indexOf(next)] === moves[here] + 1) routes[indexOf(next)] += routes[here];
    }
  }
  return { moves: (to) => moves[indexOf(to)], routes: (to) => routes[indexOf(to)] };
}

/** A board with a free square on it. `square` draws more squares, most of them near an edge. */
export function randomBoard(random, leaps, widths, heights, holes) {
  const piece = pieceOfLeaps(leaps);
  const between = ([low, high]) => low + (random() % (high - low + 1));
  const sides = [between(widths), between(heights)];
  const [width, height] = random() % 2 === 0 ? sides : sides.toReversed();
  const line = (side) => {
    const inset = random() % Math.min(side, piece.reach);
    return [1 + inset, side - inset, between([1, side])][random() % 3];
  };
  const square = () => ({ x: line(width), y: line(height) });
  const from = square();
  const blocked = Array.from({ length: holes }, square).filter(
    ({ x, y }) => x !== from.x || y !== from.y,
  );
  return { board: withHoles(rectangle(width, height, piece), blocked), from, square };
}

/** Whether a route makes the journey over free squares in this many moves, or both are null. */
export function isRouteOf(route, { board, from, to }, moves) {
  if (route === null || moves === null) return route === moves;
  const jumps = board.piece.leaps.map(String);
  const squares = squaresFrom(route, 1, moves + 2);
  const isAt = (square, { x, y }) => square.x === x && square.y === y;
  const isJump = (a, b) => {
    const [dx, dy] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
    return jumps.includes(`${Math.min(dx, dy)},${Math.max(dx, dy)}`);
  };
  return (
    squares.length === moves + 1 &&
    isAt(squares[0], from) &&
    isAt(squares[moves], to) &&
    squares.every((here, i) => isFree(board, here) && (i === 0 || isJump(squares[i - 1], here)))
  );
}

/** The journeys that go wrong when the board is taken to be too large to hold. */
export function compareWithSearch({ board, from, square }, journeys) {
  const limits = { ...DEFAULT_CORE_LIMITS, MAX_SEARCH_SQUARES: area(board) - 1 };
  const truth = searchFrom(board, from);
  const isRight = (to, i) => {
    const journey = { board, from, to };
    const moves = truth.moves(to);
    const isCounted = i === 0 && moves < 30;
    return (
      fewestMoves(journey, limits) === moves &&
      isRouteOf(shortestRoute(journey, limits), journey, moves) &&
      (!isCounted || countShortestRoutes(journey, limits) === truth.routes(to))
    );
  };
  return Array.from({ length: journeys }, square)
    .filter((to, i) => !isRight(to, i))
    .map((to) => ({ piece: board.piece.id, size: [board.width, board.height], from, to }));
}

/**
 * Squares of the infinite board that are not one move farther than their nearest neighbour, as only
 * true distances always are. Each is the end of some runs of moves, so it has a route.
 */
export function wrongOnOpenBoard(random, leaps, squares) {
  const piece = pieceOfLeaps(leaps);
  const board = { ...INFINITE, piece };
  const jumps = piece.moves.map((move) => [piece.dx[move], piece.dy[move]]);
  const distance = (x, y) => fewestMoves({ board, from: { x: 0, y: 0 }, to: { x, y } });
  const runs = [3, 200, 200, Math.floor(2e9 / 4 / piece.reach)];
  const drawSquare = () => {
    let [x, y, moves] = [0, 0, 0];
    for (let run = 0; run < 4; run++) {
      const [dx, dy] = jumps[random() % jumps.length];
      const times = random() % runs[random() % runs.length];
      [x, y, moves] = [x + dx * times, y + dy * times, moves + times];
    }
    return { piece: piece.id, x, y, moves };
  };
  return Array.from({ length: squares }, drawSquare).filter(({ x, y, moves }) => {
    const nearest = Math.min(...jumps.map(([dx, dy]) => distance(x + dx, y + dy)));
    return distance(x, y) !== (x === 0 && y === 0 ? 0 : nearest + 1) || distance(x, y) > moves;
  });
}
