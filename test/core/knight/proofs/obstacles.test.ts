import { expect, test } from "vitest";
import { indexOfSquare } from "../../../../src/core/knight/board/board.js";
import { readSquare } from "../../../../src/core/knight/board/square.js";
import { solveTour } from "../../../../src/core/knight/solvers/solve.js";
import { firstTour, prefixOf } from "../../../support/brute-force.js";
import { boardWithout } from "../../../support/holey-boards.js";
import { tourRequest } from "../../../support/tour-requests.js";

const squaresOf = (names) => names.split(" ").map((name) => readSquare(name, "square"));

function expectReason(request, reason) {
  expect(firstTour(request)).toBeNull();
  for (const strategy of ["AUTO", "WARNSDORFF", "BACKTRACKING"]) {
    const answer = solveTour({ ...request, strategy }, { timeLimitSeconds: 60 });
    expect(answer).toEqual({ outcome: "IMPOSSIBLE", reason });
  }
}

test.each([
  [
    4,
    4,
    "c2 b3 c3",
    {},
    "This 4×4 board has no tour: no move leads to or from a1 (c2 and b3 are blocked).",
  ],
  [
    4,
    5,
    "d2 c4",
    { closed: true },
    "This 4×5 board has no closed tour: a5 has only one move (c4 is blocked), so it must be an end, but a closed tour has no loose ends.",
  ],
  [
    5,
    4,
    "c2 d2",
    {},
    "This 5×4 board has no tour: a1, e1 and e4 have only one move each (c2 and d2 are blocked), so they must be ends, but a route has only two ends.",
  ],
  [
    4,
    4,
    "c2",
    { start: "c1", end: "a1" },
    "This 4×4 board has no tour from c1 to a1: d4 has only one move (c2 is blocked), so it must be an end, but the route's ends have to be c1 and a1.",
  ],
  [
    4,
    4,
    "c1 b3 d4",
    {},
    "This 4×4 board has no tour: a1 has only one move (b3 is blocked), so it must be an end, but every move changes colour, which calls for light ends, and a1 is dark.",
  ],
  [
    4,
    5,
    "d1 b4",
    { start: "c2" },
    "This 4×5 board has no tour from c2: d5 has only one move (b4 is blocked), so it must be an end, but every move changes colour, which calls for an end of each colour, and c2 and d5 are both light.",
  ],
  [
    4,
    4,
    "b1 c1 a2 a3 b4 c4",
    {},
    "This 4×4 board has no tour: 5 squares, such as d1, cannot be reached from d2.",
  ],
  [
    4,
    4,
    "b3",
    {},
    "This 4×4 board has no tour: without c2 the other squares fall into three or more separate groups (a3 is cut off from a1), and one visit to it can join only two.",
  ],
  [
    4,
    5,
    "a4 b4",
    { start: "c3" },
    "This 4×5 board has no tour from c3: without c3 the other squares fall into separate groups (d1 is cut off from d5), and a route with an end there can enter only one.",
  ],
  [
    5,
    4,
    "a1 a3 b3 c4",
    { closed: true },
    "This 5×4 board has no closed tour: without c3 the other squares fall into separate groups (e2 is cut off from b1), so a closed tour would have to visit it twice.",
  ],
  [
    5,
    4,
    "c1 d2 e2",
    { end: "a4" },
    "This 5×4 board has no tour that ends on a4: e4 has only one move (d2 is blocked), so it must be an end; c2 is the only way into a group of 3 squares that includes d4, so that group must hold an end, but the route's ends have to be a4 and e4.",
  ],
  [
    5,
    5,
    "a3",
    { closed: true },
    "This 5×5 board has no closed tour: a1, e1, a5 and e5 must use every move they have, and those moves close a loop of only 8 squares.",
  ],
  [
    4,
    4,
    "c1",
    { end: "c4" },
    "This 4×4 board has no tour that ends on c4: d1, d3 and a4 must use every move they have, and three of those moves meet at b2, which can take only two; a1 and d4 must use every move they have, and those moves close a loop of only 4 squares; each of these clashes needs an end of its own, but the route has only one end besides c4.",
  ],
])(
  "%i×%i without %s, asked for %j, is told why it has no tour",
  (width, height, holes, options, reason) => {
    const blocked = Uint32Array.from(squaresOf(holes), (square) =>
      indexOfSquare({ width }, square),
    );
    expectReason(
      tourRequest(width, height, { ...options, board: boardWithout(width, height, blocked) }),
      reason,
    );
  },
);

test.each([
  [
    5,
    5,
    "a1 b3 c5",
    { end: "c5" },
    "The tour has to end on c5, but the prefix visits it at step 3, with 22 squares still to come.",
  ],
  [
    5,
    5,
    "c1 b3 d4 c2 e3",
    {},
    "The knight on e3 cannot visit the 20 squares left: with the moves that remain, no move leads to or from a1 (c2 and b3 are already played).",
  ],
  [
    5,
    6,
    "a1 b3 d4 c2 e3",
    { closed: true },
    "A closed tour has to return to a1 after the 25 squares left, but a1 can be reached only from b3 and c2, both already played.",
  ],
])(
  "on %i×%i, the prefix %s with %j is told why it cannot be finished",
  (width, height, played, options, reason) => {
    expectReason(
      tourRequest(width, height, { ...options, ...prefixOf(squaresOf(played)) }),
      reason,
    );
  },
);

test("a whole tour that does not close is told so", () => {
  const tour = firstTour(tourRequest(3, 10, { start: "a1", end: "a10" }));
  expectReason(
    tourRequest(3, 10, { closed: true, ...prefixOf(tour) }),
    "The prefix visits every square, but it is not closed: its last square, a10, is not a knight's move from its first, a1.",
  );
});
