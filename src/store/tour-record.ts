// This file is loaded by solver threads, so it must not load Prisma.
import { type Board, freeSquareCount } from "../knight/board/board.js";
import { afterMove, isKnightMove } from "../knight/board/moves.js";
import { type Square, sameSquare } from "../knight/board/square.js";
import { fingerprintMoves } from "../knight/route/fingerprint.js";
import { writeFormula } from "../knight/route/formula.js";
import { type Route, routeEnd, squaresFrom } from "../knight/route/route.js";
import { findTourFault } from "../knight/tour/verify.js";
import { packBlocked } from "./bitmap.js";
import type { Tour } from "./generated/client.js";

/** A tour's row: everything but its formula and its blocked squares. */
export type TourRecord = Tour;

/** A tour as it is stored. Only `verifyTour` makes one. */
export interface VerifiedTour {
  readonly fingerprint: string;
  readonly width: number;
  readonly height: number;
  readonly blockedCount: number;
  readonly blocked: string | null;
  readonly length: number;
  readonly startX: number;
  readonly startY: number;
  readonly endX: number;
  readonly endY: number;
  readonly closed: boolean;
  readonly formula: string;
}

export interface TourTerms {
  readonly board: Board;
  readonly closed?: boolean;
  readonly start?: Square;
  readonly end?: Square;
  readonly prefix?: Uint8Array;
}

/** Checks the very text that will be stored against what was asked for. A failure is a bug. */
export function verifyTour(route: Route, terms: TourTerms, fingerprintBase: bigint): VerifiedTour {
  const { board } = terms;
  const start = terms.start ?? route.start;
  const end = terms.end ?? routeEnd(route);
  const formula = writeFormula(route.rule);
  const fault = findTourFault({ board, start, end, closed: terms.closed, formula });
  if (fault) throw new Error(`The verifier rejected a tour. ${fault}`);
  if (terms.prefix && !beginsWith(route, terms.prefix)) throw new Error("A tour left its prefix.");

  const { width, height } = board;
  const length = freeSquareCount(board);
  // A tour's squares tell which are blocked, so those need no place in the fingerprint.
  const moves = fingerprintMoves(route.rule, fingerprintBase).toString(36);
  return {
    fingerprint: [moves, width, height, length, start.x, start.y].join(" "),
    width,
    height,
    blockedCount: board.blocked.length,
    blocked: packBlocked(board),
    length,
    startX: start.x,
    startY: start.y,
    endX: end.x,
    endY: end.y,
    closed: isKnightMove(start, end),
    formula,
  };
}

function beginsWith(route: Route, moves: Uint8Array): boolean {
  const squares = squaresFrom(route, 1, moves.length + 1);
  return moves.every((move, i) => sameSquare(afterMove(squares[i], move), squares[i + 1]));
}
