/**
 * The memory of an exact sweep: one array of words, which threads can share. It is filled from both
 * ends. The layer of states that is being read lies at one end with its arrows, the layer that is
 * being made grows from the other, and then the two change roles. So nothing is ever freed.
 *
 * Threads take memory in *chunks*, which lie end to end.
 */
import { Stop } from "../../stop.js";

/** The words that threads change atomically. */
export const CONTROL = {
  /** The end of the memory that has been taken. */
  edge: 0,
  /** The next chunk to scatter, or the next shard to gather. */
  cursor: 1,
  /** The number of the phase in which helpers may take part, or one of the codes in crew.ts. */
  phase: 2,
  busyHelpers: 3,
  failure: 4,
  /** What the layer that is being made holds so far. */
  groups: 5,
  states: 6,
  messageLength: 7,
  /** How much each thread may take for arrays of its own. */
  scratchBytes: 8,
} as const;

export const MAX_SHARDS = 1024;
/** For each shard, its last chunk of arrows, or 0. */
export const SHARDS = 16;
/** The description of the phase, for helpers. */
export const MESSAGE = SHARDS + MAX_SHARDS;
export const FIRST_FREE = MESSAGE + 2048;
/** An address is a positive 32-bit integer. */
export const MAX_ARENA_BYTES = 4 * (2 ** 31 - 1);

/** A chunk begins with its size and with the number of words that are in use. */
export const CHUNK = { size: 0, used: 1, content: 2 } as const;

/**
 * A *group* is the states of one pattern, which has two bits for each slot. After the pattern comes
 * a record for each state: the code of its pairing, then its number in limbs, lowest first.
 */
export const GROUP = { states: 0, limbs: 1, pattern: 2 } as const;

/** How many edges a slot has in a pattern. A shift counts modulo 32, which picks its place in the word. */
export function edgesIn(words: Int32Array, pattern: number, slot: number): number {
  return (words[pattern + (slot >> 4)] >> (slot << 1)) & 3;
}

export function addEdges(pattern: Int32Array, slot: number, count: number): void {
  pattern[slot >> 4] += count << (slot << 1);
}

/** The sum of two limbs and a carry fits a word. */
export const LIMB_BITS = 31;

/**
 * An *arrow* says that a change to each pairing of a group leads to a pattern. Until it is chained to
 * the others that lead there, `next` holds the pattern's hash.
 */
export const ARROW = { next: 0, group: 1, change: 2, pattern: 3 } as const;
/** Is added to the change if the pattern is that of the states' mirror images. */
export const MIRRORED = 1 << 26;

/** Which way the memory is being filled, and how far it may be. */
export interface Growth {
  readonly isUpwards: boolean;
  readonly limit: number;
}

export function takeChunk(words: Int32Array, { isUpwards, limit }: Growth, size: number): number {
  for (;;) {
    const edge = Atomics.load(words, CONTROL.edge);
    const next = isUpwards ? edge + size : edge - size;
    if (isUpwards ? next > limit : next < limit) throw new Stop("out of memory");
    if (Atomics.compareExchange(words, CONTROL.edge, edge, next) !== edge) continue;
    const chunk = Math.min(edge, next);
    words[chunk + CHUNK.size] = size;
    words[chunk + CHUNK.used] = CHUNK.content;
    return chunk;
  }
}

export function hashOf(words: Int32Array, first: number, length: number): number {
  let mixed = 0;
  for (let word = first; word < first + length; word++) {
    mixed = Math.imul(mixed ^ words[word], 0x9e3779b1);
    mixed ^= mixed >>> 15;
  }
  mixed = Math.imul(mixed, 0x735a2d97);
  return mixed ^ (mixed >>> 15);
}
