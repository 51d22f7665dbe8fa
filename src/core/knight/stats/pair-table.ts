const FIELDS = 4;

/** A count for each pair of rules and offset: a hash table that makes no object for an entry. */
export class PairTable {
  /** For each slot, the pair plus one, the offset and the count. */
  #slots: Float64Array;
  #size = 0;

  constructor(expected: number) {
    this.#slots = new Float64Array(FIELDS * 2 ** Math.ceil(Math.log2(2 * expected)));
  }

  /** −1 if there is none. */
  get(pair: number, dx: number, dy: number): number {
    const at = this.#find(pair + 1, dx, dy);
    return this.#slots[at] === 0 ? -1 : this.#slots[at + 3];
  }

  set(pair: number, dx: number, dy: number, count: number): void {
    const old = this.#slots;
    if (++this.#size > (0.7 * old.length) / FIELDS) {
      this.#slots = new Float64Array(2 * old.length);
      for (let at = 0; at < old.length; at += FIELDS) {
        if (old[at] !== 0) this.#put(old[at], old[at + 1], old[at + 2], old[at + 3]);
      }
    }
    this.#put(pair + 1, dx, dy, count);
  }

  #put(key: number, dx: number, dy: number, count: number): void {
    const slots = this.#slots;
    const at = this.#find(key, dx, dy);
    slots[at] = key;
    slots[at + 1] = dx;
    slots[at + 2] = dy;
    slots[at + 3] = count;
  }

  #find(key: number, dx: number, dy: number): number {
    const slots = this.#slots;
    const hash = Math.imul(key, 0x9e3779b1) ^ Math.imul(dx, 0x85ebca6b) ^ Math.imul(dy, 0xc2b2ae35);
    const mask = slots.length - 1;
    let at = ((hash ^ (hash >>> 15)) * FIELDS) & mask;
    while (slots[at] !== 0 && (slots[at] !== key || slots[at + 1] !== dx || slots[at + 2] !== dy)) {
      at = (at + FIELDS) & mask;
    }
    return at;
  }
}
