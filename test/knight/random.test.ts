import { expect, test } from "vitest";
import { createRandom } from "../../src/knight/random.js";

const draw = (seed, length) => Array.from({ length }, createRandom(seed));

test("a seed always gives the same stream", () => {
  expect(draw(-7, 50)).toEqual(draw(-7, 50));
});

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
