import { expect, test } from "vitest";
import { DEFAULT_CORE_LIMITS } from "../../../../src/core/knight/limits.js";
import { readTourRequest } from "../../../../src/core/knight/problem/read-request.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import { routeLength, squaresFrom } from "../../../../src/core/knight/route/route.js";
import { solveAndVerify } from "../../../../src/core/knight/verify/verified.js";
import { isTourFor } from "../../../support/brute-force.js";
import { SMALL_PIECES } from "../../../support/pieces.js";

/** Every board then counts as huge, so no search of the whole can stand in for the construction. */
const AS_HUGE = { ...DEFAULT_CORE_LIMITS, MAX_SEARCH_SQUARES: 1 };

function ask(piece, width, height, rest = {}, limits = DEFAULT_CORE_LIMITS) {
  const request = readTourRequest({ board: { width, height, piece }, ...rest }, limits);
  return { request, ...solveAndVerify(request, { timeLimitSeconds: 100, limits }) };
}

function expectWalkedTour(...question) {
  const { request, outcome, route } = ask(...question);
  expect(outcome, JSON.stringify(question)).toBe("FOUND");
  expect(isTourFor(request, squaresFrom(route, 1, routeLength(route)))).toBe(true);
}

const gcd = (a, b) => (b ? gcd(b, a % b) : a);
/** Whether it can reach every square of a large board (Knuth, Leaper graphs, for a single leap). */
const isFree = (leaps) => leaps.flat().reduce(gcd) === 1 && leaps.some(([a, b]) => (a + b) % 2);

test.each(["zebra", "giraffe", "antelope", "flamingo", "wazir", "king"])(
  "the %s has a closed tour of 10^15 squares, in a short formula",
  (piece) => {
    const { outcome, route, formula } = ask(piece, 1e9, 1e6, { closed: true, start: [777, 4321] });
    expect(outcome).toBe("FOUND");
    expect(routeLength(route)).toBe(1e15);
    expect(formula.length).toBeLessThan(100_000);
  },
);

test("a huge board is toured exactly by the pieces that can reach all of it", () => {
  for (const leaps of SMALL_PIECES) {
    const { outcome } = ask(leaps, 1_000_002, 30_001);
    expect(outcome, `${leaps}`).toBe(isFree(leaps) ? "FOUND" : "IMPOSSIBLE");
  }
});

test("any sides and any ends that the colours allow give a tour, square by square", () => {
  const random = createRandom(1);
  for (let trial = 0; trial < 32; trial++) {
    const piece = ["zebra", "wazir", "giraffe", "king"][random() % 4];
    const [width, height] = [trial & 1, (trial >> 1) & 1].map(
      (odd) => 2 * (25 + (random() % 25)) + odd,
    );
    const isOdd = (width * height) % 2 === 1;
    const inner = (isDark) => {
      const [x, y] = [width, height].map((side) => 9 + (random() % (side - 18)));
      return [x, ((x + y) % 2 === 0) === isDark ? y : y + 1];
    };
    const ends = { start: trial & 4 ? inner(true) : null, end: trial & 8 ? inner(isOdd) : null };
    const closed = !isOdd && (trial & 16) > 0 && !(ends.start && ends.end);
    expectWalkedTour(piece, width, height, { ...ends, closed, seed: trial }, AS_HUGE);
  }
});

test("ends may be far apart on a huge odd board, or a move apart on a closed tour", () => {
  const far = { start: [30_000_001, 5], end: [12_345, 20_000_001] };
  expect(ask("antelope", 31_622_775, 31_622_775, far).outcome).toBe("FOUND");
  const beside = { closed: true, start: [640, 640], end: [642, 643] };
  expect(ask("zebra", 1e6, 1e6, beside).outcome).toBe("FOUND");
});

test("a piece with no colours closes a tour of an odd board, and joins any two squares", () => {
  for (const piece of ["king", "0,3+2,2"]) {
    expectWalkedTour(piece, 61, 75, { closed: true }, AS_HUGE);
    expectWalkedTour(piece, 61, 75, { start: [10, 11], end: [50, 61] }, AS_HUGE);
    expectWalkedTour(piece, 60, 74, { start: [10, 10], end: [50, 60] }, AS_HUGE);
  }
});

test("a board too narrow for loops is toured from end to end", () => {
  expect(ask("wazir", 1e9, 1).outcome).toBe("FOUND");
  expect(ask("king", 1, 999_999_999, { end: "a1" }).outcome).toBe("FOUND");
});

test("seeds give different tours, and one seed always the same", () => {
  for (const piece of ["zebra", "wazir", "king"]) {
    const formulas = [0, 1, 2, 3, 0].map((seed) => ask(piece, 1e6, 1e6, { seed }).formula);
    expect(new Set(formulas).size).toBe(4);
    expect(formulas[4]).toBe(formulas[0]);
  }
});

test("1000×1000 is constructed, not written out", () => {
  expect(ask("giraffe", 1000, 1000).formula.length).toBeLessThan(50_000);
});

test("where it sticks, a board in memory is searched and a huge one is undecided", () => {
  // Ends in one column of a board two high cut it in two.
  const across = { start: [5000, 1], end: [5000, 2] };
  expect(ask("wazir", 5100, 2, across).outcome).toBe("IMPOSSIBLE");
  expect(ask("wazir", 1e9, 2, across)).toMatchObject({
    outcome: "UNDECIDED",
    reason: expect.stringContaining("near [5000, 1], where a wazir may have too little room"),
  });
});

test("holes, a prefix or a symmetry on a huge board are refused by the piece's name", () => {
  const read = (board, rest) => () =>
    readTourRequest(
      { board: { width: 3000, piece: "zebra", ...board }, ...rest },
      DEFAULT_CORE_LIMITS,
    );
  expect(read({ blocked: ["e4", "e5"] })).toThrow(
    "The 3000×3000 board has 9,000,000 squares, and with a zebra and blocked squares it may have 4,000,000 at most: use a smaller board or the knight, or do without blocked squares.",
  );
  expect(read({}, { prefix: ["a1", "c4"] })).toThrow("with a zebra and `prefix` it may have");
  expect(read({}, { closed: true, symmetry: "HALF_TURN" })).toThrow("`symmetry` with a zebra");
});
