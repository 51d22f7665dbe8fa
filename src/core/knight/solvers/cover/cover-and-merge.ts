/** Tours of any board: give every square its two moves, then merge the loops they form. */

import { area, indexOfSquare, squareOfIndex } from "../../board/board.js";
import { lowestMove, MOVE_COUNT } from "../../board/move-table.js";
import { oppositeMove } from "../../board/piece.js";
import type { Monitor } from "../../monitor.js";
import type { Moves, Problem } from "../../problem/problem.js";
import { createRandom } from "../../random.js";
import type { SearchResult } from "../solution.js";
import { Cover } from "./cover.js";
import { Matching } from "./matching.js";
import { merge } from "./merge.js";
import { proveShortage } from "./shortage.js";

/** The share of the reported progress that finding a cover stands for. */
const MATCHING_SHARE = 0.5;

export interface CoverOptions {
  /** A square with two of these links takes no other move. A proof then holds only under that rule. */
  readonly guide?: Uint8Array;
  /** Gives up if there is no cover. Finding the squares to blame can take far longer than finding that out. */
  readonly skipsProof?: boolean;
  /** Receives the links of a cover that would not merge. */
  readonly onGiveUp?: (links: Uint8Array) => void;
}

/**
 * A tour, or a proof that there is none, for a problem with 3 or more free squares. Gives up after
 * a number of steps that is proportional to `effort`, or at once if the colours rule a tour out,
 * which the caller can say more simply.
 */
export function coverAndMerge(
  problem: Problem,
  monitor: Monitor,
  effort: number,
  { guide, skipsProof, onGiveUp }: CoverOptions = {},
): SearchResult | "gave up" {
  const { board, isLoop, ends, seed } = problem;
  monitor.charge(area(board) / 2);
  const cover = new Cover(board, ends);
  guide?.forEach((links, square) => {
    if (MOVE_COUNT[links] === 2) cover.restrict(square, links);
  });
  const freeEnds = isLoop ? 0 : 2 - ends.length;
  const endsByColour = cover.isColoured ? freeEndsByColour(cover, freeEnds) : null;
  if (cover.isColoured && !endsByColour) return "gave up";

  const size = cover.squares.length;
  const random = createRandom(createRandom(seed)() + effort);
  // Both stages remove a steady share of what is left, so progress follows its logarithm.
  const done = (left: number): number => 1 - Math.log(left + 1) / Math.log(size + 1);
  const matched = new Matching(cover, isLoop ? size : size - 1, random, monitor).run((missing) =>
    monitor.progress.reached(MATCHING_SHARE * done(missing)),
  );
  if (matched === "stuck") {
    return endsByColour && !skipsProof ? proveShortage(cover, endsByColour, monitor) : "gave up";
  }

  const merged = merge(cover, {
    rounds: effort * roundsPerEffort(size),
    hasFreeEnd: freeEnds > 0,
    random,
    monitor,
    onProgress: (components) =>
      monitor.progress.reached(MATCHING_SHARE + (1 - MATCHING_SHARE) * done(components)),
  });
  if (merged === "gave up") onGiveUp?.(cover.links);
  return merged === "merged" ? readTour(cover, problem) : merged;
}

/** A round takes time in proportion to the board: tiny boards need few, and vast ones afford few. */
export function roundsPerEffort(size: number): number {
  return Math.min(size, Math.max(200, Math.ceil(2e7 / size)));
}

/** Each link has a dark and a light square, which fixes the colours of the ends that are free. */
function freeEndsByColour(
  { byColour: [dark, light], demand }: Cover,
  count: number,
): number[] | null {
  let darkSurplus = 0;
  for (let i = 0; i < dark.length; i++) darkSurplus += demand[dark[i]];
  for (let i = 0; i < light.length; i++) darkSurplus -= demand[light[i]];
  if (Math.abs(darkSurplus) > count) return null;
  return [(count + darkSurplus) / 2, (count - darkSurplus) / 2];
}

function readTour(cover: Cover, { board, isLoop, start, end }: Problem): Moves {
  const { squares, links, offsets } = cover;
  let first = squares[0];
  if (start) first = indexOfSquare(board, start);
  else if (!isLoop) first = squares.find((square) => cover.lack(square) > 0) ?? first;
  else if (end) first = indexOfSquare(board, end);

  let onward = links[first];
  if (isLoop && end) {
    // The loop has to finish on `end`, so it begins one square further on.
    const move = lowestMove(onward);
    first += offsets[move];
    onward = links[first] ^ (1 << oppositeMove(move));
  }
  const moves = new Uint8Array(squares.length - 1);
  for (let step = 0, square = first; step < moves.length; step++) {
    const move = lowestMove(onward);
    moves[step] = move;
    square += offsets[move];
    onward = links[square] ^ (1 << oppositeMove(move));
  }
  return { start: squareOfIndex(board, first), moves };
}
