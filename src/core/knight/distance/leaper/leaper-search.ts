/**
 * Distances and routes for any piece on a board that is too large to hold. Each of the three methods
 * is exact or gives up, and a journey on which all give up is refused.
 */
import { limitExceeded, type Refusal } from "../../../common/refusal.js";
import { numeral } from "../../../common/words.js";
import { type AnyBoard, isFree, isInfinite, isPlain, sidesOf } from "../../board/board.js";
import { afterMove, aPiece } from "../../board/piece.js";
import { describeSquare, type Square } from "../../board/square.js";
import type { CoreLimits } from "../../limits.js";
import type { Rule } from "../../route/rule.js";
import { GAVE_UP } from "../a-star.js";
import type { Measure, Targets } from "../journey.js";
import { ruleOfLegs } from "../legs.js";
import { BridgeSearch } from "./bridge-search.js";
import { measureNearby } from "./excerpt.js";
import { measureAlongStrip } from "./strip.js";

/** The work for one bridge before the other methods get their turn, and then after it. */
const FIRST_ALLOWANCE = 50_000;
const LAST_ALLOWANCE = 4_000_000;
/** A narrow board gets less at first: what it costs to search this many reaches of its length. */
const STRIP_REACHES = 16;
const MAX_CORRIDOR_SQUARES = 2_000_000;
/** It covers counting the routes through the square, too. */
const WORK_PER_CORRIDOR_SQUARE = 24;

export class LeaperSearch {
  private readonly bridges: BridgeSearch;
  private readonly firstAllowance: number;

  constructor(
    private readonly board: AnyBoard,
    private readonly limits: CoreLimits,
  ) {
    this.bridges = new BridgeSearch(board, 0, limits.monitor);
    const breadth = isInfinite(board) ? Infinity : sidesOf(board).short;
    this.firstAllowance = Math.min(FIRST_ALLOWANCE, breadth * board.piece.reach * STRIP_REACHES);
  }

  /** The fewest moves from a free square to each target, in order. */
  distances(origin: Square, targets: Targets): (number | null)[] {
    const answers: (number | null)[] = [];
    const bridgeAll = (allowance: number): boolean => {
      while (answers.length < targets.length) {
        this.bridges.allowance = allowance;
        const distance = this.bridges.distance(origin, targets.at(answers.length) as Square);
        if (distance === GAVE_UP) return false;
        answers.push(distance);
      }
      return true;
    };
    if (bridgeAll(this.firstAllowance)) return answers;
    const length = targets.length - answers.length;
    const rest = Array.from({ length }, (_, i) => targets.at(answers.length + i) as Square);
    const measure = this.searchSquares(origin, rest);
    if (measure) return answers.concat(rest.map(measure));
    if (bridgeAll(LAST_ALLOWANCE)) return answers;
    throw this.tooHard(origin, targets.at(answers.length) as Square);
  }

  /** The moves of one shortest route from a free square. */
  rule(from: Square, to: Square): Rule | null {
    const { board, bridges } = this;
    bridges.allowance = this.firstAllowance;
    const quick = bridges.rule(from, to);
    if (quick !== GAVE_UP) return quick;
    const measure = this.searchSquares(to, [from]);
    if (measure) return ruleOfLegs({ board, from, to }, measure, this.limits.monitor);
    bridges.allowance = LAST_ALLOWANCE;
    const rule = bridges.rule(from, to);
    if (rule === GAVE_UP) throw this.tooHard(from, to);
    return rule;
  }

  /**
   * The fewest moves from a free square, exact on every shortest route to the target. Null if there
   * is none. Those routes are not searched until a square other than the target is asked for.
   */
  measureTowards(origin: Square, target: Square): Measure | null {
    if (!isFree(this.board, target)) return null;
    const [distance] = this.distances(target, [origin]);
    if (distance === null) return null;
    let corridor: Measure | undefined;
    return (square) => {
      if (square.x === target.x && square.y === target.y) return distance;
      corridor ??= this.searchCorridor(origin, target, distance);
      return corridor(square);
    };
  }

  private searchSquares(origin: Square, targets: readonly Square[]): Measure | null {
    const { board, limits } = this;
    const alongStrip = isInfinite(board) ? null : measureAlongStrip(board, origin, limits);
    if (alongStrip) return alongStrip;
    // A square that the piece could not reach on any board has no wall round it to find.
    const hopeful = targets.filter((target) => this.bridges.openDistance(origin, target) !== null);
    return measureNearby(board, origin, hopeful, limits);
  }

  /** Breadth-first search of the squares from which the open board leaves time to reach the target. */
  private searchCorridor(origin: Square, target: Square, distance: number): Measure {
    const { board, bridges } = this;
    const span = 2 * board.piece.reach * (distance + 1) + 1;
    const keyOf = ({ x, y }: Square): number => (y - origin.y) * span + x - origin.x;
    const reached = new Map<number, number | null>([[keyOf(origin), 0]]);
    let layer = [origin];
    for (let moves = 1; moves <= distance; moves++) {
      const nextLayer: Square[] = [];
      for (const square of layer) {
        this.limits.monitor?.charge(WORK_PER_CORRIDOR_SQUARE);
        if (reached.size > MAX_CORRIDOR_SQUARES) throw this.tooMany(target, origin);
        for (const move of board.piece.moves) {
          const next = afterMove(board.piece, square, move);
          if (reached.has(keyOf(next)) || !isFree(board, next)) continue;
          const isInTime = moves + (bridges.openDistance(next, target) as number) <= distance;
          reached.set(keyOf(next), isInTime ? moves : null);
          if (isInTime) nextLayer.push(next);
        }
      }
      layer = nextLayer;
    }
    return (square) => reached.get(keyOf(square)) ?? null;
  }

  private tooHard(from: Square, to: Square): Refusal {
    const { board } = this;
    const remedy = isPlain(board) ? "choose a shorter leap" : "block fewer squares";
    return limitExceeded(
      `Finding the fewest moves of ${aPiece(board.piece)} between ${describeSquare(from)} and ${describeSquare(to)} takes too long a search: ${remedy}, or use a board of at most ${numeral(this.limits.MAX_SEARCH_SQUARES)} squares.`,
    );
  }

  private tooMany(from: Square, to: Square): Refusal {
    return limitExceeded(
      `The shortest routes of ${aPiece(this.board.piece)} from ${describeSquare(from)} to ${describeSquare(to)} spread over too many squares to count or list: choose nearer squares, or ask for one route.`,
    );
  }
}
