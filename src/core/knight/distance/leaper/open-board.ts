/**
 * The fewest moves of any piece when nothing is in the way, in a time that the distance does not affect.
 *
 * The order of the moves is then free, so a route is four whole numbers: how often each of the
 * digits 0 to 3 is played, less how often its opposite is. All the routes to one square differ by
 * round trips, and those are sums of two basic ones. So the routes are the whole points of a plane,
 * on which the number of moves is convex. The search goes through that plane a line at a time,
 * outwards from the best point with fractions, until not even fractions would do better.
 */
import { oppositeMove, type Piece } from "../../board/piece.js";

/** How often each of the digits 0 to 3 is played. Below 0, its opposite is played. */
type Counts = readonly number[];

/** Far more than any error of rounding, and far less than a move. */
const TOLERANCE = 1e-3;
const DIGITS = [0, 1, 2, 3];

/** Moves, and the offset that they add up to. */
interface Sum {
  readonly x: number;
  readonly y: number;
  readonly counts: Counts;
}

export class OpenBoard {
  /** The lines that have been searched so far, which is a measure of work. */
  lines = 0;
  /** Each offset that can be reached is a multiple of the first, plus one of the second, whose x is 0. */
  private readonly across: Sum;
  private readonly up: Sum;
  /** The basic round trips. A line of the plane runs along the short one. */
  private readonly short: Counts;
  private readonly long: Counts;
  /** The best route of the latest search. */
  private readonly best = new Float64Array(4);
  private bestMoves = 0;
  /** The route at which the line that is being searched begins. */
  private readonly point = new Float64Array(4);

  constructor({ dx, dy }: Piece) {
    const moves = DIGITS.map((move) => ({
      x: dx[move],
      y: dy[move],
      counts: DIGITS.map((digit) => (digit === move ? 1 : 0)),
    }));
    const [across, ...upright] = eliminate(moves, "x");
    const [up, first, second] = eliminate(upright, "y");
    [this.short, this.long] = shortestBasis(first.counts, second.counts);
    this.up = { ...up, counts: this.shortened(up.counts) };
    const level = subtract(across, up, Math.round(across.y / up.y));
    this.across = { ...level, counts: this.shortened(level.counts) };
  }

  /** Null if the piece can never reach this offset. */
  distance(dx: number, dy: number): number | null {
    const { across, up, point, long } = this;
    const timesAcross = dx / across.x;
    const timesUp = (dy - timesAcross * across.y) / up.y;
    if (!Number.isInteger(timesAcross) || !Number.isInteger(timesUp)) return null;
    for (let i = 0; i < 4; i++) point[i] = timesAcross * across.counts[i] + timesUp * up.counts[i];
    this.goToBestFractions();
    this.bestMoves = Infinity;
    let down = 0;
    while (this.searchLine(-down)) down++;
    for (let i = 0; i < 4; i++) point[i] += long[i];
    for (let line = 0; this.searchLine(line); ) line++;
    return this.bestMoves;
  }

  /** How often each of the eight digits is played in the route that `distance` found last. */
  latestSupply(): number[] {
    const supply = [0, 0, 0, 0, 0, 0, 0, 0];
    for (const move of DIGITS) {
      supply[this.best[move] > 0 ? move : oppositeMove(move)] = Math.abs(this.best[move]);
    }
    return supply;
  }

  /** With fractions, two kinds of move are enough. The point goes to the line just below the best such route. */
  private goToBestFractions(): void {
    const { point, short, long } = this;
    let fewest = Infinity;
    let shorts = 0;
    let longs = 0;
    for (let i = 0; i < 3; i++) {
      for (let j = i + 1; j < 4; j++) {
        const determinant = short[i] * long[j] - short[j] * long[i];
        if (determinant === 0) continue;
        const s = (point[j] * long[i] - point[i] * long[j]) / determinant;
        const l = (point[i] * short[j] - point[j] * short[i]) / determinant;
        let moves = 0;
        for (let k = 0; k < 4; k++) moves += Math.abs(point[k] + s * short[k] + l * long[k]);
        if (moves >= fewest) continue;
        fewest = moves;
        shorts = s;
        longs = l;
      }
    }
    for (let k = 0; k < 4; k++) {
      point[k] += Math.round(shorts) * short[k] + Math.floor(longs) * long[k];
    }
  }

  /** Keeps the best route of a line. False if the line, and so each beyond it, is too poor to matter. */
  private searchLine(line: number): boolean {
    const { point, short, long, best } = this;
    this.lines++;
    // The least value lies where one of the counts is 0. Of equals, the nearest has the fewest kinds of move.
    let place = 0;
    let least = this.movesAt(line, 0);
    for (let i = 0; i < 4; i++) {
      if (short[i] === 0) continue;
      const zero = -(point[i] + line * long[i]) / short[i];
      const moves = this.movesAt(line, zero);
      const margin = Math.abs(zero) < Math.abs(place) ? TOLERANCE : -TOLERANCE;
      if (moves >= least + margin) continue;
      least = moves;
      place = zero;
    }
    if (least > this.bestMoves - 1 + 10 * TOLERANCE) return false;
    for (let whole = Math.floor(place); whole < place + 1; whole++) {
      const moves = this.movesAt(line, whole);
      if (moves >= this.bestMoves) continue;
      this.bestMoves = moves;
      for (let i = 0; i < 4; i++) best[i] = point[i] + line * long[i] + whole * short[i];
    }
    return true;
  }

  private movesAt(line: number, place: number): number {
    const { point, short, long } = this;
    let moves = 0;
    for (let i = 0; i < 4; i++) moves += Math.abs(point[i] + line * long[i] + place * short[i]);
    return moves;
  }

  /** Takes round trips out of a route, so that its multiples stay exact. */
  private shortened(counts: Counts): Counts {
    return reduce(reduce(reduce(counts, this.long), this.short), this.long);
  }
}

const openBoards = new WeakMap<Piece, OpenBoard>();

export function openBoardOf(piece: Piece): OpenBoard {
  let open = openBoards.get(piece);
  if (!open) {
    open = new OpenBoard(piece);
    openBoards.set(piece, open);
  }
  return open;
}

/** Euclid's algorithm: sums that reach the same offsets, of which only the first moves along an axis. */
function eliminate([first, ...others]: readonly Sum[], axis: "x" | "y"): Sum[] {
  const cleared = others.map((other) => {
    while (other[axis] !== 0) {
      [first, other] = [other, subtract(first, other, Math.round(first[axis] / other[axis]))];
    }
    return other;
  });
  return [first, ...cleared];
}

function subtract({ x, y, counts }: Sum, other: Sum, times: number): Sum {
  return {
    x: x - times * other.x,
    y: y - times * other.y,
    counts: less(counts, other.counts, times),
  };
}

/** Lagrange's reduction of a lattice in a plane. The shorter comes first. */
function shortestBasis(first: Counts, second: Counts): [Counts, Counts] {
  const reduced = reduce(second, first);
  return dot(reduced, reduced) < dot(first, first)
    ? shortestBasis(reduced, first)
    : [first, reduced];
}

function reduce(counts: Counts, by: Counts): Counts {
  return less(counts, by, Math.round(dot(counts, by) / dot(by, by)));
}

function less(counts: Counts, other: Counts, times: number): Counts {
  return counts.map((count, i) => count - times * other[i]);
}

function dot(a: Counts, b: Counts): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];
}
