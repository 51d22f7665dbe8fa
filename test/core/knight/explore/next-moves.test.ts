import { expect, test } from "vitest";
import { rectangle } from "../../../../src/core/knight/board/board.js";
import { nextMoves } from "../../../../src/core/knight/explore/next-moves.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import {
  canBeFinished,
  firstTour,
  legalSquares,
  prefixOf,
  randomWalk,
} from "../../../support/brute-force.js";
import { scatteredBoard } from "../../../support/holey-boards.js";
import { seededPosition } from "./support.js";

const outcomeOf = (isPossible) => (isPossible ? "FOUND" : "IMPOSSIBLE");

test("on small boards, each next square and each start gets the verdict of brute force", () => {
  const seen = { FOUND: 0, IMPOSSIBLE: 0 };
  for (let seed = 0; seed < 200; seed++) {
    const { terms, played } = seededPosition(seed);
    const expected = legalSquares(terms.board, played).map((square) => {
      const outcome = outcomeOf(firstTour({ ...terms, ...prefixOf([...played, square]) }));
      seen[outcome]++;
      return { square, outcome, reason: outcome === "FOUND" ? null : expect.stringMatching(/\.$/) };
    });
    expect(nextMoves(terms, 60), `seed ${seed}`).toEqual(expected);
  }
  expect(Math.min(seen.FOUND, seen.IMPOSSIBLE)).toBeGreaterThan(150);
});

test("on 8×8, each next square gets the verdict of brute force", () => {
  const board = rectangle(8, 8);
  const random = createRandom(8);
  const seen = { FOUND: 0, IMPOSSIBLE: 0 };
  for (let round = 0; round < 60; round++) {
    const played = randomWalk(random, board, 10 + (random() % 20));
    const closed = round % 2 === 0;
    for (const { square, outcome } of nextMoves({ board, closed, ...prefixOf(played) }, 60)) {
      const known = canBeFinished({ board, closed, ...prefixOf([...played, square]) }, 20_000);
      if (known === undefined) continue;
      expect(outcome, `round ${round}`).toBe(outcomeOf(known));
      seen[outcome]++;
    }
  }
  expect(Math.min(seen.FOUND, seen.IMPOSSIBLE)).toBeGreaterThan(20);
});

test("what the time did not reach is UNDECIDED, never IMPOSSIBLE", () => {
  const terms = { board: scatteredBoard(700, 700, 0.001, 1), closed: false, start: { x: 9, y: 9 } };
  const moves = nextMoves(terms, 0.0001);
  expect(moves.length).toBeGreaterThan(0);
  for (const move of moves) {
    expect(move).toMatchObject({
      outcome: "UNDECIDED",
      reason: expect.stringContaining("0.0001 seconds"),
    });
  }
});
