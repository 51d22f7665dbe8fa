// Adds up the states of one new group, and writes it to the arena.
import * as arena from "./arena.js";
import * as pairing from "./pairings.js";
import type { Phase } from "./phase.js";

// The engine builds a constant into the code, but looks an import up at each use.
const { CHUNK, GROUP, hashOf, LIMB_BITS, takeChunk } = arena;
const { CLOSED, CODE_WORDS, endsBefore, MAX_SHORT_ENDS, MAX_TABLED_ENDS, pairingCount, UNKNOWN } =
  pairing;

const LIMB_MASK = ~(-1 << LIMB_BITS);
const CHUNK_WORDS = 4096;
/** A group of this many words gets a chunk of its own, so that little of any chunk is wasted. */
const LARGE_GROUP_WORDS = 256;
/** Up to this many words, a loop copies faster than a call does. */
const SHORT_COPY_WORDS = 32;
/** What a code of several words costs, beside one that is looked up. */
const WIDE_COST = 16;

export class GroupBuilder {
  /** What has been read and written since the caller last set these to 0. */
  groups = 0;
  states = 0;
  wordsRead = 0;

  private readonly pairings: pairing.Pairings;
  /**
   * A table of *sums*, all 0 between groups. A sum has a code, with 1 added to its first word, then
   * its limbs, and a limb for what they carry. A small code is its own place, and a large one is hashed.
   */
  private sums: Int32Array;
  /** Where the sums that are in use begin. */
  private readonly used: Int32Array;
  private usedCount = 0;
  private carried = 0;

  private phase!: Phase;
  private patternWords = 0;
  private chunk = 0;
  private pattern = 0;
  private ends = 0;
  private limbs = 1;
  private stride = 1;
  /** One less than the number of places if codes are hashed, and otherwise 0. */
  private mask = 0;

  constructor(
    private readonly words: Int32Array,
    scratchBytes: number,
  ) {
    // A state takes at least three words, and twice that where it is hashed.
    const states = scratchBytes >> 6;
    let tabledEnds = MAX_TABLED_ENDS;
    while (4 * pairingCount(tabledEnds) > states) tabledEnds -= 2;
    this.pairings = new pairing.Pairings(8 * states, tabledEnds);
    this.sums = new Int32Array(6 * states);
    this.used = new Int32Array(states + 1);
  }

  begin(phase: Phase): void {
    this.phase = phase;
    this.patternWords = phase.patternWords;
    this.chunk = 0;
  }

  /** Starts a group. The groups that are added to it have so many states, and no more limbs. */
  open(pattern: number, ends: number, limbs: number, states: number): void {
    const stride = CODE_WORDS[ends] + limbs + 1;
    this.pattern = pattern;
    this.ends = ends;
    this.limbs = limbs;
    this.stride = stride;
    this.mask = 0;
    if (ends <= this.pairings.maxTabledEnds && pairingCount(ends) * stride <= this.sums.length)
      return;
    if (16 * stride > this.sums.length) this.sums = new Int32Array(32 * stride);
    const places = Math.min(4 * states, this.sums.length / stride, 2 * this.used.length);
    this.mask = (1 << (31 - Math.clz32(places))) - 1;
  }

  /** Adds the states of a group of the last layer, after a change and then a flip, unless that is 0. */
  add(group: number, change: number, flip: number): void {
    const { words, pairings } = this;
    const ends = endsBefore(change);
    const limbs = words[group + GROUP.limbs];
    const first = group + GROUP.pattern + this.patternWords;
    const last = first + words[group + GROUP.states] * (CODE_WORDS[ends] + limbs);
    this.wordsRead += last - first;
    if (this.mask !== 0 || ends > pairings.maxTabledEnds) {
      this.addUntabled(first, last, limbs, change, flip);
      return;
    }
    pairings.makeRoom();
    const table = pairings.tableOf(change);
    const flipTable = flip === 0 ? 0 : pairings.tableOf(flip);
    for (let at = first; ; ) {
      at = this.addTabled(at, last, limbs, table, flipTable);
      if (at === last) return;
      const code = pairings.lookUp(table, change, words[at]);
      if (flip !== 0 && code !== CLOSED) pairings.lookUp(flipTable, flip, code);
    }
  }

  /** Writes a group of the last layer under a new pattern, with its states as they are. */
  copy(group: number, pattern: number, ends: number): void {
    const { words } = this;
    const states = words[group + GROUP.states];
    const limbs = words[group + GROUP.limbs];
    const size = states * (CODE_WORDS[ends] + limbs);
    const from = group + GROUP.pattern + this.patternWords;
    const to = this.writeHead(pattern, states, limbs, size);
    if (size > SHORT_COPY_WORDS) words.copyWithin(to, from, from + size);
    else for (let word = 0; word < size; word++) words[to + word] = words[from + word];
    this.wordsRead += size;
  }

  /**
   * Most of a count's time is spent here. So it calls nothing, but returns the first record that a
   * table has yet to learn, and it does not branch on whether a sum is new, which cannot be predicted.
   */
  private addTabled(
    first: number,
    last: number,
    limbs: number,
    table: number,
    flipTable: number,
  ): number {
    const { words, sums, used, stride } = this;
    const { tables } = this.pairings;
    let count = this.usedCount;
    let at = first;
    for (; at < last; at = (at + 1 + limbs) | 0) {
      let entry = tables[(table + words[at]) | 0];
      if (flipTable !== 0 && entry > 0) entry = tables[(flipTable + entry - 1) | 0];
      if (entry <= 0) {
        if (entry === UNKNOWN) break;
        continue;
      }
      const sum = Math.imul(entry - 1, stride);
      used[count] = sum;
      count = (count + ((sums[sum] - 1) >>> 31)) | 0;
      sums[sum] = entry;
      this.addLimbs(words, (at + 1) | 0, limbs, sums, (sum + 1) | 0);
    }
    this.usedCount = count;
    return at;
  }

  private addUntabled(
    first: number,
    last: number,
    limbs: number,
    change: number,
    flip: number,
  ): void {
    const { words, pairings, sums, mask } = this;
    const { code } = pairings;
    const isShort = Math.max(this.ends, endsBefore(change)) <= MAX_SHORT_ENDS;
    const wordsBefore = CODE_WORDS[endsBefore(change)];
    const codeWords = CODE_WORDS[this.ends];
    if (!isShort) this.wordsRead += WIDE_COST * (last - first);
    for (let at = first; at < last; at += wordsBefore + limbs) {
      if (isShort) {
        const changed = pairings.after(change, words[at]);
        if (changed === CLOSED) continue;
        code[0] = flip === 0 ? changed : pairings.after(flip, changed);
      } else {
        if (!pairings.apply(change, words, at)) continue;
        if (flip !== 0) pairings.apply(flip, code, 0);
      }
      // A group that is too large to add up at once is written in parts, which is no less correct.
      if (mask !== 0 && 2 * this.usedCount > mask) this.write();
      this.addLimbs(words, at + wordsBefore, limbs, sums, this.sumOf(code, codeWords) + codeWords);
    }
  }

  /** Where the sum of a code begins. It is put to use if it is new. */
  private sumOf(code: Int32Array, codeWords: number): number {
    const { sums, mask, stride } = this;
    let place = mask === 0 ? code[0] : hashOf(code, 0, codeWords) & mask;
    code[0]++;
    for (; ; place = (place + 1) & mask) {
      const sum = place * stride;
      if (sums[sum] === 0) {
        for (let word = 0; word < codeWords; word++) sums[sum + word] = code[word];
        this.used[this.usedCount++] = sum;
        return sum;
      }
      let word = 0;
      while (word < codeWords && sums[sum + word] === code[word]) word++;
      if (word === codeWords) return sum;
    }
  }

  private addLimbs(
    words: Int32Array,
    from: number,
    limbs: number,
    sums: Int32Array,
    to: number,
  ): void {
    let total = (sums[to] + words[from]) | 0;
    let at = to;
    for (let limb = 1; limb < limbs; limb++) {
      sums[at] = total & LIMB_MASK;
      at = (at + 1) | 0;
      total = (sums[at] + words[(from + limb) | 0] + (total >>> LIMB_BITS)) | 0;
    }
    sums[at] = total;
    for (; total < 0; sums[at] = total) {
      sums[at++] = total & LIMB_MASK;
      total = (sums[at] + 1) | 0;
      this.carried |= +(at === to + this.limbs);
    }
  }

  /** Writes the states so far, if there are any. */
  write(): void {
    const { words, sums, used, usedCount } = this;
    if (usedCount === 0) return;
    const limbs = this.limbs + this.carried;
    const recordWords = CODE_WORDS[this.ends] + limbs;
    this.usedCount = 0;
    this.carried = 0;
    let at = this.writeHead(this.pattern, usedCount, limbs, usedCount * recordWords);
    for (let state = 0; state < usedCount; state++) {
      let sum = used[state];
      const end = (sum + recordWords) | 0;
      words[at] = sums[sum] - 1;
      sums[sum] = 0;
      at = (at + 1) | 0;
      sum = (sum + 1) | 0;
      do {
        words[at] = sums[sum];
        sums[sum] = 0;
        at = (at + 1) | 0;
        sum = (sum + 1) | 0;
      } while (sum < end);
    }
  }

  /** Begins a group whose records take `size` words, and returns where they go. */
  private writeHead(pattern: number, states: number, limbs: number, size: number): number {
    const { words, patternWords } = this;
    const group = this.reserve(GROUP.pattern + patternWords + size);
    words[group + GROUP.states] = states;
    words[group + GROUP.limbs] = limbs;
    let at = group + GROUP.pattern;
    for (let word = 0; word < patternWords; word++) words[at++] = words[pattern + word];
    this.groups++;
    this.states += states;
    return at;
  }

  private reserve(size: number): number {
    const { words } = this;
    const isLarge = size >= LARGE_GROUP_WORDS;
    let { chunk } = this;
    if (isLarge || chunk === 0 || words[chunk + CHUNK.used] + size > CHUNK_WORDS) {
      const alone = CHUNK.content + size;
      chunk = takeChunk(words, this.phase, isLarge ? alone : CHUNK_WORDS);
      if (!isLarge) this.chunk = chunk;
    }
    words[chunk + CHUNK.used] += size;
    return chunk + words[chunk + CHUNK.used] - size;
  }
}
