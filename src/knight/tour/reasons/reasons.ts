import type { TourRequest } from "../request.js";
import { colourReason } from "./colours.js";
import { endsReason } from "./ends.js";
import { closedTourReason, innerEndReason, tourlessReason } from "./rectangles.js";

/**
 * The simplest proof that a request has no tour, as one sentence. Null proves nothing. On a board
 * with nothing blocked this takes constant time.
 */
export function findReason(request: TourRequest): string | null {
  return (
    endsReason(request) ??
    // Before the colours, which would suggest that other ends might work.
    tourlessReason(request) ??
    colourReason(request) ??
    closedTourReason(request) ??
    innerEndReason(request)
  );
}
