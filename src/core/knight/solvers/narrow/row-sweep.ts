import { area, indexOfSquare } from "../../board/board.js";
import { shuffle } from "../../random.js";
import { Frontier } from "./frontier.js";
import { BLOCK_ROWS, type ShortStrip } from "./shorten.js";

/** A move of a tour, in no particular direction, as the indices of its squares: the lower first. */
export type Link = readonly [number, number];

/**
 * The moves of a tour in which every block can be repeated, or null if there is no such tour. The
 * search is complete: `random` decides only which tour comes first.
 */
export function sweep(strip: ShortStrip, random: () => number): Link[] | null {
  const { width, blocks } = strip;
  const squares = area(strip);
  const frontier = new Frontier(
    strip,
    indexOfSquare(strip, strip.start),
    indexOfSquare(strip, strip.end),
  );
  const { needs } = frontier;
  const targets = frontier.neighbours.map((neighbours, square) =>
    shuffle(
      neighbours.filter((neighbour) => neighbour > square),
      random,
    ),
  );
  const deadEnds = targets.map(() => new Set<number>());
  const blockSquares = BLOCK_ROWS * width;
  const startsBlock = new Uint8Array(squares);
  for (const { row } of blocks) startsBlock[(row - 1) * width] = 1;
  const links: Link[] = [];
  let hasCrossed = false;

  /** `blockKey` is the state in which the sweep entered the latest block. */
  function visit(square: number, blockKey: number): boolean {
    if (square === squares) return true;
    const key = frontier.key(square);
    const endsBlock = square >= blockSquares && startsBlock[square - blockSquares] === 1;
    if ((endsBlock && key !== blockKey) || deadEnds[square].has(key)) return false;
    if (startsBlock[square]) {
      if (deadEnds[square + blockSquares].has(key)) return false;
      // Inside a block, a dead end is one only for the state that the block has to return to.
      for (let inside = 1; inside < blockSquares; inside++) deadEnds[square + inside].clear();
    }
    if (choose(square, 0, startsBlock[square] ? key : blockKey)) return true;
    deadEnds[square].add(key);
    return false;
  }

  /** Gives a square the moves that it still needs, from its `firstChoice`-th target on. */
  function choose(square: number, firstChoice: number, blockKey: number): boolean {
    if (needs[square] === 0) return visit(square + 1, blockKey);
    const choices = targets[square];
    for (let choice = firstChoice; choice <= choices.length - needs[square]; choice++) {
      const target = choices[choice];
      const crosses = isCrossing(width, square, target);
      if ((crosses && hasCrossed) || !frontier.canLink(square, target)) continue;
      frontier.link(square, target);
      if (crosses) hasCrossed = true;
      if (
        !frontier.starvesNeighbour(target) &&
        !frontier.starvesNeighbour(square) &&
        choose(square, choice + 1, blockKey)
      ) {
        links.push([square, target]);
        return true;
      }
      if (crosses) hasCrossed = false;
      frontier.unlink(square, target);
    }
    return false;
  }

  return visit(0, 0) ? links : null;
}

/** A move between the two inner columns of four. A tour makes exactly one. */
function isCrossing(width: number, from: number, to: number): boolean {
  const isInner = (square: number): boolean => square % 4 === 1 || square % 4 === 2;
  return width === 4 && isInner(from) && isInner(to);
}
