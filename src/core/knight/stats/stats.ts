// Facts about a tour's drawing, from its formula. docs/internals/formulas.md has the methods.
import type { Board } from "../board/board.js";
import { moveByOffset } from "../board/piece.js";
import type { Symmetry } from "../input.js";
import { type CoreLimits, DEFAULT_CORE_LIMITS } from "../limits.js";
import { type Node, nodesOf } from "../route/nodes.js";
import type { Route } from "../route/route.js";
import { joinRules, moveAt, type Rule, ruleOfMoves } from "../route/rule.js";
import { countCrossings } from "./crossings.js";
import { headingsOf } from "./headings.js";
import { isMagic } from "./magic.js";
import { shapeOf } from "./shape.js";

export interface TourStats {
  readonly turns: number;
  /** Null when they are too costly to find, or too many to be exact. */
  readonly crossings: number | null;
  readonly symmetries: Symmetry[];
  /** Null above `MAX_SEARCH_SQUARES`. */
  readonly magic: boolean | null;
  /** 32 hex digits, equal for equal drawings of one piece, however they are turned, mirrored or travelled. */
  readonly shape: string;
}

/** As the library and the commands give them. */
export function publicStats(board: Board, route: Route): Omit<TourStats, "shape"> {
  const { turns, crossings, symmetries, magic } = tourStats(board, route);
  return { turns, crossings, symmetries, magic };
}

/** A closed tour's drawing includes the move back to its start. */
function drawnRule({ rule }: Route): Rule {
  const closing = moveByOffset(rule.piece, -rule.dx, -rule.dy);
  return closing < 0 ? rule : joinRules([rule, ruleOfMoves(rule.piece, [closing])]);
}

/** The shape on the least board that holds the tour, so that blocked edges make no difference. */
export function croppedShape(route: Route): string {
  const { minX, maxX, minY, maxY, piece } = route.rule;
  const box = { width: maxX - minX + 1, height: maxY - minY + 1, piece };
  return shapeOf(box, { x: 1 - minX, y: 1 - minY }, nodesOf(drawnRule(route))).shape;
}

export function tourStats(
  board: Board,
  route: Route,
  limits: CoreLimits = DEFAULT_CORE_LIMITS,
): TourStats {
  const { piece } = board;
  const rule = drawnRule(route);
  const nodes = nodesOf(rule);
  const { turns, first, last } = turnsOf(nodes, headingsOf(piece));
  const { symmetries, shape } = shapeOf(board, route.start, nodes);
  return {
    turns: turns + +(rule !== route.rule && first !== last),
    crossings: countCrossings(nodes, limits),
    symmetries,
    magic: isMagic(board, route, limits),
    shape,
  };
}

/** The turns between some moves, and the headings of the first and the last. */
type Turns = Readonly<Record<"turns" | "first" | "last", number>>;

function turnsOf(nodes: readonly Node[], headings: Uint8Array): Turns {
  const known: Turns[] = [];
  for (const { rule, parts } of nodes) {
    const { digits } = rule;
    let turns = 0;
    const first = parts.length > 0 ? known[parts[0].id].first : headings[moveAt(digits, 0)];
    let last = first;
    for (let i = 1; i < digits.length; i++) {
      const heading = headings[moveAt(digits, i)];
      if (heading !== last) turns++;
      last = heading;
    }
    for (const { id } of parts) {
      turns += known[id].turns + +(last !== known[id].first);
      last = known[id].last;
    }
    known.push({ turns, first, last });
  }
  return known[nodes.length - 1];
}
