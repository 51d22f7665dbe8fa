// The moves m0, m1, … are read as the polynomial Σ (mi + 1)·base^i, modulo a prime. A join's value
// follows from its parts', so the cost is the formula's size, while the result depends on the
// moves alone. Two different sequences of up to n moves agree for fewer than n bases.
import { oncePerRule } from "./edit.js";
import { MAX_RUN, moveAt, type Rule } from "./rule.js";

const PRIME = 2n ** 127n - 1n;

/** A run is summed in doubles, a limb at a time: 128 moves × 8 × a 43-bit limb stays below 2^53. */
const LIMB_BITS = 43;
const LIMB_SHIFT = BigInt(LIMB_BITS);

interface Powers {
  readonly base: bigint;
  /** base^0 to base^MAX_RUN. */
  readonly whole: readonly bigint[];
  /** The same powers, as three limbs each, lowest first. */
  readonly limbs: Float64Array;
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
  const powers = lastPowers?.base === base ? lastPowers : tabulatePowers(base);
  lastPowers = powers;
  const digestOf = oncePerRule(({ digits, parts }): Digest => {
    if (parts.length === 0) return digestRun(digits, powers);
    let value = 0n;
    let shift = 1n;
    for (const part of parts.map(digestOf)) {
      value += shift * part.value;
      shift = (shift * part.shift) % PRIME;
    }
    return { value: value % PRIME, shift };
  });
  return digestOf(rule).value;
}

function digestRun(digits: string, { whole, limbs }: Powers): Digest {
  let low = 0;
  let middle = 0;
  let high = 0;
  for (let i = 0; i < digits.length; i++) {
    const coefficient = moveAt(digits, i) + 1;
    low += coefficient * limbs[3 * i];
    middle += coefficient * limbs[3 * i + 1];
    high += coefficient * limbs[3 * i + 2];
  }
  const value = (((BigInt(high) << LIMB_SHIFT) + BigInt(middle)) << LIMB_SHIFT) + BigInt(low);
  return { value: value % PRIME, shift: whole[digits.length] };
}

function tabulatePowers(base: bigint): Powers {
  const whole = [1n];
  for (let i = 0; i < MAX_RUN; i++) whole.push((whole[i] * base) % PRIME);
  const limbs = whole.flatMap((power) =>
    [0n, 1n, 2n].map((limb) => Number(BigInt.asUintN(LIMB_BITS, power >> (limb * LIMB_SHIFT)))),
  );
  return { base, whole, limbs: Float64Array.from(limbs) };
}
