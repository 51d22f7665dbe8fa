/** 2^32 divided by the golden ratio. It is odd, so adding it visits every 32-bit state. */
const GOLDEN_STEP = 0x9e3779b9 | 0;

/**
 * A repeatable stream of unsigned 32-bit numbers, in the manner of SplitMix: a counter passed
 * through a scrambler. The seed is scrambled too, so that nearby seeds give unrelated streams.
 */
export function createRandom(seed: number): () => number {
  let counter = scramble(seed);
  return () => {
    counter = (counter + GOLDEN_STEP) | 0;
    return scramble(counter) >>> 0;
  };
}

/** A one-to-one mix of 32 bits. The constants come from Chris Wellons's hash prospector. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

/** Fisher and Yates's shuffle, in place. */
export function shuffle<Item>(items: Item[], random: () => number): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const pick = random() % (last + 1);
    [items[last], items[pick]] = [items[pick], items[last]];
  }
  return items;
}

/** A whole number from 0 up to `bound`, each equally likely, for a bound of up to 2^53. */
export function randomBelow(bound: number, random: () => number): number {
  const fair = 2 ** 53 - (2 ** 53 % bound);
  for (;;) {
    const drawn = (random() >>> 11) * 2 ** 32 + random();
    if (drawn < fair) return drawn % bound;
  }
}
