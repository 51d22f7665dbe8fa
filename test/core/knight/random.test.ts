import { expect, test } from "vitest";
import { createRandom } from "../../../src/core/knight/random.js";

const draw = (seed, length) => Array.from({ length }, createRandom(seed));

/** The generator as its definition states it, in exact arithmetic modulo 2^32. */
function byDefinition(seed, length) {
  const low = (value) => BigInt.asUintN(32, value);
  function scramble(value) {
    const once = low((value ^ (value >> 16n)) * 0x21f0aaadn);
    const twice = low((once ^ (once >> 15n)) * 0x735a2d97n);
    return twice ^ (twice >> 15n);
  }
  const first = scramble(low(BigInt(seed)));
  return Array.from({ length }, (_, i) =>
    Number(scramble(low(first + BigInt(i + 1) * 0x9e3779b9n))),
  );
}

test.each([0, 1, -7, 2 ** 31 - 1, -(2 ** 31)])(
  "the seed %i gives the stream that exact arithmetic does",
  (seed) => {
    expect(draw(seed, 50)).toEqual(byDefinition(seed, 50));
  },
);

test("nearby and extreme seeds give streams with nothing in common", () => {
  const values = [0, 1, 2, -1, 2 ** 31 - 1, -(2 ** 31)].flatMap((seed) => draw(seed, 100));
  expect(new Set(values).size).toBe(600);
});

test("values are unsigned, and each of their 32 bits is set about half of the time", () => {
  const values = draw(0, 10_000);
  expect(values.every((value) => value === value >>> 0)).toBe(true);
  for (let bit = 0; bit < 32; bit++) {
    const ones = values.filter((value) => (value >>> bit) & 1).length;
    expect(Math.abs(ones - 5000)).toBeLessThan(200);
  }
});
