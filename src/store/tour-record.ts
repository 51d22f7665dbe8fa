// This file is loaded by solver threads, so it must not load Prisma.

import type { CoreLimits, Square, Symmetry } from "../core/boards.js";
import { type Board, freeSquareCount, isMove } from "../core/boards.js";
import { quote, Refusal } from "../core/messages.js";
import type { Route, VerifiedRoute } from "../core/routes.js";
import {
  fingerprintMoves,
  readFormula,
  routeEnd,
  type TourStats,
  tourStats,
} from "../core/routes.js";
import { type PackedBoard, packBoard, pieceOf, withBitmap } from "./bitmap.js";
import type { TourBody as BodyRow, Tour } from "./generated/client.js";
import { pieceTerms } from "./old-data/rules.js";

/** A tour's row: everything but its formula and its blocked squares. */
export type TourRecord = Tour;

/** A tour as it is stored, less its account and what the database adds. */
export interface PackedTour
  extends PackedBoard,
    Pick<Tour, "fingerprint" | "startX" | "startY" | "endX" | "endY" | "closed" | "strategy">,
    Partial<TourStats> {
  readonly length: number;
  readonly formula: string;
}

/** All that it takes to play a stored tour. */
export interface TourBody extends PackedBoard {
  readonly id: string;
  readonly start: Square;
  readonly formula: string;
}

export interface TourOrigin {
  readonly board: Board;
  /** Null for an imported tour. */
  readonly strategy: Tour["strategy"];
}

export interface PackOptions {
  readonly fingerprintBase: bigint;
  readonly limits: CoreLimits;
}

/** This works out the tour's stats too, so it belongs in a thread. */
export function packTour(
  { route, formula }: VerifiedRoute,
  { board, strategy }: TourOrigin,
  { fingerprintBase, limits }: PackOptions,
): PackedTour {
  const { start } = route;
  const end = routeEnd(route);
  const { width, height, piece } = board;
  const length = freeSquareCount(board);
  // A tour's squares tell which are blocked, so those need no place in the fingerprint.
  const moves = fingerprintMoves(route.rule, fingerprintBase).toString(36);
  const terms = [moves, width, height, length, start.x, start.y, ...pieceTerms(piece.id)];
  return {
    fingerprint: terms.join(" "),
    ...packBoard(board),
    length,
    startX: start.x,
    startY: start.y,
    endX: end.x,
    endY: end.y,
    closed: isMove(piece, start, end),
    strategy,
    formula,
    ...tourStats(board, route, limits),
  };
}

export function tourBodyOf(tour: TourRecord, { formula, blocked }: BodyRow): TourBody {
  const start = { x: tour.startX, y: tour.startY };
  return { ...withBitmap(tour, blocked), id: tour.id, start, formula };
}

export function routeOf(tour: TourBody): Route {
  return { start: tour.start, rule: readFormula(pieceOf(tour), tour.formula) };
}

/** A stored tour, ready to be stored again elsewhere. */
export function repackTour(tour: TourRecord, { blocked, formula }: TourBody): PackedTour {
  const { fingerprint, startX, startY, endX, endY, closed, strategy } = tour;
  return {
    ...withBitmap(tour, null),
    ...storedStats(tour),
    ...{ blocked, formula, fingerprint, startX, startY, endX, endY, closed, strategy },
    length: Number(tour.length),
  };
}

/** Undefined for a tour that waits for its stats: see old-data/backfill.ts. */
export function storedStats(tour: TourRecord): TourStats | undefined {
  const { turns, crossings, symmetries, magic, shape } = tour;
  if (shape === null) return undefined;
  return {
    turns: Number(turns),
    crossings: crossings === null ? null : Number(crossings),
    symmetries: symmetries as Symmetry[],
    magic,
    shape,
  };
}

export function unknownTour(id: string): Refusal {
  return new Refusal(
    "NOT_FOUND",
    `There is no tour ${quote(id)}: use an id from a job, an import or the \`tours\` query.`,
  );
}
