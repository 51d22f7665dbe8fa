/**
 * A *pairing* says which ends in the frontier belong to the same strand. The ends are numbered from
 * 0 along the step's line, so a pairing knows nothing of slots, and its code is a small number: 10
 * ends have 945 pairings. A turn does one of a few things to a pairing, and the same to all states
 * of one pattern, so that is worked out once and kept in a table.
 */

/** A new strand, whose ends get these two numbers. */
export const ADD = 0;
/** The first end moves on to a square that was untouched, and gets the second number. */
export const MOVE = 1;
/** The two ends meet. */
export const JOIN = 2;
/** The mirror reverses the ends, but for a run that is given by its first number and its length. */
export const FLIP = 3;

/** What is done, to a pairing of how many ends, and the two numbers, in 26 bits. */
export function changeOf(kind: number, ends: number, first: number, second: number): number {
  return kind | (ends << 2) | (first << 10) | (second << 18);
}

/** Whether a change leaves every pairing as it is, because an end moves on without passing another. */
export const isIdle = (change: number): boolean =>
  (change & 3) === MOVE && firstOf(change) === secondOf(change);

export const endsBefore = (change: number): number => (change >> 2) & 255;
const firstOf = (change: number): number => (change >> 10) & 255;
const secondOf = (change: number): number => (change >> 18) & 255;

export function endsAfter(change: number): number {
  const kind = change & 3;
  return endsBefore(change) + (kind === ADD ? 2 : kind === JOIN ? -2 : 0);
}

const MAX_ENDS = 254;

/**
 * A code has a digit for each strand: the mate of the last end, among the ends that are left. For
 * each number of ends, these say how many words the digits fill, and the weight of the last digit.
 */
export const CODE_WORDS = new Uint8Array(MAX_ENDS + 1).fill(1);
const WEIGHTS = new Int32Array(MAX_ENDS + 1).fill(1);
for (let ends = 4; ends <= MAX_ENDS; ends += 2) {
  const weight = WEIGHTS[ends - 2] * (ends - 3);
  const fits = weight * (ends - 1) < 2 ** 31;
  CODE_WORDS[ends] = CODE_WORDS[ends - 2] + (fits ? 0 : 1);
  WEIGHTS[ends] = fits ? weight : 1;
}

/** Up to this many ends there are tables. */
export const MAX_TABLED_ENDS = 14;
/** Up to this many, a code is one word. */
export const MAX_SHORT_ENDS = CODE_WORDS.indexOf(2) - 2;
export const pairingCount = (ends: number): number => WEIGHTS[ends] * Math.max(1, ends - 1);

/** An entry of a table is this, or else a code plus 1. */
export const UNKNOWN = 0;
/** The code of a pairing in which a loop has closed too early. */
export const CLOSED = -2;

const RECENT_WORDS = 2 ** 18;

export class Pairings {
  /** Where `apply` leaves its result. */
  readonly code = new Int32Array(CODE_WORDS[MAX_ENDS]);
  /** All the tables, which are filled as they are used. */
  readonly tables: Int32Array;
  private readonly tableOfChange = new Int32Array(1 << 14);
  /** The largest tables lie at the top and the others at the bottom. Between these there is room. */
  private low = 1;
  private high: number;
  /** For pairings too many to table: a change, a code and its result, at a place found by hashing. */
  private readonly recent: Int32Array;
  private readonly mates = new Uint8Array(MAX_ENDS + 2);
  private readonly renumbered = new Uint8Array(MAX_ENDS + 2);
  /** Each end's number after the change `numbered`, which is mostly the next one too. */
  private readonly numbers = new Uint8Array(MAX_ENDS + 2);
  private numbered = -1;

  /** The tables of a change and of a flip have to fit together. */
  constructor(
    tableWords: number,
    readonly maxTabledEnds: number,
  ) {
    this.tables = new Int32Array(tableWords);
    this.high = tableWords;
    this.recent = new Int32Array(Math.min(RECENT_WORDS, 2 ** (30 - Math.clz32(tableWords))));
  }

  /** Forgets the largest tables if two more might not fit, and the rest too if they leave little. */
  makeRoom(): void {
    const { tables, tableOfChange } = this;
    const largest = pairingCount(this.maxTabledEnds);
    if (this.low + 2 * largest <= this.high) return;
    if (this.low + 4 * largest > tables.length) this.low = 1;
    this.high = tables.length;
    tables.fill(UNKNOWN, this.low);
    for (let key = 0; key < tableOfChange.length; key++) {
      if (tableOfChange[key] >= this.low) tableOfChange[key] = 0;
    }
  }

  /** Where a change's table begins. */
  tableOf(change: number): number {
    // With so few ends, each of the three numbers fits four bits.
    const key = (change & 0x3f) | (firstOf(change) << 6) | (secondOf(change) << 10);
    if (this.tableOfChange[key] === 0) {
      const size = pairingCount(endsBefore(change));
      const isLargest = endsBefore(change) === this.maxTabledEnds;
      this.high -= isLargest ? size : 0;
      this.tableOfChange[key] = isLargest ? this.high : this.low;
      this.low += isLargest ? 0 : size;
    }
    return this.tableOfChange[key];
  }

  /** The code after a change, which its table then knows. */
  lookUp(table: number, change: number, code: number): number {
    const { tables } = this;
    if (tables[table + code] === UNKNOWN) tables[table + code] = this.workOut(change, code) + 1;
    return tables[table + code] - 1;
  }

  /**
   * The code after a change, for codes of one word. Where strands seldom cross, few of the possible
   * pairings occur, and most are found among the recent ones.
   */
  after(change: number, code: number): number {
    if (isIdle(change)) return code;
    const { recent } = this;
    const at =
      (Math.imul(code ^ Math.imul(change, 0x735a2d97), 0x9e3779b1) >>> 12) & (recent.length - 4);
    if (recent[at] !== change || recent[at + 1] !== code) {
      recent[at + 2] = this.workOut(change, code);
      recent[at] = change;
      recent[at + 1] = code;
    }
    return recent[at + 2];
  }

  /** Changes the pairing whose code is at `at`. False if that closes a loop. */
  apply(change: number, words: Int32Array, at: number): boolean {
    const { mates, numbers, renumbered } = this;
    const kind = change & 3;
    const ends = endsBefore(change);
    const first = firstOf(change);
    const second = secondOf(change);
    this.decode(ends, words, at);
    if (kind === JOIN) {
      if (mates[first] === second) return false;
      mates[mates[first]] = mates[second];
      mates[mates[second]] = mates[first];
    }
    if (change !== this.numbered) {
      for (let end = 0; end < ends; end++) numbers[end] = renumber(kind, ends, first, second, end);
      this.numbered = change;
    }
    for (let end = 0; end < ends; end++) renumbered[numbers[end]] = numbers[mates[end]];
    if (kind === ADD) {
      renumbered[first] = second;
      renumbered[second] = first;
    }
    this.encode(endsAfter(change), renumbered);
    return true;
  }

  private workOut(change: number, code: number): number {
    this.code[0] = code;
    return this.apply(change, this.code, 0) ? this.code[0] : CLOSED;
  }

  private decode(ends: number, words: Int32Array, at: number): void {
    const { mates } = this;
    let digits = 0;
    for (let count = 2; count <= ends; count += 2) {
      if (WEIGHTS[count] === 1) digits = words[at + CODE_WORDS[count] - 1];
      const rest = (digits / (count - 1)) | 0;
      const mate = digits - rest * (count - 1);
      digits = rest;
      // The end before the last takes the mate's old partner, or itself if it is the mate.
      mates[count - 2] = count - 2;
      const partner = mates[mate];
      mates[count - 2] = partner;
      mates[partner] = count - 2;
      mates[mate] = count - 1;
      mates[count - 1] = mate;
    }
  }

  /** Takes the last end and its mate away, and moves the end before the last into the gap. */
  private encode(ends: number, mates: Uint8Array): void {
    const { code } = this;
    for (let word = 0; word < CODE_WORDS[ends]; word++) code[word] = 0;
    for (let count = ends; count > 2; count -= 2) {
      const mate = mates[count - 1];
      code[CODE_WORDS[count] - 1] += mate * WEIGHTS[count];
      const partner = mates[count - 2];
      mates[mate] = partner;
      mates[partner] = mate;
    }
  }
}

/** An end's number after a change. The two ends that meet get one that is never read. */
function renumber(kind: number, ends: number, first: number, second: number, end: number): number {
  if (kind === ADD) return end < first ? end : end + 1 < second ? end + 1 : end + 2;
  if (kind === JOIN) {
    return end === first || end === second ? MAX_ENDS : end - +(end > first) - +(end > second);
  }
  if (kind === FLIP) {
    return end >= first && end < first + second ? ends - 2 * first - second + end : ends - 1 - end;
  }
  if (end === first) return second;
  const without = end - +(end > first);
  return without + +(without >= second);
}
