// The state of a sweep that visits a board's squares in index order and settles each one's moves.
import { area, indexOfSquare, isOnBoard, type Size, squareOfIndex } from "../../board/board.js";
import { afterMove, KNIGHT } from "../../board/piece.js";

/** In a key, a square is one digit: the offset of its mate, or one of these two. */
const FULL_DIGIT = 11;
const FAR_DIGIT = 12;
const KEY_BASE = 13;

/**
 * The moves chosen so far on a plain board at most 5 wide. They form strands. A virtual move joins
 * the tour's two ends, so every square needs two moves and a finished tour is a single loop.
 */
export class Frontier {
  /** The squares a knight's move from each square. */
  readonly neighbours: readonly (readonly number[])[];
  /** How many more moves each square needs. */
  readonly needs: Uint8Array;
  /** For a square that needs a move, the other end of its strand: itself while it has no move. */
  private readonly mates: Int32Array;
  /** A move from before a square reaches at most this far past it. */
  private readonly reach: number;
  private movesLeft: number;

  constructor(size: Size, start: number, end: number) {
    const squares = area(size);
    this.neighbours = listNeighbours(size);
    this.needs = new Uint8Array(squares).fill(2);
    this.mates = new Int32Array(squares);
    for (let square = 0; square < squares; square++) this.mates[square] = square;
    this.reach = 2 * size.width;
    this.movesLeft = squares;
    this.link(start, end);
  }

  /** Only the last move may close a loop. */
  canLink(from: number, to: number): boolean {
    return this.needs[to] > 0 && (this.mates[from] !== to || this.movesLeft === 1);
  }

  link(from: number, to: number): void {
    const { mates, needs } = this;
    const fromMate = mates[from];
    const toMate = mates[to];
    mates[fromMate] = toMate;
    mates[toMate] = fromMate;
    needs[from]--;
    needs[to]--;
    this.movesLeft--;
  }

  /** Takes back the latest `link`. A full square still holds the mate that it had before. */
  unlink(from: number, to: number): void {
    const { mates, needs } = this;
    const fromMate = ++needs[from] === 2 ? from : mates[from];
    const toMate = ++needs[to] === 2 ? to : mates[to];
    mates[fromMate] = from;
    mates[toMate] = to;
    this.movesLeft++;
  }

  /** Whether a square is full and one of its neighbours can no longer get its moves. */
  starvesNeighbour(square: number): boolean {
    const { needs, neighbours } = this;
    if (needs[square] > 0) return false;
    for (const neighbour of neighbours[square]) {
      let missing = needs[neighbour];
      const partners = neighbours[neighbour];
      for (let i = partners.length - 1; i >= 0 && missing > 0; i--) {
        if (needs[partners[i]] > 0) missing--;
      }
      if (missing > 0) return true;
    }
    return false;
  }

  /**
   * All that the squares before `first`, which must be full, mean for the rest of the board. A mate
   * out of reach can only be the later of the tour's ends.
   */
  key(first: number): number {
    const { mates, needs, reach } = this;
    let key = 0;
    for (let square = Math.min(first + reach, needs.length - 1); square >= first; square--) {
      const offset = mates[square] - first;
      key =
        key * KEY_BASE + (needs[square] === 0 ? FULL_DIGIT : offset > reach ? FAR_DIGIT : offset);
    }
    return key;
  }
}

function listNeighbours(size: Size): number[][] {
  return Array.from({ length: area(size) }, (_, index) => {
    const square = squareOfIndex(size, index);
    const neighbours: number[] = [];
    for (let move = 0; move < 8; move++) {
      const target = afterMove(KNIGHT, square, move);
      if (isOnBoard(size, target)) neighbours.push(indexOfSquare(size, target));
    }
    return neighbours.sort((a, b) => a - b);
  });
}
