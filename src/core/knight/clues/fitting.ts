/**
 * Reshapes any tour until it fits some clues, by annealing. The clues divide the tour into stretches,
 * each of which has a length to reach, and changes to the ring pass squares from one to another.
 * It is quick where clues are few, and can prove nothing.
 */
import { indexOfSquare } from "../board/board.js";
import type { Monitor } from "../monitor.js";
import type { Puzzle } from "./clue.js";
import { type Change, GHOST, placeAfter, Ring, reversal } from "./ring.js";

/** An error in a stretch's length costs this power of it, so that a large one spreads to other stretches. */
const POWER = 1.25;
/** An attempt cools from the one temperature to the other. */
const HOT = 4;
const COLD = 0.8;
/** The proposals in the first attempt, for each stretch, and how they grow from one attempt to the next. */
const FIRST_PATIENCE = 2000;
const GROWTH = 1.3;
/** The proposals for each square that stir the tour before an attempt. */
const STIRRING = 2;
/** How often to pick again when a stretch already has its length. */
const FOCUS = 4;
const WORK_PER_PROPOSAL = 6;

export class Fitting {
  private readonly ring: Ring;
  /** The squares of the clues that can move, and the places that they have to reach. */
  private readonly pegs: { readonly square: number; readonly place: number }[];
  /** The step at place 0 of the ring, counted from 1. */
  private readonly origin: number;
  private readonly steps: number;
  private readonly prices: Float64Array;
  private patience: number;

  /** For clues in order that have passed `findProof`, and the squares of a tour that is closed if they ask. */
  constructor(
    { board, closed, clues }: Puzzle,
    tour: readonly number[],
    private readonly random: () => number,
    private readonly monitor: Monitor,
  ) {
    this.steps = tour.length;
    this.origin = closed ? clues[0].step : 0;
    const turn = tour.indexOf(indexOfSquare(board, clues[0].square));
    const squares = Int32Array.from(
      closed ? [...tour.slice(turn), ...tour.slice(0, turn + 1)] : [GHOST, ...tour, GHOST],
    );
    const wanted = new Map(
      clues.map(({ step, square }) => [step - this.origin, indexOfSquare(board, square)]),
    );
    // What is already right at either end, such as a prefix, stays as it is.
    let [least, most] = [0, squares.length - 2];
    while (least < most && wanted.get(least + 1) === squares[least + 1]) least++;
    while (most > least && wanted.get(most) === squares[most]) most--;
    this.ring = new Ring(board, squares, least, most, random);
    this.pegs = [...wanted]
      .filter(([place]) => place > least && place <= most)
      .map(([place, square]) => ({ square, place }));
    this.prices = Float64Array.from({ length: 2 * squares.length }, (_, error) => error ** POWER);
    this.patience = FIRST_PATIENCE * (this.pegs.length + 1);
  }

  /** The square at each step, or nothing if the attempts that begin within so much work all fail. */
  run(work: number): number[] | undefined {
    const { ring, steps, origin } = this;
    // With many clues one attempt is long, and the complete search is quick, so that goes first.
    if (this.patience * this.workPerProposal() > work) return undefined;
    for (const end = this.monitor.work + work; this.monitor.work < end; this.patience *= GROWTH) {
      this.stir();
      if (!this.anneal()) continue;
      return Array.from({ length: steps }, (_, i) =>
        origin === 0 ? ring.squares[i + 1] : ring.squares[(i + 1 - origin + steps) % steps],
      );
    }
    return undefined;
  }

  private workPerProposal(): number {
    return WORK_PER_PROPOSAL + this.pegs.length / 8;
  }

  private stir(): void {
    const { ring, random } = this;
    const links = ring.most - ring.least + 1;
    for (let left = STIRRING * links; left > 0; left--) {
      this.monitor.charge(WORK_PER_PROPOSAL);
      const change = ring.propose(ring.least + (random() % links));
      if (change) this.apply(change);
    }
    const whole = reversal(ring.least, ring.most);
    const isFree = links === ring.squares.length - 1;
    if (isFree && this.costAfter(whole) < this.costAfter()) this.apply(whole);
  }

  private anneal(): boolean {
    const { ring, random, patience } = this;
    let cost = this.costAfter();
    for (let tried = 0; cost > 0 && tried < patience; tried++) {
      this.monitor.charge(this.workPerProposal());
      const change = ring.propose(this.pickLink());
      if (!change) continue;
      const after = this.costAfter(change);
      const temperature = HOT - ((HOT - COLD) * tried) / patience;
      if (after > cost && after > cost - temperature * Math.log(random() / 2 ** 32)) continue;
      this.apply(change);
      cost = after;
    }
    return cost === 0;
  }

  /** A short stretch is as likely as a long one, and one of the wrong length is more so. */
  private pickLink(): number {
    const { ring, random, pegs } = this;
    let stretch = random() % (pegs.length + 1);
    for (let left = FOCUS; left > 0 && this.leadOf(stretch) === this.leadOf(stretch - 1); left--) {
      stretch = random() % (pegs.length + 1);
    }
    const from = stretch > 0 ? ring.placeOf[pegs[stretch - 1].square] : ring.least;
    const to = stretch < pegs.length ? ring.placeOf[pegs[stretch].square] : ring.most + 1;
    return Math.min(from, to) + (random() % Math.abs(to - from));
  }

  /** How far a peg is past its place. The ends of the ring, on either side of the pegs, never are. */
  private leadOf(peg: number): number {
    if (peg < 0 || peg === this.pegs.length) return 0;
    return this.ring.placeOf[this.pegs[peg].square] - this.pegs[peg].place;
  }

  private apply(change: Change): void {
    this.monitor.count(this.ring.apply(change) / 8);
  }

  /** The price of each stretch's error in length, added up. */
  private costAfter(change?: Change): number {
    const { ring, prices } = this;
    let [cost, lead] = [0, 0];
    for (const { square, place } of this.pegs) {
      const now = ring.placeOf[square];
      const next = (change ? placeAfter(change, now) : now) - place;
      cost += prices[Math.abs(next - lead)];
      lead = next;
    }
    return cost + prices[Math.abs(lead)];
  }
}
