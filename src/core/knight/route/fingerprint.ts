// The moves m0, m1, … are read as the polynomial Σ (mi + 1)·base^i, modulo a prime. A join's value
// follows from its parts', so the cost is the formula's size, while the result depends on the
// moves alone. Two different sequences of up to n moves agree for fewer than n bases.
import { oncePerRule } from "./edit.js";
import { MAX_RUN, moveAt, type Rule } from "./rule.js";

const PRIME = 2n ** 127n - 1n;

interface Powers {
  readonly base: bigint;
  /** base^0 to base^MAX_RUN. */
  readonly powers: readonly bigint[];
  /** For each place in a run, the term that each move adds there. */
  readonly terms: readonly (readonly bigint[])[];
}

interface Digest {
  readonly value: bigint;
  /** base^moves: the factor by which this rule shifts whatever follows it. */
  readonly shift: bigint;
}

/** A store keeps one base for life, so remembering the last one's table is enough. */
let lastPowers: Powers | undefined;

/** A number below 2^127 that identifies a rule's moves, however its formula is arranged. */
export function fingerprintMoves(rule: Rule, base: bigint): bigint {
  if (lastPowers?.base !== base) lastPowers = tabulatePowers(base);
  const { powers, terms } = lastPowers;
  const digestOf = oncePerRule(({ digits, parts }): Digest => {
    let value = 0n;
    for (let i = 0; i < digits.length; i++) value += terms[i][moveAt(digits, i)];
    let shift = powers[digits.length];
    for (const part of parts.map(digestOf)) {
      value += shift * part.value;
      shift = (shift * part.shift) % PRIME;
    }
    return { value: value % PRIME, shift };
  });
  return digestOf(rule).value;
}

function tabulatePowers(base: bigint): Powers {
  const powers = [1n];
  for (let i = 0; i < MAX_RUN; i++) powers.push((powers[i] * base) % PRIME);
  const terms = powers.map((power) =>
    Array.from({ length: 8 }, (_, move) => BigInt(move + 1) * power),
  );
  return { base, powers, terms };
}
