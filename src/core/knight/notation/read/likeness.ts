// When two written tours are the same one. A whole tour is known by the shape of its drawing. A faulty
// one has no formula, so it is known by all that is written, in the least of its spellings:
// turned and mirrored, forwards and backwards.

import { area, freeSquareCount } from "../../board/board.js";
import { TRANSFORMS, transformSquare } from "../../board/transforms.js";
import { croppedShape } from "../../stats/stats.js";
import { highest, lowest, type Written } from "./reading.js";
import type { Verdict } from "./walk.js";

/** Equal for the same tour. Undefined where too little is written to tell a copy from chance. */
export function likenessOf(verdict: Verdict): string | undefined {
  const { board, route } = verdict;
  if (verdict.valid || !verdict.written) return route ? croppedShape(route) : undefined;
  const written = verdict.written();
  return 2 * written.xs.length > freeSquareCount(board) ? leastSpelling(written) : undefined;
}

function leastSpelling({ xs, ys, steps = xs.map((_, i) => i + 1) }: Written): string | undefined {
  const [left, bottom] = [lowest(xs) - 1, lowest(ys) - 1];
  const box = { width: highest(xs) - left, height: highest(ys) - bottom };
  const [long, squares] = [Math.max(box.width, box.height), area(box)];
  // With a number that is far out, such as one never initialised, the sums below would be rounded.
  if (!Number.isSafeInteger(squares * highest(steps))) return undefined;
  const lying = TRANSFORMS.filter(
    ({ transposes }) => (transposes ? box.height : box.width) === long,
  );
  const spellings = lying.flatMap((transform) => {
    const places = Float64Array.from(xs, (_, i) => {
      const { x, y } = transformSquare(transform, box, { x: xs[i] - left, y: ys[i] - bottom });
      return (y - 1) * long + x - 1;
    });
    // Sorted, since squares that share a number come in no order.
    return [steps[0], steps[steps.length - 1]].map((from) =>
      places.map((place, i) => Math.abs(steps[i] - from) * squares + place).sort(),
    );
  });
  const least = spellings.reduce((a, b) => {
    const at = a.findIndex((value, i) => value !== b[i]);
    return at < 0 || a[at] < b[at] ? a : b;
  });
  return `${long} ${squares}: ${least.join()}`;
}
