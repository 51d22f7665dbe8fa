import { describe, expect, test } from "vitest";
import {
  allTours,
  checkTour,
  countTours,
  findTour,
  nextMoves,
} from "../../../../src/core/index.js";
import { pageOfTours } from "../../../../src/core/knight/explore/pages.js";
import { DEFAULT_CORE_LIMITS } from "../../../../src/core/knight/limits.js";
import {
  readTourRequest,
  readTourTerms,
} from "../../../../src/core/knight/problem/read-request.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import { squaresFrom } from "../../../../src/core/knight/route/route.js";
import { solveAndVerify, verified } from "../../../../src/core/knight/verify/verified.js";
import { numberings } from "../../../support/numberings.js";

const nameOf = ({ x, y }) => `${"abcdefgh"[x - 1]}${y}`;
const cluesOf = (text) =>
  text.split(" ").map((clue) => ({ step: Number.parseInt(clue, 10), square: clue.split("=")[1] }));
const namesOf = (route) => squaresFrom(route, 1, 64).map(nameOf);
const listOf = (tour) =>
  Array.from({ length: tour.length }, (_, i) => nameOf(tour.squareAt(i + 1)));
const termsOf = (input) => readTourTerms(input, DEFAULT_CORE_LIMITS);
const fits = (tour, clues) => clues.every(({ step, square }) => tour[step - 1] === square);

describe.each([
  [{ width: 4, height: 3 }, false],
  [{ width: 5, height: 4 }, false],
  [{ width: 3, blocked: ["b2"] }, true],
  [{ width: 3, piece: "king" }, false],
  [{ width: 3, piece: "king" }, true],
  [{ width: 4, height: 3, piece: "king", blocked: ["b2", "d1"] }, true],
  [{ width: 4, piece: "wazir" }, false],
  [{ width: 4, piece: "wazir" }, true],
  [{ width: 5, height: 3, piece: "wazir" }, false],
  [{ width: 3, height: 1, piece: "wazir" }, false],
  [{ width: 2, height: 1, piece: "wazir" }, true],
  [{ width: 1 }, false],
])("on %j, closed: %s", (board, closed) => {
  test("tours, counts, lists, cursors and safe moves agree with brute force", () => {
    const random = createRandom(7);
    const pick = (items) => items[random() % items.length];
    const every = numberings({ board: termsOf({ board }).board, closed, clues: [] }).map((tour) =>
      tour.map(nameOf),
    );
    for (let round = 0; round < 12; round++) {
      const tour = pick(every);
      // A clue from another tour may clash, and so may an end.
      const some = () => (random() % 4 === 0 ? pick(every) : tour);
      const clues = Array.from({ length: 1 + (random() % 3) }, () => {
        const step = 1 + (random() % tour.length);
        return { step, square: some()[step - 1] };
      });
      const prefix = tour.slice(0, pick([0, 0, 0, 1, 2, 4, tour.length]));
      const end = random() % 4 === 0 ? some().at(-1) : undefined;
      const input = { board, closed, clues, prefix, end };
      const wanted = every.filter(
        (each) =>
          fits(each, clues) &&
          prefix.every((square, i) => each[i] === square) &&
          (!end || each.at(-1) === end),
      );
      const label = JSON.stringify(input);

      const found = findTour({ ...input, seed: round });
      expect(found.outcome, label).toBe(wanted.length > 0 ? "FOUND" : "IMPOSSIBLE");
      if (found.tour) expect(wanted, label).toContainEqual(listOf(found.tour));
      const total = BigInt(wanted.length);
      expect(countTours(input), label).toMatchObject({ directed: total, undirected: total });
      expect(Array.from(allTours(input), listOf), label).toEqual(wanted);

      const paged = [];
      for (let page = { hasMore: true }; page.hasMore && paged.length < 6; ) {
        page = pageOfTours(termsOf(input), { size: 2, after: page.end, work: pick([1, 1e5]) });
        paged.push(...page.tours.map(({ route }) => namesOf(route)));
      }
      expect(paged, label).toEqual(wanted.slice(0, Math.max(6, paged.length)));

      for (const { square, outcome } of nextMoves({ ...input, timeLimitSeconds: 60 })) {
        const isSafe = wanted.some((each) => each[prefix.length] === nameOf(square));
        expect(outcome, label).toBe(isSafe ? "FOUND" : "IMPOSSIBLE");
      }
    }
  });
});

test.each([
  [{}, "5=a1 8=h8", "Steps 5 and 8 are 3 moves apart, but a1 and h8 need 6."],
  [{}, "5=a1 5=b2", "Step 5 cannot be on both a1 and b2."],
  [{ start: "c3" }, "1=a1", "Step 1 cannot be on both c3 and a1."],
  [{}, "5=a1 9=a1", "Steps 5 and 9 cannot both be on a1: a tour lands on each square once."],
  [
    {},
    "5=a1 20=h8",
    "Steps 5 and 20 are 15 moves apart, but a1 and h8 need an even number, as each move changes colour.",
  ],
  [
    { closed: true },
    "2=a1 62=h8",
    "Steps 62 and 2 are 4 moves apart in a closed tour, but h8 and a1 need 6.",
  ],
  [
    { board: { width: 5 } },
    "4=c3",
    "Step 4 cannot be on c3: each move changes colour, and the board has 13 squares of that colour and 12 of the other, so c3 has an odd step.",
  ],
  // A corner has two neighbours, which come just before and after it.
  [{}, "10=a1 20=e5 31=b3 50=f6", "No tour has step 10 on a1 and step 31 on b3 together."],
])("with %j the clues %s clash", (input, clues, reason) => {
  expect(findTour({ ...input, clues: cluesOf(clues) })).toEqual({ outcome: "IMPOSSIBLE", reason });
});

test.each(["knight", "king", "wazir"])("a few clues cost the %s little work", (piece) => {
  const random = createRandom(1);
  for (const [width, count] of [
    [8, 1],
    [20, 3],
    [50, 2],
  ]) {
    const board = { width, piece };
    const { tour } = findTour({ board, seed: 5 });
    const clues = Array.from({ length: count }, () => 1 + (random() % tour.length)).map((step) => ({
      step,
      square: tour.squareAt(step),
    }));
    const formulas = [0, 1, 2].map((seed) => {
      const request = readTourRequest({ board, clues, seed }, DEFAULT_CORE_LIMITS);
      return solveAndVerify(request, { timeLimitSeconds: 60, workLimit: 2e7 }).formula;
    });
    expect(new Set(formulas).size).toBe(3);
  }
});

test("a lone clue on a loop counts as a start does, so 6×6 has its published 19,724", () => {
  const input = { board: { width: 6 }, closed: true, clues: cluesOf("17=c4") };
  expect(countTours(input)).toMatchObject({ directed: 19_724n, undirected: 19_724n });
});

test("a count that cannot finish gives no number", () => {
  expect(countTours({ clues: cluesOf("17=e4"), timeLimitSeconds: 0.05 })).toEqual({
    outcome: "UNDECIDED",
    reason: expect.stringMatching(/one by one.*add clues/),
  });
});

test("counts that are long enough to be probed add up to the king's published 343,184 on 4×4", () => {
  const [corner, edge, centre] = ["7=a1", "7=b1", "7=b2"].map(
    (clue) => countTours({ board: { width: 4, piece: "king" }, clues: cluesOf(clue) }).directed,
  );
  expect(4n * corner + 8n * edge + 4n * centre).toBe(343_184n);
});

test.each(["17=e4", "32=a1"])("a count on 8×8 with only %s ends long before its limit", (clue) => {
  expect(countTours({ clues: cluesOf(clue), timeLimitSeconds: 600 })).toEqual({
    outcome: "UNDECIDED",
    reason: expect.stringMatching(/far too many for its time limit.*add clues/),
  });
});

test.each([
  [findTour, { strategy: "WARNSDORFF" }, "the strategy WARNSDORFF and `clues`"],
  [findTour, { symmetry: "HALF_TURN" }, "`symmetry` and `clues`"],
  [findTour, { minimize: "TURNS" }, "`minimize` and `clues`"],
  [countTours, { symmetry: "HALF_TURN" }, "`symmetry` cannot be combined with `clues`"],
  [countTours, { distinct: true }, "`distinct` cannot be combined with `clues`"],
  [countTours, { byStart: true }, "`byStart` cannot be combined with `clues`"],
  [countTours, { estimateOnly: true }, "`estimateOnly` cannot be combined with `clues`"],
  [findTour, { board: { width: 51 } }, "one with clues may have 2,500 at most"],
  [findTour, { board: { width: 4 } }, "The step of `clues[0]` is 17"],
  [findTour, { clues: cluesOf("3=j9") }, "off the 8×8 board"],
  [findTour, { clues: "17=e4" }, "use a list of clues"],
  [findTour, { clues: [null] }, "`clues[0]` is null"],
])("request %# is refused by name", (call, input, message) => {
  expect(() => call({ clues: cluesOf("17=e4"), ...input })).toThrow(message);
});

test("the verifier rejects a tour that misses a clue", () => {
  const input = { board: { width: 2, piece: "wazir" }, prefix: ["a1", "a2"] };
  const [{ route }] = pageOfTours(termsOf(input), { size: 1, work: 1e5 }).tours;
  expect(() => verified(route, termsOf({ ...input, clues: cluesOf("3=b1") }))).toThrow("a clue");
});

test("a written tour is held to the clues", () => {
  const check = (clues) =>
    checkTour({ text: "a1 a2 b2 b1", board: { piece: "wazir" }, clues: cluesOf(clues) });
  expect(check("3=b2 1=a1").valid).toBe(true);
  expect(check("1=a1 4=a2")).toMatchObject({
    valid: false,
    problem: { step: 4, message: "Step 4 is on b1, and has to be on a2." },
  });
  expect(() => check("5=a1")).toThrow("from 1 to 4");
});
