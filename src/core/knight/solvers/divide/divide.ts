// Tours of rectangles with both sides 6 or more. A piece is cut across its longer side into two
// pieces that the colours again allow, until they are small enough to search. Cuts are placed so
// that pieces recur, and each distinct piece is solved once, so the work grows with the logarithm
// of the board. docs/internals/rectangles.md shows why this cannot get stuck.
import type { Size } from "../../board/board.js";
import { type Square, sameSquare } from "../../board/square.js";
import { createRandom } from "../../random.js";
import { sliceRule } from "../../route/edit.js";
import { type Route, squareAt } from "../../route/route.js";
import { joinRules, type Rule, ruleOfMoves, singleMove } from "../../route/rule.js";
import { stepAt } from "../../route/window.js";
import { type Crossing, type Cutter, cutPiece, type Detour } from "./cut.js";
import { chooseEnds } from "./ends.js";
import type { Piece } from "./piece.js";
import { TileSearch } from "./tile.js";

/** Both sides are 6 or more, and the colours allow the tour. */
export interface ConstructionRequest extends Size {
  readonly closed: boolean;
  readonly start?: Square;
  readonly end?: Square;
  readonly seed: number;
}

type Solve = (piece: Piece) => Rule;

/** The result depends on the request alone: nothing is remembered from one call to the next. */
export function constructTour(request: ConstructionRequest): Route {
  const random = createRandom(request.seed);
  const whole = chooseEnds(request, random);
  return { start: whole.start, rule: pieceSolver(random)(whole) };
}

/** Tours any pieces, each distinct one once. */
export function pieceSolver(random: () => number, cutOf: Cutter = cutPiece): Solve {
  const tiles = new TileSearch(random);
  const solved = new Map<string, Rule>();

  function solve(piece: Piece): Rule {
    const { width, height, start, end } = piece;
    const key = `${width} ${height} ${start.x} ${start.y} ${end.x} ${end.y}`;
    let rule = solved.get(key);
    if (!rule) {
      const cut = cutOf(piece);
      if (!cut) rule = ruleOfMoves(tiles.findMoves(piece));
      else rule = cut.kind === "crossing" ? cross(cut, solve) : makeDetour(cut, solve);
      solved.set(key, rule);
    }
    return rule;
  }

  return solve;
}

function cross({ first, move, second }: Crossing, solve: Solve): Rule {
  return joinRules([solve(first), singleMove(move.x, move.y), solve(second)]);
}

function makeDetour({ host, corner, neighbour, guest, guestOffset }: Detour, solve: Solve): Rule {
  const route = { start: host.start, rule: solve(host) };
  const cornerStep = stepAt(route, corner) as number;
  const cornerIsFirst = sameSquare(squareAt(route, cornerStep + 1), neighbour);
  const [from, to] = cornerIsFirst ? [corner, neighbour] : [neighbour, corner];
  const [entry, exit] = cornerIsFirst ? [guest.start, guest.end] : [guest.end, guest.start];
  const movesBefore = cornerStep - (cornerIsFirst ? 1 : 2);
  return joinRules([
    sliceRule(route.rule, 0, movesBefore),
    singleMove(entry.x + guestOffset.x - from.x, entry.y + guestOffset.y - from.y),
    solve({ width: guest.width, height: guest.height, start: entry, end: exit }),
    singleMove(to.x - exit.x - guestOffset.x, to.y - exit.y - guestOffset.y),
    sliceRule(route.rule, movesBefore + 1),
  ]);
}
