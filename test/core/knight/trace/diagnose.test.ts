import { expect, test } from "vitest";
import { DEFAULT_CORE_LIMITS } from "../../../../src/core/boards.js";
import { traceSummary } from "../../../../src/core/index.js";
import {
  diagnose,
  prunedSearch,
  readTraceRequest,
  startSearch,
} from "../../../../src/core/traces.js";
import { canFinish, randomTrace } from "../../../support/textbook.js";

const read = (input) => readTraceRequest(input, DEFAULT_CORE_LIMITS);
const inputs = Array.from({ length: 400 }, (_, seed) =>
  randomTrace(seed, seed % 4 ? "BACKTRACKING" : "WARNSDORFF", 1 + (seed % 3), 5),
).filter(
  // Brute force is slow for a piece with near moves.
  ({ board }) => board.width * board.height <= (board.piece[0][0] === 0 ? 12 : 20),
);

test("a diagnosis is what brute force finds, or with too little work UNDECIDED", () => {
  const verdicts = new Set();
  inputs.forEach((input, i) => {
    const search = startSearch(read(input));
    search.run(1 + (i % 30));
    const route = search.route();
    const lost = route.findIndex((_, moves) => !canFinish(input, route.slice(0, moves + 1)));
    const truth =
      lost > 0
        ? { verdict: "WRONG_TURN", move: lost, from: route[lost - 1], to: route[lost] }
        : { verdict: lost === 0 ? "NO_TOUR" : "STILL_POSSIBLE", move: null };
    expect(diagnose(search.request, route), JSON.stringify(input)).toMatchObject(truth);
    const hurried = diagnose(search.request, route, { workLimit: 10 * i });
    if (hurried.verdict !== "UNDECIDED") expect(hurried).toMatchObject(truth);
    verdicts.add(truth.verdict).add(hurried.verdict);
  });
  expect(verdicts.size).toBe(4);
});

test("a start of the wrong colour gets its proof", () => {
  const input = { method: "BACKTRACKING", board: { width: 7 }, start: "b1", maxAdvances: 1000 };
  const { ending, diagnosis } = traceSummary(input);
  expect([ending, diagnosis.verdict]).toEqual(["STOPPED", "NO_TOUR"]);
  expect(diagnosis.message).toMatch(
    /^No tour starts on b1, so no order of moves can find one\. .*dark/,
  );
});

test("the wrong turn is where the route leaves the tour that backtracking goes on to find", () => {
  const input = { method: "BACKTRACKING", start: "a1" };
  const { squares: tour } = traceSummary(input);
  const { squares, diagnosis } = traceSummary({ ...input, maxAdvances: 100_000 });
  const move = squares.findIndex(({ name }, i) => name !== tour[i].name);
  const [from, to] = squares.slice(move - 1);
  expect(diagnosis).toMatchObject({ verdict: "WRONG_TURN", move, from, to });
  expect(diagnosis.message).toContain(`move ${move}, from ${from.name} to ${to.name}`);
});

test("a diagnosis pays for its work, and keeps near its limit", () => {
  const search = startSearch(read({ method: "BACKTRACKING", board: { width: 100 }, start: "a1" }));
  search.run(100_000);
  let paid = 0;
  const spend = (work) => (paid += work);
  expect(diagnose(search.request, search.route(), { workLimit: 100_000, spend }).verdict).toBe(
    "UNDECIDED",
  );
  expect(paid).toBeGreaterThanOrEqual(100_000);
  expect(paid).toBeLessThan(150_000);
});

test("the pruned search ends as plain backtracking does, and never takes more advances", () => {
  for (const input of inputs) {
    const request = read({ ...input, method: "BACKTRACKING", maxAdvances: null });
    const plain = startSearch(request);
    plain.run();
    const { ending, advances, retreats } = prunedSearch(request);
    expect([ending, advances - retreats], JSON.stringify(input)).toEqual([
      plain.ending,
      plain.depth,
    ]);
    expect(advances).toBeLessThanOrEqual(plain.advances);
  }
  const request = read({ method: "BACKTRACKING", start: "a1" });
  expect(prunedSearch(request, { workLimit: 100 }).ending).toBe("STOPPED");
  expect(prunedSearch({ ...request, method: "BREADTH_FIRST" })).toBeNull();
});
