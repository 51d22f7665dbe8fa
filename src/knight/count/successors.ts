/**
 * What one square's turn makes of a state. The square takes the moves that it lacks in every
 * possible way, each to a later square or, as an end of the tour, to nowhere. Strands may close
 * into a loop, or join the tour's two ends, only when that leaves no square out.
 */
import { endsOfColour, FULL, SPARE_ENDS, State, TAIL, UNTOUCHED } from "./state.js";
import type { Reflection, Step } from "./steps.js";
import type { Page, Tally } from "./tally.js";

/** Claims are noted in one word. Those on higher slots are ignored, which only keeps more states. */
const CLAIM_BITS = 32;

export class Successors {
  private readonly state = new State();
  private readonly image = new State();
  /** The slots that the square can move to, and `TAIL` if it can be an end of the tour. */
  private readonly choices = new Uint8Array(9);

  constructor(
    private readonly tally: Tally,
    private readonly slots: number,
    private readonly isLoop: boolean,
  ) {}

  /** Adds the number of the record at `cell` to each state that follows from it. */
  expand(step: Step, page: Page, cell: number): void {
    const { choices } = this;
    const { codes } = this.state;
    const { slot, targets } = step;
    this.load(page, cell);
    const code = codes[slot];
    if (code === FULL) {
      this.keep(step, page, cell);
      return;
    }
    let count = 0;
    for (let index = 0; index < targets.length; index++) {
      if (codes[targets[index]] !== FULL) choices[count++] = targets[index];
    }
    if (endsOfColour(codes[SPARE_ENDS], step.colour) > 0) choices[count++] = TAIL;

    if (code !== UNTOUCHED) {
      for (let index = 0; index < count; index++) {
        if (index > 0) this.load(page, cell);
        if (this.join(step, slot, choices[index])) this.keep(step, page, cell);
      }
      return;
    }
    for (let second = 1; second < count; second++) {
      for (let first = 0; first < second; first++) {
        if (second > 1) this.load(page, cell);
        if (this.join(step, choices[first], choices[second])) this.keep(step, page, cell);
      }
    }
  }

  private load({ words }: Page, cell: number): void {
    const copy = this.state.words;
    const { stateWords } = this.tally;
    for (let word = 0; word < stateWords; word++) copy[word] = words[2 * cell + word];
  }

  /** Gives a move each to `from` and `to`, which makes their strands one. False if it may not. */
  private join(step: Step, from: number, to: number): boolean {
    const { codes } = this.state;
    const fromEnd = this.extend(from);
    let toEnd = TAIL;
    if (to === TAIL) codes[SPARE_ENDS] -= step.colour;
    else toEnd = this.extend(to);

    if (fromEnd === to && to !== TAIL) return this.isLoop && this.isComplete(step);
    if (fromEnd === TAIL && toEnd === TAIL) return this.isComplete(step);
    codes[fromEnd] = toEnd;
    codes[toEnd] = fromEnd;
    return true;
  }

  /** Gives a square a move, and returns the far end of its strand: itself if it had no move. */
  private extend(slot: number): number {
    const { codes } = this.state;
    const code = codes[slot];
    codes[slot] = FULL;
    return code === UNTOUCHED ? slot : code;
  }

  private isComplete({ lastSlots }: Step): boolean {
    return lastSlots?.every((slot) => this.state.codes[slot] === FULL) ?? false;
  }

  private keep(step: Step, page: Page, cell: number): void {
    this.state.codes[step.slot] = UNTOUCHED;
    if (this.starves(step)) return;
    const { words } = step.reflection ? this.lesserImage(step.reflection) : this.state;
    this.tally.add(words, page.cells, cell);
  }

  /**
   * Whether squares lack more moves than their neighbours and the spare ends can supply. A square
   * with no choice left claims a move from each neighbour, and a neighbour may be claimed too often.
   */
  private starves({ atRisk }: Step): boolean {
    const { codes } = this.state;
    let spareEnds = codes[SPARE_ENDS];
    let claimedOnce = 0;
    let claimedTwice = 0;
    for (let index = 0; index < atRisk.length; index++) {
      const { slot, colour, beyond, partners } = atRisk[index];
      const code = codes[slot];
      if (code === FULL) continue;
      // The moves that it would lack with every neighbour's help: negative while it has a choice.
      let missing = (code === UNTOUCHED ? 2 : 1) - beyond;
      for (let partner = 0; missing >= 0 && partner < partners.length; partner++) {
        if (codes[partners[partner]] !== FULL) missing--;
      }
      if (missing < 0) continue;
      if (missing > 0) {
        if (missing > 1 || endsOfColour(spareEnds, colour) === 0) return true;
        spareEnds -= colour;
      } else if (endsOfColour(spareEnds, colour) > 0) continue;
      for (let partner = 0; partner < partners.length; partner++) {
        const other = partners[partner];
        if (codes[other] === FULL || other >= CLAIM_BITS) continue;
        const bit = 1 << other;
        if (bit & (codes[other] === UNTOUCHED ? claimedTwice : claimedOnce)) return true;
        claimedTwice |= claimedOnce & bit;
        claimedOnce |= bit;
      }
    }
    return false;
  }

  /** A state and its mirror image can be finished in equally many ways, so one stands for both. */
  private lesserImage({ images, swapsColours }: Reflection): State {
    const { state, image, slots } = this;
    const { codes } = state;
    const mirrored = image.codes;
    const ends = codes[SPARE_ENDS];
    mirrored[SPARE_ENDS] = swapsColours ? (ends << 4) | (ends >> 4) : ends;
    for (let slot = 1; slot <= slots; slot++) mirrored[images[slot]] = images[codes[slot]];
    let slot = 0;
    while (slot < slots && mirrored[slot] === codes[slot]) slot++;
    return mirrored[slot] < codes[slot] ? image : state;
  }
}
