// Routes written out move by move, as a check on the formulas that avoid doing so.
import fc from "fast-check";
import { KNIGHT } from "../../../../src/core/knight/board/piece.js";
import { joinRules, ruleOfMoves } from "../../../../src/core/knight/route/rule.js";

/** Clockwise from (+1, +2), as the schema's description of `Tour.formula` has them. */
const DX = [1, 2, 2, 1, -1, -2, -2, -1];
const DY = [2, 1, -1, -2, -2, -1, 1, 2];

export function spellOut(formula) {
  const lines = [];
  for (const line of formula.split("\n")) {
    const words = line
      .split(" ")
      .map((word) => (word[0] === "#" ? lines[word.slice(1) - 1] : word));
    lines.push(words.join(""));
  }
  return lines.at(-1);
}

export function playOut(start, moves) {
  const squares = [start];
  for (const move of moves) {
    const { x, y } = squares.at(-1);
    squares.push({ x: x + DX[move], y: y + DY[move] });
  }
  return squares;
}

export function isTourByExpansion({ width, height }, start, formula) {
  const squares = playOut(start, spellOut(formula));
  const onBoard = squares.filter(({ x, y }) => x >= 1 && x <= width && y >= 1 && y <= height);
  const distinct = new Set(onBoard.map(({ x, y }) => y * width + x));
  return squares.length === width * height && distinct.size === squares.length;
}

/** A rule with shared parts, beside the plain list of its moves. */
export const ruleWithMoves = fc
  .tuple(
    fc.array(fc.array(fc.nat(7), { maxLength: 300, size: "max" }), { minLength: 1, maxLength: 3 }),
    fc.array(fc.array(fc.nat(), { maxLength: 10 }), { maxLength: 3 }),
  )
  .map(([runs, joins]) => {
    const made = runs.map((moves) => ({ rule: ruleOfMoves(KNIGHT, moves), moves }));
    for (const picks of joins) {
      const parts = picks.map((pick) => made[pick % made.length]);
      const rule = joinRules(parts.map((part) => part.rule));
      made.push({ rule, moves: parts.flatMap((part) => part.moves) });
    }
    return made.at(-1);
  });

export function forAll(...args) {
  fc.assert(fc.property(...args), { seed: 1, numRuns: 100 });
}
