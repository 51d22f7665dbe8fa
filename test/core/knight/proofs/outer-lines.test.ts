import { expect, test } from "vitest";
import { isBlocked } from "../../../../src/core/knight/board/holes.js";
import { readSquare } from "../../../../src/core/knight/board/square.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import { prefixOf } from "../../../support/brute-force.js";
import { boardWithout } from "../../../support/holey-boards.js";
import { findReason, tourRequest } from "../../../support/tour-requests.js";

const played = (names) => prefixOf(names.split(" ").map((name) => readSquare(name, "square")));
const joined = (a, b) => Math.abs((a.x - b.x) * (a.y - b.y)) === 2;

test("a prefix that crosses between the inner columns too early is told so", () => {
  expect(findReason(tourRequest(4, 257, played("a1 b3 c5")))).toBe(
    "The knight on c5 cannot visit the 1,025 squares left: with the moves that remain, no move joins two of the 513 free squares in columns a and d, so they need all of the route's 1,025 moves (two each, less one for an end; c5 is an end on the inner lines); it would land on them at every second step, always on one colour, yet they are 256 dark and 257 light.",
  );
});

test("4×300 without a10 and b10 has no closed tour", () => {
  const board = boardWithout(4, 300, [36, 37]);
  expect(findReason(tourRequest(4, 300, { board, closed: true }))).toBe(
    "This 4×300 board has no closed tour: no move joins two of the 599 free squares in columns a and d, so they need all of the route's 1,198 moves (two each); it would land on them at every second step, always on one colour, yet they are 300 dark and 299 light.",
  );
});

test("a closed tour that has played every way home is told so", () => {
  expect(findReason(tourRequest(8, 8, { closed: true, ...played("a1 b3 d4 c2") }))).toBe(
    "A closed tour has to return to a1 after the 60 squares left, but a1 can be reached only from b3 and c2, both already played.",
  );
});

/** Tries every route, remembering the positions that failed. */
function hasTour(free, path, end, closed) {
  const next = free.map((from) => free.flatMap((to, index) => (joined(from, to) ? [index] : [])));
  const full = 2 ** free.length - 1;
  const failed = new Set();
  const extend = (first, at, seen) => {
    if (seen === full) return (!end || free[at] === end) && (!closed || next[at].includes(first));
    const key = (seen * 32 + at) * 32 + (closed ? first : 0);
    if (failed.has(key)) return false;
    failed.add(key);
    return next[at].some((to) => !(seen & (1 << to)) && extend(first, to, seen | (1 << to)));
  };
  const steps = path.map((square) => free.indexOf(square));
  const taken = steps.reduce((seen, step) => seen | (1 << step), 0);
  if (steps.length > 0) return extend(steps[0], steps.at(-1), taken);
  return free.some((_, first) => extend(first, first, 1 << first));
}

test("brute force finds no tour where the outer lines or the way home rule one out", () => {
  const random = createRandom(4);
  const pick = (items) => items[random() % items.length];
  const seen = { outerLines: 0, wayHome: 0, tours: 0 };
  for (let round = 0; round < 8_000; round++) {
    const long = 3 + (random() % 3);
    const [width, height] = random() % 2 ? [4, long] : [long, 4];
    const holes = new Set(Array.from({ length: random() % 6 }, () => random() % (4 * long)));
    const board = boardWithout(width, height, holes);
    const free = Array.from({ length: 4 * long }, (_, index) => ({
      x: (index % width) + 1,
      y: Math.floor(index / width) + 1,
    })).filter((square) => !isBlocked(board, square));
    const path = random() % 4 ? [pick(free)] : [];
    for (let moves = path.length * (random() % 2) * (random() % 9); moves > 0; moves--) {
      const onward = free.filter((to) => joined(path.at(-1), to) && !path.includes(to));
      if (onward.length > 0) path.push(pick(onward));
    }
    const closed = random() % 3 === 0;
    const end = random() % 4 === 0 ? pick(free) : undefined;
    const opening = path.length > 0 ? prefixOf(path) : {};
    const request = { ...tourRequest(width, height), board, closed, end, ...opening };
    const reason = findReason(request);
    // The other proofs have tests of their own.
    const isWanted = reason
      ? /no move joins two of the |has to return to/.test(reason)
      : seen.tours < 100;
    if (!isWanted) continue;
    if (hasTour(free, path, end, closed)) {
      expect(reason, JSON.stringify(request)).toBeNull();
      seen.tours++;
    } else if (reason?.includes("no move joins two of the")) seen.outerLines++;
    else if (reason?.includes("has to return to")) seen.wayHome++;
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(20);
});
