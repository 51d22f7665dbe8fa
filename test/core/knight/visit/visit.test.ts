import { describe, expect, it } from "vitest";
import { DEFAULT_CORE_LIMITS } from "../../../../src/core/knight/limits.js";
import { Monitor } from "../../../../src/core/knight/monitor.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import { routeEnd, squaresFrom } from "../../../../src/core/knight/route/route.js";
import { findVisit, readVisit } from "../../../../src/core/knight/visit/visit.js";
import { minMoves } from "../../../../src/core/library/distances.js";
import { SMALL_PIECES } from "../../../support/pieces.js";
import { nameOf, replay, slowFewestMoves } from "./support.js";

const visit = (input, limits = DEFAULT_CORE_LIMITS) => findVisit(readVisit(input, limits), limits);
const movesFor = (input) => visit(input)?.route.rule.moves ?? null;

/** Gives the moves, after checking them, the route and the order against the rules. */
function checked(input) {
  const found = visit(input);
  const moves = found?.route.rule.moves ?? null;
  expect(moves, JSON.stringify(input)).toBe(slowFewestMoves(input));
  if (found) {
    const squares = squaresFrom(found.route, 1, moves + 1).map(nameOf);
    expect(found.order.map(nameOf), JSON.stringify(input)).toEqual(replay(input, squares));
  }
  return moves;
}

function randomVisit(random, board, likely = []) {
  const { width = 8, height = 8 } = board;
  const any = () => nameOf({ x: 1 + (random() % width), y: 1 + (random() % height) });
  const pick = () => (random() % 4 > 0 && likely[random() % likely.length]) || any();
  const from = any();
  const blocked = Array.from({ length: random() % 4 }, any).filter((hole) => hole !== from);
  return {
    board: { ...board, blocked },
    from,
    targets: Array.from({ length: random() % 6 }, pick),
    to: [undefined, from, pick()][random() % 3],
    inOrder: random() % 3 === 0,
  };
}

function randomPosition(random) {
  const cells = Array(64).fill("1");
  for (let men = 2 + (random() % 6); men > 0; men--) {
    cells[random() % 64] = "ppnbbrrqPB"[random() % 10];
  }
  if (random() % 3 === 0) cells[random() % 64] = "k";
  const men = cells.flatMap((cell, i) =>
    cell === "1" ? [] : nameOf({ x: 1 + (i % 8), y: 8 - (i >> 3) }),
  );
  const avoidAttacksBy = ["BLACK", "BLACK", "BLACK", "WHITE", undefined][random() % 5];
  return { men, board: { fen: cells.join("").match(/.{8}/g).join("/"), avoidAttacksBy } };
}

const withRoutes = (results) => results.filter((moves) => moves > 0).length;

describe("a visit", () => {
  it("agrees with a search over squares and sets, for every small piece", () => {
    const random = createRandom(1);
    const pieces = [...Array(10).fill([[1, 2]]), ...SMALL_PIECES];
    const results = pieces.flatMap((piece) =>
      Array.from({ length: 12 }, () =>
        checked(
          randomVisit(random, { width: 1 + (random() % 8), height: 3 + (random() % 6), piece }),
        ),
      ),
    );
    expect(withRoutes(results)).toBeGreaterThan(80);
  });

  it("takes a target on `from` first, and a repeated one once", () => {
    const { order, route } = visit({ from: "a1", targets: ["b3", "a1", [2, 3]] });
    expect([order.map(nameOf), route.rule.moves]).toEqual([["a1", "b3"], 1]);
  });

  it("in order, comes back to a target that it passed before its turn", () => {
    const input = { board: { blocked: ["c2"] }, from: "a1", targets: ["c5", "b3"] };
    expect([checked(input), checked({ ...input, inOrder: true })]).toEqual([2, 3]);
  });

  it("with no targets, stays where it is or goes straight to `to`", () => {
    expect(movesFor({ from: "a1", targets: [] })).toBe(0);
    expect(movesFor({ from: "a1", targets: [], to: "h8" })).toBe(6);
  });

  it("finds a closed tour when the targets are the whole board", () => {
    // A wazir's round trip over the 16 squares of 4×4 needs a move for each.
    const targets = [..."abcd"].flatMap((file) => [1, 4, 2, 3].map((rank) => file + rank));
    expect(movesFor({ board: { width: 4, piece: "wazir" }, from: "b2", to: "b2", targets })).toBe(
      16,
    );
  });

  it("keeps totals past 2^32 exact on the infinite board", () => {
    // A knight gains at most two columns a move, and these lie on a line of such moves.
    const [left, right] = [
      [-1e9, -5e8],
      [1e9, 5e8],
    ];
    const board = { infinite: true };
    const targets = Array.from({ length: 1000 }, (_, i) => (i % 2 ? left : right));
    const { route } = visit({ board, from: left, targets, inOrder: true });
    expect([route.rule.moves, routeEnd(route)]).toEqual([1e12, { x: -1e9, y: -5e8 }]);
    expect(movesFor({ board, from: [2, 1], targets: [left, [0, 0], right] })).toBe(1.5e9 - 1);
  });

  it("goes round a hole on a huge board", () => {
    const board = { width: 1e9, blocked: ["c2"] };
    const far = [800_000_001, 400_000_001];
    const detour = minMoves({ board, from: "a1", to: far });
    expect(detour).toBeGreaterThan(4e8);
    expect(movesFor({ board, from: "a1", to: "a1", targets: [far] })).toBe(2 * detour);
  });

  it("fits a thousand legs among holes into a server's default budget", () => {
    const board = { width: 1000, blocked: ["z26"] };
    const targets = Array.from({ length: 1000 }, (_, i) => (i % 2 ? "a1" : "c5"));
    const limits = { ...DEFAULT_CORE_LIMITS, monitor: new Monitor({ workLimit: 50_000_000 }) };
    expect(visit({ board, from: "a1", targets, inOrder: true }, limits).route.rule.moves).toBe(
      2000,
    );
  });

  it("refuses too many targets, and names a bad one", () => {
    const row = (length) => Array.from({ length }, (_, i) => [i + 1, 1]);
    const board = { width: 2000 };
    expect(() => visit({ board, from: "a2", targets: row(21) })).toThrow(
      "`targets` has 21 different squares, and the best order can be found for 20 at most: give fewer, or keep their order with `inOrder`.",
    );
    expect(() => visit({ board, from: "a2", targets: row(1001), inOrder: true })).toThrow(
      "`targets` has 1,001 squares: give at most 20, or 1,000 with `inOrder`.",
    );
    expect(() => visit({ from: "a1", targets: ["b3", "j9"] })).toThrow(
      /"j9" in `targets\[1\]` is off/,
    );
    expect(() => visit({ from: "a1", targets: [2, 3] })).toThrow(/write \[\[2, ?3\]\]/);
  });
});

describe("a visit in a chess position", () => {
  it("agrees with playing the moves out", () => {
    const random = createRandom(2);
    const results = Array.from({ length: 300 }, (_, i) => {
      const { men, board } = randomPosition(random);
      const piece = i % 4 > 0 ? undefined : SMALL_PIECES[random() % SMALL_PIECES.length];
      return checked(randomVisit(random, { ...board, piece }, men));
    });
    expect(withRoutes(results)).toBeGreaterThan(80);
  });

  it("agrees where targets stand in a rook's or a bishop's line", () => {
    const random = createRandom(4);
    for (const [fen, shields] of [
      ["8/8/8/8/rp1p4/8/8/8", ["b4", "d4", "a4", "f4", "g4"]],
      ["8/8/8/8/8/2p5/1n6/b7", ["b2", "c3", "a1", "e5", "f6"]],
      ["8/8/8/8/1p6/rp6/rp6/8", ["b4", "b3", "b2", "a3", "a2", "e3", "e2"]],
    ]) {
      const board = { fen, avoidAttacksBy: "BLACK" };
      for (let i = 0; i < 25; i++) checked(randomVisit(random, board, shields));
    }
  });

  it("lists an empty target where the route first lands on it", () => {
    // A round trip to d4 can go out by either of b3 and c2, and come back by either.
    const trip = { board: { fen: "8/8/8/8/8/8/8/8" }, from: "a1", to: "a1" };
    for (const square of ["b3", "c2"]) {
      expect(checked({ ...trip, targets: [square, "d4"] })).toBe(4);
      expect(checked({ ...trip, targets: ["d4", square] })).toBe(4);
    }
  });

  it("gives what minMoves gives for one target", () => {
    const random = createRandom(3);
    for (let i = 0; i < 60; i++) {
      const { men, board } = randomPosition(random);
      const [from, to] = ["b1", men[0]];
      const expected = minMoves({ board, from, to });
      expect(movesFor({ board, from, targets: [to] })).toBe(expected);
      expect(movesFor({ board, from, targets: [], to })).toBe(expected);
    }
  });

  it("takes a defender before the pawn that it defends", () => {
    const board = { fen: "8/8/2p5/3p4/4p3/8/8/8", avoidAttacksBy: "BLACK" };
    const input = { board, from: "a1", targets: ["e4", "d5", "c6"] };
    expect(visit(input).order.map(nameOf)).toEqual(["c6", "d5", "e4"]);
    expect(checked({ ...input, inOrder: true })).toBeNull();
  });

  it("takes an attacked piece only once its attacker is gone", () => {
    // The white pawn on d5 shields d2 from the rook.
    const board = { fen: "3r4/8/8/3P4/8/8/8/8", avoidAttacksBy: "BLACK" };
    expect(checked({ board, from: "b1", targets: ["d2"] })).toBe(1);
    expect(checked({ board, from: "b1", targets: ["d2", "d5"] })).toBeNull();
    expect(checked({ board, from: "b1", targets: ["d2", "d5", "d8"] })).toBeGreaterThan(0);
  });

  it("comes back to an attacked start only once its attacker is taken", () => {
    const board = { fen: "r7/8/8/8/8/8/8/N7", avoidAttacksBy: "BLACK" };
    expect(checked({ board, from: "a1", to: "a1", targets: ["b3"] })).toBeNull();
    expect(checked({ board, from: "a1", to: "a1", targets: ["a8"] })).toBe(10);
  });
});
