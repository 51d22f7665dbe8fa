import { expect, test } from "vitest";
import { rectangle } from "../../../../src/core/knight/board/board.js";
import { withHoles } from "../../../../src/core/knight/board/holes.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import { sliceRule } from "../../../../src/core/knight/route/edit.js";
import { writeFormula } from "../../../../src/core/knight/route/formula.js";
import { routeEnd } from "../../../../src/core/knight/route/route.js";
import { joinRules } from "../../../../src/core/knight/route/rule.js";
import { constructTour } from "../../../../src/core/knight/solvers/divide/divide.js";
import { offsetsOf } from "../../../../src/core/knight/verify/offsets.js";
import { sumsAgree } from "../../../../src/core/knight/verify/sums.js";
import { readLines } from "../../../../src/core/knight/verify/text.js";
import { findTourFault } from "../../../../src/core/knight/verify/verify.js";
import { boardWithout } from "../../../support/holey-boards.js";
import { isTourByExpansion, playOut, spellOut } from "../route/plain-moves.js";

const a1 = { x: 1, y: 1 };
const NOT_COVERED = "The route repeats a square or misses a free one.";

/** a1 b3 c1 a2 c3 b1 a3 c2: the ring around the blocked centre of 3×3. */
const ring = {
  board: boardWithout(3, 3, [4]),
  start: a1,
  formula: "0361472",
};

const tourOf = (width, height) =>
  constructTour({ width, height, closed: false, start: a1, seed: 1 });

test("the ring of 3×3 is a closed tour, and no moves are a tour of 1×1", () => {
  expect(findTourFault({ ...ring, closed: true, end: { x: 3, y: 2 } })).toBeNull();
  expect(findTourFault({ ...ring, formula: "03\r\n\r\n#1\t#2 61472\r\n" })).toBeNull();
  expect(findTourFault({ board: rectangle(1, 1), start: a1, formula: "" })).toBeNull();
});

test.each([
  [{ formula: "036147" }, "The route has 7 steps, but the board has 8 free squares."],
  [{ formula: "03614725" }, "Line 1 of the formula is too long for a board with 8 free squares."],
  [
    { formula: "0361478" },
    'Line 1 of the formula has "0361478", which is neither moves nor a rule.',
  ],
  [{ formula: "0\n#2" }, 'Line 2 of the formula has "#2", which is not a line above it.'],
  [{ formula: "0361473" }, "Step 8 lands on b1, which was visited before."],
  [{ start: { x: 2, y: 1 } }, "The route leaves the 3×3 board."],
  [{ end: { x: 2, y: 3 } }, "The route ends on c2, not on b3."],
  [{ board: boardWithout(3, 3, [2]) }, "Step 3 lands on c1, which is blocked."],
  [
    { board: rectangle(1, 1), formula: "", closed: true },
    "The route ends on a1, which is not a knight's move from a1.",
  ],
])("the ring with %j is rejected", (change, fault) => {
  expect(findTourFault({ ...ring, ...change })).toBe(fault);
});

test("the verdict on altered tours is that of plain expansion", () => {
  const random = createRandom(1);
  const faults = new Set();
  for (const board of [rectangle(8, 8), rectangle(6, 2000)]) {
    const formula = writeFormula(tourOf(board.width, board.height).rule);
    for (let i = 0; i < 150; i++) {
      const at = random() % formula.length;
      const swapped = formula.slice(at, at + 2);
      if (!/^[0-7]{2}$/.test(swapped) || /#\d*$/.test(formula.slice(0, at))) continue;
      const altered = formula.slice(0, at) + swapped[1] + swapped[0] + formula.slice(at + 2);
      const fault = findTourFault({ board, start: a1, formula: altered });
      expect(fault === null).toBe(isTourByExpansion(board, a1, altered));
      faults.add(fault);
    }
  }
  expect(faults).toContain(NOT_COVERED);
});

test("two moves swapped among 10^15 are noticed", () => {
  const { rule } = tourOf(1e9, 1e6);
  const board = rectangle(1e9, 1e6);
  for (let at = 3e14; at < 3e14 + 10; at++) {
    const [first, second] = [sliceRule(rule, at, at + 1), sliceRule(rule, at + 1, at + 2)];
    const altered = joinRules([sliceRule(rule, 0, at), second, first, sliceRule(rule, at + 2)]);
    const fault = findTourFault({ board, start: a1, formula: writeFormula(altered) });
    expect(fault).toBe(first.digits === second.digits ? null : NOT_COVERED);
  }
});

test("blocked squares count in a tour that is too long to walk", () => {
  const board = rectangle(5000, 5000);
  const route = tourOf(5000, 5000);
  const formula = writeFormula(sliceRule(route.rule, 0, route.rule.moves - 1));
  const blocking = (square) => withHoles(board, [square]);
  expect(findTourFault({ board: blocking(routeEnd(route)), start: a1, formula })).toBeNull();
  expect(findTourFault({ board: blocking({ x: 9, y: 9 }), start: a1, formula })).toBe(NOT_COVERED);
});

test("the sums hold for one long run that strays far in every direction", () => {
  const formula = spellOut(writeFormula(tourOf(60, 50).rule)).slice(1);
  const [, second] = playOut(a1, spellOut(writeFormula(tourOf(60, 50).rule))[0]);
  const board = boardWithout(60, 50, [0]);
  expect(sumsAgree(board, second, readLines(formula, 3000, offsetsOf([[1, 2]])))).toBe(true);
  expect(sumsAgree(rectangle(60, 50), second, readLines(formula, 3000, offsetsOf([[1, 2]])))).toBe(
    false,
  );
});

test("lengths are stopped before they lose precision", () => {
  const doublings = Array.from({ length: 2000 }, (_, i) => `#${i + 1} #${i + 1}`);
  const formula = ["04", ...doublings].join("\n");
  expect(findTourFault({ board: rectangle(1e9, 1e6), start: a1, formula })).toBe(
    "Line 50 of the formula is too long for a board with 1,000,000,000,000,000 free squares.",
  );
  expect(findTourFault({ board: rectangle(1e9, 1e9), start: a1, formula })).toBe(
    "The 1000000000×1000000000 board has more than 1,000,000,000,000,000 squares.",
  );
});
