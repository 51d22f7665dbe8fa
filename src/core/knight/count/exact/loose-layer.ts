// A small layer outside the arena, as a list. In the arena, each of its states is a group of its own.
import { PARITY } from "../sweep/transitions.js";
import { CHUNK, edgesIn, GROUP, LIMB_BITS } from "./arena.js";
import { CODE_WORDS } from "./pairings.js";

export interface Entry {
  /** The words of a pattern, and then those of a code. */
  readonly state: readonly number[];
  readonly number: bigint;
}

const SHIFT = BigInt(LIMB_BITS);

/** The words of one chunk that holds the layer. */
export function packLayer(layer: readonly Entry[]): number[] {
  const words = [0, 0];
  for (const { state, number } of layer) {
    const bits = number.toString(2);
    words.push(1, Math.ceil(bits.length / LIMB_BITS), ...state);
    for (let end = bits.length; end > 0; end -= LIMB_BITS) {
      words.push(Number.parseInt(bits.slice(Math.max(0, end - LIMB_BITS), end), 2));
    }
  }
  words[CHUNK.size] = words[CHUNK.used] = words.length;
  return words;
}

/** Reads chunks whose groups have one state each. */
export function unpackLayer(words: Int32Array, patternWords: number): Entry[] {
  const layer: Entry[] = [];
  for (let chunk = 0; chunk < words.length; chunk += words[chunk + CHUNK.size]) {
    for (let at = chunk + CHUNK.content; at < chunk + words[chunk + CHUNK.used]; ) {
      const limbs = words[at + GROUP.limbs];
      const state: number[] = [];
      at += GROUP.pattern;
      let ends = 0;
      for (let slot = PARITY + 1; slot < 16 * patternWords; slot++)
        ends += edgesIn(words, at, slot) & 1;
      for (let left = patternWords + CODE_WORDS[ends]; left > 0; left--) state.push(words[at++]);
      let number = 0n;
      for (let limb = limbs - 1; limb >= 0; limb--) {
        number = (number << SHIFT) + BigInt(words[at + limb]);
      }
      at += limbs;
      layer.push({ state, number });
    }
  }
  return layer;
}
