/**
 * A complete search for the tours that fit some clues. It tries a move as chosen and then as ruled
 * out, at a square that has few moves and few steps left and where trials have lately failed.
 */
import { squaresOfIndices } from "../board/board.js";
import { lowestMove, MOVE_COUNT } from "../board/move-table.js";
import type { Square } from "../board/square.js";
import type { Candidates, Mark } from "./candidates.js";

/** A move of a square or, once every move is decided, a step for it. */
type Guess = { readonly square: number } & ({ readonly move: number } | { readonly step: number });

/** Each failure weighs this much more than the one before, so that old ones fade. */
const GROWTH = 1.02;
const HEAVIEST = 1e100;

export class ClueSearch {
  /** The weight of the failures at each square. It is kept from one search to the next. */
  private readonly failures: Float64Array;
  private weight = 1;

  /** For candidates with the rules HARD. `random` varies the order of the tours. */
  constructor(
    private readonly candidates: Candidates,
    random: () => number = () => 0,
  ) {
    this.failures = Float64Array.from(candidates.steps.stepsLeft, () => 1 + random() / 2 ** 32);
  }

  /**
   * Each tour once, as the index of the square at each step. The array is valid until the next.
   * The caller has to undo the candidates to a mark of its own before it uses them again.
   */
  *tours(): Generator<Int32Array> {
    const { candidates } = this;
    const trials: { guess: Guess; mark: Mark }[] = [];
    for (let latest: Guess | undefined; ; ) {
      const isAlive = candidates.settle();
      if (isAlive && candidates.steps.undecided > 0) {
        latest = this.pick();
        trials.push({ guess: latest, mark: candidates.mark() });
        this.suppose(latest, true);
        continue;
      }
      if (isAlive) yield candidates.steps.squareOf;
      else if (latest) this.blame(latest);
      const trial = trials.pop();
      if (!trial) return;
      latest = trial.guess;
      candidates.undoTo(trial.mark);
      this.suppose(latest, false);
    }
  }

  /** Whether so much work shows that there is no tour. The candidates are left at `mark`. */
  refutes(mark: Mark, work: number): boolean {
    const tour = this.candidates.monitor.ration(work, () => this.tours().next());
    this.candidates.undoTo(mark);
    return tour !== "out of ration" && tour.done === true;
  }

  /** The squares of the first few tours. */
  first(most: number): Square[][] {
    const found: Square[][] = [];
    for (const tour of this.tours()) {
      found.push(squaresOfIndices(this.candidates.board, tour));
      if (found.length === most) break;
    }
    return found;
  }

  /**
   * A number that is, on average, the number of tours, by Knuth's method: one random way down the
   * tree of trials stands for twice as many at each fork. It is 0 if that way ends without a tour.
   */
  probe(random: () => number): number {
    const { candidates } = this;
    if (!candidates.settle()) return 0;
    const root = candidates.mark();
    let ways = 1;
    while (ways > 0 && candidates.steps.undecided > 0) {
      const guess = this.pick();
      const mark = candidates.mark();
      const holds = (isTrue: boolean): boolean => {
        candidates.undoTo(mark);
        this.suppose(guess, isTrue);
        const isAlive = candidates.settle();
        if (!isAlive) this.blame(guess);
        return isAlive;
      };
      const choice = random() % 2 === 0;
      const hasOther = holds(!choice);
      if (holds(choice)) ways *= hasOther ? 2 : 1;
      else if (!hasOther || !holds(!choice)) ways = 0;
    }
    candidates.undoTo(root);
    return ways;
  }

  private suppose(guess: Guess, isTrue: boolean): void {
    if ("move" in guess) this.candidates.decide(guess.square, guess.move, isTrue);
    else if (isTrue) this.candidates.place(guess.square, guess.step);
    else this.candidates.forbid(guess.square, guess.step);
  }

  private pick(): Guess {
    const { failures } = this;
    const { steps, links, monitor } = this.candidates;
    const { open, chosen, offsets } = links;
    const urgencyAt = (square: number): number => failures[square] / steps.stepsLeft[square];
    monitor.charge(failures.length / 8);
    let [square, best] = [-1, -1];
    for (let each = 0; each < failures.length; each++) {
      if (open[each] === 0) continue;
      const choices = MOVE_COUNT[open[each]] - (chosen[each] === 0 ? 0.5 : 0);
      const urgency = urgencyAt(each) / (choices * choices);
      if (urgency > best) [square, best] = [each, urgency];
    }
    if (square < 0) {
      square = steps.stepsLeft.findIndex((left) => left > 1);
      return { square, step: steps.lowestStep(square) };
    }
    let move = lowestMove(open[square]);
    for (let moves = open[square]; moves !== 0; moves &= moves - 1) {
      const other = lowestMove(moves);
      if (urgencyAt(square + offsets[other]) > urgencyAt(square + offsets[move])) move = other;
    }
    return { square, move };
  }

  private blame(guess: Guess): void {
    const { failures, candidates } = this;
    failures[candidates.failedAt] += this.weight;
    failures[guess.square] += this.weight;
    if ("move" in guess)
      failures[guess.square + candidates.links.offsets[guess.move]] += this.weight;
    this.weight *= GROWTH;
    if (this.weight < HEAVIEST) return;
    this.weight = 1;
    failures.set(failures.map((weight) => Math.max(weight / HEAVIEST, 1 / HEAVIEST)));
  }
}
