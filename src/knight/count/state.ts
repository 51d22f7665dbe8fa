/**
 * A state says all that the moves chosen so far mean for the rest of the board. Those moves form
 * strands. Each square of the frontier has a slot, which is one byte of the state: one of the codes
 * below, or else the slot at the other end of the square's strand.
 */

/** The square has no move yet. A slot that is not in use holds this too. */
export const UNTOUCHED = 0;
/** The square needs one more move, and its strand runs to an end of the tour. */
export const TAIL = 254;
/** The square has all its moves. */
export const FULL = 255;

/** This byte is no slot. It counts the tour's ends that are yet to be placed, by colour. */
export const SPARE_ENDS = 0;
export const DARK_END = 0x01;
export const LIGHT_END = 0x10;

/** The most squares in a frontier: with `SPARE_ENDS`, they fill the words that lie below `TAIL`. */
export const MAX_SLOTS = 247;

/** Stands in for the slot of a square beyond the frontier. It always reads as `UNTOUCHED`. */
export const NO_SLOT = MAX_SLOTS + 1;

/** How many ends of one colour, `DARK_END` or `LIGHT_END`, a `SPARE_ENDS` byte has. */
export function endsOfColour(spareEnds: number, colour: number): number {
  return colour === DARK_END ? spareEnds & 0xf : spareEnds >> 4;
}

/** A state to work on: by slot, and in words for copying, hashing and comparing. */
export class State {
  /** It has room for a write to `codes[TAIL]`, which saves a test and is never read. */
  readonly codes = new Uint8Array(256);
  readonly words = new Int32Array(this.codes.buffer);
}
