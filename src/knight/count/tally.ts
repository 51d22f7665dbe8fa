/**
 * The states of a sweep, each with the number of ways to reach it, outside the JavaScript heap. A
 * record is a state followed by its number in 52-bit limbs, lowest first, held as doubles. Records
 * lie end to end in pages, and a page that has been read is used again for the next step's records.
 */
import { type Budget, OutOfMemory } from "./budget.js";

/** A page has 2^17 cells of 8 bytes. A record's address is its page and its cell, in 31 bits. */
const CELL_BITS = 17;
const PAGE_CELLS = 2 ** CELL_BITS;
const MAX_PAGES = 2 ** (31 - CELL_BITS) - 1;
const LIMB_BITS = 52n;
const LIMB_BASE = 2 ** 52;
/** A state has fewer than 64 successors, so numbers whose top limbs add up to less cannot overflow. */
const SAFE_TOP_SUM = LIMB_BASE / 64;
const MIN_BUCKETS = 64;

/** Two views of the same cells. */
export interface Page {
  readonly words: Int32Array;
  readonly cells: Float64Array;
  usedCells: number;
}

/** The records of a finished step. */
export interface Layer {
  readonly pages: readonly Page[];
  readonly size: number;
  readonly recordCells: number;
}

export class Tally {
  /** The length of a state in 32-bit words: an even number. */
  readonly stateWords: number;
  private readonly stateCells: number;
  private readonly sparePages: Page[] = [];
  private pagesMade = 0;
  private pages: Page[] = [];
  private size = 0;
  private limbs = 1;
  private earlierLimbs = 1;
  /** No less than the sum of the records' top limbs. */
  private topSum = 0;
  /** A hash table with linear probing. A bucket holds a record's address plus 1, or 0. */
  private buckets = new Int32Array(MIN_BUCKETS);
  private bucketMask = MIN_BUCKETS - 1;

  constructor(
    stateBytes: number,
    private readonly budget: Budget,
  ) {
    this.stateCells = Math.ceil(stateBytes / 8);
    this.stateWords = 2 * this.stateCells;
  }

  /** Enters the first state, which is reached in one way. */
  begin(state: Int32Array): void {
    this.add(state, new Float64Array(this.stateCells + 1).fill(1), 0);
  }

  /** Hands over the records so far, and starts afresh. */
  turnOver(): Layer {
    const layer = { pages: this.pages, size: this.size, recordCells: this.stateCells + this.limbs };
    this.earlierLimbs = this.limbs;
    if (this.topSum >= SAFE_TOP_SUM) this.limbs++;
    this.pages = [];
    this.size = 0;
    this.topSum = 0;
    this.spreadOver(Math.max(MIN_BUCKETS, 2 ** Math.ceil(Math.log2(2 * layer.size))));
    return layer;
  }

  recycle(page: Page): void {
    page.usedCells = 0;
    this.sparePages.push(page);
  }

  /** Adds to a state's number that of the last layer's record at `sourceCell` of `source`. */
  add(state: Int32Array, source: Float64Array, sourceCell: number): void {
    const { buckets, bucketMask, stateWords, stateCells, limbs, earlierLimbs } = this;
    const from = sourceCell + stateCells;
    this.topSum += limbs === earlierLimbs ? source[from + limbs - 1] + 1 : 1;
    let bucket = hash(state, 0, stateWords) & bucketMask;
    for (; buckets[bucket] !== 0; bucket = (bucket + 1) & bucketMask) {
      const address = buckets[bucket] - 1;
      const { words, cells } = this.pages[address >> CELL_BITS];
      const cell = address & (PAGE_CELLS - 1);
      let word = 0;
      while (word < stateWords && words[2 * cell + word] === state[word]) word++;
      if (word < stateWords) continue;
      let carry = 0;
      const to = cell + stateCells;
      for (let limb = 0; limb < earlierLimbs; limb++) {
        const sum = cells[to + limb] + source[from + limb] + carry;
        carry = +(sum >= LIMB_BASE);
        cells[to + limb] = sum - carry * LIMB_BASE;
      }
      if (carry !== 0) cells[to + earlierLimbs]++;
      return;
    }

    const page = this.pageWithRoom(stateCells + limbs);
    const { words, cells, usedCells: cell } = page;
    for (let word = 0; word < stateWords; word++) words[2 * cell + word] = state[word];
    cells[cell + stateCells + limbs - 1] = 0;
    for (let limb = 0; limb < earlierLimbs; limb++) {
      cells[cell + stateCells + limb] = source[from + limb];
    }
    page.usedCells += stateCells + limbs;
    buckets[bucket] = ((this.pages.length - 1) << CELL_BITS) + cell + 1;
    if (++this.size > 0.625 * bucketMask) this.spreadOver(2 * (bucketMask + 1));
  }

  /** The number of the one state that is left after the last step, or 0 if none is. */
  total(): bigint {
    if (this.size === 0) return 0n;
    return this.pages[0].cells
      .subarray(this.stateCells, this.stateCells + this.limbs)
      .reduceRight((total, limb) => (total << LIMB_BITS) + BigInt(limb), 0n);
  }

  private pageWithRoom(recordCells: number): Page {
    const { pages } = this;
    if (pages.length > 0 && pages[pages.length - 1].usedCells + recordCells <= PAGE_CELLS) {
      return pages[pages.length - 1];
    }
    if (recordCells > PAGE_CELLS) throw new OutOfMemory();
    const page = this.sparePages.pop() ?? this.makePage();
    pages.push(page);
    return page;
  }

  private makePage(): Page {
    if (++this.pagesMade > MAX_PAGES) throw new OutOfMemory();
    const buffer = this.budget.allocate(8 * PAGE_CELLS);
    return { words: new Int32Array(buffer), cells: new Float64Array(buffer), usedCells: 0 };
  }

  /** Builds the hash table anew with this many buckets, a power of 2. */
  private spreadOver(bucketCount: number): void {
    if (bucketCount <= this.buckets.length) this.buckets.fill(0, 0, bucketCount);
    else this.buckets = new Int32Array(this.budget.allocate(4 * bucketCount));
    this.bucketMask = bucketCount - 1;
    const { buckets, bucketMask, stateWords } = this;
    const recordCells = this.stateCells + this.limbs;
    for (const [index, { words, usedCells }] of this.pages.entries()) {
      for (let cell = 0; cell < usedCells; cell += recordCells) {
        let bucket = hash(words, 2 * cell, stateWords) & bucketMask;
        while (buckets[bucket] !== 0) bucket = (bucket + 1) & bucketMask;
        buckets[bucket] = (index << CELL_BITS) + cell + 1;
      }
    }
  }
}

function hash(words: Int32Array, first: number, length: number): number {
  let mixed = 0;
  for (let word = first; word < first + length; word++) {
    mixed = Math.imul(mixed ^ words[word], 0x9e3779b1);
    mixed ^= mixed >>> 15;
  }
  mixed = Math.imul(mixed, 0x735a2d97);
  return mixed ^ (mixed >>> 15);
}
