// Sets the worm on a tour, keeping what the request fixes, and reads the result as a tour again.
import { area, type BareBoard, indexOfSquare, squareOfIndex } from "../../board/board.js";
import { MOVE_COUNT } from "../../board/move-table.js";
import { isMove, moveByOffset } from "../../board/piece.js";
import { type Square, sameSquare } from "../../board/square.js";
import {
  TRANSFORMS,
  type Transform,
  transformMove,
  transformSquare,
} from "../../board/transforms.js";
import type { Measure } from "../../input.js";
import type { Problem } from "../../problem/problem.js";
import type { TourTerms } from "../../problem/request.js";
import { plansOf } from "../../proofs/symmetry.js";
import { createRandom } from "../../random.js";
import { addLink, follow, linksOf, routeOfLinks, toggleLink } from "../../route/links.js";
import { reversed, withEndsAt } from "../../route/reorder.js";
import { type Route, routeEnd } from "../../route/route.js";
import { FREE, pricesOf } from "./prices.js";
import { ringGraphOf } from "./ring-graph.js";
import { Worm } from "./worm.js";

interface Rework {
  readonly measure?: Measure;
  /** Links of the tour that have to stay. */
  readonly frozen?: Uint8Array;
}

/** With fewer vertices than this, there is nothing to choose. */
const LEAST_VERTICES = 4;

export function rework(
  { terms, seed }: Problem,
  route: Route,
  { measure, frozen }: Rework,
  walk: (worm: Worm, vertices: number) => void,
): Route {
  const { board, start, end, prefix = [] } = terms;
  const transform = transformOf(terms, route);
  const first = indexOfSquare(board, route.start);
  const moves = follow(linksOf(board, route), board, first);
  const closing = moveByOffset(board.piece, -route.rule.dx, -route.rule.dy);
  const isClosed =
    moves.length > 1 && closing >= 0 && (terms.closed || !!transform || (!!start && !!end));
  const links = new Uint8Array(area(board));
  const fixed = frozen?.slice() ?? links.slice();
  const prices = measure ? pricesOf(measure, board, links) : FREE;
  const tour = [first];
  for (const [i, move] of (isClosed ? [...moves, closing] : moves).entries()) {
    prices.note(tour[i], move, 1);
    const next = toggleLink(links, board, tour[i], move);
    if (i < moves.length) tour.push(next);
    if (i < prefix.length)
      addLink(fixed, board, squareOfIndex(board, tour[i]), squareOfIndex(board, next));
  }
  if (isClosed && start && end) fixWithImages(fixed, board, [start, end], transform);

  const graph = ringGraphOf(board, tour, fixed, transform);
  if (graph.squares.length < LEAST_VERTICES) return route;
  const freedom = {
    first: !isClosed && !start && !(transform && end),
    last: !isClosed && !end && !transform,
    loopLength: transform && isClosed && !graph.isFolded ? tour.length : undefined,
  };
  const worm = new Worm(board, graph, links, prices, freedom, createRandom(seed)());
  walk(worm, graph.squares.length);

  const best = worm.bestLinks();
  const tip = tour.find((square) => MOVE_COUNT[best[square]] === 1) ?? first;
  const from = start ?? squareOfIndex(board, tip);
  const drawn = routeOfLinks(board, best, from, prefix[0]);
  // A path whose ends happen to be a move apart must keep them.
  if (!isClosed && end && sameSquare(from, end)) return reversed(drawn);
  return withEndsAt(drawn, start, end);
}

function fixWithImages(
  fixed: Uint8Array,
  board: BareBoard,
  move: Square[],
  transform = TRANSFORMS[0],
): void {
  for (let turn = 0, image = move; turn < 4; turn++) {
    addLink(fixed, board, image[0], image[1]);
    image = image.map((square) => transformSquare(transform, board, square));
  }
}

/** The turn or mirror by which a tour has the symmetry that was asked for, unless every tour has it. */
function transformOf(terms: TourTerms, route: Route): Transform | undefined {
  const { board, symmetry } = terms;
  if (!symmetry || plansOf(terms).some(({ isIdle }) => isIdle)) return undefined;
  const links = linksOf(board, route);
  const end = routeEnd(route);
  if (isMove(board.piece, end, route.start)) addLink(links, board, end, route.start);
  const keeps = (transform: Transform): boolean =>
    links.every((moves, square) => {
      const image = indexOfSquare(
        board,
        transformSquare(transform, board, squareOfIndex(board, square)),
      );
      return board.piece.moves.every(
        (move) =>
          ((moves >> move) & 1) ===
          ((links[image] >> transformMove(board.piece, transform, move)) & 1),
      );
    });
  return TRANSFORMS.find((transform) => transform.symmetry === symmetry && keeps(transform));
}
