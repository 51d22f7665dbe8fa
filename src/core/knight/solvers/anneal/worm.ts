/**
 * A random walk among the tours of a board. An end of the path takes a move to some square, which
 * drops its own move towards that end; the stretch between is reversed, and the square that was let
 * go is the new end. Where the path has to close, it is a tour whenever its ends are a move apart,
 * and is then opened somewhere else. Free ends are tied together now and then, for the same purpose.
 * A step that costs more is taken less often, the colder it is.
 *
 * The path lies in a ring, with a gap between its ends, so either stretch may be the one reversed.
 */
import type { BareBoard } from "../../board/board.js";
import { lowestMove } from "../../board/move-table.js";
import { moveByOffset } from "../../board/piece.js";
import { follow, toggleLink } from "../../route/links.js";
import { FREE, type Prices } from "./prices.js";
import { movesFrom, type RingGraph } from "./ring-graph.js";

/** −ln u, for u spread evenly from 0 to 1: how many times the temperature a step may cost. */
const ALLOWANCES = Float32Array.from({ length: 4096 }, (_, i) => -Math.log((i + 0.5) / 4096));
/** Ends that have to meet are drawn together once they are this many leaps apart. */
const SLACK = 3;
const PULL = 0.5;
/**
 * Ends on either side of a hole or of fixed lines are drawn towards it, and never meet. So after this
 * many steps for each vertex without closing, one end waits, and the other is led round to it.
 */
const STRAY_STEPS = 50;
/** An end that is being led pays this much for each move between it and the end that waits. */
const LEADING_PULL = 0.5;
/** Once the ends are this near, both are free again. */
const NEAR = 2;
/** Free ends are tied at one step in 32, and untied at one closing in 8. */
const TYING_ODDS = 32;
const UNTYING_ODDS = 8;
/** For odds that are a power of two. The lowest four bits of `random` are left for other choices. */
const isOneIn = (odds: number, random: number): boolean => ((random >>> 4) & (odds - 1)) === 0;
/** A step takes about as long as reversing this many vertices, and drawing a move as this many steps. */
const REVERSED_PER_STEP = 24;
const STEPS_PER_MOVE = 2;

/** Which of the ring's ends may wander. With neither, the ends are tied, or the tour is a loop. */
export interface Freedom {
  readonly first: boolean;
  readonly last: boolean;
  /** For a loop that the ring goes round once: its squares. Other closings make several loops. */
  readonly loopLength?: number;
}

export class Worm {
  /** Whether ends that have to meet are drawn together. Otherwise they may go all round the board. */
  isTethered = true;
  /** The links of each vertex in the cheapest tour so far, or in the latest of those that cost nothing. */
  private readonly best: Uint8Array;
  private bestCost = 0;
  private cost = 0;
  private readonly ring: Int32Array;
  private readonly placeOf: Int32Array;
  private readonly xs: Int32Array;
  private readonly ys: Int32Array;
  private mustClose: boolean;
  /** The tour's own ends, while they are tied. */
  private readonly tips = new Int32Array(2);
  /** The path runs from `ends[0]` to `ends[1]`, in `direction` round the ring. */
  private readonly ends: Int32Array;
  private direction = 1;
  private isOpen: boolean;
  private state: number;
  /** The steps since the path last closed, and how often one end has been led in that time. */
  private strayed = 0;
  private leads = 0;
  /** While an end is being led: each vertex's moves from the end that waits. */
  private way: Int32Array | undefined;

  /** `links` and `prices` hold the tour that `graph` was made from. */
  constructor(
    private readonly size: BareBoard,
    private readonly graph: RingGraph,
    private readonly links: Uint8Array,
    private readonly prices: Prices,
    private readonly freedom: Freedom,
    seed: number,
  ) {
    const { squares } = graph;
    this.ring = new Int32Array(squares.length);
    this.xs = new Int32Array(squares.length);
    this.ys = new Int32Array(squares.length);
    this.best = new Uint8Array(squares.length);
    for (let vertex = 0; vertex < squares.length; vertex++) {
      this.ring[vertex] = vertex;
      this.best[vertex] = links[squares[vertex]];
      // The distance between two vertices means nothing when each is several squares.
      if (graph.order > 1) continue;
      this.xs[vertex] = squares[vertex] % size.width;
      this.ys[vertex] = squares[vertex] / size.width;
    }
    this.placeOf = this.ring.slice();
    this.mustClose = !freedom.first && !freedom.last;
    this.isOpen = !this.mustClose;
    this.ends = Int32Array.of(0, squares.length - 1);
    this.state = seed | 1;
  }

  /** Walks for this much work, counted in steps. With `keepsTies`, an equal tour replaces the best. */
  walk(work: number, temperature: number, keepsTies: boolean): void {
    const { links, prices, ends, freedom, isTethered } = this;
    const { squares, targets, returns } = this.graph;
    const canWander = freedom.first || freedom.last;
    const stepsPerMove = STEPS_PER_MOVE * this.graph.order * prices.work;
    const margin = keepsTies ? 1 : 0;
    for (let left = work; left > 0; left--) {
      const random = this.random();
      const allowance = temperature * ALLOWANCES[random >>> 20];
      const { mustClose } = this;
      if (canWander && !mustClose && isOneIn(TYING_ODDS, random)) {
        this.switchTie();
        continue;
      }
      if (!this.isOpen) {
        this.open(allowance);
        continue;
      }
      if (mustClose && isTethered && ++this.strayed > STRAY_STEPS * squares.length) this.lead();
      const { way } = this;
      const side = (way ? this.leads : random) & 1;
      if (!mustClose && !(side === 0 ? freedom.first : freedom.last)) continue;
      const move = (random >>> 1) & 7;
      const end = ends[side];
      const target = targets[8 * end + move];
      if (target < 0 || (links[squares[end]] >> move) & 1) continue;
      const price = prices.price(squares[end], move);
      const otherEnd = ends[1 - side];
      if (mustClose && target === otherEnd) {
        this.toggle(end, move);
        this.isOpen = false;
        const wasStuck = this.leads > 0;
        this.strayed = this.leads = 0;
        this.way = undefined;
        if (this.cost < this.bestCost + margin) this.keep();
        // Opening it again may cost as much as closing it did, unless that would trap it again.
        if (canWander && isOneIn(UNTYING_ODDS, random)) this.switchTie();
        else if (!wasStuck && !this.open(allowance - price)) this.reopen(end, move);
        continue;
      }
      const towardsEnd = side === 1 ? this.direction : -this.direction;
      const freed = this.neighbour(target, towardsEnd);
      const dropped = freed === end ? -1 : this.linkBetween(target, freed);
      if (dropped < 0) continue;
      let change = price - prices.price(squares[target], dropped);
      change += prices.saving(returns[8 * end + move], dropped);
      if (way) change += temperature * LEADING_PULL * this.leads * (way[freed] - way[end]);
      else if (mustClose && isTethered)
        change += temperature * (this.strain(freed, otherEnd) - this.strain(end, otherEnd));
      if (change > allowance) continue;
      this.toggle(target, dropped);
      this.toggle(end, move);
      ends[side] = freed;
      if (way && way[freed] <= NEAR) this.way = undefined;
      left -= stepsPerMove + this.reverse(freed, end, towardsEnd) / REVERSED_PER_STEP;
      if (!mustClose && this.cost < this.bestCost + margin) this.keep();
    }
  }

  /** The links of the best tour. */
  bestLinks(): Uint8Array {
    const { squares, order, squareImages, moveImages } = this.graph;
    const links = this.links.slice();
    for (let vertex = 0; vertex < squares.length; vertex++) {
      let square = squares[vertex];
      links[square] = this.best[vertex];
      for (let turn = 1; turn < order; turn++, square = squareImages[square]) {
        const own = links[square];
        links[squareImages[square]] = moveImages.reduce(
          (all, image, move) => all | (((own >> move) & 1) << image),
          0,
        );
      }
    }
    return links;
  }

  private random(): number {
    let { state } = this;
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    this.state = state;
    return Math.imul(state, 0x9e3779b1) ^ (state >>> 16);
  }

  private neighbour(vertex: number, direction: number): number {
    const place = this.placeOf[vertex] + direction;
    return this.ring[place < 0 ? this.ring.length - 1 : place === this.ring.length ? 0 : place];
  }

  /** The move by which a vertex is linked to another, or −1 if that link cannot change. */
  private linkBetween(vertex: number, other: number): number {
    const { squares, targets } = this.graph;
    for (let moves = this.links[squares[vertex]]; moves !== 0; moves &= moves - 1) {
      if (targets[8 * vertex + lowestMove(moves)] === other) return lowestMove(moves);
    }
    return -1;
  }

  private strain(a: number, b: number): number {
    const distance = Math.abs(this.xs[a] - this.xs[b]) + Math.abs(this.ys[a] - this.ys[b]);
    const excess = distance / this.size.piece.reach - SLACK;
    return excess > 0 ? PULL * excess : 0;
  }

  /** The ends take turns at waiting, and the pull grows each time. */
  private lead(): void {
    this.strayed = 0;
    this.leads++;
    const way = movesFrom(this.graph, this.ends[1 - (this.leads & 1)]);
    this.way = way[this.ends[this.leads & 1]] > NEAR ? way : undefined;
  }

  /** Tries to take out one link of the closed ring, chosen at random. */
  private open(allowance: number): boolean {
    const vertex = (this.random() >>> 1) % this.ring.length;
    const next = this.neighbour(vertex, 1);
    const move = this.linkBetween(vertex, next);
    if (move < 0 || -this.prices.price(this.graph.squares[vertex], move) > allowance) return false;
    this.toggle(vertex, move);
    this.ends[0] = next;
    this.ends[1] = vertex;
    this.direction = 1;
    this.isOpen = true;
    return true;
  }

  /** Ties the tour's ends together, so that it can be opened elsewhere, or unties them. */
  private switchTie(): void {
    const { ends, tips } = this;
    if (this.mustClose) {
      ends.set(tips);
      this.direction = this.neighbour(tips[1], 1) === tips[0] ? 1 : -1;
    } else tips.set(ends);
    this.isOpen = this.mustClose;
    this.mustClose = !this.mustClose;
  }

  private reopen(vertex: number, move: number): void {
    this.toggle(vertex, move);
    this.isOpen = true;
  }

  /** A path whose ends are a move apart is drawn closed, so it would cost more than it seems to. */
  private canClose(): boolean {
    const { xs, ys } = this;
    const ends = this.mustClose ? this.tips : this.ends;
    return moveByOffset(this.size.piece, xs[ends[0]] - xs[ends[1]], ys[ends[0]] - ys[ends[1]]) >= 0;
  }

  private toggle(vertex: number, firstMove: number): void {
    const { links, prices } = this;
    const { squares, order, squareImages, moveImages } = this.graph;
    let square = squares[vertex];
    let move = firstMove;
    const change = (links[square] >> move) & 1 ? -1 : 1;
    for (let turn = 1; ; turn++) {
      this.cost += change * prices.price(square, move);
      prices.note(square, move, change);
      toggleLink(links, this.size, square, move);
      if (turn === order) return;
      square = squareImages[square];
      move = moveImages[move];
    }
  }

  /** Reverses the stretch between two vertices, or else the rest. Returns how many places changed. */
  private reverse(from: number, to: number, direction: number): number {
    const { ring, placeOf } = this;
    const count = ring.length;
    let low = placeOf[direction > 0 ? from : to];
    let high = placeOf[direction > 0 ? to : from];
    let length = high - low + (high < low ? count : 0) + 1;
    if (2 * length > count) {
      const afterHigh = high + 1;
      high = low - 1;
      low = afterHigh;
      length = count - length;
      this.direction = -this.direction;
    }
    for (let swaps = length >> 1; swaps > 0; swaps--, low++, high--) {
      if (low === count) low = 0;
      if (high < 0) high = count - 1;
      const a = ring[low];
      const b = ring[high];
      ring[low] = b;
      ring[high] = a;
      placeOf[b] = low;
      placeOf[a] = high;
    }
    return length;
  }

  private keep(): void {
    const { links, freedom, best } = this;
    const { squares } = this.graph;
    const { loopLength } = freedom;
    if (loopLength && follow(links, this.size, squares[0]).length + 1 < loopLength) return;
    if (this.prices !== FREE && this.canClose()) return;
    this.bestCost = this.cost;
    for (let vertex = 0; vertex < best.length; vertex++) best[vertex] = links[squares[vertex]];
  }
}
