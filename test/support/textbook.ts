// The three programs as a textbook prints them. They share nothing with the core.
import { createRandom, shuffle } from "../../src/core/knight/random.js";

const LEAPS = [
  [[1, 2]],
  [[1, 2]],
  [[1, 2]],
  [
    [0, 1],
    [1, 1],
  ],
  [[0, 1]],
  [[1, 3]],
  [[2, 3]],
  [
    [0, 1],
    [2, 2],
  ],
  [
    [0, 2],
    [1, 1],
  ],
  [[1, 9]],
];

function movesOf(leaps) {
  const all = leaps
    .flatMap(([a, b]) => [
      [a, b],
      [b, a],
    ])
    .flatMap(([x, y]) => [
      [x, y],
      [-x, y],
      [x, -y],
      [-x, -y],
    ]);
  return [...new Set(all.map(String))].map((move) => move.split(",").map(Number));
}

/** A seeded input with any piece, holes and order, on a board whose sides are in a range. */
export function randomTrace(seed, method, shortest, longest) {
  const random = createRandom(seed);
  const side = () => shortest + (random() % (longest - shortest + 1));
  const [width, height] = [side(), side()];
  const all = Array.from({ length: width * height }, (_, i) => ({
    x: 1 + (i % width),
    y: 1 + Math.floor(i / width),
  }));
  const [start, ...others] = shuffle(all, random);
  const blocked = others.splice(0, random() % 2 ? 0 : random() % 4);
  const piece = LEAPS[random() % LEAPS.length];
  const goal =
    method === "BREADTH_FIRST"
      ? { to: [start, undefined, ...others][random() % (others.length + 2)] }
      : { closed: random() % 3 === 0 };
  const maxAdvances = 1 + (random() % (random() % 2 ? 40 : 400));
  return {
    board: { width, height, blocked, piece },
    method,
    start,
    moveOrder: shuffle(movesOf(piece), random),
    maxAdvances,
    ...goal,
  };
}

const same = (a, b) => a.x === b.x && a.y === b.y;

function gameOf({ board: { width, height, blocked }, start, closed, moveOrder }, route) {
  const used = new Set([...blocked, ...route].map(({ x, y }) => x + y * width));
  const around = ({ x, y }) => moveOrder.map(([dx, dy]) => ({ x: x + dx, y: y + dy }));
  return {
    around,
    isOpen: ({ x, y }) => x >= 1 && x <= width && y >= 1 && y <= height && !used.has(x + y * width),
    take: ({ x, y }) => used.add(x + y * width),
    free: ({ x, y }) => used.delete(x + y * width),
    isTour: (last) =>
      used.size === width * height &&
      (!closed || around(last).some((square) => same(square, start))),
  };
}

/** Whether any tour begins with a route, by trying everything. */
export function canFinish(input, route) {
  const { around, isOpen, take, free, isTour } = gameOf(input, route);
  const finishes = (from) =>
    isTour(from) ||
    around(from)
      .filter(isOpen)
      .some((to) => {
        take(to);
        const isFound = finishes(to);
        free(to);
        return isFound;
      });
  return finishes(route.at(-1));
}

export function textbook(input) {
  const { start, maxAdvances } = input;
  const { around, isOpen, take, free, isTour } = gameOf(input, [start]);
  const events = [];
  let route = [start];
  let advances = 0;
  const queue = [route];

  function advance(before, to, choices = null) {
    take(to);
    advances++;
    route = [...before, to];
    events.push({ kind: "ADVANCE", from: before.at(-1), to, depth: before.length, choices });
  }

  function backtrack(from) {
    if (isTour(from)) return "FOUND";
    if (advances === maxAdvances) return "STOPPED";
    for (const to of around(from)) {
      if (!isOpen(to)) continue;
      advance(route, to);
      const ending = backtrack(to);
      if (ending !== "EXHAUSTED") return ending;
      free(route.pop());
      events.push({ kind: "RETREAT", from: to, to: from, depth: route.length - 1, choices: null });
    }
    return "EXHAUSTED";
  }

  function warnsdorff(from) {
    if (isTour(from)) return "FOUND";
    const choices = around(from)
      .filter(isOpen)
      .map((square) => ({ square, onwardMoves: around(square).filter(isOpen).length }));
    if (choices.length === 0) return "STUCK";
    if (advances === maxAdvances) return "STOPPED";
    const { square } = choices.reduce((best, next) =>
      next.onwardMoves < best.onwardMoves ? next : best,
    );
    advance(route, square, choices);
    return warnsdorff(square);
  }

  function breadthFirst() {
    if (input.to && same(start, input.to)) return "FOUND";
    while (queue.length > 0) {
      const path = queue.shift();
      for (const to of around(path.at(-1)).filter(isOpen)) {
        if (advances === maxAdvances) return "STOPPED";
        advance(path, to);
        queue.push(route);
        events.at(-1).queue = queue.map((waiting) => waiting.at(-1));
        if (input.to && same(to, input.to)) return "FOUND";
      }
    }
    return "EXHAUSTED";
  }

  const ending = { BACKTRACKING: backtrack, WARNSDORFF: warnsdorff, BREADTH_FIRST: breadthFirst }[
    input.method
  ](start);
  return { events, summary: { ending, advances, retreats: events.length - advances, route } };
}
