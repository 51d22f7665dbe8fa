import { expect, test } from "vitest";
import { area } from "../../../../src/core/knight/board/board.js";
import { firstTour } from "../../../support/brute-force.js";
import { boardWithout } from "../../../support/holey-boards.js";
import { decide, findReason, tourRequest } from "../../../support/tour-requests.js";

const withHoles = (side, ...blocked) => ({
  board: boardWithout(side, side, blocked),
});

test.each([
  [
    8,
    8,
    { start: "e4", end: "e4" },
    "A tour visits each of the 64 squares once, so it cannot both start and end on e4: for a round trip, ask for a closed tour and leave out the end.",
  ],
  [
    8,
    8,
    { start: "a1", end: "a2", closed: true },
    "A closed tour ends a knight's move from its start, and a2 is not a knight's move from a1.",
  ],
  [
    1,
    1,
    { closed: true },
    "A closed tour ends a knight's move from its first square, and this board has only one square to stand on.",
  ],
  [1, 1, withHoles(1, 0), "Every square is blocked, so the knight has nowhere to start."],
  [1, 9, {}, "A knight has no move at all on the 1×9 board."],
  [
    2,
    9,
    {},
    "On the 2×9 board every move jumps two rows, so a knight can never get from a1 to a2, one row away.",
  ],
  [
    9,
    2,
    {},
    "On the 9×2 board every move jumps two columns, so a knight can never get from a1 to b1, one column away.",
  ],
  [3, 3, { start: "a2" }, "On the 3×3 board no move leads to or from the centre, b2."],
  [
    6,
    3,
    {},
    "The 6×3 board has no tour: trying every route shows that 3×3, 3×5, 3×6 and 4×4 have none, unlike every other rectangle with both sides 3 or more.",
  ],
  [
    8,
    8,
    { start: "a1", end: "h8" },
    "Every move changes colour, so a tour of 32 dark and 32 light squares starts and ends on different colours, but a1 and h8 are both dark.",
  ],
  [
    5,
    5,
    { start: "b5" },
    "Every move changes colour, so a tour of 13 dark and 12 light squares must start on a dark square, but b5 is light.",
  ],
  [
    999_999_999,
    999_999,
    { end: [100, 1] },
    "Every move changes colour, so a tour of 499,999,499,500,001 dark and 499,999,499,500,000 light squares must end on a dark square, but [100, 1] is light.",
  ],
  [
    7,
    7,
    { closed: true },
    "Every move changes colour, so a closed tour needs equally many squares of each colour, but this board has 25 dark and 24 light squares.",
  ],
  [
    8,
    8,
    withHoles(8, 0, 63),
    "Every move changes colour, so a tour has at most one more square of one colour than of the other, but this board has 30 dark and 32 light free squares.",
  ],
  [
    4,
    9,
    { closed: true },
    "The 4×9 board has no closed tour (Schwenk, 1991): columns a and d hold half of the squares and no move joins two of those, so a closed tour would land on them at every second step, always on one colour, yet they have both colours.",
  ],
  [
    8,
    3,
    { closed: true },
    "The 8×3 board has open tours but no closed one: by Schwenk's theorem (1991), a board with a side of 3 has a closed tour only when its other side is even and at least 10.",
  ],
  [
    9,
    4,
    { end: "a2" },
    "No tour of the 9×4 board can end on a2: rows 1 and 4 hold half of the squares and no move joins two of those, so a tour that ends elsewhere would land on them at every second step, always on one colour, yet they have both colours.",
  ],
])("a request on %i×%i with %j is told why it has no tour", (width, height, options, reason) => {
  expect(findReason(tourRequest(width, height, options))).toBe(reason);
});

const SIDES = Array.from({ length: 12 }, (_, i) => i + 1);
const FREE_ENDS = SIDES.flatMap((width) =>
  SIDES.flatMap((height) =>
    [false, true].map((closed) => tourRequest(width, height, { closed, strategy: "WARNSDORFF" })),
  ),
);

test("brute force finds no tour where a rectangle of up to 24 squares gets a reason", () => {
  const refused = FREE_ENDS.filter((request) => area(request.board) <= 24 && findReason(request));
  expect(refused.length).toBeGreaterThan(50);
  expect(refused.filter(firstTour)).toEqual([]);
});

test("rectangles up to 12×12 have closed tours just where Schwenk's theorem says", () => {
  for (const request of FREE_ENDS.filter(({ closed }) => closed)) {
    const [m, n] = [request.board.width, request.board.height].sort((a, b) => a - b);
    const excluded =
      (m * n) % 2 === 1 || [1, 2, 4].includes(m) || (m === 3 && [4, 6, 8].includes(n));
    expect(findReason(request) !== null, `${m}×${n}`).toBe(excluded);
  }
});

test("every rectangle up to 12×12 that gets no reason has a tour", () => {
  const unproved = FREE_ENDS.filter((request) => !findReason(request));
  expect(unproved.length).toBeGreaterThan(100);
  expect(unproved.filter((request) => !decide(request))).toEqual([]);
});
