// Pieces for tests against brute force. Nothing here uses the code under test.

const LEAPS = [1, 2, 3, 4].flatMap((long) =>
  Array.from({ length: long + 1 }, (_, short) => [short, long]),
);
const FOUR_WAY = LEAPS.filter(([short, long]) => short === 0 || short === long);

/** Every piece whose leaps go up to 4 squares, as its list of leaps: 14 with one, and 28 with two. */
export const SMALL_PIECES = [
  ...LEAPS.map((leap) => [leap]),
  ...FOUR_WAY.flatMap((leap, i) => FOUR_WAY.slice(i + 1).map((other) => [leap, other])),
];

/** Every [dx, dy] of a list of leaps, by its place in a diagram: upper rows first, left to right. */
export function movesOf(leaps) {
  const moves = [];
  const most = Math.max(...leaps.flat());
  for (let dy = most; dy >= -most; dy--) {
    for (let dx = 0 - most; dx <= most; dx++) {
      const [across, up] = [Math.abs(dx), Math.abs(dy)];
      const fits = ([a, b]) => (a === across && b === up) || (a === up && b === across);
      if (leaps.some(fits)) moves.push([dx, dy]);
    }
  }
  return moves;
}
