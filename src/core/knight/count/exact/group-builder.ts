// Adds up the states of one new group, and writes it to the arena.
import * as arena from "./arena.js";
import * as pairing from "./pairings.js";
import type { Phase } from "./phase.js";

// The engine builds a constant into the code, but looks an import up at each use.
const { CHUNK, GROUP, hashOf, LIMB_BITS, takeChunk } = arena;
const {
  CLOSED,
  CODE_WORDS,
  endsBefore,
  MAX_SHORT_ENDS,
  MAX_TABLED_ENDS,
  pairingCount,
  TABLE_BIAS,
} = pairing;

const LIMB_MASK = ~(-1 << LIMB_BITS);
const CHUNK_WORDS = 4096;
/** A group of this many words gets a chunk of its own, so that little of any chunk is wasted. */
const LARGE_GROUP_WORDS = 256;

/** A thread's own arrays are a share of the arena, up to this size. */
export const MAX_SCRATCH_BYTES = 48 * 2 ** 20;
export const SCRATCH_SHARE = 1 / 16;
/** Up to this many words, a loop copies faster than a call does. */
const SHORT_COPY_WORDS = 32;
const MIN_SCRATCH_BYTES = 2 ** 16;

export class GroupBuilder {
  private readonly pairings: pairing.Pairings;
  /** The states so far. Each has its code, its limbs, a limb for what they carry, and its place. */
  private records: Int32Array;
  /** Where a state's limbs begin, or 0. A small code is its own place, and a large one is hashed. */
  private readonly places: Int32Array;
  private used = 0;
  private capacity = 0;
  private hasCarried = false;

  private phase!: Phase;
  private chunk = 0;
  private pattern = 0;
  private ends = 0;
  private limbs = 1;
  private stride = 1;
  private totals = { groups: 0, states: 0, wordsRead: 0 };

  constructor(private readonly words: Int32Array) {
    const share = Math.max(MIN_SCRATCH_BYTES, SCRATCH_SHARE * words.byteLength);
    // Half is for tables, and half for states at 24 bytes each.
    const bytes = Math.min(MAX_SCRATCH_BYTES, share) / 2;
    const states = 2 ** Math.floor(Math.log2(bytes / 24));
    let tabledEnds = MAX_TABLED_ENDS;
    while (4 * pairingCount(tabledEnds) > states) tabledEnds -= 2;
    this.pairings = new pairing.Pairings(Math.floor(bytes / 4), tabledEnds);
    this.records = new Int32Array(4 * states);
    this.places = new Int32Array(2 * states);
  }

  begin(phase: Phase): void {
    this.phase = phase;
    this.chunk = 0;
  }

  takeTotals(): GroupBuilder["totals"] {
    const { totals } = this;
    this.totals = { groups: 0, states: 0, wordsRead: 0 };
    return totals;
  }

  /** Starts a group. No group that is added to it has more limbs. */
  open(pattern: number, ends: number, limbs: number): void {
    this.pattern = pattern;
    this.ends = ends;
    this.limbs = limbs;
    this.stride = CODE_WORDS[ends] + limbs + 2;
    if (16 * this.stride > this.records.length) this.records = new Int32Array(32 * this.stride);
    this.capacity = Math.min(this.records.length, (this.places.length / 2) * this.stride);
  }

  /** Adds the states of a group of the last layer, after a change and then a flip, unless that is 0. */
  add(group: number, change: number, flip: number): void {
    const { words, pairings, ends } = this;
    const limbs = words[group + GROUP.limbs];
    const first = group + GROUP.pattern + this.phase.patternWords;
    const last = first + words[group + GROUP.states] * (CODE_WORDS[endsBefore(change)] + limbs);
    this.totals.wordsRead += last - first;
    const mostEnds = Math.max(ends, endsBefore(change));
    if (mostEnds <= pairings.maxTabledEnds) this.addTabled(first, last, limbs, change, flip);
    else if (mostEnds <= MAX_SHORT_ENDS) this.addShort(first, last, limbs, change, flip);
    else this.addWide(first, last, limbs, change, flip);
  }

  /** Writes a group of the last layer under a new pattern, with its states as they are. */
  copy(group: number, pattern: number, ends: number): void {
    const { words } = this;
    const { patternWords } = this.phase;
    const states = words[group + GROUP.states];
    const limbs = words[group + GROUP.limbs];
    const size = states * (CODE_WORDS[ends] + limbs);
    const from = group + GROUP.pattern + patternWords;
    const to = this.writeHead(pattern, states, limbs, size);
    if (size > SHORT_COPY_WORDS) words.copyWithin(to, from, from + size);
    else for (let word = 0; word < size; word++) words[to + word] = words[from + word];
    this.totals.wordsRead += size;
  }

  private addTabled(
    first: number,
    last: number,
    limbs: number,
    change: number,
    flip: number,
  ): void {
    const { words, pairings, places, records } = this;
    const { tables } = pairings;
    pairings.makeRoom();
    const table = pairings.tableOf(change);
    const flipTable = flip === 0 ? 0 : pairings.tableOf(flip);
    for (let at = first; at < last; at += 1 + limbs) {
      let code =
        (tables[table + words[at]] || pairings.fill(table, change, words[at])) - TABLE_BIAS;
      if (code === CLOSED) continue;
      if (flip !== 0) {
        code = (tables[flipTable + code] || pairings.fill(flipTable, flip, code)) - TABLE_BIAS;
      }
      if (places[code] !== 0) this.addLimbs(places[code], at + 1, limbs);
      else {
        this.makeRoom();
        records[this.used] = code;
        this.enter(code, this.used + 1, at + 1, limbs);
      }
    }
  }

  private addShort(first: number, last: number, limbs: number, change: number, flip: number): void {
    const { words, pairings, places, records } = this;
    const mask = places.length - 1;
    const isHashed = this.ends > pairings.maxTabledEnds;
    for (let at = first; at < last; at += 1 + limbs) {
      let code = pairings.after(change, words[at]);
      if (code === CLOSED) continue;
      if (flip !== 0) code = pairings.after(flip, code);
      this.makeRoom();
      let place = isHashed ? (Math.imul(code, 0x9e3779b1) >>> 10) & mask : code;
      while (places[place] !== 0 && records[places[place] - 1] !== code) place = (place + 1) & mask;
      if (places[place] !== 0) this.addLimbs(places[place], at + 1, limbs);
      else {
        records[this.used] = code;
        this.enter(place, this.used + 1, at + 1, limbs);
      }
    }
  }

  private addWide(first: number, last: number, limbs: number, change: number, flip: number): void {
    const { words, pairings, places, records } = this;
    const { code } = pairings;
    const wordsBefore = CODE_WORDS[endsBefore(change)];
    const codeWords = CODE_WORDS[this.ends];
    for (let at = first; at < last; at += wordsBefore + limbs) {
      if (!pairings.apply(change, words, at)) continue;
      if (flip !== 0) pairings.apply(flip, code, 0);
      this.makeRoom();
      const place = this.placeOf(code, codeWords);
      if (places[place] !== 0) this.addLimbs(places[place], at + wordsBefore, limbs);
      else {
        for (let word = 0; word < codeWords; word++) records[this.used + word] = code[word];
        this.enter(place, this.used + codeWords, at + wordsBefore, limbs);
      }
    }
    this.totals.wordsRead += 16 * (last - first);
  }

  /** The place that holds a code, or the empty one where it belongs. */
  private placeOf(code: Int32Array, codeWords: number): number {
    const { places, records } = this;
    if (this.ends <= this.pairings.maxTabledEnds) return code[0];
    const mask = places.length - 1;
    let place = hashOf(code, 0, codeWords) & mask;
    for (; places[place] !== 0; place = (place + 1) & mask) {
      const other = places[place] - codeWords;
      let word = 0;
      while (word < codeWords && records[other + word] === code[word]) word++;
      if (word === codeWords) break;
    }
    return place;
  }

  /** A group that is too large to add up at once is written in parts, which is no less correct. */
  private makeRoom(): void {
    if (this.used + this.stride > this.capacity) this.write();
  }

  /** Makes a new state, whose limbs begin at `to`, with the number at `from` in the arena. */
  private enter(place: number, to: number, from: number, limbs: number): void {
    const { words, records } = this;
    const top = this.limbs;
    records[to] = words[from];
    for (let limb = 1; limb < limbs; limb++) records[to + limb] = words[from + limb];
    for (let limb = limbs; limb < top; limb++) records[to + limb] = 0;
    records[to + top] = 0;
    records[to + top + 1] = place;
    this.places[place] = to;
    this.used += this.stride;
  }

  private addLimbs(to: number, from: number, limbs: number): void {
    const { words, records } = this;
    let carry = 0;
    let limb = 0;
    do {
      const sum = (records[to + limb] + words[from + limb] + carry) | 0;
      records[to + limb] = sum & LIMB_MASK;
      carry = sum >>> LIMB_BITS;
    } while (++limb < limbs);
    for (; carry !== 0; limb++) {
      const sum = (records[to + limb] + 1) | 0;
      records[to + limb] = sum & LIMB_MASK;
      carry = sum >>> LIMB_BITS;
      if (limb === this.limbs) this.hasCarried = true;
    }
  }

  /** Writes the states so far, if there are any. */
  write(): void {
    const { words, records, places, used, stride } = this;
    if (used === 0) return;
    const states = used / stride;
    const limbs = this.limbs + Number(this.hasCarried);
    const recordWords = CODE_WORDS[this.ends] + limbs;
    for (let record = stride; record <= used; record += stride) places[records[record - 1]] = 0;
    this.used = 0;
    this.hasCarried = false;
    let at = this.writeHead(this.pattern, states, limbs, states * recordWords);
    for (let record = 0; record < used; record += stride, at += recordWords) {
      words[at] = records[record];
      words[at + 1] = records[record + 1];
      for (let word = 2; word < recordWords; word++) words[at + word] = records[record + word];
    }
  }

  /** Begins a group whose records take `size` words, and returns where they go. */
  private writeHead(pattern: number, states: number, limbs: number, size: number): number {
    const { words } = this;
    const { patternWords } = this.phase;
    const group = this.reserve(GROUP.pattern + patternWords + size);
    words[group + GROUP.states] = states;
    words[group + GROUP.limbs] = limbs;
    let at = group + GROUP.pattern;
    for (let word = 0; word < patternWords; word++) words[at++] = words[pattern + word];
    this.totals.groups++;
    this.totals.states += states;
    return at;
  }

  private reserve(size: number): number {
    const { words, phase } = this;
    let { chunk } = this;
    if (size >= LARGE_GROUP_WORDS) chunk = takeChunk(words, phase, CHUNK.content + size);
    else if (chunk === 0 || words[chunk + CHUNK.used] + size > CHUNK_WORDS) {
      chunk = takeChunk(words, phase, CHUNK_WORDS);
      this.chunk = chunk;
    }
    words[chunk + CHUNK.used] += size;
    return chunk + words[chunk + CHUNK.used] - size;
  }
}
