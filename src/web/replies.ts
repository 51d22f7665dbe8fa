// The shapes of the replies to the page's operations.
import type { Size } from "../knight/board/board.js";
import type { Square } from "../knight/board/square.js";

export const FORMATS = ["PNG", "SVG", "TXT", "CSV", "MOVES", "JSON"] as const;

export interface JobReply {
  readonly status: "QUEUED" | "RUNNING" | "COMPLETED" | "FAILED" | "CANCELLED";
  readonly progress: number | null;
  readonly reason: string | null;
  readonly outcome?: "FOUND" | "IMPOSSIBLE" | "UNDECIDED" | null;
  readonly tour?: { readonly id: string } | null;
  readonly count?: Record<"directed" | "undirected", string> | null;
}

export interface TourSummary {
  readonly id: string;
  readonly length: number;
  readonly closed: boolean;
  readonly start: Square;
  readonly end: Square;
  readonly board: Size & { readonly blockedCount: number };
}

/** A format's link is null when the tour is too large for it. */
export type TourReply = TourSummary &
  Record<(typeof FORMATS)[number], string | null> & {
    readonly formula: string | null;
    readonly board: { readonly blocked: Square[] };
  };

export interface PageReply {
  readonly totalCount: number;
  readonly nodes: (TourSummary & { readonly picture: string })[];
  readonly pageInfo: Record<"hasNextPage" | "hasPreviousPage", boolean> &
    Record<"startCursor" | "endCursor", string | null>;
}

export interface CheckReply {
  readonly valid: boolean;
  readonly closed: boolean;
  readonly board: Size & { readonly blocked: Square[] };
  readonly problem: {
    readonly message: string;
    readonly step: number | null;
    readonly square: Square | null;
  } | null;
}

export interface DistanceReply {
  readonly distanceMap: (number | null)[][];
  readonly shortestPath?: { readonly squares: Square[]; readonly count: string | null } | null;
}
